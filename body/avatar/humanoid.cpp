#include "body/avatar/humanoid.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "assets/user_file.hpp"
#include "body/avatar/bone_search.hpp"

namespace umwelt {
namespace {

std::vector<Joint> limb_joints() {
  std::vector<Joint> joints;
  for (const Side side : {left, right}) {
    for (const Limb limb : {Limb::upper_leg, Limb::lower_leg, Limb::foot, Limb::upper_arm,
                            Limb::lower_arm, Limb::hand})
      joints.push_back(joint(side, limb));
  }
  return joints;
}

std::vector<std::string> missing_bones(const Humanoid& humanoid) {
  std::vector<Joint> needed = limb_joints();
  needed.insert(needed.begin(), {Joint::hips, Joint::head});
  std::vector<std::string> names;
  for (const Joint which : needed) {
    if (!humanoid.has(which)) names.push_back(name_of(which));
  }
  return names;
}

bool has_limbs(const Humanoid& humanoid) {
  return std::ranges::all_of(limb_joints(), [&](Joint which) { return humanoid.has(which); });
}

/// The namespace may be left out.
int node_named(const Rig& rig, const std::string& name) {
  auto found = std::ranges::find(rig.nodes, name, &RigNode::name);
  if (found == rig.nodes.end()) {
    found = std::ranges::find_if(
        rig.nodes, [&](const RigNode& node) { return node.name.ends_with(":" + name); });
  }
  return found == rig.nodes.end() ? no_node : static_cast<int>(found - rig.nodes.begin());
}

Humanoid as_told(const Rig& rig, const BoneOverrides& overrides, const Origin& origin) {
  Humanoid humanoid;
  for (const auto& [which, name] : overrides) {
    const int node = node_named(rig, name);
    offer(humanoid, which, node);
    if (humanoid.has(which)) continue;
    throw InputError(
        origin, fmt::format("bones gives \"{}\" for {}, but {}", printable(name), name_of(which),
                            node == no_node ? "the file has no node of that name"
                                            : "also for another bone"));
  }
  for (const auto& [name, node] : rig.humanoid_map) {
    if (const std::optional<Joint> which = joint_named(name)) offer(humanoid, *which, node);
  }
  return humanoid;
}

void search(const BoneTree& tree, Humanoid& humanoid) {
  Humanoid by_shape = humanoid;
  find_limbs_by_name(tree, humanoid);
  if (!has_limbs(humanoid)) {
    find_limbs_by_shape(tree, by_shape);
    offer(by_shape, Joint::head, humanoid[Joint::head]);
    if (has_limbs(by_shape)) humanoid = by_shape;
  }
  find_trunk(tree, humanoid);
}

void find_axes(const BoneTree& tree, Humanoid& humanoid) {
  const auto at = [&](Side side, Limb limb) { return tree[humanoid[joint(side, limb)]].position; };
  const Vec3 trunk = tree[humanoid[Joint::head]].position -
                     (at(left, Limb::upper_leg) + at(right, Limb::upper_leg)) / 2;
  // A trunk leans a little, but files stand their people along an axis.
  Eigen::Index axis = 0;
  const float alignment = trunk.normalized().cwiseAbs().maxCoeff(&axis);
  humanoid.up = alignment > std::cos(radians(15))
                    ? Vec3(Vec3::Unit(axis) * std::copysign(1.0f, trunk[axis]))
                    : trunk.normalized();
  const Vec3 rightward = at(right, Limb::upper_leg) - at(left, Limb::upper_leg) +
                         at(right, Limb::upper_arm) - at(left, Limb::upper_arm);
  humanoid.forward = humanoid.up.cross(rightward).normalized();
  if (!(humanoid.forward.squaredNorm() > 0.5f)) {
    humanoid.up = Vec3::UnitY();
    humanoid.forward = Vec3::UnitZ();
  }
}

}  // namespace

void offer(Humanoid& humanoid, Joint which, int node) {
  if (!humanoid.has(which) && std::ranges::count(humanoid.nodes, node) == 0) humanoid[which] = node;
}

Humanoid find_humanoid(const Rig& rig, const BoneOverrides& overrides, const Origin& origin) {
  if (rig.nodes.size() > most_rig_nodes)
    throw InputError(origin, fmt::format("it is over the limit of {} nodes", most_rig_nodes));
  const BoneTree tree(rig);
  Humanoid humanoid = as_told(rig, overrides, origin);
  if (rig.humanoid_map.empty() || !missing_bones(humanoid).empty()) search(tree, humanoid);
  if (const std::vector<std::string> missing = missing_bones(humanoid); !missing.empty()) {
    throw InputError(origin, fmt::format("this is not a humanoid: these bones were not found: {}. "
                                         "If they are there, name them under `bones:`",
                                         fmt::join(missing, ", ")));
  }
  for (const Side side : sides) find_extremities(tree, side, humanoid);
  find_axes(tree, humanoid);
  return humanoid;
}

}  // namespace umwelt
