#pragma once
#include <array>
#include <map>
#include <string>

#include "assets/rig.hpp"
#include "body/joints.hpp"
#include "core/error.hpp"

namespace umwelt {

/// The user's word on which node, by its name, is which joint.
using BoneOverrides = std::map<Joint, std::string>;

/// Which of a rig's nodes are a person's joints.
struct Humanoid {
  /// The hips, the head and the three joints of each arm and leg are always there. Any other may
  /// be `no_node`. A joint's node mostly, but not always, descends from its parent's.
  std::array<int, joint_count> nodes;
  /// Of the rest pose, in the file's axes; unit vectors at right angles.
  Vec3 up = Vec3::UnitY();
  Vec3 forward = Vec3::UnitZ();

  Humanoid() { nodes.fill(no_node); }
  int& operator[](Joint which) { return nodes[index_of(which)]; }
  int operator[](Joint which) const { return nodes[index_of(which)]; }
  [[nodiscard]] bool has(Joint which) const { return (*this)[which] != no_node; }
};

/// Finds the joints from `overrides`, then the file's own map, then the nodes' names, then the
/// skeleton's shape. Only the last needs a standing rest pose, in any unit, axes and heading.
/// Throws an InputError that names the bones not found.
Humanoid find_humanoid(const Rig& rig, const BoneOverrides& overrides, const Origin& origin);

}  // namespace umwelt
