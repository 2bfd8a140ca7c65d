#include "app/headset/guide.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include "app/headset/palm_menu.hpp"
#include "app/headset/panel_rack.hpp"
#include "app/headset/sketch_diagram.hpp"
#include "app/mind/palette.hpp"
#include "core/error.hpp"
#include "xr/room/realignment.hpp"

namespace umwelt {
namespace {

// Both are by SurveyCommand, as the Buttons are.
constexpr std::array keys{GLFW_KEY_ENTER, GLFW_KEY_BACKSPACE, GLFW_KEY_TAB};
constexpr std::array button_names{"A, X", "B, Y", "Stick click"};

constexpr Pulse click{0.6f, 0.03f};

Panel panel_of(const Prompt& prompt) {
  Panel panel{.width_pt = 330};
  const auto add = [&](const std::string& words, const Ink& ink, float size_pt, bool bold = false) {
    if (!words.empty()) panel.rows.emplace_back(Panel::Text{words, ink, size_pt, bold});
  };
  add(prompt.title, palette::truth(), 20, true);
  add(prompt.words, palette::text(), 16);
  add(prompt.trouble, palette::sound(), 16, true);
  add("To touch, pinch there or pull the trigger.", palette::aside(), 13);
  for (std::size_t i = 0; i < prompt.commands.size(); ++i) {
    if (!prompt.commands[i].empty())
      add(fmt::format("{}: {}", button_names[i], prompt.commands[i]), palette::belief(), 13);
  }
  add("Or turn a palm to your face for buttons.", palette::aside(), 13);
  return panel;
}

class Guide {
 public:
  Guide(Survey& survey, const Skeleton& user) : survey_(survey), menu_(user, keys.size()) {}

  void heed(const WindowInput& input) {
    for (const int pressed : input.pressed) {
      const auto* key = std::ranges::find(keys, pressed);
      if (key != keys.end()) survey_.obey(static_cast<SurveyCommand>(key - keys.begin()));
    }
  }

  void heed(const HeadsetFrame& frame, Headset& headset) {
    for (const auto& [button, side] : frame.pressed) {
      if (button != Button::menu) survey_.obey(static_cast<SurveyCommand>(button));
    }
    if (const auto button = menu_.follow(frame.input.tracking))
      survey_.obey(static_cast<SurveyCommand>(*button));
    if (!menu_.is_open()) survey_.look(frame.input.tracking.head);
    for (const Side side : sides) {
      const std::optional<Pointer>& pointer = frame.pointers[side];
      if (!clickers_[side].clicks(pointer) || !pointer || menu_.is_open()) continue;
      survey_.touch(pointer->tip);
      headset.vibrate(side, click);
      tracing_hand_ = side;
    }
  }

  void print_news() {
    const Prompt prompt = survey_.prompt();
    if (prompt.title != told_.title || prompt.words != told_.words)
      fmt::print("{}. {}\n", prompt.title, prompt.words);
    if (prompt.trouble != told_.trouble && !prompt.trouble.empty())
      fmt::print("  {}\n", prompt.trouble);
    told_ = prompt;
  }

  Diagram draw(const HeadsetFrame& frame, bool sees_room) {
    Diagram diagram{{frame.input.tracking.head, headset_point_tan}};
    if (!sees_room) diagram.backdrop = palette::unknown().colour;
    if (!frame.input.tracking.head_tracked) return diagram;
    const std::optional<Pointer>& tracer = frame.pointers[tracing_hand_];
    const SurveySketch sketch =
        survey_.sketch(tracer && !menu_.is_open() ? std::optional(tracer->tip) : std::nullopt);
    draw_sketch(sketch, diagram);
    for (const std::optional<Pointer>& pointer : frame.pointers) {
      if (!pointer) continue;
      diagram.dots.push_back({pointer->tip, palette::truth(), 0.003f, 2});
      diagram.dots.push_back(
          {pointer->tip, palette::truth(), mix(0.016f, 0.005f, pointer->press), 0, 2});
    }

    if (!menu_.is_open()) diagram.panels = {panel_of(told_)};
    rack_.place(diagram.panels, diagram.reader);
    if (sketch.plan && !diagram.panels.empty()) {
      const Panel& panel = diagram.panels.front();
      const Vec3 below_pt(panel.width_pt / 2, -360, 0);
      draw_map(*sketch.plan, panel.frame * Transform{below_pt * panel.point_m}, 120 * panel.point_m,
               diagram);
    }
    std::vector<PalmMenu::Title> titles;
    titles.reserve(told_.commands.size());
    for (const std::string& command : told_.commands) titles.push_back({command});
    menu_.draw(titles, diagram);
    return diagram;
  }

 private:
  Survey& survey_;
  PalmMenu menu_;
  PanelRack rack_;
  std::array<Clicker, 2> clickers_;
  Side tracing_hand_ = right;
  Prompt told_;
};

}  // namespace

std::optional<Ending> guide_through(Survey& survey, HeadsetView& view, const Skeleton& user,
                                    const std::function<void()>& each_frame) {
  Guide guide(survey, user);
  const Snapshot nothing;
  while (!survey.is_done()) {
    const WindowInput input = view.poll();
    if (const std::optional<Ending> ending = view.ending(input)) return ending;
    guide.heed(input);
    const std::optional<HeadsetFrame> frame = view.headset().begin_frame();
    if (frame && frame->focused && frame->input.tracking.head_tracked) {
      if (each_frame) each_frame();
      guide.heed(*frame, view.headset());
    }
    guide.print_news();
    if (frame)
      view.show(nothing, EntityId::none, [&] { return guide.draw(*frame, view.sees_room()); });
  }
  return std::nullopt;
}

std::optional<Ending> realign(const RealRoom& room, HeadsetView& view, const Skeleton& user) {
  Realignment realignment(room);
  if (const std::optional<Ending> ending = guide_through(realignment, view, user)) return ending;
  if (!realignment.is_found()) {
    fmt::print("The room is left as it is.\n");
    return std::nullopt;
  }
  const Transform correction = realignment.room_from_touched();
  view.headset().place(correction * view.headset().scene_from_space());
  fmt::print("The room is aligned: moved by {:.2f} m, and turned by {:.1f} degrees.\n",
             correction.position.norm(), degrees(rotation_vector(correction.rotation).norm()));
  return std::nullopt;
}

void check_realignable(const RealRoom* room, const std::string& flag) {
  if (room == nullptr) throw InputError({flag}, "the scene has no room; give it one with --room");
  if (!Realignment::is_possible(*room)) {
    throw InputError({flag},
                     "this room has no walls or marks to find it by. Save it with 'umwelt room', "
                     "and write two points of it, well apart, as its `marks`");
  }
}

}  // namespace umwelt
