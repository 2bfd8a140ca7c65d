#pragma once
#include "body/figure/skin.hpp"

namespace umwelt {

/// A plain skin's bones are the trunk's joints, then each side's from the thigh to the hand.
constexpr int plain_limb_count = limb_joint_count - 1;
constexpr int plain_bone_count = trunk_joint_count + 2 * plain_limb_count;

/// A skin with no morphs, springs or moving fingers, which many people can be drawn from at once.
struct PlainSkin {
  struct Vertex {
    Vec3 position;
    Vec3 normal;
    Vec3 colour;
    float openness;
    Finish finish;
    Binding binding;  ///< To plain bones.
    Vec3 slope;
    float phase;
  };
  /// Each has vertices of its own, so that a coarse one reads few.
  struct Level {
    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
  };

  /// A level will do where a pixel is at least this wide. The last is about 100 triangles.
  static constexpr std::array<float, 6> level_pixel_m{0, 0.002f, 0.006f, 0.018f, 0.05f, 0.12f};

  std::array<Level, level_pixel_m.size()> levels;
};

/// With the hands relaxed. The skeleton is the skin's own, at a scale of 1.
PlainSkin make_plain(const Skin& skin, const Skeleton& skeleton);

/// The rows of each plain bone's matrix. It takes a vertex to where the pose has it.
using PlainBones = std::array<Eigen::Matrix<float, 3, 4, Eigen::RowMajor>, plain_bone_count>;
PlainBones plain_bones(const Skeleton& skeleton, const Pose& pose);

}  // namespace umwelt
