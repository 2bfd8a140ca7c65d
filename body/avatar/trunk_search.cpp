#include <algorithm>

#include "body/avatar/bone_search.hpp"

namespace umwelt {
namespace {

/// On the branch of `chest` that is no arm and rises highest: where it forks into a face, or ends.
int head_by_shape(const BoneTree& tree, int chest, const Humanoid& humanoid) {
  const int hip = humanoid[joint(left, Limb::upper_leg)];
  const Vec3 upward =
      (tree[hip].position - tree[humanoid[joint(left, Limb::foot)]].position).normalized();
  int node = no_node;
  float highest = tree[chest].position.dot(upward);
  for (const int child : tree[chest].children) {
    const auto holds_arm = [&](Side side) {
      return tree.is_within(humanoid[joint(side, Limb::upper_arm)], child);
    };
    if (holds_arm(left) || holds_arm(right)) continue;
    for (const int above : tree.main_chain(child)) {
      const float height = tree[above].position.dot(upward);
      if (height > highest) std::tie(highest, node) = std::pair(height, child);
    }
  }
  if (node == no_node) return node;
  // No bone of a neck is as long as the way from the head's joint to its crown.
  const float longest_neck = 0.17f * tree.distance(hip, humanoid[joint(left, Limb::foot)]);
  for (int necks = 0; tree[node].children.size() == 1; ++necks) {
    const int next = tree[node].children[0];
    const float most = necks == 0 ? 1.4f * longest_neck : longest_neck;
    const bool marks_crown =
        tree[next].name.is_helper || (necks > 0 && tree[next].children.empty());
    if (marks_crown || tree.distance(node, next) > most) break;
    node = next;
  }
  return node;
}

/// The nodes between two, less those that only help another.
std::vector<int> bones_between(const BoneTree& tree, int top, int bottom) {
  std::vector<int> chain = tree.between(top, bottom);
  std::erase_if(chain, [&](int node) { return tree[node].name.is_helper; });
  return chain;
}

}  // namespace

void find_trunk(const BoneTree& tree, Humanoid& humanoid) {
  const auto fork_of = [&](Limb limb) {
    return tree.common_ancestor(humanoid[joint(left, limb)], humanoid[joint(right, limb)]);
  };
  const int chest = fork_of(Limb::upper_arm);
  const int fork = tree.common_ancestor(fork_of(Limb::upper_leg), chest);
  if (fork == no_node) {
    std::vector<int> all(tree.size());
    for (int node = 0; node < tree.size(); ++node) all[node] = node;
    offer(humanoid, Joint::hips, first_called(tree, all, std::nullopt, {"hips", "pelvis", "hip"}));
    return;
  }
  // A Biped hangs its thighs on the spine, and its collar bones on the neck.
  std::vector<int> upward = tree.between(no_node, fork);
  upward.push_back(fork);
  std::ranges::reverse(upward);
  offer(humanoid, Joint::hips, first_called(tree, upward, std::nullopt, {"hips", "hip", "pelvis"}));
  offer(humanoid, Joint::hips, fork);
  if (!humanoid.has(Joint::head) && humanoid.has(joint(left, Limb::foot)))
    offer(humanoid, Joint::head, head_by_shape(tree, chest, humanoid));
  if (!humanoid.has(Joint::head) || !tree.is_within(humanoid[Joint::head], humanoid[Joint::hips]))
    return;

  std::vector<int> spine = bones_between(tree, humanoid[Joint::hips], humanoid[Joint::head]);
  const auto neck = std::ranges::find_if(spine, [&](int node) {
    return node == humanoid[Joint::neck] || tree[node].name.mentions("neck") ||
           tree[node].depth > tree[chest].depth;
  });
  if (neck != spine.end()) offer(humanoid, Joint::neck, *neck);
  spine.erase(neck, spine.end());
  if (!spine.empty()) offer(humanoid, Joint::spine, spine.front());
  if (spine.size() >= 2) offer(humanoid, Joint::chest, spine[spine.size() / 2]);
  if (spine.size() >= 3) offer(humanoid, Joint::upper_chest, spine.back());

  for (const Side side : {left, right}) {
    const std::vector<int> collar =
        bones_between(tree, chest, humanoid[joint(side, Limb::upper_arm)]);
    if (!collar.empty()) offer(humanoid, joint(side, Limb::shoulder), collar.front());
  }
}

}  // namespace umwelt
