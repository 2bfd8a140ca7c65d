#pragma once
#include <string>
#include <vector>

#include "assets/rig.hpp"
#include "body/avatar/bone_name.hpp"

namespace umwelt {

/// A rig made ready for questions about names, kinship and distances.
struct BoneTree {
  struct Bone {
    BoneName name;
    int parent = no_node;
    std::vector<int> children;
    Vec3 position = Vec3::Zero();  ///< At rest.
    int depth = 0;
    float reach = 0;           ///< The length of the longest way down to a leaf...
    int main_child = no_node;  ///< ...which goes through this child.
  };
  std::vector<Bone> bones;

  explicit BoneTree(const Rig& rig);

  const Bone& operator[](int node) const { return bones[node]; }
  [[nodiscard]] int size() const { return static_cast<int>(bones.size()); }
  [[nodiscard]] float distance(int a, int b) const;
  /// A node counts as within itself.
  [[nodiscard]] bool is_within(int node, int ancestor) const;
  /// May be one of the two, or `no_node`.
  [[nodiscard]] int common_ancestor(int a, int b) const;
  /// The nodes strictly between, from the top. All ancestors if `top` is none of them.
  [[nodiscard]] std::vector<int> between(int top, int bottom) const;
  /// Parents first, without `node`.
  [[nodiscard]] std::vector<int> descendants(int node) const;
  /// `node` and the longest way down from it.
  [[nodiscard]] std::vector<int> main_chain(int node) const;
};

}  // namespace umwelt
