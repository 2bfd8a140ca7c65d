#include "app/headset/worn_mind.hpp"

#include "app/mind/palette.hpp"
#include "sim/simulation.hpp"

namespace umwelt {
namespace {

/// The smallest letters are then 0.9° high, which is some 18 pixels in today's headsets.
constexpr float point_tan = 0.00145f;
constexpr float panels_away_m = 1.2f;
constexpr Tick hint_lasts = Tick{8} * ticks_per_second;

Panel help() {
  Panel panel{.width_pt = 190};
  for (const char* words : {"A, X: mind’s eye", "B, Y: step inside, or out",
                            "Stick click: next actor", "Or turn a palm to your face"}) {
    panel.rows.emplace_back(Panel::Text{words, palette::text(), 12});
  }
  return panel;
}

/// A column as tall as a screen's would stand in the way, so its pictures go in a panel of their
/// own.
std::vector<Panel> spread_out(const Panel& column) {
  Panel words{.width_pt = column.width_pt};
  std::vector<Panel::Picture> pictures;
  for (const Panel::Row& row : column.rows) {
    if (const auto* more = std::get_if<std::vector<Panel::Picture>>(&row)) {
      pictures.insert(pictures.end(), more->begin(), more->end());
    } else {
      words.rows.push_back(row);
    }
  }
  if (pictures.empty()) return {words, help()};
  return {words, {.width_pt = 460, .rows = {pictures}}, help()};
}

}  // namespace

void WornMind::heed(const HeadsetFrame& frame) {
  constexpr std::array<MindCommand, button_count> commands{
      MindCommand::toggle, MindCommand::step_inside, MindCommand::next_actor};
  for (const Button button : frame.pressed) obey(commands[static_cast<std::size_t>(button)]);
  if (const auto command = menu_.follow(frame.input.tracking)) obey(*command);
}

Diagram WornMind::draw(const Simulation* simulation, const Snapshot& world,
                       const Tracking& tracking, EntityId wearer) {
  if (simulation == nullptr || simulation->scene().actors.empty() || !tracking.head_tracked)
    return {};
  Diagram diagram = mind_.draw(simulation, world, {tracking.head, point_tan, std::nullopt, wearer});
  if (menu_.is_open()) {
    diagram.panels.clear();
  } else if (mind_.is_on()) {
    diagram.panels = spread_out(diagram.panels.front());
  } else if (world.tick < hint_lasts) {
    diagram.panels = {help()};
  }
  place(diagram.panels, diagram.reader);
  menu_.draw(mind_, diagram);
  return diagram;
}

void WornMind::place(std::vector<Panel>& panels, const Reader& reader) {
  constexpr float gap_pt = 8;
  constexpr float top_pt = 90;
  const float head_rad = yaw_of(reader.head.rotation * forward());
  const float aside_rad = panels.empty() ? 0 : wrap_angle(panels_yaw_rad_ - head_rad);
  panels_yaw_rad_ = head_rad + std::clamp(aside_rad, radians(-30), radians(30));

  const Transform arc{reader.head.position, about_y(panels_yaw_rad_) * about_x(radians(16))};
  float left_pt = 0;
  for (const Panel& panel : panels) left_pt -= (panel.width_pt + gap_pt) / 2;
  for (Panel& panel : panels) {
    const float middle_rad = (left_pt + (panel.width_pt + gap_pt) / 2) * reader.point_tan;
    const Vec3 corner(-panel.width_pt / 2, top_pt, -1 / reader.point_tan);
    panel.point_m = reader.point_tan * panels_away_m;
    panel.frame =
        arc * Transform{.rotation = about_y(-middle_rad)} * Transform{corner * panel.point_m};
    left_pt += panel.width_pt + gap_pt;
  }
}

}  // namespace umwelt
