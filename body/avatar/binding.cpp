#include <algorithm>
#include <limits>
#include <utility>

#include "body/avatar/bone_name.hpp"
#include "body/avatar/fitting.hpp"

namespace umwelt {
namespace {

/// Files often misstate their unit, so it is the one that makes a person's height of the model's.
float metres_per_unit(float height) {
  if (height >= 0.5f && height <= 3) return 1;
  for (const float unit_m : {0.01f, 0.001f, 0.0254f, 0.1f, 100.0f}) {
    if (height * unit_m >= 0.9f && height * unit_m <= 2.6f) return unit_m;
  }
  return 1.7f / height;
}

void move_parts(std::vector<RiggedPart>& parts, const Quat& turn, float scale, const Vec3& shift) {
  for (RiggedPart& part : parts) {
    for (Vec3& position : part.surface.mesh.positions) position = turn * position * scale + shift;
    for (Vec3& normal : part.surface.normals) normal = turn * normal;
    for (MorphTarget& morph : part.morphs) {
      for (MorphTarget::Move& move : morph.moves) {
        move.position = turn * move.position * scale;
        move.normal = turn * move.normal;
      }
    }
  }
}

/// The bone of an arm or a leg that lies nearest a point.
Joint nearest_limb(const Landmarks& landmarks, const Vec3& point) {
  Joint nearest = Joint::hips;
  float least_m = std::numeric_limits<float>::max();
  for (const Side side : sides) {
    for (const Limb end : {Limb::lower_leg, Limb::foot, Limb::lower_arm, Limb::hand}) {
      const Joint bone = parent_of(joint(side, end));
      const Vec3 on_bone = closest_on_segment(landmarks[bone].value_or(point),
                                              landmarks[joint(side, end)].value_or(point), point);
      if (const float distance_m = (on_bone - point).norm(); distance_m < least_m) {
        least_m = distance_m;
        nearest = bone;
      }
    }
  }
  return nearest;
}

/// The box of the skin that each node has a large say in.
std::vector<Box> skin_boxes(const RiggedModel& model) {
  std::vector<Box> boxes(model.rig.nodes.size());
  for (const RiggedPart& part : model.parts) {
    for (std::size_t vertex = 0; vertex < part.influences.size(); ++vertex) {
      const auto& [bones, weights] = part.influences[vertex];
      for (std::size_t i = 0; i < 4 && weights[i] > 0.2f; ++i)
        boxes[bones[i]].extend(part.surface.mesh.positions[vertex]);
    }
  }
  return boxes;
}

/// An extra bone follows its parent. A limb's twist bone may hang beside the bone that it serves,
/// so it follows the one that its skin lies on.
std::vector<Joint> joints_of_nodes(const RiggedModel& model, const Humanoid& humanoid,
                                   const Landmarks& landmarks) {
  const std::vector<Box> skin = skin_boxes(model);
  std::vector<Joint> joints;
  for (const RigNode& node : model.rig.nodes) {
    const std::size_t index = joints.size();
    const auto mapped = std::ranges::find(humanoid.nodes, static_cast<int>(index));
    const BoneName name = parse_bone_name(node.name);
    if (mapped != humanoid.nodes.end()) {
      joints.push_back(joint_at(static_cast<int>(mapped - humanoid.nodes.begin())));
    } else if (name.side && name.mentions("twist") && !skin[index].isEmpty()) {
      joints.push_back(nearest_limb(landmarks, skin[index].center()));
    } else {
      joints.push_back(node.parent == no_node ? Joint::hips : joints[node.parent]);
    }
  }
  return joints;
}

}  // namespace

Landmarks stand_up(RiggedModel& model, const Humanoid& humanoid, const Origin& origin) {
  const Quat turn = look_along(humanoid.forward, humanoid.up).conjugate();
  const std::vector<Eigen::Affine3f> frames = rest_frames(model.rig);
  const auto upright = [&](Joint which) -> Vec3 {
    return turn * frames[humanoid[which]].translation();
  };
  Box bounds;
  for (const RiggedPart& part : model.parts) {
    for (const Vec3& position : part.surface.mesh.positions) bounds.extend(turn * position);
  }
  const Vec3 hips =
      mix(upright(joint(left, Limb::upper_leg)), upright(joint(right, Limb::upper_leg)), 0.5f);
  const float ankle_y = upright(joint(left, Limb::foot)).y();
  const float ankle_to_head = upright(Joint::head).y() - ankle_y;
  const bool stands = hips.y() > ankle_y && upright(Joint::head).y() > hips.y();
  if (!stands)
    throw InputError(origin, "an avatar must stand upright at rest, as in a T or an A pose");
  // The mesh may lack feet or a head, or hold a backdrop.
  const float sole_y = std::clamp(bounds.min().y(), ankle_y - 0.3f * ankle_to_head, ankle_y);
  const float scale =
      metres_per_unit(std::clamp(bounds.max().y() - sole_y, ankle_to_head, 2 * ankle_to_head));
  const Vec3 shift = -Vec3(hips.x(), sole_y, hips.z()) * scale;
  move_parts(model.parts, turn, scale, shift);

  Landmarks landmarks;
  for (int i = 0; i < joint_count; ++i) {
    if (humanoid.has(joint_at(i))) landmarks.positions[i] = upright(joint_at(i)) * scale + shift;
  }
  return landmarks;
}

void bind_to_joints(RiggedModel& model, const Humanoid& humanoid, const Landmarks& landmarks) {
  const std::vector<Joint> joints = joints_of_nodes(model, humanoid, landmarks);
  for (RiggedPart& part : model.parts) {
    for (Influences& influences : part.influences) {
      Influences by_joint;
      for (std::size_t i = 0; i < 4; ++i)
        by_joint.add(index_of(joints[influences.bones[i]]), influences.weights[i]);
      influences = by_joint;
    }
  }
}

void bind_mitten(const Pose& bound, Side side, std::vector<RiggedPart>& parts) {
  const int hand = index_of(joint(side, Limb::hand));
  const float blend_m = 0.4f * (bound[joint(side, middle_finger, 2)].position -
                                bound[joint(side, middle_finger, 1)].position)
                                   .norm();
  for (RiggedPart& part : parts) {
    for (std::size_t vertex = 0; vertex < part.influences.size(); ++vertex) {
      Influences& influences = part.influences[vertex];
      if (influences.bones[0] != hand) continue;
      // Each link takes from the one before it what lies beyond its own joint.
      float share = std::exchange(influences.weights[0], 0);
      Influences bent;
      for (std::size_t i = 1; i < 4; ++i) bent.add(influences.bones[i], influences.weights[i]);
      int bone = hand;
      for (int link = 0; link < 3; ++link) {
        const Joint next = joint(side, middle_finger, link);
        const float beyond_m = -(bound[next].inverse() * part.surface.mesh.positions[vertex]).z();
        const float passed = share * smoothstep(-blend_m, blend_m, beyond_m);
        bent.add(bone, share - passed);
        share = passed;
        bone = index_of(next);
      }
      bent.add(bone, share);
      bent.normalise();
      influences = bent;
    }
  }
}

std::vector<Vec3> SkinPoints::of(Joint first, int count) const {
  std::vector<Vec3> all;
  for (const std::vector<Vec3>& some : std::span(points).subspan(index_of(first), count))
    all.insert(all.end(), some.begin(), some.end());
  return all;
}

SkinPoints skin_points(const std::vector<RiggedPart>& parts) {
  SkinPoints skin;
  for (const RiggedPart& part : parts) {
    const std::vector<Vec3>& at = part.surface.mesh.positions;
    for (const Triangle& corners : part.surface.mesh.triangles) {
      // A long triangle has no corner near its middle.
      for (std::size_t i = 0; i < 3; ++i) {
        std::vector<Vec3>& points = skin.points[part.influences[corners[i]].bones[0]];
        points.push_back(at[corners[i]]);
        points.push_back(mix(at[corners[i]], at[corners[(i + 1) % 3]], 0.4f));
      }
    }
  }
  return skin;
}

Box extent_in(const Transform& frame, const std::vector<Vec3>& points, float trim) {
  Box box;
  if (points.empty()) return box;
  const auto skipped = static_cast<std::ptrdiff_t>(trim * static_cast<float>(points.size()));
  std::vector<float> values(points.size());
  for (int axis = 0; axis < 3; ++axis) {
    const Vec3 direction = frame.rotation * Vec3::Unit(axis);
    std::ranges::transform(points, values.begin(), [&](const Vec3& point) {
      return direction.dot(point - frame.position);
    });
    std::nth_element(values.begin(), values.begin() + skipped, values.end());
    box.min()[axis] = values[skipped];
    std::nth_element(values.begin(), values.begin() + skipped, values.end(), std::greater{});
    box.max()[axis] = values[skipped];
  }
  return box;
}

}  // namespace umwelt
