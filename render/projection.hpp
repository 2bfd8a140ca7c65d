#pragma once
#include "render/viewpoint.hpp"

namespace umwelt {

using Vec4 = Eigen::Vector4f;
using Mat4 = Eigen::Matrix4f;

/// Nothing nearer the eye is drawn. There is no far limit.
constexpr float near_plane_m = 0.03f;

inline Vec4 with_w(const Vec3& xyz, float w = 0) { return {xyz.x(), xyz.y(), xyz.z(), w}; }
Mat4 matrix_of(const Transform& transform);
/// To OpenGL's clip space.
Mat4 clip_from_world(const Viewpoint& viewpoint);
/// False only if all of the box is beyond the left, right, top or bottom of the picture.
bool may_show(const Mat4& clip_from_box, const Box& box);

}  // namespace umwelt
