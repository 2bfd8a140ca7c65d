#include "actors/mind/ball/meeting.hpp"

namespace umwelt {
namespace {

// For a figure of scale 1.
constexpr float best_ahead_m = 0.36f;
constexpr float best_height_m = 1.2f;
constexpr float lowest_m = 0.55f;
constexpr float highest_m = 1.85f;
/// So far from the best place, the arms and a lean will do.
constexpr float arms_m = 0.55f;
constexpr float stepping_mps = 1.1f;
constexpr float slowest_mps = 0.8f;

}  // namespace

std::optional<Meeting> meet(const Me& me, const Flight& flight, float radius_m) {
  const Tick now = me.belief.now();
  const Vec3& here = me.belief.here();
  const float scale = me.skeleton.scale;
  std::optional<Meeting> best;
  float least_effort = std::numeric_limits<float>::infinity();
  for (Tick tick = now + 1; tick <= std::min(flight.ends(), now + ticks_in(1.6)); ++tick) {
    const auto& [place, velocity_mps, bounces, rolling] = flight.at(tick);
    if (rolling || bounces > flight.at(now).bounces + 1) break;
    const float height_m = (place.y() - here.y()) / scale;
    if (height_m < lowest_m || height_m > highest_m ||
        horizontal(velocity_mps).norm() < slowest_mps)
      continue;
    const Vec3 onward = horizontal(velocity_mps).normalized();
    const Vec3 way = horizontal(place - here) + onward * (best_ahead_m * scale + 0.4f * radius_m);
    const float within_m = arms_m * scale + stepping_mps * static_cast<float>(tick - now) * tick_s;
    const bool is_ahead = onward.dot(here - place) > 0.1f &&
                          onward.dot(me.belief.self().ground.rotation * forward()) < 0.2f;
    if (!is_ahead || way.norm() > within_m) continue;
    const float effort = std::hypot(way.norm(), 0.45f * (height_m - best_height_m)) +
                         0.5f * static_cast<float>(bounces);
    if (effort >= least_effort) continue;
    least_effort = effort;
    best = {tick, place, velocity_mps, here + way};
  }
  return best;
}

void Flights::watch(const Belief& belief) {
  const Glance& glance = belief.last_glance();
  if (glance.tick == last_glance_) return;
  last_glance_ = glance.tick;
  for (const Sighting& sighting : glance.sightings) {
    const Track* thing = belief.find(sighting.id);
    if (thing == nullptr || thing->kind != Kind::movable || thing->may_be_a_ball() ||
        thing->freedom != nullptr) {
      continue;
    }
    others_[thing->id].see({glance.tick, position_of(sighting, 0), sighting.sigma_m}, 0, {});
  }
}

const Flight* Flights::of(const Belief& belief, const Track& thing) const {
  const auto other = others_.find(thing.id);
  const Flight& flight =
      thing.may_be_a_ball() || other == others_.end() ? thing.flight : other->second;
  return thing.freedom == nullptr && flight.covers(belief.now()) ? &flight : nullptr;
}

}  // namespace umwelt
