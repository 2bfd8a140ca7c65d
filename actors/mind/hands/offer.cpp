#include "actors/mind/hands/offer.hpp"

#include "actors/mind/hands/holding.hpp"
#include "actors/mind/manners.hpp"

namespace umwelt {
namespace {

/// Before the face. Something merely carried is nearer, or hangs lower.
constexpr float held_out_m = 0.32f;
constexpr float lowest_below_face_m = 0.9f;
constexpr float steady_mps = 0.45f;
/// How far ahead she reckons where a moving arm is going.
constexpr float foresight_s = 0.25f;

Tick lately(const Belief& belief) { return belief.last_glance().tick - ticks_per_second; }

bool rests_on_something(const Belief& belief, const Track& thing) {
  const float base_y = transformed(thing.form->pose, thing.form->shape->bounds()).min().y();
  return std::ranges::any_of(belief.tracks(), [&](const auto& entry) {
    const auto surface = entry.second.surface();
    const float within_m = thing.position.y() - base_y + 0.01f + 3 * thing.sigma_m;
    return surface && entry.first != thing.id &&
           cast({&*surface, 1}, thing.position, -up(), within_m);
  });
}

std::optional<Vec3> palm_of(const Belief& belief, const Track& person, Side side) {
  const auto wrist = person.joint_seen(joint(side, Limb::hand), lately(belief));
  if (!wrist) return std::nullopt;
  return *wrist * Vec3(0, -0.03f, -0.085f);
}

bool is_out(const Track& person, const Vec3& point, float by_m) {
  const Vec3 out = point - face_of(person);
  // Whoever holds a thing out low has to lean after it.
  const float lean_m = 0.14f * smoothstep(0.55f, 0.65f, -out.y());
  const float beyond_feet_m = horizontal(point - person.position).norm() - 0.28f;
  return std::max(horizontal(out).norm(), beyond_feet_m + lean_m) > by_m &&
         -out.y() < lowest_below_face_m;
}

/// Balls that about fill a hand whose joints she has seen.
void outline_hand(const Pose& pose, Side side, std::vector<Sphere>& spheres) {
  const Transform& wrist = pose[joint(side, Limb::hand)];
  spheres.push_back({wrist * Vec3(0, 0, 0.05f), 0.028f});
  spheres.push_back({wrist.position, 0.022f});
  spheres.push_back({wrist * Vec3(0, 0, -0.045f), 0.024f});
  for (const Finger finger : fingers) {
    const auto link = [&](int which) -> const Transform& {
      return pose[joint(side, finger, which)];
    };
    const float radius_m = finger == thumb ? 0.011f : 0.009f;
    spheres.push_back({link(0).position, radius_m + 0.002f});
    spheres.push_back({mix(link(0).position, link(1).position, 0.55f), radius_m});
    spheres.push_back({link(1).position, radius_m});
    spheres.push_back({link(2).position, radius_m - 0.001f});
    spheres.push_back({link(2) * Vec3(0, 0, -0.017f), radius_m - 0.002f});
  }
}

bool is_coming_out(const Belief& belief, const Track& person, const Track& thing) {
  const Vec3 own_mps = thing.velocity_mps - person.velocity_mps;
  const Vec3 toward_her = horizontal(belief.here() - thing.position).normalized();
  const float nearing_mps = own_mps.dot(toward_her);
  return nearing_mps > 0.2f && nearing_mps > 0.6f * own_mps.norm() && nearing_mps < 1.5f &&
         is_out(person, thing.position + own_mps * foresight_s, held_out_m + 0.04f);
}

}  // namespace

std::optional<Vec3> raised_palm(const Belief& belief, const Track& person, Side side) {
  const auto palm = palm_of(belief, person, side);
  return palm && is_out(person, *palm, held_out_m - 0.04f) ? palm : std::nullopt;
}

bool is_holding(const Belief& belief, const Track& person, const Track& thing) {
  if (thing.kind != Kind::movable || !thing.form || thing.sensed_at < lately(belief)) return false;
  const auto in_hand = [&](Side side) {
    const auto palm = palm_of(belief, person, side);
    return palm && (*palm - thing.position).norm() < thing.radius_m() + 0.1f;
  };
  return std::ranges::any_of(sides, in_hand) && !rests_on_something(belief, thing);
}

const Track* holder_of(const Belief& belief, const Track& thing) {
  for (const Track& person : belief.tracks().people()) {
    if (is_holding(belief, person, thing)) return &person;
  }
  return nullptr;
}

std::vector<Sphere> hands_on(const Belief& belief, const Track& thing) {
  // The hands are as they were seen, so the thing is taken back to where it was then.
  Transform seen = thing.form->pose;
  seen.position += thing.course.at(thing.sensed_at) - thing.position;
  std::vector<Sphere> spheres;
  for (const Track& person : belief.tracks().people()) {
    for (const Side side : sides) {
      const auto wrist = person.joint_seen(joint(side, Limb::hand), thing.sensed_at - 8);
      const auto fingertip = person.joint_seen(joint(side, middle_finger, 2), thing.sensed_at - 8);
      if (wrist && fingertip &&
          (wrist->position - thing.position).norm() < thing.radius_m() + 0.25f)
        outline_hand(person.body->pose, side, spheres);
    }
  }
  for (Sphere& sphere : spheres) sphere.centre = seen.inverse() * sphere.centre;
  return spheres;
}

const Track* held_out_by(const Belief& belief, const Track& person) {
  for (const Track& thing : belief.tracks().movables()) {
    if (thing.freedom != nullptr || hand_holding(belief, thing.name)) continue;
    const bool steady =
        is_out(person, thing.position, held_out_m) && thing.velocity_mps.norm() < steady_mps;
    if ((steady || is_coming_out(belief, person, thing)) && is_holding(belief, person, thing))
      return &thing;
  }
  return nullptr;
}

bool asks_for_something(const Belief& belief, const Track& person) {
  const Vec3 toward_her = horizontal(belief.here() - person.position).normalized();
  return std::ranges::any_of(sides, [&](Side side) {
    const auto palm = raised_palm(belief, person, side);
    if (!palm || (*palm - face_of(person)).dot(toward_her) < 0.25f) return false;
    const auto is_in_it = [&](const auto& entry) {
      const Track& thing = entry.second;
      return thing.kind == Kind::movable &&
             (thing.position - *palm).norm() < thing.radius_m() + 0.1f;
    };
    const Vec3 back_of_hand = person.body->pose[joint(side, Limb::hand)].rotation * up();
    return back_of_hand.y() < -0.5f && std::ranges::none_of(belief.tracks(), is_in_it);
  });
}

}  // namespace umwelt
