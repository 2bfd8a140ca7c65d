#pragma once
#include "perception/view.hpp"

namespace umwelt {

/// Goes between the world and a camera's image, where whole numbers are the centres of pixels.
struct Projector {
  explicit Projector(const EyeCamera& camera)
      : eye(camera.world_from_eye.position), last_px(camera.width - 1, camera.height - 1) {
    Eigen::Matrix3f lens;
    lens << camera.focal_px, 0, -last_px.x() / 2,  //
        0, -camera.focal_px, -last_px.y() / 2,     //
        0, 0, -1;
    const Eigen::Matrix3f rotation = camera.world_from_eye.rotation.toRotationMatrix();
    image_from_world = lens * rotation.transpose();
    sides << image_from_world.topRows<2>(),
        last_px * image_from_world.row(2) - image_from_world.topRows<2>();
    first_ray = rotation * camera.ray(0, 0);
    column_step = rotation.col(0) / camera.focal_px;
    row_step = -rotation.col(1) / camera.focal_px;
  }

  /// (column times depth, row times depth, depth).
  [[nodiscard]] Vec3 to_image(const Vec3& point) const { return image_from_world * (point - eye); }
  /// Whether a result of `to_image` lies among the pixels' centres.
  [[nodiscard]] bool shows(const Vec3& p) const {
    return p.z() > 0 && p.x() >= 0 && p.y() >= 0 && p.x() < last_px.x() * p.z() &&
           p.y() < last_px.y() * p.z();
  }
  [[nodiscard]] Vec3 to_world(int column, int row, float depth_m) const {
    return eye + (first_ray + row_step * static_cast<float>(row) +
                  column_step * static_cast<float>(column)) *
                     depth_m;
  }

  Vec3 eye;
  Vec2 last_px;
  Eigen::Matrix3f image_from_world;
  Eigen::Matrix<float, 4, 3> sides;  ///< Inward normals of the frustum through the outer pixels.
  Vec3 first_ray;
  Vec3 column_step;
  Vec3 row_step;
};

}  // namespace umwelt
