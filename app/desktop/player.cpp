#include "app/desktop/player.hpp"

#include <fmt/format.h>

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

Player::Player(const Snapshot& world)
    : puppet_(world), look_rad_(facing_of(world.user()->ground.rotation), first_pitch_rad) {}

void Player::heed(const Controls& controls) {
  turn_by(controls.look_rad);
  turn_ = controls.turn;
  walk_ = controls.walk;
  commands_.insert(commands_.end(), controls.commands.begin(), controls.commands.end());
}

Tracking Player::step(const Snapshot& world) {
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

std::string Player::prompt(const Snapshot& world) const {
  const std::string grabbed = name_of(grabbed_, world);
  switch (puppet_.hand()) {
    case Puppet::Hand::reaching:
      return fmt::format("Reaching for {}", grabbed);
    case Puppet::Hand::holding:
      return fmt::format("Right click to hold out {}", grabbed);
    case Puppet::Hand::offering:
      return fmt::format("Holding out {}: let it be seen", grabbed);
    case Puppet::Hand::empty:
      break;
  }
  const EntityId aimed_at = puppet_.aimed_at(world);
  if (aimed_at == EntityId::none) return "";
  if (aimed_at == grabbed_ && !puppet_.trouble().empty()) {
    return fmt::format("Could not pick up {}: {}", grabbed, puppet_.trouble());
  }
  return fmt::format("Click to pick up {}", name_of(aimed_at, world));
}

void Player::turn_by(const Vec2& angles_rad) {
  look_rad_ = {wrap_angle(look_rad_.x() + angles_rad.x()),
               std::clamp(look_rad_.y() + angles_rad.y(), -steepest_rad, steepest_rad)};
}

void Player::obey(Command command, const Snapshot& world) {
  if (command == Command::let_go) puppet_.release();
  if (command == Command::offer) offers_ = !offers_;
  if (command == Command::use && puppet_.hand() == Puppet::Hand::empty) {
    grabbed_ = puppet_.aimed_at(world);
    if (grabbed_ != EntityId::none) puppet_.grab(grabbed_);
  }
}

}  // namespace umwelt
