#pragma once
#include <filesystem>
#include <string>
#include <vector>

#include "assets/bvh.hpp"
#include "assets/rig.hpp"
#include "core/error.hpp"

namespace umwelt {

/// A rig in motion, evenly sampled, in its file's own unit and axes.
struct Animation {
  Rig rig;
  float frame_s = 1;
  /// Each node's frame in the file's, less any scale. There is at least one.
  std::vector<std::vector<Transform>> frames;
  std::vector<std::filesystem::path> files;  ///< Each that was read.
};

/// From BVH, glTF, GLB, VRM or FBX: the animation of that name, or the first if the name is empty.
/// Throws InputError.
Animation read_animation(const std::filesystem::path& file, const std::string& name = "");
Animation animation_of(const Bvh& bvh, const Origin& origin);

/// Throws an InputError if an animation of this size is over the limits.
void check_animation_size(double frames, std::size_t nodes, const Origin& origin);
/// A node's place and turn without its scale.
Transform rigid_part(const Eigen::Affine3f& frame);

}  // namespace umwelt
