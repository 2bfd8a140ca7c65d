#include "sim/contact/blows.hpp"

#include <utility>

#include "body/clip/limbs.hpp"
#include "body/clip/parts.hpp"
#include "body/coarse_body.hpp"
#include "body/limb_ik.hpp"
#include "core/pooled.hpp"
#include "sim/contact/surroundings.hpp"

namespace umwelt {

/// A tapered capsule of someone's body.
struct Blows::Target {
  EntityId person;
  Joint part;
  Sphere from;
  Sphere to;

  [[nodiscard]] Nearness nearest(const Sphere& sphere) const {
    const float along = share_along(from.centre, to.centre, sphere.centre);
    const Vec3 core = mix(from.centre, to.centre, along);
    const float radius_m = mix(from.radius_m, to.radius_m, along);
    const Vec3 normal = (sphere.centre - core).normalized();
    return {person, core + normal * radius_m, normal,
            (sphere.centre - core).norm() - radius_m - sphere.radius_m};
  }
};

namespace {

constexpr float within_reach_m = 2.4f;
/// Anything slower is a touch.
constexpr float hitting_mps = 1.5f;
/// An open hand or a foot is harmless unless it is this fast.
constexpr float thrown_mps = 2.5f;
constexpr float longest_step_m = 0.01f;
/// Held back by more than this, a limb comes through.
constexpr float caught_m = 0.35f;
constexpr Tick least_between_blows = 14;
/// A dodge has taken the head from where it was this long ago.
constexpr std::size_t dodging_ticks = 30;

struct Weapon {
  Joint limb;
  Vec3 offset;  ///< Of its sphere, from the wrist or the ankle, on a figure of scale 1.
  float radius_m;
  float
      mass_kg;  ///< That is behind it: a boxer's punch has 2 to 3 kg, and a kick three times that.
};
const std::array<Weapon, 4> weapons{{
    {joint(left, Limb::upper_arm), {0, -0.015f, -0.07f}, 0.045f, 2.5f},
    {joint(right, Limb::upper_arm), {0, -0.015f, -0.07f}, 0.045f, 2.5f},
    {joint(left, Limb::upper_leg), {0, -0.04f, -0.07f}, 0.06f, 7},
    {joint(right, Limb::upper_leg), {0, -0.04f, -0.07f}, 0.06f, 7},
}};

bool is_an_arm(Joint part) {
  return part_of(part) == left_arm_part || part_of(part) == right_arm_part;
}

/// That a blow on that part has to move at first.
float mass_behind_kg(Joint part) {
  if (is_an_arm(part)) return 2.5f;
  return part_of(part) == head_part ? 5 : 25;
}

/// The fingers are left out, and a ball stands for the whole hand.
std::vector<BodyPart> parts_to_strike(const Skeleton& skeleton) {
  std::vector<BodyPart> parts = coarse_body(skeleton);
  for (const Side side : sides) {
    const Joint hand = joint(side, Limb::hand);
    std::erase_if(parts, [&](const BodyPart& part) {
      return part.joint >= hand && part.joint <= joint(side, little_finger, 2);
    });
    const Vec3 centre = weapons[side].offset * skeleton.scale;
    const float radius_m = weapons[side].radius_m * skeleton.scale;
    parts.push_back({hand, centre, radius_m, centre, radius_m});
  }
  return parts;
}

bool is_walled_off(const Vec3& from, const Vec3& to, const Snapshot& world) {
  Surroundings near;
  near.gather(world, Box(from).extend(to));
  return cast(near.fixed(), from, (to - from).normalized(), (to - from).norm()).has_value();
}

struct Landing {
  Joint part;
  Nearness at;
  float closing_mps;
};

/// Carries the sphere toward the goal. It slides off what it only grazes, and goes no further into
/// what it meets squarely. Gives whether it met anything, and the first meeting that is a blow.
std::pair<bool, std::optional<Landing>> carry(Sphere& sphere, const Vec3& goal,
                                              const Vec3& velocity_mps,
                                              std::span<const Blows::Target> targets) {
  std::optional<Landing> landing;
  bool has_met = false;
  bool is_blocked = false;
  const int steps = 1 + static_cast<int>((goal - sphere.centre).norm() / longest_step_m);
  for (int step = 0; step < steps && !is_blocked; ++step) {
    const Vec3 way = clamp_length(goal - sphere.centre, longest_step_m);
    sphere.centre += way;
    for (const Blows::Target& target : targets) {
      const Nearness near = target.nearest(sphere);
      if (near.gap_m >= 0) continue;
      sphere.centre -= near.normal * near.gap_m;
      has_met = true;
      is_blocked = is_blocked || way.normalized().dot(near.normal) < -0.4f;
      const float closing_mps = -velocity_mps.dot(near.normal);
      const float least_mps = is_an_arm(target.part) ? thrown_mps : hitting_mps;
      if (!landing && closing_mps >= std::max(least_mps, 0.4f * velocity_mps.norm()))
        landing = {target.part, near, closing_mps};
    }
  }
  return {has_met, landing};
}

Blow blow_of(const Landing& landing, EntityId by, const Weapon& weapon, const Vec3& velocity_mps,
             Tick now) {
  const auto& [part, at, closing_mps] = landing;
  const Vec3 inward = (velocity_mps.normalized() - at.normal).normalized();
  const Vec3 impulse_ns = inward * (closing_mps / (1 / weapon.mass_kg + 1 / mass_behind_kg(part)));
  return {now,         by,         end_of(weapon.limb), at.id,          part,
          at.position, impulse_ns, closing_mps,         is_an_arm(part)};
}

void report(const Blow& blow, Snapshot& world, std::vector<Event>& events) {
  const std::string& striker = world.name_of(blow.by);
  const std::string& struck = world.name_of(blow.on);
  Event event{blow.tick, striker, "hit", struck};
  if (blow.blocked) event = {blow.tick, struck, "blocked", striker};
  event.details = {
      {"part", name_of(blow.part)}, {"speed", blow.speed_mps}, {"with", name_of(blow.with)}};
  events.push_back(std::move(event));
  world.blows.push_back(blow);
  world.sounds.push_back({SoundKind::thud, blow.on, blow.position,
                          (blow.blocked ? 50.0f : 56.0f) + 20 * std::log10(blow.speed_mps)});
}

}  // namespace

void Blows::strike(std::size_t index, WantedPose& wanted, Snapshot& world,
                   std::vector<Event>& events) {
  while (boxers_.size() < world.people.size())
    boxers_.push_back({parts_to_strike(world.people[boxers_.size()].person->skeleton)});
  pooled::Deque<Vec3>& heads = boxers_[index].heads;
  heads.push_back(between_eyes(wanted.pose).position);
  if (heads.size() > dodging_ticks) heads.pop_front();
  for (std::size_t limb = 0; limb < weapons.size(); ++limb)
    sweep(index, limb, wanted, world, events);
}

void Blows::forget(std::size_t index, EntityId id) {
  boxers_.erase(boxers_.begin() + static_cast<std::ptrdiff_t>(index));
  for (Boxer& boxer : boxers_) {
    for (Striker& striker : boxer.strikers) {
      if (striker.eluded_by == id) striker.eluded_by = EntityId::none;
    }
  }
}

pooled::Vector<Blows::Target> Blows::targets_near(std::size_t index, const Box& region,
                                                  const Snapshot& world) const {
  pooled::Vector<Target> targets;
  for (std::size_t i = 0; i < world.people.size(); ++i) {
    const PersonState& other = world.people[i];
    if (i == index || region.exteriorDistance(other.pose[Joint::hips].position) > within_reach_m)
      continue;
    for (const BodyPart& part : boxers_[i].parts) {
      const Transform& frame = other.pose[part.joint];
      const Target target{other.person->id,
                          part.joint,
                          {frame * part.from, part.from_radius_m},
                          {frame * part.to, part.to_radius_m}};
      const Box bounds = Box(target.from.centre).extend(target.to.centre);
      if (region.intersects(grown(bounds, std::max(part.from_radius_m, part.to_radius_m))))
        targets.push_back(target);
    }
  }
  return targets;
}

void Blows::sweep(std::size_t index, std::size_t limb, WantedPose& wanted, Snapshot& world,
                  std::vector<Event>& events) {
  const PersonState& self = world.people[index];
  const Skeleton& skeleton = self.person->skeleton;
  const Weapon& weapon = weapons[limb];
  Striker& striker = boxers_[index].strikers[limb];
  const Joint end = end_of(weapon.limb);
  const Vec3 goal = wanted.pose[end] * Vec3(weapon.offset * skeleton.scale);
  const Vec3 velocity_mps = (goal - std::exchange(striker.wanted, goal).value_or(goal)) / tick_s;
  const bool is_real = striker.gauge.is_real(velocity_mps.norm() * tick_s) && !wanted.jumped;
  const bool is_thrown = is_real && velocity_mps.norm() > thrown_mps;
  const Vec3 outward = (goal - wanted.pose[weapon.limb].position).normalized();
  const bool is_drawn_back = outward.dot(velocity_mps.normalized()) < -0.6f;
  const bool is_armed =
      is_leg(weapon.limb)
          ? is_thrown && goal.y() - wanted.ground.position.y() > 0.3f * skeleton.scale
          : self.hands[limb].held == EntityId::none &&
                (is_thrown || closure_of(wanted.hands[limb]) > 0.6f);
  // A limb that starts very suddenly may be a jump. If it keeps going, its whole way is swept then.
  if (!is_real && !wanted.jumped && striker.doubted < 2 &&
      velocity_mps.norm() < TravelGauge::fastest_mps) {
    ++striker.doubted;
    return;
  }
  const bool has_travelled = std::exchange(striker.doubted, 0) > 0 ? is_thrown : is_real;
  Sphere sphere{has_travelled ? striker.at : goal, weapon.radius_m * skeleton.scale};
  striker.at = goal;
  note_dodge(index, striker, is_armed && is_thrown && !is_drawn_back, world, events);
  if ((!is_armed && !striker.is_stopped) || self.balance >= Balance::down) {
    striker.struck_at.reset();
    striker.is_stopped = false;
    return;
  }

  const pooled::Vector<Target> targets =
      targets_near(index, grown(Box(sphere.centre).extend(goal), sphere.radius_m + 0.03f), world);
  const auto touches = [&](const Target& target) { return target.nearest(sphere).gap_m < 0; };
  if (!has_travelled || striker.is_through ||
      (striker.is_stopped && (goal - sphere.centre).norm() > caught_m)) {
    sphere.centre = goal;
    striker.is_through = std::ranges::any_of(targets, touches);
    striker.is_stopped = false;
    return;
  }

  const auto [is_stopped, landing] = carry(sphere, goal, velocity_mps, targets);
  striker.is_stopped = is_stopped;
  if (landing && !striker.struck_at && !is_drawn_back) {
    striker.struck_at = world.tick;
    striker.eluded_by = EntityId::none;
    if (!is_walled_off(wanted.pose[Joint::spine].position, landing->at.position, world))
      report(blow_of(*landing, self.person->id, weapon, velocity_mps, world.tick), world, events);
  }
  if (striker.struck_at && !striker.is_stopped && !is_thrown &&
      world.tick - *striker.struck_at > least_between_blows) {
    striker.struck_at.reset();
  }
  if (!striker.is_stopped) return;
  striker.at = sphere.centre;
  Transform stopped = wanted.pose[end];
  stopped.position += sphere.centre - goal;
  if (is_leg(weapon.limb)) {
    stretch_keeping_bend(skeleton, wanted.pose, weapon.limb, stopped);
    attach_turned(skeleton, wanted.pose, joint_at(index_of(end) + 1));
  } else {
    stretch_arm_to(skeleton, wanted.pose, sides[limb], stopped);
  }
}

void Blows::note_dodge(std::size_t index, Striker& striker, bool is_thrown, const Snapshot& world,
                       std::vector<Event>& events) const {
  constexpr float head_m = 0.13f;
  if (!is_thrown) {
    if (const EntityId dodger = std::exchange(striker.eluded_by, EntityId::none);
        dodger != EntityId::none) {
      events.push_back(
          {world.tick, world.name_of(dodger), "dodged", world.people[index].person->name});
    }
    return;
  }
  for (std::size_t i = 0; i < boxers_.size() && !striker.struck_at; ++i) {
    const pooled::Deque<Vec3>& heads = boxers_[i].heads;
    if (i != index && !heads.empty() && (heads.front() - striker.at).norm() < head_m &&
        (heads.back() - heads.front()).norm() > head_m / 2) {
      striker.eluded_by = world.people[i].person->id;
    }
  }
}

}  // namespace umwelt
