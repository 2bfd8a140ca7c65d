// The part of Walk that opens doors and waits for movers.
#include <fmt/format.h>

#include "actors/mind/behaviours/walk.hpp"
#include "actors/mind/doors/obstacles.hpp"
#include "actors/mind/doors/open_door.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

constexpr float patience_with_movers_s = 60;

}  // namespace

std::optional<Decision> Walk::keep_opening(const Me& me, std::string_view what) {
  if (!door_) return std::nullopt;
  Decision decision = door_(me);
  if (decision.status != Status::running) {
    door_ = nullptr;
    return std::nullopt;
  }
  decision.reason += phrase(", on the way to {}", what);
  return decision;
}

std::optional<Decision> Walk::meet_doors(const Me& me, const Destination& to,
                                         std::string_view what) {
  const auto is_mounted = [](const Track& thing) { return thing.freedom != nullptr; };
  if (route_.empty() || std::ranges::none_of(me.belief.tracks().movables(), is_mounted))
    return std::nullopt;
  pooled::Vector<Vec3> way = route_.way_ahead(me.belief.here());
  if (const Track* mover = mover_in_the_way(me, way)) {
    since_progress_.restart();
    return act({.gaze = mover->position}, phrase("waiting for {} to go by", mover->name));
  }
  // What she means to reach or look at may be just behind a door.
  if (to.to_reach && left_m() && apart_m(way.back(), route_.last()) < 0.3f)
    way.push_back(to.centre);
  std::optional<Doorway> doorway = barred_doorway_on(me, way);
  if (!doorway) return std::nullopt;
  door_ = OpenDoor(std::move(*doorway), true);
  route_ = {};
  search_.reset();
  return keep_opening(me, what);
}

Decision Walk::without_a_way(const Me& me, std::string_view what) {
  const Track* mover = mover_nearby(me);
  if (mover != nullptr && held_up_since_ == 0) held_up_since_ = me.belief.now();
  if (mover == nullptr || me.belief.now() - held_up_since_ > ticks_in(patience_with_movers_s))
    return fail(
        fmt::format("no way to {}: {}", what, latest_defeat(me).value_or(search_->why_not())));
  route_ = {};
  search_.reset();
  return act({.face = mover->position, .gaze = mover->position},
             phrase("waiting for {} to go by", mover->name));
}

}  // namespace umwelt
