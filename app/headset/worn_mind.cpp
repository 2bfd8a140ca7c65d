#include "app/headset/worn_mind.hpp"

#include "app/mind/palette.hpp"
#include "body/hand/sensors.hpp"
#include "sim/simulation.hpp"

namespace umwelt {
namespace {

/// The smallest letters are then 0.9° high, which is some 18 pixels in today's headsets.
constexpr float point_tan = 0.00145f;
constexpr float panel_away_m = 0.9f;
constexpr Tick hint_lasts = Tick{8} * ticks_per_second;

void add_help(Panel& panel) {
  for (const char* words : {"A, X: mind’s eye on or off", "B, Y: step inside, or out",
                            "Stick click: next actor", "Or turn a palm to your face"}) {
    panel.rows.emplace_back(Panel::Text{words, palette::aside(), 12});
  }
}

/// Her memory hides the wearer's hands with the rest of the world, and they are needed.
void draw_hands(const Skeleton& user, const Tracking& tracking, Diagram& diagram) {
  for (const Side side : sides) {
    const TrackedHand& hand = tracking.hands[side];
    if (!hand.tracked) continue;
    for (const Sphere& sensor : HandRig{&user, side}.sensors(hand.wrist, hand.shape)) {
      diagram.dots.push_back({sensor.centre, palette::text().faded(0.4f), sensor.radius_m / 2});
    }
  }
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
  if (diagram.panels.empty() && world.tick < hint_lasts) {
    diagram.panels.push_back({.width_pt = 200});
  }
  if (diagram.panels.empty()) panel_yaw_rad_.reset();
  for (Panel& panel : diagram.panels) {
    add_help(panel);
    place(panel, diagram.reader);
  }
  if (mind_.is_inside()) draw_hands(user_, tracking, diagram);
  menu_.draw(mind_, diagram);
  return diagram;
}

void WornMind::place(Panel& panel, const Reader& reader) {
  const float head_rad = yaw_of(reader.head.rotation * forward());
  const float aside_rad = wrap_angle(panel_yaw_rad_.value_or(head_rad - radians(25)) - head_rad);
  panel_yaw_rad_ = head_rad + std::clamp(aside_rad, radians(-45), radians(15));
  panel.point_m = reader.point_tan * panel_away_m;
  const Transform facing{reader.head.position, about_y(*panel_yaw_rad_) * about_x(radians(-8))};
  const float top_pt = mind_.is_on() ? 260 : 0;
  panel.frame = facing * Transform{{-panel.width_pt / 2 * panel.point_m, top_pt * panel.point_m,
                                    -panel_away_m}};
}

}  // namespace umwelt
