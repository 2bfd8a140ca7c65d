// The part of Walk that hands over to Cross, and takes back from it.
#include <fmt/format.h>

#include "actors/mind/behaviours/walk.hpp"

namespace umwelt {
namespace {

constexpr float storey_m = 1.2f;
constexpr int most_refusals = 4;

}  // namespace

std::optional<Decision> Walk::cross(const Me& me, const Destination& to, std::string_view what) {
  // A route to another storey probes at edges, and is no sign that there is anything to cross.
  const bool on_its_storey = std::abs(to.centre.y() - me.belief.here().y()) < storey_m;
  if (!cross_ && !route_.empty() && (on_its_storey || route_.obstacle()) &&
      since_survey_.seconds() == 0) {
    const float braking_m = 0.35f + me.walk_speed_mps * me.walk_speed_mps / 2.6f;
    if (std::optional<Obstacle> obstacle = obstacle_on(me, route_, braking_m, wades_)) {
      // Where the route gives out among stones, she goes on toward the goal.
      const Vec3 beyond = to.centre - obstacle->way.back();
      if (horizontal(beyond).norm() > to.furthest_m + 0.5f && on_its_storey)
        obstacle->way.push_back(to.centre);
      cross_.emplace(std::move(*obstacle));
    }
  }
  if (!cross_) return std::nullopt;
  Decision decision = (*cross_)(me);
  if (decision.status == Status::running) {
    decision.reason += fmt::format(", on the way to {}", what);
    return decision;
  }
  if (decision.status == Status::failed) {
    const std::optional<Sphere> impasse = cross_->impasse(me);
    wades_ = wades_ || !impasse;
    if (impasse) shunned_.push_back(*impasse);
    if (++refusals_ > most_refusals)
      return fail(fmt::format("no way to {}: {}", what, decision.reason));
  }
  cross_.reset();
  route_ = {};
  search_.reset();
  // It may be on a stone, with no room to shuffle nearer.
  const Vec3 short_by = to.centre - me.belief.here();
  if (to.best_m == 0 && short_by.norm() < to.furthest_m)
    return succeed(fmt::format("reached {}", what));
  return std::nullopt;
}

}  // namespace umwelt
