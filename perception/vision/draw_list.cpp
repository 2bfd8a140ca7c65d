#include "perception/vision/draw_list.hpp"

namespace umwelt {

void DrawList::clear() {
  items_.clear();
  bounds_.clear();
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
}

}  // namespace umwelt
