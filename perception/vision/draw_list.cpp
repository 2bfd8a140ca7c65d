#include "perception/vision/draw_list.hpp"

namespace umwelt {
namespace {

Box box_round(const BoxBatch& boxes) {
  Box box;
  for (int axis = 0; axis < 3; ++axis) {
    const Eigen::Map<const Eigen::Array<float, batch_size, 1>> centre(boxes.centre[axis].data());
    const Eigen::Map<const Eigen::Array<float, batch_size, 1>> half(boxes.half[axis].data());
    box.min()[axis] = (centre - half).minCoeff();
    box.max()[axis] = (centre + half).maxCoeff();
  }
  return box;
}

}  // namespace

void DrawList::clear() {
  items_.clear();
  bounds_.clear();
  outer_bounds_.clear();
}

[[gnu::flatten]] void DrawList::add(const Drawable& drawable) {
  const Box& box = drawable.mesh->bounds();
  if (box.isEmpty()) return;
  if (items_.size() % batch_size == 0) bounds_.emplace_back();
  const Eigen::Matrix3f rotation = drawable.world_from_mesh.rotation.toRotationMatrix();
  const Vec3& position = drawable.world_from_mesh.position;
  items_.push_back({drawable.mesh, rotation, position, drawable.id});
  // A mesh may lie far from its own origin, which rounds more coarsely.
  const Vec3 half = box.sizes() / 2 + Vec3::Constant(position.cwiseAbs().sum() * 2e-6f);
  bounds_.back().add(rotation * box.center() + position, rotation.cwiseAbs() * half);
  if (bounds_.back().count < batch_size) return;
  if (outer_bounds_.empty() || outer_bounds_.back().count == batch_size)
    outer_bounds_.emplace_back();
  const Box outer = box_round(bounds_.back());
  outer_bounds_.back().add(outer.center(), outer.sizes() / 2);
}

}  // namespace umwelt
