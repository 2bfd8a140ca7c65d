#include "core/sweep.hpp"

namespace umwelt {

std::optional<SweptTouch> sweep(Surfaces surfaces, const Sphere& sphere, const Vec3& way) {
  const float length_m = way.norm();
  if (length_m < 1e-7f) return std::nullopt;
  const Vec3 direction = way / length_m;
  // Each step is known to be free, or too short to take the centre through anything.
  for (float along_m = 0;;) {
    const Sphere moved{sphere.centre + direction * along_m, sphere.radius_m};
    const auto near = nearest(surfaces, moved, length_m - along_m);
    if (!near) return std::nullopt;
    const float closing = -direction.dot(near->normal);
    if (near->gap_m <= 1e-4f && closing > 0) {
      return SweptTouch{saturate((along_m + near->gap_m / closing) / length_m), near->normal};
    }
    if (along_m >= length_m) return std::nullopt;
    along_m = std::min(along_m + std::max(near->gap_m, sphere.radius_m / 16), length_m);
  }
}

}  // namespace umwelt
