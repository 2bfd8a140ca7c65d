#include "actors/flock/flier.hpp"
#include "assets/rooms/outline.hpp"
#include "core/spring.hpp"

// Steering after Reynolds (1987): separation, alignment and cohesion, with a roost to wheel round
// and things to keep clear of.
namespace umwelt::flock {
namespace {

constexpr float hardest_mps2 = 13;
constexpr float answering_s = 0.25f;
constexpr float flushed_s = 0.5f;
constexpr float wingspan_m = 0.65f;
constexpr float beats_hz = 6.5f;

float orbit_m(const Setup& setup) {
  return std::clamp(0.5f * setup.home.sizes().maxCoeff() + 0.4f * setup.height_m, 2.0f, 14.0f);
}
/// No faster than it can turn.
float cruise_mps(const Setup& setup) { return std::min(std::sqrt(5.5f * orbit_m(setup)), 9.0f); }

Vec3 flocking(const Flier& me, const Noticed& noticed, const Setup& setup) {
  Vec3 toward_them = Vec3::Zero();
  Vec3 their_mps = Vec3::Zero();
  float count = 0;
  for (const Flier* mate : noticed.mates) {
    if (mate->doing != Doing::wheeling) continue;
    toward_them += mate->position() - me.position();
    their_mps += mate->velocity_mps;
    ++count;
  }
  if (count == 0) return Vec3::Zero();
  return their_mps / (count * cruise_mps(setup)) * 1.1f +
         clamp_length(toward_them / count * 0.3f, 0.8f);
}

Vec3 separation(const Flier& me, const Noticed& noticed, float size) {
  Vec3 away = Vec3::Zero();
  for (const Flier* mate : noticed.mates) {
    const Vec3 from_it = me.position() - mate->position();
    if (mate->is_aloft())
      away += from_it.normalized() * smoothstep(2.8f * wingspan_m * size, 0, from_it.norm());
  }
  for (const Walker& walker : noticed.people) {
    const Vec3 soon = me.position() + me.velocity_mps * 0.3f;
    const Vec3 from_them =
        soon - closest_on_segment(walker.position, walker.position + up() * 1.7f, soon);
    away += (from_them.normalized() + up()) * (2 * smoothstep(1.8f, 0.4f, from_them.norm()));
  }
  return away;
}

/// Round home, whichever way it and its mates are going already.
Vec3 wheeling(Flier& me, const Noticed& noticed, const Setup& setup) {
  const Vec3 middle = at_height(setup.home.center(), setup.floor_y);
  const Vec3 out = horizontal(me.position() - middle);
  const Vec3 leftward = up().cross(out).normalized();
  float turning = me.velocity_mps.dot(leftward) + 2 * me.wheel;
  for (const Flier* mate : noticed.mates)
    turning += up().cross(mate->position() - middle).normalized().dot(mate->velocity_mps);
  me.wheel = turning < 0 ? -1 : 1;
  const float stray = std::clamp(out.norm() / orbit_m(setup) - 0.6f, -0.6f, 2.0f);
  // It swoops as it goes round, and all at one place in the round.
  const float wanted_y = setup.floor_y + setup.height_m * (0.68f + 0.15f * leftward.x());
  return leftward * me.wheel - out.normalized() * (1.6f * stray) +
         up() * std::clamp(0.45f * (wanted_y - me.position().y()), -1.2f, 1.0f);
}

bool is_safe(const Vec3& spot, const Noticed& noticed, const Setup& setup) {
  return std::ranges::none_of(noticed.people, [&](const Walker& walker) {
    const Vec3 soon = walker.position + walker.velocity_mps * 1.5f;
    return (closest_on_segment(walker.position, soon, spot) - spot).norm() <
           1.5f * setup.wariness_m;
  });
}

/// It looks at one place in a glance: beside a mate that is down, or anywhere at home.
void look_for_a_spot(Flier& me, const Noticed& noticed, const Setup& setup,
                     const Outlook& outlook) {
  const auto leader = std::ranges::find_if(
      noticed.mates, [](const Flier* mate) { return mate->doing != Doing::wheeling; });
  const bool follows = leader != noticed.mates.end() && me.for_s > 3;
  const bool is_ready = me.left_s <= 0 || (follows && me.random.uniform() < 0.3f);
  if (!is_ready) return;
  const Vec2 luck{me.random.uniform(), me.random.uniform()};
  Vec2 place = setup.home.min() + setup.home.sizes().cwiseProduct(luck);
  if (follows && me.random.uniform() < 0.8f) {
    const Flier& mate = **leader;
    const Vec3 bound_for = mate.position() + horizontal(mate.velocity_mps) * 0.8f;
    place = on_plan(bound_for) + (luck.array() - 0.5f).matrix() * (3 * size_of(setup.species));
  }
  const Vec3 way = at_height(place, setup.floor_y) - me.eye();
  const auto seen = outlook.cast(me.eye(), way.normalized(), way.norm() + 1);
  if (!seen || seen->normal.y() < 0.95f || !setup.home.contains(on_plan(seen->position)) ||
      !is_safe(seen->position, noticed, setup))
    return;
  me.doing = Doing::landing;
  me.spot = seen->position;
  me.left_s = 8;
}

Vec3 approach_mps(const Flier& me, const Setup& setup) {
  const Vec3 level = horizontal(me.spot - me.position());
  // It comes in over the spot, and drops the last of the way.
  const Vec3 way = me.spot + up() * std::min(0.3f * level.norm(), 0.6f) - me.position();
  return way.normalized() * std::min(cruise_mps(setup), 0.5f + 1.5f * way.norm());
}

/// The way nearest to the wanted one that is open for as far as it needs to turn.
Vec3 clear_of_things(const Flier& me, const Vec3& wanted_mps, float within_m,
                     const Outlook& outlook) {
  const float speed_mps = wanted_mps.norm();
  const Vec3 from = me.eye();
  Vec3 best = wanted_mps;
  if (const auto ahead = outlook.cast(from, me.velocity_mps.normalized(),
                                      std::min(within_m, 0.6f * me.velocity_mps.norm())))
    best += ahead->normal * std::max(-ahead->normal.dot(best) + 0.3f * speed_mps, 0.0f);
  const Vec3 first = best.normalized();
  float longest_m = 0;
  for (const float turn_deg : {0.0f, 30.0f, -30.0f, 60.0f, -60.0f, 100.0f, -100.0f, 150.0f}) {
    for (const float climb : {0.0f, 0.7f}) {
      const Vec3 way = (about_y(radians(turn_deg) * me.wheel) * first + up() * climb).normalized();
      const auto hit = outlook.cast(from, way, within_m);
      if (!hit) return way * speed_mps;
      if (hit->distance_m <= longest_m) continue;
      longest_m = hit->distance_m;
      best = way * std::min(speed_mps, 1 + 1.5f * longest_m);
    }
  }
  return best;
}

void beat_wings(Flier& me, const Vec3& acceleration_mps2) {
  Bird& shown = me.shown;
  const float speed_mps = horizontal(me.velocity_mps).norm();
  const float slow = smoothstep(3.5f, 1, speed_mps);
  const float effort = saturate(0.55f + 0.6f * me.velocity_mps.y() + 1.5f * slow);
  shown.effort = mix(shown.effort, effort, ease_per_tick(0.12f));
  shown.spread = mix(shown.spread, 1, ease_per_tick(0.04f));
  shown.peck *= 1 - ease_per_tick(0.04f);
  const float rate_hz =
      beats_hz * (1 + 0.3f * slow) * std::sqrt(me.boldness) / size_of(shown.species);
  shown.beat = std::fmod(shown.beat + rate_hz * tick_s, 1.0f);

  if (speed_mps > 0.3f)
    me.yaw_rad += wrap_angle(yaw_of(me.velocity_mps) - me.yaw_rad) * ease_per_tick(0.06f);
  const float leftward_mps2 = acceleration_mps2.dot(heading(me.yaw_rad + pi / 2));
  const float pitch_rad = mix(0.6f * pitch_of(me.velocity_mps), radians(38), slow);
  const float bank_rad = std::atan(leftward_mps2 / 9.81f) * (1 - slow);
  shown.pose.rotation =
      slerp(shown.pose.rotation, about_y(me.yaw_rad) * about_x(pitch_rad) * about_z(bank_rad),
            ease_per_tick(0.09f))
          .normalized();
}

}  // namespace

void decide_aloft(Flier& me, const Noticed& noticed, const Setup& setup, const Outlook& outlook) {
  if (noticed.bang) me.left_s = std::max(me.left_s, 5.0f);
  if (me.doing == Doing::landing &&
      (me.left_s <= 0 || noticed.bang || !is_safe(me.spot, noticed, setup))) {
    me.doing = Doing::wheeling;
    me.left_s = noticed.bang ? 5 : 1;
  }
  if (me.doing == Doing::wheeling) look_for_a_spot(me, noticed, setup, outlook);

  const Vec3 apart = separation(me, noticed, size_of(setup.species));
  float within_m = 1 + 0.6f * me.velocity_mps.norm();
  if (me.doing == Doing::landing) {
    const float left_m = (me.spot - me.position()).norm();
    me.wanted_mps = approach_mps(me, setup) + apart * std::min(left_m, 2.0f);
    within_m = std::min(within_m, 0.7f * left_m);
  } else if (me.for_s > flushed_s) {
    const Vec3 way = wheeling(me, noticed, setup) + flocking(me, noticed, setup) + 1.5f * apart;
    me.wanted_mps = way.normalized() * cruise_mps(setup);
  } else {
    me.wanted_mps = clamp_length(me.wanted_mps + apart, 5);
  }
  me.wanted_mps = clear_of_things(me, me.wanted_mps, within_m, outlook);
  me.wanted_mps.y() =
      std::min(me.wanted_mps.y(), 1.5f * (setup.floor_y + setup.height_m - me.position().y()));
}

void move_aloft(Flier& me, const Outlook& outlook) {
  const float size = size_of(me.shown.species);
  const bool is_final = me.doing == Doing::landing &&
                        horizontal(me.spot - me.position()).norm() < 0.3f &&
                        me.position().y() - me.spot.y() < 0.5f;
  if (is_final) me.wanted_mps = horizontal(me.spot - me.position()) * 2 - up() * 0.7f;
  const Vec3 acceleration_mps2 =
      clamp_length((me.wanted_mps - me.velocity_mps) / answering_s, hardest_mps2);
  me.velocity_mps += acceleration_mps2 * tick_s;

  // What it has not managed to miss, it slides along.
  const Vec3 middle = me.position() + up() * (0.1f * size);
  for (int surface = 0;; ++surface) {
    const auto hit = outlook.cast(middle, me.velocity_mps.normalized(),
                                  me.velocity_mps.norm() * tick_s + 0.05f * size);
    if (!hit) break;
    me.velocity_mps -= hit->normal * (1.05f * hit->normal.dot(me.velocity_mps));
    if (surface < 2) continue;
    me.velocity_mps.setZero();
    break;
  }
  Vec3& position = me.shown.pose.position;
  position += me.velocity_mps * tick_s;
  beat_wings(me, acceleration_mps2);

  const auto floor = outlook.cast(position + up() * (0.1f * size), -up(), 0.1f * size);
  if (!floor) return;
  position.y() = floor->position.y();
  me.velocity_mps.y() = std::max(me.velocity_mps.y(), 0.0f);
  if (!is_final) return;
  me.doing = Doing::standing;
  me.for_s = 0;
  me.left_s = me.random.uniform(0.6f, 1.5f);
}

}  // namespace umwelt::flock
