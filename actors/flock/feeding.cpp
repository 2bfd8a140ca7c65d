#include "actors/flock/flier.hpp"
#include "assets/rooms/outline.hpp"
#include "core/spring.hpp"

namespace umwelt::flock {
namespace {

// For a pigeon.
constexpr float strolling_mps = 0.3f;
constexpr float hurrying_mps = 0.8f;
constexpr float stride_m = 0.16f;
constexpr float elbow_room_m = 0.3f;
constexpr float pecks_hz = 2.6f;

/// Someone who comes at it counts as being where they will be so much later.
constexpr float foresight_s = 0.6f;
/// Within so many times its wariness, it walks away.
constexpr float uneasy = 1.5f;
/// A mate that has been in the air for less than this is plainly fleeing.
constexpr float fleeing_s = 0.7f;
constexpr float alarmed_within_m = 3;

float gap_to(const Flier& me, const Walker& walker) {
  const Vec3 way = me.position() - walker.position;
  const float nearing_mps = std::max(walker.velocity_mps.dot(way.normalized()), 0.0f);
  return way.norm() - nearing_mps * foresight_s;
}

std::optional<Fright> fright_in(Flier& me, const Noticed& noticed, const Setup& setup) {
  if (noticed.bang) return Fright{"noise", -*noticed.bang};
  for (const Walker& walker : noticed.people) {
    if (gap_to(me, walker) < setup.wariness_m / me.boldness)
      return Fright{"person", me.position() - walker.position};
  }
  for (const Flier* mate : noticed.mates) {
    const bool flees = mate->doing == Doing::wheeling && mate->for_s < fleeing_s &&
                       (mate->position() - me.position()).norm() < alarmed_within_m;
    if (flees && me.random.uniform() < 0.3f / me.boldness)
      return Fright{"flock", mate->velocity_mps};
  }
  return std::nullopt;
}

void take_off(Flier& me, const Vec3& away) {
  const Vec3 way =
      horizontal(away).norm() > 1e-3f ? horizontal(away).normalized() : heading(me.yaw_rad);
  me.doing = Doing::wheeling;
  me.for_s = 0;
  me.left_s = me.random.uniform(7, 11);
  me.wanted_mps = about_y(me.random.uniform(-0.7f, 0.7f)) * way * 3.5f + up() * 3;
  me.velocity_mps = me.wanted_mps * 0.3f;  // By its legs.
}

/// Whether the next few steps that way are open, level, and at home or toward it.
bool can_walk(const Flier& me, const Vec3& way, const Setup& setup, const Outlook& outlook) {
  const float size = size_of(setup.species);
  const Vec3 breast = me.position() + up() * (0.08f * size);
  const Vec3 ahead = breast + way * (0.3f * size);
  const auto floor = outlook.cast(ahead, -up(), 0.3f * size);
  return floor && std::abs(floor->position.y() - me.position().y()) < 0.025f &&
         outlook.is_clear(breast, ahead) &&
         setup.home.exteriorDistance(on_plan(ahead)) <=
             setup.home.exteriorDistance(on_plan(breast));
}

/// Off from those that crowd it, and toward those that it has strayed from.
Vec3 way_to_stroll(Flier& me, const Noticed& noticed, float size) {
  Vec3 way = heading(me.yaw_rad + me.random.uniform(-1.6f, 1.6f));
  for (const Flier* mate : noticed.mates) {
    const Vec3 to_it = horizontal(mate->position() - me.position());
    const float apart_m = to_it.norm() / size;
    way += to_it.normalized() *
           (0.12f * smoothstep(1, 3, apart_m) - 2 * smoothstep(0.6f, 0.2f, apart_m));
  }
  return way.normalized();
}

}  // namespace

std::optional<Fright> decide_on_foot(Flier& me, const Noticed& noticed, const Setup& setup,
                                     const Outlook& outlook) {
  std::optional<Fright> fright = fright_in(me, noticed, setup);
  if (!outlook.cast(me.eye(), -up(), 0.5f)) fright = {"falling", Vec3::Zero()};
  if (fright) {
    take_off(me, fright->away);
    return fright;
  }
  const float size = size_of(setup.species);
  Vec3 away = Vec3::Zero();
  for (const Walker& walker : noticed.people) {
    if (gap_to(me, walker) < uneasy * setup.wariness_m / me.boldness)
      away += horizontal(me.position() - walker.position).normalized();
  }
  const bool is_crowded =
      !noticed.mates.empty() &&
      (noticed.mates[0]->position() - me.position()).norm() < elbow_room_m * size;
  if (!away.isZero()) {
    me.doing = Doing::walking;
    me.left_s = 0.5f;
    me.wanted_mps = away.normalized() * (hurrying_mps * size);
  } else if (me.left_s <= 0 || (is_crowded && me.random.uniform() < 0.3f)) {
    const float luck = is_crowded ? 1 : me.random.uniform();
    me.doing = luck < 0.5f ? Doing::pecking : luck < 0.62f ? Doing::standing : Doing::walking;
    me.left_s = me.random.uniform(0.5f, 2);
    me.wanted_mps = way_to_stroll(me, noticed, size) * (strolling_mps * size);
  }
  if (me.doing != Doing::walking) return std::nullopt;
  for (const float turn_deg : {0.0f, 60.0f, -60.0f, 120.0f, -120.0f, 180.0f}) {
    const Vec3 wanted_mps = about_y(radians(turn_deg)) * me.wanted_mps;
    if (!can_walk(me, wanted_mps.normalized(), setup, outlook)) continue;
    me.wanted_mps = wanted_mps;
    return std::nullopt;
  }
  me.doing = Doing::standing;
  return std::nullopt;
}

void move_on_foot(Flier& me) {
  constexpr float turning_radps = 7;
  Bird& shown = me.shown;
  const bool walks = me.doing == Doing::walking;
  const float turn_rad = walks ? wrap_angle(yaw_of(me.wanted_mps) - me.yaw_rad) : 0;
  me.yaw_rad = wrap_angle(me.yaw_rad +
                          std::clamp(turn_rad, -turning_radps * tick_s, turning_radps * tick_s));
  // It goes only the way that it has looked at.
  me.velocity_mps =
      walks ? Vec3(me.wanted_mps * smoothstep(1, 0.2f, std::abs(turn_rad))) : Vec3::Zero();
  shown.pose = {me.position() + me.velocity_mps * tick_s,
                slerp(shown.pose.rotation, about_y(me.yaw_rad), ease_per_tick(0.04f))};

  const float strides = me.velocity_mps.norm() * tick_s / (stride_m * size_of(shown.species));
  shown.beat = std::fmod(shown.beat + strides, 1.0f);
  shown.effort = mix(shown.effort, walks ? 1 : 0, ease_per_tick(0.06f));
  shown.spread *= 1 - ease_per_tick(0.09f);
  const float jab = std::pow(std::sin(pi * pecks_hz * me.for_s * me.boldness), 4.0f);
  shown.peck =
      mix(shown.peck, me.doing == Doing::pecking ? 0.6f + 0.45f * jab : 0, ease_per_tick(0.04f));
  shown.peck = saturate(shown.peck);
}

}  // namespace umwelt::flock
