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

/// Rounder than the capsules that eyes are given.
Mesh rounded(const BodyPart& part) {
  constexpr std::uint32_t around = 12;
  constexpr std::array latitudes_deg{-90.0f, -60.0f, -30.0f, -1.0f, 1.0f, 30.0f, 60.0f, 90.0f};
  const Quat turn = rotation_between(up(), part.to - part.from + up() * 1e-6f);
  Mesh mesh;
  for (const float latitude_deg : latitudes_deg) {
    for (std::uint32_t i = 0; i < around; ++i) {
      const Vec3 out = turn * about_y(2 * pi * static_cast<float>(i) / around) *
                       about_x(radians(latitude_deg)) * forward();
      const auto here = static_cast<std::uint32_t>(mesh.positions.size());
      const std::uint32_t next = here - i + (i + 1) % around;
      mesh.positions.emplace_back(latitude_deg < 0 ? part.from + out * part.from_radius_m
                                                   : part.to + out * part.to_radius_m);
      if (here < around) continue;
      mesh.triangles.push_back({here - around, next - around, next});
      mesh.triangles.push_back({here - around, next, here});
    }
  }
  return mesh;
}

/// The trunk is a stack of level capsules. Joining their ends fills the creases between them.
std::vector<BodyPart> smoothed_body(const Skeleton& skeleton) {
  const std::vector<BodyPart> coarse = coarse_body(skeleton);
  std::vector<BodyPart> parts = coarse;
  for (int i = 1; i <= index_of(Joint::upper_chest); ++i) {
    const auto lower = std::ranges::find(coarse, joint_at(i - 1), &BodyPart::joint);
    const auto upper = std::ranges::find(coarse, joint_at(i), &BodyPart::joint);
    if (lower == coarse.end() || upper == coarse.end()) continue;
    const Transform& lift = skeleton.local[upper->joint];
    for (const float t : {0.0f, 0.5f, 1.0f}) {
      parts.push_back({lower->joint, mix(lower->from, lower->to, t), lower->from_radius_m,
                       lift * mix(upper->from, upper->to, t), upper->from_radius_m});
    }
  }
  return parts;
}

}  // namespace

Form Mannequins::posed(const Person& person, const Pose& pose, const Ink& ink,
                       std::optional<Joint> only) {
  const auto [body, is_new] = bodies_.try_emplace(person.id);
  if (is_new) {
    std::map<Joint, Mesh> meshes;
    for (const BodyPart& part : smoothed_body(person.skeleton))
      append(meshes[part.joint], rounded(part));
    for (auto& [on, mesh] : meshes) {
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
