#pragma once
#include <optional>
#include <variant>
#include <vector>

#include "body/figure/flesh.hpp"
#include "core/geometry.hpp"

// A figure is sculpted as seen from the front: in millimetres, with +Z toward the sculptor and +X
// on the figure's left. Only that half is described, and the other is its mirror image.
namespace umwelt::figure {

/// A frame with a scale.
struct Placement {
  Vec3 origin = Vec3::Zero();
  Eigen::Matrix3f axes = Eigen::Matrix3f::Identity();
  float scale = 1;

  [[nodiscard]] Vec3 to_body(const Vec3& local) const { return origin + axes * local * scale; }
  [[nodiscard]] Vec3 to_local(const Vec3& point) const {
    return axes.transpose() * (point - origin) / scale;
  }
  [[nodiscard]] Placement inner(const Vec3& at, const Quat& turn, float by = 1) const {
    return {to_body(at), axes * turn.toRotationMatrix(), scale * by};
  }
};

struct Ellipsoid {
  Vec3 radii;
};
/// Along +X, with a ball at each end.
struct Cone {
  float length;
  float start_radius;
  float end_radius;
};
struct RoundBox {
  Vec3 half_size;
  float rounding;
};
using Form = std::variant<Ellipsoid, Cone, RoundBox>;

/// How far the flesh round a point of a muscle moves, in its frame, when a joint is fully bent.
struct Swelling {
  Bend with;
  Vec3 at;
  Vec3 by;
};

/// One step in shaping a field.
struct Stroke {
  enum Action : std::uint8_t { add, carve, keep, grow };

  Action action = add;
  Form form = Ellipsoid{Vec3::Ones()};
  Placement placement;
  float blend = 0;             ///< Over how far it melts into what is there; or how much to grow.
  std::optional<Joint> joint;  ///< Which joint the surface near it follows.
  float softness = 1;          ///< Over how far that joint's pull fades.
  float across = 7;            ///< And the pull of its twin, from the other half.
  std::optional<Swelling> swelling;

  /// To its form's surface, negative inside, from a point of the left half.
  [[nodiscard]] float distance(const Vec3& point) const;
};

/// A signed distance, near enough, to a mirror-symmetric solid. With no strokes it is far from all.
class DistanceField {
 public:
  void apply(const Stroke& stroke);

  [[nodiscard]] const std::vector<Stroke>& strokes() const { return strokes_; }
  float operator()(Vec3 point) const;
  [[nodiscard]] Vec3 gradient(const Vec3& point) const;
  [[nodiscard]] Vec3 normal(const Vec3& point) const { return gradient(point).normalized(); }
  /// The first point of the surface along a ray that starts outside it.
  [[nodiscard]] Vec3 hit(Vec3 from, const Vec3& direction) const;

 private:
  std::vector<Stroke> strokes_;
  std::vector<float> reaches_;  ///< From each stroke's origin to the end of its blend.
};

inline Vec3 mirrored(const Vec3& v) { return {-v.x(), v.y(), v.z()}; }
/// 1 at 0, and fading as a Gaussian.
inline float bell(float x) { return std::exp(-x * x); }

}  // namespace umwelt::figure
