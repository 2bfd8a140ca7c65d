#pragma once
#include <optional>

#include "body/avatar/avatar.hpp"

// The steps of `load_avatar`, in order.
namespace umwelt {

/// Where the file has each joint, if it has it.
struct Landmarks {
  std::array<std::optional<Vec3>, joint_count> positions;

  const std::optional<Vec3>& operator[](Joint which) const { return positions[index_of(which)]; }
};

/// Points on the skin, by the joint that moves them most.
struct SkinPoints {
  std::array<std::vector<Vec3>, joint_count> points;

  const std::vector<Vec3>& operator[](Joint which) const { return points[index_of(which)]; }
  /// Those of `first` and of the joints that follow it, `count` joints in all.
  [[nodiscard]] std::vector<Vec3> of(Joint first, int count) const;
};

/// Turns the parts upright to face -Z, in metres, with the hips over the origin and the soles on
/// it.
Landmarks stand_up(RiggedModel& model, const Humanoid& humanoid, const Origin& origin);
/// Makes the parts' influences name joints instead of nodes.
void bind_to_joints(RiggedModel& model, const Humanoid& humanoid, const Landmarks& landmarks);
SkinPoints skin_points(const std::vector<RiggedPart>& parts);

/// Every joint's frame as the file poses it, with our axes. Missing joints are put where
/// `usual`, a skeleton of about the same size, has them.
Pose bound_pose(const Landmarks& landmarks, const SkinPoints& skin, const Skeleton& usual);
/// The part of that from the wrist on. The forearm's frame must be there already.
void bind_hand(const Landmarks& landmarks, const SkinPoints& skin, const Skeleton& usual, Side side,
               Pose& bound);
/// Lets a hand without finger bones close, as a mitten does.
void bind_mitten(const Pose& bound, Side side, std::vector<RiggedPart>& parts);

HandFlesh fit_hand_flesh(const Avatar& avatar, const SkinPoints& skin, Side side);
/// All but the hands.
std::vector<BodyPart> fit_body_parts(const Avatar& avatar, const SkinPoints& skin);

/// Replaces the parts' own morphs with an Expression's, mixed from those that have known names.
void mix_expressions(RiggedModel& model, const Humanoid& humanoid);
/// Gives parts whose textures are missing the plain colours of skin, eyes and clothes.
void paint_untextured(Avatar& avatar);

/// The box of some points in a frame, less the outermost `trim` of them on each side.
Box extent_in(const Transform& frame, const std::vector<Vec3>& points, float trim = 0);

}  // namespace umwelt
