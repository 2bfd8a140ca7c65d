#include "body/dynamics/rising.hpp"

#include <map>

#include "body/clip/limbs.hpp"
#include "body/clip/parts.hpp"
#include "body/limb_ik.hpp"
#include "core/pooled.hpp"
#include "core/time.hpp"

namespace umwelt {
namespace {

constexpr float standing_up_s = 0.9f;

/// For a figure of scale 1 that will stand on the origin. Hands and feet are the right ones.
struct Attitude {
  Vec3 hips;
  float pelvis_deg;  ///< Forward.
  float chest_deg;
  Vec3 wrist;
  std::array<bool, 2> kneels;
  float seconds;
};

const std::array<Attitude, 2> from_the_back{{
    {{0, 0.13f, 0.46f}, -32, -8, {0.27f, 0.07f, 0.66f}, {false, false}, 1.0f},
    {{0, 0.36f, 0.24f}, 28, 58, {0.27f, 0.3f, -0.16f}, {false, false}, 0.8f},
}};
const std::array<Attitude, 3> from_the_front{{
    {{0, 0.46f, 0.2f}, 82, 92, {0.21f, 0.05f, -0.26f}, {true, true}, 1.0f},
    {{0, 0.47f, 0.26f}, 48, 70, {0.25f, 0.2f, -0.2f}, {false, true}, 0.6f},
    {{0, 0.55f, 0.22f}, 36, 54, {0.2f, 0.45f, -0.14f}, {false, false}, 0.5f},
}};

Pose pose_in(const Skeleton& skeleton, const Transform& ground, const Attitude& attitude) {
  const auto leaning = [&](float forward_deg) -> Quat {
    return ground.rotation * about_x(radians(-forward_deg));
  };
  const auto place = [&](Side side, const Vec3& on_the_right) -> Vec3 {
    return ground * Vec3(on_the_right.cwiseProduct(Vec3(sign(side), 1, 1)) * skeleton.scale);
  };
  Pose pose;
  pose[Joint::hips] = {place(right, attitude.hips), leaning(attitude.pelvis_deg)};
  for (const auto& [which, share] :
       {std::pair(Joint::spine, 0.35f), {Joint::chest, 0.7f}, {Joint::upper_chest, 1.0f}}) {
    attach(skeleton, pose, which, leaning(mix(attitude.pelvis_deg, attitude.chest_deg, share)));
  }
  attach(skeleton, pose, Joint::neck, leaning(0.8f * attitude.chest_deg + 8));
  attach(skeleton, pose, Joint::head, leaning(0.55f * attitude.chest_deg + 15));
  for (const Side side : sides) {
    attach_turned(skeleton, pose, joint(side, Limb::eye));
    const Transform ankle = attitude.kneels[side]
                                ? Transform{place(side, {0.11f, 0.14f, 0.62f}), leaning(75)}
                                : ground * skeleton.rest[joint(side, Limb::foot)];
    solve_leg(skeleton, pose, side, ankle, ground.rotation);
    const bool is_behind = attitude.wrist.z() > attitude.hips.z();
    const float dip_deg = attitude.wrist.y() < 0.1f ? 0 : 45;
    solve_arm(skeleton, pose, side,
              {place(side, attitude.wrist),
               leaning(dip_deg) * about_y(is_behind ? -sign(side) * radians(80) : 0)});
  }
  return pose;
}

/// Each joint turns evenly on its parent, and then wrists and ankles are put on straight lines, so
/// that those which stay do not slide.
Pose between(const Skeleton& skeleton, const Pose& from, const Pose& to, float share) {
  Pose pose;
  pose[Joint::hips] = mix(from[Joint::hips], to[Joint::hips], share);
  for (const Part part : all_parts) {
    for (const Joint which : joints_of(part)) {
      if (which == Joint::hips) continue;
      const auto on_parent = [&](const Pose& one) -> Quat {
        return one[parent_of(which)].rotation.conjugate() * one[which].rotation;
      };
      attach(skeleton, pose, which,
             pose[parent_of(which)].rotation * slerp(on_parent(from), on_parent(to), share));
    }
  }
  for (const Side side : sides) {
    for (const Joint limb : {joint(side, Limb::upper_leg), joint(side, Limb::upper_arm)}) {
      const Joint end = end_of(limb);
      Transform goal = mix(from[end], to[end], share);
      const float way_m = horizontal(to[end].position - from[end].position).norm();
      goal.position.y() += std::min(0.2f * way_m, 0.06f) * std::sin(pi * share);
      reach_keeping_bend(skeleton, pose, limb, goal);
    }
    const Joint toes = joint(side, Limb::toes);
    attach(skeleton, pose, toes, slerp(from[toes].rotation, to[toes].rotation, share));
  }
  return pose;
}

/// Balls within her body at each stage, for getting up on the origin.
pooled::Vector<Sphere> room_needed(const Skeleton& skeleton, std::span<const Attitude> way) {
  pooled::Vector<Pose> poses{skeleton.rest};
  for (const Attitude& attitude : way) poses.push_back(pose_in(skeleton, {}, attitude));
  pooled::Vector<Sphere> room;
  const auto add = [&](const Transform& frame, float radius_m) {
    Sphere ball{frame.position, radius_m * skeleton.scale};
    // The floor is no obstacle, nor a rug.
    ball.centre.y() = std::max(ball.centre.y(), ball.radius_m + 0.05f);
    room.push_back(ball);
  };
  for (const Pose& pose : poses) {
    for (const Joint part : {Joint::hips, Joint::chest, Joint::head}) add(pose[part], 0.14f);
    for (const Side side : sides) {
      for (const Limb limb : {Limb::lower_leg, Limb::foot, Limb::toes, Limb::hand})
        add(pose[joint(side, limb)], 0.06f);
    }
  }
  return room;
}

/// How many of the balls are in something or behind it, as seen from `from`, or over no floor.
int hindrances(Surfaces round, std::span<const Sphere> room, const Transform& ground,
               const Vec3& from, int enough) {
  int count = cast(round, ground * Vec3(0, 0.1f, 0), -up(), 0.25f) ? 0 : 10;
  for (const auto& [centre, radius_m] : room) {
    if (count >= enough) break;
    const Vec3 line = ground * centre - from;
    if (nearest(round, {ground * centre, radius_m}, 0) ||
        cast(round, from, line.normalized(), line.norm())) {
      ++count;
    }
  }
  return count;
}

/// `pivot` is under her hips, and faces the way that she would rather get up.
Transform place_to_stand(const Skeleton& skeleton, std::span<const Attitude> way,
                         const Transform& pivot, Surfaces round) {
  const pooled::Vector<Sphere> room = room_needed(skeleton, way);
  const Transform ahead{forward() * (way.front().hips.z() * skeleton.scale)};
  // A quarter turn is as much trouble as shifting half a metre.
  std::multimap<float, Transform> moves;
  for (int turn = -5; turn <= 6; ++turn) {
    for (int x = -2; x <= 2; ++x) {
      for (int z = -3; z <= 3; ++z) {
        const Vec3 shift = Vec3(static_cast<float>(x), 0, static_cast<float>(z)) * 0.16f;
        const float turn_rad = radians(30) * static_cast<float>(turn);
        moves.emplace(shift.norm() + std::abs(turn_rad) / pi, Transform{shift, about_y(turn_rad)});
      }
    }
  }
  Transform best;
  int fewest = std::numeric_limits<int>::max();
  for (const auto& [trouble, move] : moves) {
    const Transform ground = pivot * move * ahead;
    const int count = hindrances(round, room, ground, pivot.position + up() * 0.15f, fewest);
    if (count < fewest) best = ground;
    fewest = std::min(fewest, count);
    if (fewest == 0) break;
  }
  return best;
}

}  // namespace

Rising::Rising(const Skeleton& skeleton, const Pose& lying, float floor_y, Surfaces round)
    : keys_{{lying, 0}} {
  const Transform& hips = lying[Joint::hips];
  const Vec3 knees = mix(lying[joint(left, Limb::lower_leg)].position,
                         lying[joint(right, Limb::lower_leg)].position, 0.5f);
  const Vec3 legs = horizontal(knees - hips.position);
  const Vec3 trunk = horizontal(lying[Joint::neck].position - hips.position);
  // Slumped over her own legs, she is as good as sitting.
  const bool is_face_up = (hips.rotation * forward()).y() > 0 || legs.dot(trunk) > 0;
  const Vec3 facing =
      is_face_up ? Vec3(legs + horizontal(hips.rotation * forward()) * 0.05f) : trunk;
  const std::span<const Attitude> way =
      is_face_up ? std::span<const Attitude>(from_the_back) : from_the_front;
  const Transform pivot{horizontal(hips.position) + up() * floor_y, about_y(yaw_of(facing))};
  ground_ = place_to_stand(skeleton, way, pivot, round);
  for (const Attitude& attitude : way)
    keys_.push_back({pose_in(skeleton, ground_, attitude), attitude.seconds});
  keys_[1].seconds += 0.5f * ground_.rotation.angularDistance(pivot.rotation);
}

Pose Rising::step(const Skeleton& skeleton, const Pose& standing) {
  const bool is_last = next_ == keys_.size();
  const float seconds = is_last ? standing_up_s : keys_[next_].seconds;
  elapsed_s_ += tick_s;
  const Pose pose = between(skeleton, keys_[next_ - 1].pose, is_last ? standing : keys_[next_].pose,
                            smoothstep(0, seconds, elapsed_s_));
  if (elapsed_s_ >= seconds) {
    ++next_;
    elapsed_s_ = 0;
  }
  return pose;
}

}  // namespace umwelt
