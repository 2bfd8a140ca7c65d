#include "body/avatar/bone_tree.hpp"

#include <algorithm>

namespace umwelt {

BoneTree::BoneTree(const Rig& rig) {
  const std::vector<Eigen::Affine3f> frames = rest_frames(rig);
  bones.reserve(rig.nodes.size());
  for (const RigNode& node : rig.nodes) {
    Bone bone{.name = parse_bone_name(node.name),
              .parent = node.parent,
              .position = frames[size()].translation()};
    if (node.parent != no_node) {
      bones[node.parent].children.push_back(size());
      bone.depth = bones[node.parent].depth + 1;
    }
    bones.push_back(std::move(bone));
  }
  for (int node = size() - 1; node >= 0; --node) {
    const int parent = bones[node].parent;
    if (parent == no_node) continue;
    const float reach = bones[node].reach + distance(node, parent);
    if (reach < bones[parent].reach) continue;
    bones[parent].reach = reach;
    bones[parent].main_child = node;
  }
}

float BoneTree::distance(int a, int b) const {
  return (bones[a].position - bones[b].position).norm();
}

bool BoneTree::is_within(int node, int ancestor) const {
  while (node > ancestor) node = bones[node].parent;
  return node == ancestor && node != no_node;
}

int BoneTree::common_ancestor(int a, int b) const {
  while (a != b) {
    int& later = a > b ? a : b;
    later = bones[later].parent;
  }
  return a;
}

std::vector<int> BoneTree::between(int top, int bottom) const {
  std::vector<int> chain;
  if (top == bottom) return chain;
  for (int node = bones[bottom].parent; node != top && node != no_node; node = bones[node].parent)
    chain.push_back(node);
  std::ranges::reverse(chain);
  return chain;
}

std::vector<int> BoneTree::descendants(int node) const {
  std::vector<int> found = bones[node].children;
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const int child : bones[found[i]].children) found.push_back(child);
  }
  return found;
}

std::vector<int> BoneTree::main_chain(int node) const {
  std::vector<int> chain;
  for (; node != no_node; node = bones[node].main_child) chain.push_back(node);
  return chain;
}

}  // namespace umwelt
