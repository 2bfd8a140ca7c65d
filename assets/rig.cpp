#include "assets/rig.hpp"

namespace umwelt {

std::vector<Eigen::Affine3f> rest_frames(const Rig& rig) {
  std::vector<Eigen::Affine3f> frames;
  frames.reserve(rig.nodes.size());
  for (const RigNode& node : rig.nodes) {
    frames.push_back(node.parent == no_node ? node.parent_from_node
                                            : frames[node.parent] * node.parent_from_node);
  }
  return frames;
}

}  // namespace umwelt
