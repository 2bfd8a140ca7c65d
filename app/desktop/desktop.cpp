#include "app/desktop/desktop.hpp"

#include "app/desktop/controls.hpp"
#include "app/desktop/hud.hpp"
#include "app/desktop/mouse_pen.hpp"
#include "app/desktop/player.hpp"
#include "app/desktop/screen_usher.hpp"
#include "app/desktop/scrubber.hpp"
#include "app/first_person.hpp"
#include "app/headless/framing.hpp"
#include "app/live/clock.hpp"
#include "app/live/real_time.hpp"
#include "app/participant/booth.hpp"
#include "app/participant/card_stand.hpp"
#include "app/posix/signals.hpp"
#include "app/quality.hpp"
#include "app/speech/subtitles.hpp"
#include "app/speech/talking.hpp"
#include "render/renderer.hpp"
// After epoxy's header, which takes the place of the one that this would include.
#include <GLFW/glfw3.h>

namespace umwelt {
namespace {

class Desktop : public FrontEnd, public Booth {
 public:
  explicit Desktop(const Options& options)
      : view_(options.view.empty() ? "user" : options.view),
        window_({options.width, options.height}),
        renderer_(render_quality(options.quality, true)),
        mind_(options),
        subtitles_(options),
        framing_(aspect()) {
    // Software compiles a shader as it first draws with it, whatever is done before.
    if (!is_software_gl()) renderer_.compile_shaders();
  }

  [[nodiscard]] Mode mode() const override { return Mode::desktop; }

  void allow_scrubbing(const Reruns& reruns) override { reruns_ = reruns; }
  void offer(Programme& programme) override {
    usher_.emplace(programme, mind_, timings());
    hud_state_.has_menu = true;
  }
  Booth* booth() override { return this; }

  Ending present(Show& show) override {
    renderer_.prepare(show.snapshot(), {}, Wait::for_things);
    return play(reruns_ ? scrubber_.emplace(show, *reruns_) : show, {});
  }

  Ending present_trial(Show& show, const FrameWatcher& watcher) override {
    hud_state_.shows_minds = false;
    // A participant must see no stand-in, and miss no frame.
    renderer_.prepare(show.snapshot());
    renderer_.draw(first_person(*show.snapshot().user(), aspect()), window_.target());
    glFinish();
    return play(show, watcher);
  }

  std::optional<Ending> ask(Card& card) override {
    CardStand stand(card, card.points > 0 ? "Click, or type a number and then Enter."
                                          : "Click, or press Enter.");
    window_.capture_mouse(false);
    while (!stand.is_answered()) {
      const WindowInput input = window_.poll();
      for (const Action command : read_controls(input).commands) quit_ |= command == Action::leave;
      if (const std::optional<Ending> ended = ending()) return ended;
      constexpr float point_tan = 0.001f;
      const float half =
          point_tan * std::max(CardStand::half_height_pt, CardStand::half_width_pt / aspect());
      const FieldOfView field{-half * aspect(), half * aspect(), -half, half};
      stand.follow({{}, point_tan, field});
      stand.heed(input);
      if (std::ranges::count(input.pressed, GLFW_MOUSE_BUTTON_LEFT) > 0)
        stand.click({mix(field.left, field.right, input.pointer.x()),
                     mix(field.up, field.down, input.pointer.y()), -1});
      renderer_.prepare({}, stand.draw());
      renderer_.draw({{}, field}, window_.target());
      window_.swap();
    }
    return std::nullopt;
  }

 private:
  void begin(const Show& show) {
    if (show.is_live()) {
      player_.emplace(show.snapshot());
      talking_.emplace(show.simulation()->scene());
    }
    start_afresh();
    pen_ = {};
    if (usher_) {
      usher_->enter(show.simulation()->scene(), window_);
    } else {
      window_.capture_mouse(show.is_live());
    }
  }

  Ending play(Show& show, const FrameWatcher& watcher) {
    begin(show);
    RealTime time(show, timings());
    while (!show.is_over()) {
      if (const std::optional<Ending> ended = ending()) return *ended;
      WindowInput input = window_.poll();
      const bool was_held = is_held();
      if (talking_ && !was_held) talking_->heed(input);
      if (usher_) {
        if (const auto ended = usher_->heed(input, show.snapshot(), window_)) return *ended;
        player_->use_hand(usher_->main_hand());
      }
      if (is_held()) {
        if (!was_held) time.pause();
        shown_ = draw(show, time);
        continue;
      }
      if (player_) pen_.heed(input, shown_, show.snapshot(), window_);
      heed(read_controls(input));
      const double clock_s = steady_clock_s();
      const Simulation* before = show.simulation();
      if (scrubber_ && scrubber_->heed(input)) {
        time.take_up();
      } else {
        time.advance_to(clock_s, [&](float) { return next_input(show.snapshot()); });
      }
      if (show.simulation() != before || show.snapshot().tick < drawn_tick_) start_afresh();
      drawn_tick_ = show.snapshot().tick;
      shown_ = draw(show, time);
      if (watcher && !show.is_over())
        watcher({time.now_s(), clock_s, Window::refresh_period_s(), shown_.world_from_eye, false});
    }
    return Ending::finished;
  }

