#include "app/desktop/hud.hpp"

#include <fmt/format.h>

#include "app/desktop/controls.hpp"
#include "app/desktop/scrubber.hpp"
#include "app/desktop/texture_id.hpp"
#include "app/mind/view_picture.hpp"
#include "perception/percepts.hpp"

namespace umwelt {
namespace {

constexpr float margin = 12;

ImVec4 warm() { return {1, 0.82f, 0.5f, 1}; }

/// A panel whose own point `pivot` lies on the same point of the window; (0, 0) is top left.
void panel(const char* name, const ImVec2& pivot, const std::function<void()>& fill,
           float lower_by = 0) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos(
      {mix(margin, window.x - margin, pivot.x), mix(margin, window.y - margin, pivot.y) + lower_by},
      ImGuiCond_Always, pivot);
  ImGui::SetNextWindowBgAlpha(0.6f);
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                   ImGuiWindowFlags_AlwaysAutoResize);
  fill();
  ImGui::End();
}

void show_timeline(const Scrubber& scrubber) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  const float from = Scrubber::left_end * window.x;
  const float to = Scrubber::right_end * window.x;
  const float y = window.y - margin - 10;
  const float at = mix(from, to,
                       static_cast<float>(scrubber.tick()) /
                           static_cast<float>(std::max<Tick>(scrubber.length(), 1)));
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled({from - margin, y - 34}, {to + margin, y + 12}, IM_COL32(15, 15, 15, 160), 6);
  list.AddRectFilled({from, y - 2}, {to, y + 2}, IM_COL32(255, 255, 255, 90), 2);
  list.AddRectFilled({from, y - 2}, {at, y + 2}, ImGui::GetColorU32(warm()), 2);
  list.AddCircleFilled({at, y}, 7, ImGui::GetColorU32(warm()));
  const std::string words = fmt::format("{:.2f} of {:.2f} s    tick {}{}",
                                        seconds_at(scrubber.tick()), seconds_at(scrubber.length()),
                                        scrubber.tick(), scrubber.is_paused() ? "    paused" : "");
  list.AddText({from, y - 29}, IM_COL32_WHITE, words.c_str());
}

void show_help(bool live, const HudState& state) {
  const std::array offered{
      true,          live, state.shows_minds, state.scrubber != nullptr, live && state.has_crowd,
      state.has_menu};
  for (const HelpLine& line : help_lines()) {
    if (!offered[line.needs]) continue;
    ImGui::TextColored(warm(), "%s", line.keys);
    ImGui::SameLine(8 * ImGui::GetFontSize());
    ImGui::TextUnformatted(line.meaning);
  }
}

void show_crosshair(const std::string& prompt) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  const ImVec2 centre{window.x / 2, window.y / 2};
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddCircleFilled(centre, 3.5f, IM_COL32(0, 0, 0, 120));
  list.AddCircleFilled(centre, 2.2f, prompt.empty() ? IM_COL32_WHITE : ImGui::GetColorU32(warm()));
  if (prompt.empty()) return;
  panel("prompt", {0.5f, 0.5f}, [&] { ImGui::TextUnformatted(prompt.c_str()); }, window.y / 10);
}

}  // namespace

void Hud::draw(const Show& show, const HudState& state, const Viewport& viewport) {
  ImGui::GetStyle().WindowRounding = 6;
  ImGui::GetStyle().WindowBorderSize = 0;
  overlay_.draw(viewport, [&] {
    if (show.is_live() && !state.is_overhead)
      show_crosshair(state.has_mouse ? state.aim : "Click to look round");
    if (!state.advice.empty()) {
      panel("advice", {0, 0}, [&] { ImGui::TextUnformatted(state.advice.c_str()); });
    }
    if (state.shows_help)
      panel(
          "help", {0, 1}, [&] { show_help(show.is_live(), state); },
          state.scrubber != nullptr ? -52 : 0);
    if (state.scrubber != nullptr) show_timeline(*state.scrubber);
    if (state.actor) panel("actor", {1, 0}, [&] { show_actor(*show.simulation(), *state.actor); });
  });
}

void Hud::show_actor(const Simulation& simulation, std::size_t actor) {
  constexpr float width = 224;
  ImGui::TextColored(warm(), "What %s sees", simulation.scene().actors[actor].name.c_str());
  if (const View& view = simulation.glance(actor).wide; !view.ids.empty()) {
    const Image picture = id_picture(view);
    view_ = gl::make_texture(GL_RGBA8, picture.width, picture.height);
    glTextureParameteri(view_.name(), GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTextureSubImage2D(view_.name(), 0, 0, 0, picture.width, picture.height, GL_RGBA,
                        GL_UNSIGNED_BYTE, picture.rgba.data());
    const float height =
        width * static_cast<float>(picture.height) / static_cast<float>(picture.width);
    ImGui::Image(imgui_id_of(view_), {width, height});
  }
  ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + width);
  ImGui::TextUnformatted(std::string(simulation.reason(actor)).c_str());
  ImGui::PopTextWrapPos();
}

}  // namespace umwelt
