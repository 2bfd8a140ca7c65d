#include "app/mind/mannequins.hpp"

#include "body/coarse_body.hpp"

namespace umwelt {
namespace {

/// Joints seen longer than this before the latest belong to another posture.
constexpr Tick one_look = ticks_per_second / 4;

Tick last_seen(const Track& track) {
  return track.body ? std::ranges::max(track.body->seen_at).value_or(0) : 0;
}

Quat facing(const Track& track, Tick since) {
  for (int i = 0; i < trunk_joint_count; ++i) {
    if (const auto seen = track.joint_seen(joint_at(i), since)) {
      return about_y(yaw_of(seen->rotation * forward()));
    }
  }
  return since > 0 ? facing(track, 0) : Quat::Identity();
}

}  // namespace

Form Mannequins::posed(const Person& person, const Pose& pose, const Ink& ink,
                       std::optional<Joint> only) {
  const auto [body, is_new] = bodies_.try_emplace(person.id);
  if (is_new) {
    for (auto& [on, mesh] : coarse_meshes(person.skeleton)) {
      body->second.emplace_back(on, std::make_shared<const Shape>(std::move(mesh)));
    }
  }
  Form form{.ink = ink};
  for (const auto& [on, shape] : body->second) {
    if (on == only.value_or(on)) form.pieces.push_back({shape, pose[on]});
  }
  return form;
}

Pose remembered_pose(const Track& track, const Skeleton& skeleton) {
  const Tick since = last_seen(track) - one_look;
  Pose pose = rest_pose(skeleton, {track.position, facing(track, since)});
  if (const auto hips = track.joint_seen(Joint::hips, since)) {
    pose[Joint::hips].position.y() = hips->position.y();
    pose[Joint::hips].rotation = hips->rotation;
  }
  for (int i = 1; i < joint_count; ++i) {
    const Joint child = joint_at(i);
    if (const auto seen = track.joint_seen(child, since)) {
      attach(skeleton, pose, child, seen->rotation);
      continue;
    }
    attach_turned(skeleton, pose, child);
    if (child == joint(left, Limb::upper_arm) || child == joint(right, Limb::upper_arm)) {
      const Vec3 along = pose[child].rotation * forward();
      pose[child].rotation = rotation_between(along, along - 3 * up()) * pose[child].rotation;
    }
  }
  return pose;
}

}  // namespace umwelt
