#include "body/figure/plain_skin.hpp"

#include <meshoptimizer.h>

namespace umwelt {
namespace {

constexpr std::size_t fewest_triangles = 110;

Joint joint_of(int bone) {
  if (bone < trunk_joint_count) return joint_at(bone);
  const int limb = bone - trunk_joint_count;
  return joint(sides[limb / plain_limb_count], static_cast<Limb>(limb % plain_limb_count + 1));
}

/// Eyes go with the head, and fingers with the hand.
std::uint8_t bone_of(Joint which) {
  for (;; which = parent_of(which)) {
    for (std::uint8_t bone = 0; bone < plain_bone_count; ++bone) {
      if (joint_of(bone) == which) return bone;
    }
  }
}

std::vector<PlainSkin::Vertex> relaxed_vertices(const Skin& skin, const Skeleton& skeleton) {
  Pose relaxed = skeleton.rest;
  for (const Side side : sides) shape_hand(skeleton, relaxed, side, relaxed_hand());
  std::array<Transform, joint_count> motions;
  std::array<std::uint8_t, joint_count> bones{};
  for (int i = 0; i < joint_count; ++i) {
    motions[i] = relaxed.joints[i] * skeleton.rest.joints[i].inverse();
    bones[i] = bone_of(joint_at(i));
  }
  std::vector<PlainSkin::Vertex> vertices;
  for (const SkinVertex& from : skin.vertices) {
    const float depth = from.grain.driver < 0 ? 1 : 0.4f;
    PlainSkin::Vertex plain{Vec3::Zero(),
                            Vec3::Zero(),
                            from.colour,
                            from.openness,
                            from.finish,
                            from.binding,
                            from.grain.slope * depth,
                            from.grain.phase};
    for (std::size_t i = 0; i < from.binding.joints.size(); ++i) {
      const Transform& motion = motions[from.binding.joints[i]];
      plain.position += motion * from.position * from.binding.weights[i];
      plain.normal += motion.rotation * from.normal * from.binding.weights[i];
      plain.binding.joints[i] = bones[from.binding.joints[i]];
    }
    vertices.push_back(plain);
  }
  return vertices;
}

PlainSkin::Level level_of(const std::vector<PlainSkin::Vertex>& vertices,
                          std::vector<Triangle> triangles) {
  PlainSkin::Level level{vertices, std::move(triangles)};
  std::uint32_t* const indices = level.triangles.front().data();
  const std::size_t count = 3 * level.triangles.size();
  meshopt_optimizeVertexCache(indices, indices, count, vertices.size());
  level.vertices.resize(meshopt_optimizeVertexFetch(level.vertices.data(), indices, count,
                                                    vertices.data(), vertices.size(),
                                                    sizeof(PlainSkin::Vertex)));
  return level;
}

std::vector<Triangle> fewest_of(const PlainSkin::Level& level) {
  std::vector<Triangle> triangles(level.triangles.size());
  const std::size_t count =
      meshopt_simplify(triangles.front().data(), level.triangles.front().data(),
                       3 * level.triangles.size(), level.vertices.front().position.data(),
                       level.vertices.size(), sizeof(PlainSkin::Vertex), 3 * fewest_triangles, 1);
  triangles.resize(count / 3);
  return triangles;
}

}  // namespace

PlainSkin make_plain(const Skin& skin, const Skeleton& skeleton) {
  const std::vector<PlainSkin::Vertex> vertices = relaxed_vertices(skin, skeleton);
  PlainSkin plain;
  for (std::size_t i = 0; i < skin.levels.size(); ++i)
    plain.levels.at(i) = level_of(vertices, skin.levels[i]);
  const PlainSkin::Level& coarse = plain.levels.at(skin.levels.size() - 1);
  plain.levels.back() = level_of(coarse.vertices, fewest_of(coarse));
  return plain;
}

PlainBones plain_bones(const Skeleton& skeleton, const Pose& pose) {
  PlainBones bones;
  for (int bone = 0; bone < plain_bone_count; ++bone) {
    const Transform motion = pose[joint_of(bone)] * skeleton.rest[joint_of(bone)].inverse();
    bones[bone].leftCols<3>() = motion.rotation.toRotationMatrix() * skeleton.scale;
    bones[bone].col(3) = motion.position;
  }
  return bones;
}

}  // namespace umwelt
