#include "render/projection.hpp"

namespace umwelt {

Mat4 matrix_of(const Transform& transform) {
  Mat4 matrix = Mat4::Identity();
  matrix.topLeftCorner<3, 3>() = transform.rotation.toRotationMatrix();
  matrix.topRightCorner<3, 1>() = transform.position;
  return matrix;
}

Mat4 clip_from_world(const Viewpoint& viewpoint) {
  const FieldOfView& field = viewpoint.field;
  const float width = field.right - field.left;
  const float height = field.up - field.down;
  Mat4 clip_from_eye;
  clip_from_eye.row(0) = Vec4(2 / width, 0, (field.right + field.left) / width, 0);
  clip_from_eye.row(1) = Vec4(0, 2 / height, (field.up + field.down) / height, 0);
  clip_from_eye.row(2) = Vec4(0, 0, -1, -2 * near_plane_m);
  clip_from_eye.row(3) = Vec4(0, 0, -1, 0);
  return clip_from_eye * matrix_of(viewpoint.world_from_eye.inverse());
}

bool may_show(const Mat4& clip_from_box, const Box& box) {
  for (int axis = 0; axis < 2; ++axis) {
    for (const float side : {-1.0f, 1.0f}) {
      const Vec4 plane = clip_from_box.row(3) + side * clip_from_box.row(axis);
      const float reach = plane.head<3>().cwiseAbs().dot(box.sizes()) / 2;
      if (plane.dot(with_w(box.center(), 1)) + reach < 0) return false;
    }
  }
  return true;
}

}  // namespace umwelt
