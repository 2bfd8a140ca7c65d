#pragma once
#include "body/figure/clay.hpp"
#include "body/figure/recipe.hpp"

// The head's field has shut lids and no mouth. Both are drawn as curves seen from the front and cut
// into it, and a blink slides the lid back over that shut surface.
namespace umwelt::figure {

/// 1 at 0, falling to 0 at -1 and 1; a lower power is more square.
inline float arch(float u, float power) { return std::pow(std::max(0.0f, 1 - u * u), power); }

/// A face's curves, in its own frame. `u` crosses an eye from -1 at the inner corner to 1.
class FaceCurves {
 public:
  /// Lips and lids lie in front of this.
  static constexpr float front_z = 40;

  FaceCurves(const Face& recipe, const Part& head) : face_(recipe), head_(head) {}

  [[nodiscard]] const Face& face() const { return face_; }
  [[nodiscard]] const Vec3& skin_colour() const { return head_.colour; }

  [[nodiscard]] float eye_u(float x) const;
  [[nodiscard]] float eye_x(float u) const;
  /// The height of the line between the eye's corners, and of each lid's edge.
  [[nodiscard]] float eye_line(float u) const;
  [[nodiscard]] float upper_lid(float u) const;
  [[nodiscard]] float lower_lid(float u) const;
  /// About how far a point is outside the eye's opening; negative inside.
  [[nodiscard]] float outside_eye(const Vec3& point) const;

  /// How far a point is above the line where the lips meet.
  [[nodiscard]] float above_mouth(const Vec3& point) const;
  /// `lip` is 1 for the upper and -1 for the lower.
  [[nodiscard]] float lip_height(float x, float lip) const;

  /// The point of the shut head that is seen there from the front, and its normal.
  [[nodiscard]] Vec3 on_skin(float x, float y) const;
  [[nodiscard]] Vec3 normal_at(const Vec3& point) const;

 private:
  const Face& face_;
  const Part& head_;
};

/// The normal that a surface has at `point` once `warp` has moved it.
Vec3 warped_normal(const Vec3& point, const Vec3& normal,
                   const std::function<Vec3(const Vec3&)>& warp);

// The meshes and vertices of these are in the body's frame.

/// Cuts an eye and the mouth into the head's left half, and shapes and paints lids and lips.
void carve_face(Clay& half, const FaceCurves& curves);
/// Eyeballs, lashes, brows, teeth and tongue, bound to their joints.
Clay make_features(const FaceCurves& curves);
/// Zero where the morph does not reach.
Shift shift_of(const Vertex& vertex, const MorphRecipe& morph, const FaceCurves& curves);

}  // namespace umwelt::figure
