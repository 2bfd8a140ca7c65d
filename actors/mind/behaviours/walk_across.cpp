// The part of Walk that hands over to Cross, and takes back from it.
#include <fmt/format.h>

#include "actors/mind/behaviours/walk.hpp"

namespace umwelt {
namespace {

constexpr int most_refusals = 4;
/// Among rubble there is always another foothold, so she must also be getting somewhere.
constexpr float headway_m = 1.5f;
constexpr float headway_within_s = 15;

}  // namespace

std::optional<Decision> Walk::cross(const Me& me, const Destination& to, std::string_view what) {
  // A route to another storey probes at edges, and is no sign that there is anything to cross.
  const bool on_its_storey = std::abs(to.centre.y() - me.belief.here().y()) < storey_m;
  // Nor are steep stairs, where the next tread but one looks like a gap or a hurdle.
  const bool on_stairs = std::abs(ahead_y_ - me.belief.here().y()) > 0.6f && steepness_ > 0.9f;
  if (!cross_ && !route_.empty() && ((on_its_storey && !on_stairs) || route_.obstacle()) &&
      since_survey_.seconds() == 0) {
    const float braking_m = 0.75f + me.walk_speed_mps * me.walk_speed_mps / 2.6f;
    if (std::optional<Obstacle> obstacle = obstacle_on(me, route_, braking_m, wades_)) {
      // Where the route gives out among stones, she goes on toward the goal.
      const Vec3 beyond = to.centre - obstacle->way.back();
      if (horizontal(beyond).norm() > to.furthest_m + 0.5f && on_its_storey)
        obstacle->way.push_back(to.centre);
      cross_.emplace(std::move(*obstacle));
      headway_from_ = me.belief.here();
      since_headway_.restart();
    }
  }
  if (!cross_) return std::nullopt;
  Decision decision = (*cross_)(me);
  if ((to.centre - me.belief.here()).norm() < (to.centre - headway_from_).norm() - headway_m ||
      (me.belief.here() - headway_from_).norm() > 2 * headway_m) {
    headway_from_ = me.belief.here();
    since_headway_.restart();
  }
  if (decision.status == Status::running && since_headway_.tick() > headway_within_s) {
    const Vec3 onward = horizontal(to.centre - me.belief.here()).normalized();
    shunned_.push_back({me.belief.here() + onward * 1.3f, 1});
    decision = fail("she gets nowhere over it");
  }
  if (decision.status == Status::running) {
    decision.reason += phrase(", on the way to {}", what);
    return decision;
  }
  if (decision.status == Status::failed) {
    const std::optional<Sphere> impasse = cross_->impasse(me);
    wades_ = wades_ || !impasse;
    if (impasse) shunned_.push_back(*impasse);
    if (++refusals_ > most_refusals)
      return fail(fmt::format("no way to {}: {}", what, decision.reason));
  }
  route_ = {};
  if (const std::optional<Vec3>& onward = cross_->walks_on_to()) {
    // It carries her on while she plans the rest.
    route_ = {{me.belief.here(), *onward}, Route::End::obstacle};
    unseen_.reset();
    since_survey_.restart();
  }
  cross_.reset();
  search_.reset();
  // It may be on a stone, with no room to shuffle nearer.
  const Vec3 short_by = to.centre - me.belief.here();
  if (to.best_m == 0 && short_by.norm() < to.furthest_m)
    return succeed(fmt::format("reached {}", what));
  return std::nullopt;
}

}  // namespace umwelt
