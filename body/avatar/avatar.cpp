#include "body/avatar/avatar.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "body/avatar/fitting.hpp"

namespace umwelt {
namespace {

/// Drawn eyes are discs on a flat face, and leave their sockets if they turn as far as real ones.
constexpr float toon_eye_travel = 0.25f;
constexpr float blended_alpha_cutoff = 0.35f;

float shoulder_height_m(const Skeleton& skeleton) {
  return skeleton.rest[joint(left, Limb::upper_arm)].position.y();
}

/// From the wrist to the middle finger's last joint.
float hand_length_m(const Skeleton& skeleton) {
  float length_m = 0;
  for (int link = 0; link < 3; ++link)
    length_m += skeleton.length_to(joint(left, middle_finger, link));
  return length_m;
}

void check_limbs(const Pose& bound, const Origin& origin) {
  for (const Side side : sides) {
    for (const Limb limb : {Limb::lower_leg, Limb::foot, Limb::lower_arm, Limb::hand}) {
      const Joint end = joint(side, limb);
      const float length_m = (bound[end].position - bound[parent_of(end)].position).norm();
      if (length_m > 0.02f && length_m < 2) continue;
      throw InputError(origin, fmt::format("{} and {} are {:.3f} m apart, which makes no limb",
                                           name_of(parent_of(end)), name_of(end), length_m));
    }
  }
}

/// The file's bones, turned as the usual ones rest, and stood on their soles.
Skeleton straightened(const Pose& bound, const SkinPoints& skin, const Skeleton& usual) {
  Skeleton skeleton;
  skeleton.local[Joint::hips] = bound[Joint::hips];
  for (int i = 1; i < joint_count; ++i) {
    skeleton.local.joints[i] = {bound[parent_of(joint_at(i))].inverse() * bound.joints[i].position,
                                usual.local.joints[i].rotation};
  }
  const auto lay_out = [&] {
    skeleton.rest[Joint::hips] = skeleton.local[Joint::hips];
    for (int i = 1; i < joint_count; ++i) attach_turned(skeleton, skeleton.rest, joint_at(i));
  };
  lay_out();
  const Joint foot = joint(left, Limb::foot);
  const Box shoe = extent_in(bound[foot], skin.of(foot, 2));
  const float ankle_m = shoe.isEmpty() ? bound[foot].position.y() : -shoe.min().y();
  skeleton.local[Joint::hips].position.y() += ankle_m - skeleton.rest[foot].position.y();
  lay_out();
  skeleton.scale = usual.scale * shoulder_height_m(skeleton) / shoulder_height_m(usual);
  skeleton.hand_scale = usual.hand_scale * hand_length_m(skeleton) / hand_length_m(usual);
  return skeleton;
}

void measure(const SkinPoints& skin, Avatar& avatar) {
  const Pose at_rest = skin_motions(avatar, 1, avatar.skeleton.rest);
  avatar.height_m = avatar.skeleton.rest[Joint::head].position.y();
  for (int i = 0; i < joint_count; ++i) {
    for (const Vec3& point : skin.points[i]) {
      avatar.height_m = std::max(avatar.height_m, (at_rest.joints[i] * point).y());
      avatar.flesh_m = std::max(avatar.flesh_m, (point - avatar.bound.joints[i].position).norm());
    }
  }
}

/// Finger bones that move no skin count as none.
bool has_fingers(const SkinPoints& skin, Side side) {
  return !skin.of(joint(side, index_finger, 0), 12).empty();
}

/// Finds the joints' frames, and makes mittens of hands that have no fingers.
void bind(Landmarks landmarks, const Skeleton& usual, Avatar& avatar) {
  const SkinPoints skin = skin_points(avatar.parts);
  for (const Side side : sides) {
    if (const Joint base = joint(side, thumb, 0); skin.of(base, 3).empty())
      std::fill_n(&landmarks.positions[index_of(base)], 3, std::nullopt);
    if (!has_fingers(skin, side))
      std::fill_n(&landmarks.positions[index_of(joint(side, index_finger, 0))], 12, std::nullopt);
  }
  avatar.bound = bound_pose(landmarks, skin, usual);
  for (const Side side : sides) {
    if (!has_fingers(skin, side)) bind_mitten(avatar.bound, side, avatar.parts);
  }
}

}  // namespace

Avatar load_avatar(const std::filesystem::path& file, const BoneOverrides& overrides) {
  const Origin origin{file.string()};
  RiggedModel model = read_rigged_model(file);
  const Humanoid humanoid = find_humanoid(model.rig, overrides, origin);
  mix_expressions(model, humanoid);
  const Landmarks landmarks = stand_up(model, humanoid, origin);
  bind_to_joints(model, humanoid, landmarks);

  Avatar avatar{.parts = std::move(model.parts), .files = std::move(model.files)};
  // The built-in human's head joint is at 0.89 of its height.
  const Skeleton usual =
      make_skeleton({.height_m = landmarks[Joint::head].value_or(up()).y() / 0.89f});
  bind(landmarks, usual, avatar);
  check_limbs(avatar.bound, origin);

  const SkinPoints skin = skin_points(avatar.parts);
  avatar.skeleton = straightened(avatar.bound, skin, usual);
  for (const Side side : sides) avatar.skeleton.hands[side] = fit_hand_flesh(avatar, skin, side);
  avatar.skeleton.parts = fit_body_parts(avatar, skin);
  measure(skin, avatar);

  if (!model.rig.humanoid_map.empty()) avatar.eye_travel = toon_eye_travel;
  for (RiggedPart& part : avatar.parts) {
    Material& material = part.surface.material;
    if (part.is_cut_out && material.alpha_cutoff == 0 && material.opacity >= 1)
      material.alpha_cutoff = blended_alpha_cutoff;
  }
  paint_untextured(avatar);
  return avatar;
}

Skeleton skeleton_of(const Avatar& avatar, float height_m) {
  const float size = height_m / avatar.height_m;
  Skeleton skeleton = avatar.skeleton;
  for (Pose* pose : {&skeleton.rest, &skeleton.local}) {
    for (Transform& frame : pose->joints) frame.position *= size;
  }
  for (BodyPart& part : skeleton.parts)
    part = {part.joint, part.from * size, part.from_radius_m * size, part.to * size,
            part.to_radius_m * size};
  skeleton.scale *= size;
  skeleton.hand_scale *= size;
  return skeleton;
}

Pose skin_motions(const Avatar& avatar, float size, const Pose& pose) {
  Pose shown = pose;
  for (const Side side : sides) {
    Quat& eye = shown[joint(side, Limb::eye)].rotation;
    eye = slerp(pose[Joint::head].rotation, eye, avatar.eye_travel);
  }
  for (int i = 0; i < joint_count; ++i) {
    const auto& [position, rotation] = avatar.bound.joints[i];
    shown.joints[i] = shown.joints[i] * Transform{position * size, rotation}.inverse();
  }
  return shown;
}

}  // namespace umwelt
