#pragma once
#include "assets/model.hpp"

namespace umwelt {

// Closed and centred on the origin. A cylinder stands along Y.
Mesh box_mesh(const Vec3& size);
Mesh sphere_mesh(float radius);
Mesh cylinder_mesh(float radius, float height);
/// A ball at each end and the skin between them: closed, and of few triangles.
Mesh capsule_mesh(const Vec3& a, float radius_a, const Vec3& b, float radius_b);
/// The same in 16 triangles, as wide on average, and out by up to `rough_capsule_error` radii.
Mesh rough_capsule_mesh(const Vec3& a, float radius_a, const Vec3& b, float radius_b);
constexpr float rough_capsule_error = 0.3f;

Model box_model(const Vec3& size, const Material& material = {});
Model sphere_model(float radius, const Material& material = {});
Model cylinder_model(float radius, float height, const Material& material = {});

}  // namespace umwelt
