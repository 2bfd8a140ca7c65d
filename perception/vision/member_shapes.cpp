#include "perception/vision/member_shapes.hpp"

#include "assets/primitives.hpp"
#include "body/coarse_body.hpp"
#include "body/hand/finger_joints.hpp"

namespace umwelt {
namespace {

constexpr float shortest_m = 1.3f;
constexpr float height_step_m = 0.05f;
constexpr int height_count = 15;

Mesh outline_of(float scale) {
  const auto lump = [&](const Vec3& from, float from_m, const Vec3& to, float to_m) {
    return capsule_mesh(from * scale, from_m * scale, to * scale, to_m * scale);
  };
  Mesh mesh = lump({0, 0.12f, 0}, 0.12f, {0, 1.25f, 0}, 0.19f);
  append(mesh, lump({0, 1.52f, -0.02f}, 0.07f, {0, 1.59f, 0}, 0.095f));
  return mesh;
}

}  // namespace

MemberShapes::MemberShapes() {
  for (int i = 0; i < height_count; ++i) {
    const Skeleton skeleton =
        make_skeleton({.height_m = shortest_m + height_step_m * static_cast<float>(i)});
    Body& body = bodies_.emplace_back(Body{{}, ClusteredMesh(outline_of(skeleton.scale))});
    for (const auto& [on, part] : coarse_meshes(skeleton)) {
      if (!is_finger(on))
        body.parts.emplace_back(on, ClusteredMesh(part.mesh, part.rough, part.rough_error_m));
    }
  }
}

const MemberShapes::Body& MemberShapes::of(float height_m) const {
  const auto steps = static_cast<int>(std::lround((height_m - shortest_m) / height_step_m));
  return bodies_[std::clamp(steps, 0, height_count - 1)];
}

}  // namespace umwelt
