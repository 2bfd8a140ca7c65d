#include <numeric>

#include "body/avatar/bone_search.hpp"

namespace umwelt {
namespace {

/// What a limb's three joints are called, from the trunk outward and the surest term first. "Leg"
/// is a thigh in one convention and a shin in the next, so the order of the nodes decides.
struct LimbTerms {
  std::array<Limb, 3> joints;
  std::array<std::vector<std::string_view>, 3> terms;
};

LimbTerms leg_terms() {
  return {{Limb::upper_leg, Limb::lower_leg, Limb::foot},
          {{{"upperleg", "upleg", "legupper", "thigh", "femur", "leg", "hip"},
            {"lowerleg", "lowleg", "leglower", "calf", "shin", "tibia", "knee", "leg"},
            {"ankle", "foot"}}}};
}

LimbTerms arm_terms() {
  return {{Limb::upper_arm, Limb::lower_arm, Limb::hand},
          {{{"upperarm", "uparm", "armupper", "humerus", "shldr", "arm", "shoulder"},
            {"lowerarm", "lowarm", "armlower", "forearm", "radius", "elbow"},
            {"wrist", "hand"}}}};
}

bool is_called(const BoneName& name, std::optional<Side> side, std::string_view term) {
  if (name.is_helper || name.side != side || !name.ends_with(term)) return false;
  // "Up leg" and "fore arm" are terms of their own, not a prefix and a term.
  const auto is_qualified = [&](const char* word) {
    return name.ends_with(word + std::string(term));
  };
  return !is_qualified("up") && !is_qualified("upper") && !is_qualified("lower") &&
         !is_qualified("fore");
}

/// A limb's nodes, looking upward from its end. Joints that are known stay.
std::array<int, 3> limb_ending_at(const BoneTree& tree, int end, Side side, const LimbTerms& limb,
                                  const Humanoid& known) {
  std::array<int, 3> nodes{no_node, no_node, end};
  for (int i = 1; i >= 0 && nodes[i + 1] != no_node; --i) {
    nodes[i] = known[joint(side, limb.joints[i])];
    if (nodes[i] == no_node)
      nodes[i] = first_called(tree, tree.between(no_node, nodes[i + 1]), side, limb.terms[i]);
  }
  return nodes;
}

void find_limb(const BoneTree& tree, const std::vector<int>& all, Side side, const LimbTerms& limb,
               Humanoid& humanoid) {
  std::vector<int> ends;
  if (const Joint end = joint(side, limb.joints[2]); humanoid.has(end))
    ends.push_back(humanoid[end]);
  for (const std::string_view term : limb.terms[2]) {
    for (const int node : all) {
      if (is_called(tree[node].name, side, term)) ends.push_back(node);
    }
  }
  for (const int end : ends) {
    const std::array<int, 3> nodes = limb_ending_at(tree, end, side, limb, humanoid);
    if (nodes[0] == no_node) continue;
    for (int i = 0; i < 3; ++i) offer(humanoid, joint(side, limb.joints[i]), nodes[i]);
    return;
  }
  // No whole chain: a bone is missing, or the foot hangs on the root as an animator's handle.
  for (int i = 0; i < 3; ++i)
    offer(humanoid, joint(side, limb.joints[i]), first_called(tree, all, side, limb.terms[i]));
}

}  // namespace

int first_called(const BoneTree& tree, const std::vector<int>& among, std::optional<Side> side,
                 const std::vector<std::string_view>& terms) {
  for (const std::string_view term : terms) {
    for (const int node : among) {
      if (is_called(tree[node].name, side, term)) return node;
    }
  }
  return no_node;
}

void find_limbs_by_name(const BoneTree& tree, Humanoid& humanoid) {
  std::vector<int> all(tree.size());
  std::iota(all.begin(), all.end(), 0);
  for (const Side side : {left, right}) {
    find_limb(tree, all, side, leg_terms(), humanoid);
    find_limb(tree, all, side, arm_terms(), humanoid);
  }
  // A mesh may be called "Head" too, but does not hang on the trunk.
  const int chest = tree.common_ancestor(humanoid[joint(left, Limb::upper_arm)],
                                         humanoid[joint(right, Limb::upper_arm)]);
  const bool has_trunk = chest != no_node && tree[chest].parent != no_node;
  offer(humanoid, Joint::head,
        first_called(tree, has_trunk ? tree.descendants(tree[chest].parent) : all, std::nullopt,
                     {"head", "skull"}));
}

}  // namespace umwelt
