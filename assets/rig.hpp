#pragma once
#include <map>
#include <string>
#include <vector>

#include "core/geometry.hpp"

namespace umwelt {

constexpr int no_node = -1;
constexpr std::size_t most_rig_nodes = 4096;

struct RigNode {
  std::string name;
  int parent = no_node;
  Eigen::Affine3f parent_from_node = Eigen::Affine3f::Identity();  ///< At rest.
};

/// A file's tree of nodes, in the file's own unit and axes.
struct Rig {
  std::vector<RigNode> nodes;  ///< Parents come before children.
  /// The file's own account of its humanoid bones, by VRM 1.0's names. Mostly empty.
  std::map<std::string, int> humanoid_map;
};

/// Each node's rest frame in the file's.
std::vector<Eigen::Affine3f> rest_frames(const Rig& rig);

}  // namespace umwelt
