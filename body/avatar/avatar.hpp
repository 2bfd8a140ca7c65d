#pragma once
#include "assets/rigged_model.hpp"
#include "body/avatar/humanoid.hpp"
#include "body/skeleton.hpp"

namespace umwelt {

/// A person from a file, fitted to our skeleton. Shared by all who wear it, and never changed.
struct Avatar {
  /// In metres, upright and facing -Z, but otherwise posed as in the file. The influences name
  /// joints, and the morphs are those of an Expression, in its order.
  std::vector<RiggedPart> parts;
  Pose bound;         ///< The joints' frames within `parts`.
  Skeleton skeleton;  ///< At its own height.
  float height_m = 0;
  float flesh_m = 0;     ///< No vertex lies further than this from its joints.
  float eye_travel = 1;  ///< How much of a gaze's turn the eyes show.

  std::vector<std::filesystem::path> files;  ///< Each that was read, the avatar's own first.
  std::vector<std::string> warnings;         ///< One line each.
};

/// Reads and fits glTF, GLB, VRM or FBX. Throws InputError.
Avatar load_avatar(const std::filesystem::path& file, const BoneOverrides& overrides = {});

Skeleton skeleton_of(const Avatar& avatar, float height_m);

/// The motion of each joint's flesh into a pose, once `parts` are enlarged by `size`.
Pose skin_motions(const Avatar& avatar, float size, const Pose& pose);

}  // namespace umwelt
