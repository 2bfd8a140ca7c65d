#include <algorithm>

#include "body/avatar/bone_search.hpp"

namespace umwelt {
namespace {

using Chain = std::vector<int>;

std::optional<Finger> finger_named(const BoneName& name) {
  if (name.mentions("thumb")) return thumb;
  if (name.mentions("carpal") || name.mentions("palm") || name.mentions("inhand"))
    return std::nullopt;
  if (name.mentions("index")) return index_finger;
  if (name.mentions("mid")) return middle_finger;
  if (name.mentions("ring")) return ring_finger;
  if (name.mentions("little") || name.mentions("pink")) return little_finger;
  // A Biped numbers them: the first digit is the finger, the second the link.
  if (name.ends_with("finger") && !name.number.empty() && name.number[0] <= '4')
    return fingers[name.number[0] - '0'];
  return std::nullopt;
}

/// Each finger from its first bone that is named as such; empty where there is none.
std::array<Chain, 5> fingers_by_name(const BoneTree& tree, int hand) {
  std::array<Chain, 5> chains;
  for (const int node : tree.descendants(hand)) {
    const std::optional<Finger> finger = finger_named(tree[node].name);
    if (finger && !tree[node].name.is_helper && chains[*finger].empty())
      chains[*finger] = tree.main_chain(node);
  }
  return chains;
}

/// The thumb ends nearest the wrist, or lies furthest from the others; they follow it in order.
std::array<Chain, 5> fingers_by_shape(const BoneTree& tree, int hand) {
  int palm = hand;
  while (tree[palm].children.size() == 1) palm = tree[palm].children[0];
  std::vector<Chain> found;
  for (const int child : tree[palm].children) {
    if (tree[child].main_child != no_node) found.push_back(tree.main_chain(child));
  }
  std::array<Chain, 5> chains;
  if (found.size() < 2 || found.size() > chains.size()) return chains;
  const auto at_wrist = [&](const Chain& chain) {
    return tree.distance(hand, chain[0]) + tree.distance(hand, chain[1]) +
           tree.distance(hand, chain.back());
  };
  const int thumb_middle = (*std::ranges::min_element(found, {}, at_wrist))[1];
  const Vec3 along =
      (tree[tree.main_chain(hand).back()].position - tree[hand].position).normalized();
  std::ranges::stable_sort(found, {}, [&](const Chain& chain) {
    return (tree[chain[1]].position - tree[thumb_middle].position).cross(along).norm();
  });
  std::ranges::move(found, chains.begin());
  return chains;
}

void find_fingers(const BoneTree& tree, Side side, Humanoid& humanoid) {
  const int hand = humanoid[joint(side, Limb::hand)];
  std::array<Chain, 5> chains = fingers_by_name(tree, hand);
  if (std::ranges::all_of(chains, &Chain::empty)) chains = fingers_by_shape(tree, hand);
  for (const Finger finger : fingers) {
    Chain& chain = chains[finger];
    if (const Joint first = joint(side, finger, 0); humanoid.has(first))
      chain = tree.main_chain(humanoid[first]);
    std::erase_if(chain, [&](int node) { return tree[node].name.is_helper; });
    const bool starts_in_palm = finger != thumb && chain.size() > 3 &&
                                tree.distance(hand, chain[0]) < tree.distance(chain[0], chain[1]);
    if (starts_in_palm) chain.erase(chain.begin());
    for (int link = 0; link < std::min(3, static_cast<int>(chain.size())); ++link)
      offer(humanoid, joint(side, finger, link), chain[link]);
  }
}

void find_toes(const BoneTree& tree, Side side, Humanoid& humanoid) {
  const int foot = humanoid[joint(side, Limb::foot)];
  const Joint toes = joint(side, Limb::toes);
  offer(humanoid, toes,
        first_called(tree, tree.descendants(foot), side, {"toebase", "ball", "toes", "toe"}));
  const int next = tree[foot].main_child;
  if (next != no_node && !tree[next].name.is_helper) offer(humanoid, toes, next);
}

}  // namespace

void find_extremities(const BoneTree& tree, Side side, Humanoid& humanoid) {
  find_fingers(tree, side, humanoid);
  find_toes(tree, side, humanoid);
  offer(humanoid, joint(side, Limb::eye),
        first_called(tree, tree.descendants(humanoid[Joint::head]), side, {"eye", "eyeball"}));
}

}  // namespace umwelt
