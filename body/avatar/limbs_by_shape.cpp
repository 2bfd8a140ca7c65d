#include <algorithm>
#include <limits>

#include "body/avatar/bone_search.hpp"

namespace umwelt {
namespace {

using Chain = std::vector<int>;
using LimbNodes = std::array<int, 3>;

constexpr std::size_t longest_chain = 16;
constexpr std::size_t most_branches = 32;
constexpr std::size_t most_pairs = 24;

/// Two branches of one node that are as alike as a left and a right limb.
struct Pair {
  int parent;
  std::array<Chain, 2> chains;
  float length;
};

/// The longest first.
std::vector<Pair> mirrored_pairs(const BoneTree& tree) {
  std::vector<Pair> pairs;
  for (int parent = 0; parent < tree.size(); ++parent) {
    std::vector<Chain> chains;
    for (const int child : tree[parent].children) {
      Chain chain = tree.main_chain(child);
      chain.resize(std::min(chain.size(), longest_chain));
      if (chain.size() >= 3 && chains.size() < most_branches) chains.push_back(std::move(chain));
    }
    for (std::size_t a = 0; a < chains.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        const float length = tree[chains[a][0]].reach;
        const auto agree = [&](float x, float y) { return std::abs(x - y) < 0.12f * length; };
        if (agree(length, tree[chains[b][0]].reach) &&
            agree(tree.distance(parent, chains[a][1]), tree.distance(parent, chains[b][1])))
          pairs.push_back({parent, {chains[a], chains[b]}, length});
      }
    }
  }
  std::ranges::stable_sort(pairs, std::greater{}, &Pair::length);
  pairs.resize(std::min(pairs.size(), most_pairs));
  return pairs;
}

/// The three nodes of a chain that cost least. Of nodes in one place, the lowest in the tree.
template <class Cost>
LimbNodes best_three(const Chain& chain, Cost cost) {
  LimbNodes best{chain[0], chain[1], chain[2]};
  float least = std::numeric_limits<float>::max();
  for (std::size_t k = 2; k < chain.size(); ++k) {
    for (std::size_t j = k; j-- > 1;) {
      for (std::size_t i = j; i-- > 0;) {
        const float now = cost(chain[i], chain[j], chain[k]);
        if (now < least)
          std::tie(least, best) = std::pair(now, LimbNodes{chain[i], chain[j], chain[k]});
      }
    }
  }
  return best;
}

/// A leg is the longest drop that goes straight down in two like halves.
LimbNodes leg_of(const BoneTree& tree, const Chain& chain) {
  const Vec3 down = (tree[chain[chain.size() / 2]].position - tree[chain[0]].position).normalized();
  return best_three(chain, [&](int hip, int knee, int ankle) {
    const Vec3 thigh = tree[knee].position - tree[hip].position;
    const Vec3 shin = tree[ankle].position - tree[knee].position;
    // A shin may run through twist bones, but not round the bend of a foot.
    const Vec3 last_step = tree[ankle].position - tree[tree[ankle].parent].position;
    if (last_step.dot(shin.normalized()) < std::cos(radians(15)) * last_step.norm())
      return std::numeric_limits<float>::max();
    return std::abs(thigh.norm() - shin.norm()) - (thigh + shin).dot(down) +
           1.5f * thigh.normalized().cross(shin).norm();
  });
}

/// An arm has about a person's proportions, and ends where the fingers branch off, if they do.
LimbNodes arm_of(const BoneTree& tree, const Chain& chain, const Vec3& middle, float leg_length) {
  const auto off = [](float value, float usual) {
    const float ratio = std::log(value / usual);
    return ratio * ratio;
  };
  LimbNodes arm = best_three(chain, [&](int shoulder, int elbow, int wrist) {
    const float upper = tree.distance(shoulder, elbow);
    const float lower = tree.distance(elbow, wrist);
    return 2 * off(upper, 1.08f * lower) + off(upper + lower, 0.63f * leg_length) +
           0.3f * off((tree[shoulder].position - middle).norm(), 0.21f * leg_length) -
           (tree[wrist].children.size() >= 3 ? 0.3f : 0);
  });
  // Some rigs fork the fingers from a second bone, just past the wrist.
  const int before = tree[arm[2]].parent;
  if (tree.distance(before, arm[2]) < 0.25f * tree.distance(arm[1], arm[2])) arm[2] = before;
  return arm;
}

Vec3 middle_of(const BoneTree& tree, int a, int b) {
  return (tree[a].position + tree[b].position) / 2;
}

/// Where the toes point; or, with no toes, where most files face.
Vec3 facing(const BoneTree& tree, const std::array<LimbNodes, 2>& legs, const Vec3& upward) {
  Vec3 toward = Vec3::Zero();
  for (const LimbNodes& leg : legs)
    toward += tree[tree.main_chain(leg[2]).back()].position - tree[leg[2]].position;
  if (toward.cross(upward).norm() > 0.05f * tree.distance(legs[0][0], legs[0][2])) return toward;
  return std::abs(upward.z()) > 0.7f ? Vec3(0, -1, 0) : Vec3(0, 0, 1);
}

/// Takes two pairs as legs and arms if they stand as a person's do.
bool try_pairs(const BoneTree& tree, const Pair& lower, const Pair& upper, Humanoid& humanoid) {
  const std::array legs{leg_of(tree, lower.chains[0]), leg_of(tree, lower.chains[1])};
  const Vec3 hips = middle_of(tree, legs[0][0], legs[1][0]);
  const Vec3 along_legs = hips - middle_of(tree, legs[0][2], legs[1][2]);
  const Vec3 chest = middle_of(tree, upper.chains[0][0], upper.chains[1][0]);
  const float leg_length = along_legs.norm();
  const Vec3 upward = along_legs.normalized();
  const bool is_upright = (chest - hips).normalized().dot(upward) > std::cos(radians(35)) &&
                          (chest - hips).norm() > 0.25f * leg_length;
  if (!is_upright || upper.length < 0.35f * leg_length) return false;

  const std::array arms{arm_of(tree, upper.chains[0], chest, leg_length),
                        arm_of(tree, upper.chains[1], chest, leg_length)};
  const Vec3 rightward = facing(tree, legs, upward).cross(upward).normalized();
  const auto across = [&](const std::array<LimbNodes, 2>& limbs) {
    return (tree[limbs[1][1]].position - tree[limbs[0][1]].position).normalized().dot(rightward);
  };
  if (std::min(std::abs(across(legs)), std::abs(across(arms))) < 0.7f) return false;

  const auto take = [&](const std::array<LimbNodes, 2>& limbs, Limb first) {
    const int on_left = across(limbs) > 0 ? 0 : 1;
    for (int i = 0; i < 3; ++i) {
      offer(humanoid, joint_at(index_of(joint(left, first)) + i), limbs[on_left][i]);
      offer(humanoid, joint_at(index_of(joint(right, first)) + i), limbs[1 - on_left][i]);
    }
  };
  take(legs, Limb::upper_leg);
  take(arms, Limb::upper_arm);
  return true;
}

}  // namespace

void find_limbs_by_shape(const BoneTree& tree, Humanoid& humanoid) {
  const std::vector<Pair> by_length = mirrored_pairs(tree);
  // Plaits may be longer than arms, but hang further from the hips.
  std::vector<Pair> by_depth = by_length;
  std::ranges::stable_sort(by_depth, {}, [&](const Pair& pair) { return tree[pair.parent].depth; });
  for (const Pair& legs : by_length) {
    for (const Pair& arms : by_depth) {
      const bool in_order = tree[arms.parent].depth >= tree[legs.parent].depth;
      if (in_order && arms.chains != legs.chains && try_pairs(tree, legs, arms, humanoid)) return;
    }
  }
}

}  // namespace umwelt
