#pragma once
#include "body/avatar/bone_tree.hpp"
#include "body/avatar/humanoid.hpp"

// The steps of `find_humanoid`. Each fills only joints that are still empty.
namespace umwelt {

/// The three joints of each arm and leg, and the head.
void find_limbs_by_name(const BoneTree& tree, Humanoid& humanoid);
void find_limbs_by_shape(const BoneTree& tree, Humanoid& humanoid);

/// All the rest, from how it lies between the limbs or beyond them.
void find_trunk(const BoneTree& tree, Humanoid& humanoid);
void find_extremities(const BoneTree& tree, Side side, Humanoid& humanoid);

/// The first of `among` that is called the earliest of `terms`, on that side; or `no_node`.
int first_called(const BoneTree& tree, const std::vector<int>& among, std::optional<Side> side,
                 const std::vector<std::string_view>& terms);

/// Gives an empty joint a node that no other joint has.
void offer(Humanoid& humanoid, Joint which, int node);

}  // namespace umwelt
