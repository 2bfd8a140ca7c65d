#include "app/desktop/player.hpp"

#include <fmt/format.h>

#include <ranges>

#include "core/tracking.hpp"

namespace umwelt {
namespace {

constexpr float walk_speed_mps = 1.3f;
constexpr float turn_rad_per_s = radians(80);
constexpr float steepest_rad = radians(85);
/// Things to pick up lie below the horizon.
constexpr float first_pitch_rad = radians(-15);

std::string name_of(EntityId thing, const Snapshot& world) {
  const ThingState* state = world.thing(thing);
  return state != nullptr ? state->thing->name : "it";
}

}  // namespace

DesktopUser::DesktopUser(const Snapshot& world)
    : puppet_(world), look_rad_(facing_of(world.user()->ground.rotation), first_pitch_rad) {}

void DesktopUser::heed(const Controls& controls) {
  turn_by(controls.look_rad);
  turn_ = controls.turn;
  walk_ = controls.walk;
  commands_.insert(commands_.end(), controls.commands.begin(), controls.commands.end());
}

Tracking DesktopUser::step(const Snapshot& world) {
  turn_by(turn_ * (turn_rad_per_s * tick_s));
  puppet_.look(look_rad_.x(), look_rad_.y());
  puppet_.walk(about_y(look_rad_.x()) * walk_ * walk_speed_mps);
  offers_ = offers_ && puppet_.hand() != Puppet::Hand::empty;
  puppet_.offer(offers_);
  const Tracking tracking = puppet_.step(world);
  if (!commands_.empty()) {
    obey(commands_.front(), world);
    commands_.pop_front();
  }
  return tracking;
}

std::string DesktopUser::aim(const Snapshot& world) const {
  const EntityId aimed_at = puppet_.aimed_at(world);
  if (aimed_at == EntityId::none || puppet_.hand() != Puppet::Hand::empty) return "";
  return "Click to pick up " + name_of(aimed_at, world);
}

std::string DesktopUser::advice(const Snapshot& world) const {
  const auto& hands = world.user()->hands;
  const EntityId held = hands[right].held != EntityId::none ? hands[right].held : hands[left].held;
  const std::string grabbed = name_of(held != EntityId::none ? held : grabbed_, world);
  switch (puppet_.hand()) {
    case Puppet::Hand::reaching:
      return fmt::format("Reaching for {}.", grabbed);
    case Puppet::Hand::holding:
      return fmt::format("You hold {}. Right click to hold it out, or T to throw it.", grabbed);
    case Puppet::Hand::offering:
      return fmt::format("You hold {} out. Keep still, and let it be seen.", grabbed);
    case Puppet::Hand::empty:
      break;
  }
  if (puppet_.trouble().empty()) return grabbed_ == EntityId::none ? way_to_a_thing(world) : "";
  return fmt::format("Could not pick up {}: {}.", grabbed, puppet_.trouble());
}

/// For someone who has just come in: where the nearest movable thing is.
std::string DesktopUser::way_to_a_thing(const Snapshot& world) const {
  auto movable =
      world.things | std::views::filter([](const auto& one) { return one.thing->movable(); });
  const auto way_to = [&](const ThingState& state) -> Vec3 {
    return state.centre() - world.user()->ground.position;
  };
  const auto nearest = std::ranges::min_element(
      movable, {}, [&](const ThingState& state) { return way_to(state).norm(); });
  if (nearest == movable.end()) return "";
  const float turn_rad = wrap_angle(yaw_of(way_to(*nearest)) - look_rad_.x());
  const char* side = turn_rad > 0 ? "to your left" : "to your right";
  return fmt::format("Aim at something to pick it up: {} is {}.", nearest->thing->name,
                     std::abs(turn_rad) < radians(30) ? "ahead" : side);
}

void DesktopUser::turn_by(const Vec2& angles_rad) {
  look_rad_ = {wrap_angle(look_rad_.x() + angles_rad.x()),
               std::clamp(look_rad_.y() + angles_rad.y(), -steepest_rad, steepest_rad)};
}

void DesktopUser::obey(Action command, const Snapshot& world) {
  if (command == Action::let_go) puppet_.release();
  if (command == Action::toss) puppet_.toss(world);
  if (command == Action::offer) offers_ = !offers_;
  if (command != Action::use || puppet_.hand() != Puppet::Hand::empty) return;
  if (const EntityId aimed_at = puppet_.aimed_at(world); aimed_at != EntityId::none) {
    grabbed_ = aimed_at;
    puppet_.grab(grabbed_);
  }
}

}  // namespace umwelt