  Input next_input(const Snapshot& world) {
    if (!player_) return {};
    return talking_->with_words({.tracking = player_->step(world), .strokes = pen_.pen().take()});
  }

  [[nodiscard]] std::optional<Ending> ending() const {
    if (stop_requested()) return Ending::interrupted;
    return quit_ || window_.is_closed() ? std::optional(Ending::quit) : std::nullopt;
  }

  [[nodiscard]] bool is_held() const { return usher_ && usher_->holds_run(); }

  void start_afresh() {
    mind_.start_afresh();
    framing_ = Framing(aspect());
  }

  void heed(const Controls& controls) {
    for (const Action command : controls.commands) obey(command);
    for (const MindCommand command : controls.mind_commands) {
      if (hud_state_.shows_minds) mind_.obey(command);
    }
    if (player_) player_->heed(controls);
  }

  [[nodiscard]] float aspect() const {
    const Viewport size = window_.target().viewport;
    return static_cast<float>(size.width) / static_cast<float>(size.height);
  }

  void obey(Action command) {
    if (command == Action::help) hud_state_.shows_help = !hud_state_.shows_help;
    if (command == Action::timings) timings().show(!timings().is_shown());
    if (command == Action::leave) {
      quit_ = !window_.has_mouse();
      window_.capture_mouse(false);
    }
    if (command == Action::use && player_ && !window_.has_mouse()) window_.capture_mouse(true);
  }

  Viewpoint viewpoint(const Snapshot& world) {
    if (pen_.overview()) return *pen_.overview();
    if (player_) {
      // The picture answers the mouse at once, without waiting for the head to turn.
      Viewpoint own = first_person(*world.user(), aspect());
      own.world_from_eye.rotation = player_->gaze();
      return own;
    }
    if (const PersonState* person = world.person(view_)) return first_person(*person, aspect());
    const CameraSetup camera = framing_.follow(world);
    return {camera.world_from_eye, FieldOfView::symmetric(camera.vertical_fov_rad, aspect())};
  }

  Viewpoint draw(const Show& show, RealTime& time) {
    const Snapshot world = time.world_to_draw();
    const Viewpoint seen_from = viewpoint(world);
    time.listen_from(seen_from.world_from_eye);
    const Target target = window_.target();
    const Reader reader =
        Reader::at_screen(seen_from, target.viewport.width, target.viewport.height);
    timings().begin_overlays();
    Diagram diagram = mind_.draw(show.simulation(), world, reader);
    subtitles_.draw(show, reader.head.position, reader, diagram,
                    talking_ ? talking_->prompt() : "");
    pen_.pen().draw(diagram);
    if (usher_) usher_->draw(diagram);
    if (!is_held()) timings().draw(diagram);
    renderer_.prepare(world, std::move(diagram), Wait::for_nothing);
    renderer_.draw(seen_from, target);
    if (usher_) usher_->note_drawn(renderer_.is_whole());
    timings().add_drawing(renderer_.cost());
    timings().end_frame(Window::refresh_period_s());
    if (!is_held()) draw_hud(show);
    window_.swap();
    return seen_from;
  }

  void draw_hud(const Show& show) {
    const Simulation* simulation = show.simulation();
    const bool inset = hud_state_.shows_minds && !mind_.is_on() && simulation != nullptr &&
                       !simulation->scene().actors.empty();
    hud_state_.actor = inset ? std::optional(mind_.actor(simulation->scene())) : std::nullopt;
    hud_state_.has_crowd = show.snapshot().crowd != nullptr;
    hud_state_.is_overhead = pen_.overview().has_value();
    hud_state_.has_mouse = window_.has_mouse();
    hud_state_.scrubber = scrubber_ ? &*scrubber_ : nullptr;
    if (player_) {
      hud_state_.aim = player_->aim(show.snapshot());
      hud_state_.advice = player_->advice(show.snapshot());
    }
    hud_.draw(show, hud_state_, window_.target().viewport);
  }

  std::string view_;
  Window window_;
  Renderer renderer_;
  MindsEye mind_;
  std::optional<ScreenUsher> usher_;  ///< For a live user who is no participant.
  Subtitles subtitles_;
  Hud hud_;
  HudState hud_state_;
  Framing framing_;
  std::optional<DesktopUser> player_;
  std::optional<Talking> talking_;
  MousePen pen_;
  Viewpoint shown_;
  std::optional<Reruns> reruns_;
  std::optional<Scrubber> scrubber_;
  Tick drawn_tick_ = 0;
  bool quit_ = false;
};

}  // namespace

std::unique_ptr<FrontEnd> open_desktop(const Options& options) {
  return std::make_unique<Desktop>(options);
}

}  // namespace umwelt
