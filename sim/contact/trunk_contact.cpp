#include "sim/contact/trunk_contact.hpp"

#include "body/clip/limbs.hpp"
#include "core/pooled.hpp"
#include "core/spring.hpp"

namespace umwelt {
namespace {

constexpr float trunk_radius_m = 0.14f;
constexpr float highest_step_m = 0.3f;
constexpr float yielding_mps = 1.5f;
/// Faster than anyone runs.
constexpr float stopping_mps = 6;
/// Clothes and flesh start to push a door this far out, and move it clear within `giving_s`.
constexpr float padding_m = 0.03f;
constexpr float giving_s = 0.04f;
constexpr float hardest_lean_n = 150;

/// This tick's share of the way to the ground. It is felt at three points and eased, so that the
/// body glides up stairs.
float rise_to_ground(Surfaces fixed, const Transform& ground) {
  float sum_m = 0;
  for (const float z_m : {-0.1f, 0.0f, 0.1f}) {
    const auto floor =
        cast(fixed, ground * Vec3(0, highest_step_m, z_m), -up(), 3 * highest_step_m);
    if (floor) sum_m += floor->position.y() - ground.position.y();
  }
  return sum_m / 3 * ease_per_tick(0.09f);
}

/// Other people's trunks and hands press her aside.
Vec3 pressed_by_people(const Person& person, const Vec3& ground, const Snapshot& world) {
  constexpr float far_m = 2.5f;
  Vec3 shift = Vec3::Zero();
  const auto press = [&](const Vec3& from, float apart_m) {
    const Vec3 away = horizontal(ground + shift - from);
    const float height_m = (from.y() - ground.y()) / person.skeleton.scale;
    if (height_m > 0 && height_m < 1.6f && away.norm() < apart_m) {
      shift += away.normalized() * (apart_m - away.norm());
    }
  };
  for (const PersonState& other : world.people) {
    const bool is_far = horizontal(other.ground.position - ground).squaredNorm() > far_m * far_m;
    if (is_far || other.person->id == person.id) continue;
    press(other.pose[Joint::chest].position, 2.4f * trunk_radius_m);
    for (const Side side : sides) {
      press(other.pose[joint(side, middle_finger, 0)].position, trunk_radius_m);
    }
  }
  return shift;
}

/// The first two stand for walking legs.
std::array<Sphere, 6> trunk_of(const Person& person, const WantedPose& wanted, const Vec3& shift) {
  const float scale = person.skeleton.scale;
  const float radius_m = trunk_radius_m * scale;
  const Vec3& ground = wanted.ground.position;
  const Pose& pose = wanted.pose;
  return {{{ground + shift + up() * (highest_step_m + radius_m), radius_m},
           {ground + shift + up() * (0.6f * scale), radius_m},
           {pose[Joint::hips].position + shift, radius_m},
           {pose[Joint::chest].position + shift, radius_m * 0.8f},
           {pose[Joint::neck].position + shift, radius_m * 0.6f},
           {between_eyes(pose).position + shift, radius_m * 0.5f}}};
}

void gather_round(const WantedPose& wanted, const Snapshot& world, Surroundings& near) {
  near.gather(world,
              grown(Box(wanted.ground.position).extend(wanted.pose[Joint::head].position), 0.7f));
}

bool is_mounted(const Surface& surface, const Snapshot& world) {
  return world.thing(surface.id)->thing->mounting != nullptr;
}

/// Loose things give way to a body, and all others stop it.
pooled::Vector<Surface> unyielding(const Surroundings& near, const Snapshot& world) {
  pooled::Vector<Surface> surfaces(near.fixed().begin(), near.fixed().end());
  std::ranges::copy_if(near.movable(), std::back_inserter(surfaces),
                       [&](const Surface& surface) { return is_mounted(surface, world); });
  return surfaces;
}

}  // namespace

void lean_on_mounted_things(const Person& person, const WantedPose& wanted, const Snapshot& world,
                            Surroundings& near, Physics& physics) {
  const auto has_mounting = [](const ThingState& state) {
    return state.thing->mounting != nullptr;
  };
  if (std::ranges::none_of(world.things, has_mounting)) return;
  gather_round(wanted, world, near);
  for (const Surface& surface : near.movable()) {
    if (!is_mounted(surface, world)) continue;
    std::optional<Nearness> deepest;
    const auto feel = [&](const Sphere& part) {
      const auto touch = nearest({&surface, 1}, part, deepest ? deepest->gap_m : padding_m);
      if (touch) deepest = touch;
    };
    for (const Sphere& part : trunk_of(person, wanted, Vec3::Zero())) feel(part);
    for (const Side side : sides) feel({wanted.pose[joint(side, Limb::foot)].position, 0.04f});
    if (!deepest) continue;
    const float speed_mps = std::min((padding_m - deepest->gap_m) / giving_s, yielding_mps);
    physics.press(surface.id, {deepest->position, -deepest->normal, speed_mps, hardest_lean_n});
  }
}

void stop_trunk_and_feet(const Person& person, const Snapshot& world, Surroundings& near,
                         WantedPose& wanted) {
  const float scale = person.skeleton.scale;
  const Vec3 ground = wanted.ground.position;
  Pose& pose = wanted.pose;
  gather_round(wanted, world, near);
  const pooled::Vector<Surface> in_the_way = unyielding(near, world);

  // Whoever sits is not pressed aside, and her trunk is left to the seat.
  const bool sits = wanted.seated > 0;
  Vec3 shift =
      clamp_length(pressed_by_people(person, ground, world), sits ? 0 : yielding_mps * tick_s);
  const std::array trunk = trunk_of(person, wanted, shift);
  // Legs that go over things are left to do so.
  const std::span<const Sphere> solid =
      std::span(trunk).first(sits ? 2 : trunk.size()).subspan(wanted.picks_steps ? 2 : 0);
  shift = clamp_length(horizontal(shift + way_out(in_the_way, solid)), stopping_mps * tick_s);
  if (!wanted.picks_steps)
    shift.y() = rise_to_ground(near.fixed(), {ground + shift, wanted.ground.rotation});

  const Pose planted = pose;
  wanted.ground.position += shift;
  for (Transform& frame : pose.joints) frame.position += shift;
  for (const Side side : sides) {
    Transform ankle = planted[joint(side, Limb::foot)];
    const Transform& toes = planted[joint(side, Limb::toes)];
    // A foot that stands flat just touches the ground, however low its joints are.
    const auto sphere = [&](Limb limb, float most_m) {
      const Joint which = joint(side, limb);
      return Sphere{planted[which].position,
                    std::min(most_m * scale, person.skeleton.rest[which].position.y() - 0.001f)};
    };
    const std::array foot{sphere(Limb::foot, 0.05f), sphere(Limb::toes, 0.024f)};
    ankle.position += way_out(in_the_way, foot);
    reach_keeping_bend(person.skeleton, pose, joint(side, Limb::upper_leg), ankle);
    attach(person.skeleton, pose, joint(side, Limb::toes), toes.rotation);
  }
}

}  // namespace umwelt
