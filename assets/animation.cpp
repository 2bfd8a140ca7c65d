#include "assets/animation.hpp"

#include <fmt/format.h>

#include "assets/animation_curves.hpp"
#include "assets/user_file.hpp"

namespace umwelt {

void check_animation_size(double frames, std::size_t nodes, const Origin& origin) {
  constexpr double most_node_frames = 8'000'000;
  const double most = std::min(100'000.0, most_node_frames / static_cast<double>(nodes));
  if (frames > most) {
    throw InputError(origin, fmt::format("the clip is over the limit of {:.0f} frames", most));
  }
}

Transform rigid_part(const Eigen::Affine3f& frame) {
  return {frame.translation(),
          look_along(-frame.linear().col(2).normalized(), frame.linear().col(1).normalized())};
}

Animation animation_of(const Bvh& bvh, const Origin& origin) {
  check_animation_size(static_cast<double>(bvh.frame_count), bvh.nodes.size(), origin);
  Animation animation{.frame_s = bvh.frame_s, .files = {origin.file}};
  for (const Bvh::Node& node : bvh.nodes) {
    animation.rig.nodes.push_back(
        {node.name, node.parent, Eigen::Affine3f(Eigen::Translation3f(node.offset))});
  }
  for (std::size_t frame = 0; frame < bvh.frame_count; ++frame) {
    animation.frames.push_back(world_frames(bvh, frame));
  }
  return animation;
}

Animation read_animation(const std::filesystem::path& file, const std::string& name) {
  const Origin origin{file.string()};
  const std::string extension = extension_of(file);
  if (extension == ".fbx") return read_fbx_animation(file, name);
  for (const char* gltf : {".gltf", ".glb", ".vrm"}) {
    if (extension == gltf) return read_gltf_animation(file, name);
  }
  if (extension != ".bvh") {
    throw InputError(origin, "motion capture is read from .bvh, .gltf, .glb and .fbx files");
  }
  if (!name.empty()) throw InputError(origin, "a BVH file holds one animation, which has no name");
  return animation_of(read_bvh(file), origin);
}

}  // namespace umwelt
