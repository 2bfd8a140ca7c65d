#pragma once
#include <array>
#include <span>

#include "render/projection.hpp"

namespace umwelt {

/// What one pass draws, and how finely: for the sun, for one eye, or for both eyes of a viewer.
class Outlook {
 public:
  /// Of one or two eyes, whose pictures are this high.
  Outlook(std::span<const Viewpoint> eyes, int height_px);
  /// Of a shadow map.
  Outlook(const Mat4& clip_from_world, float texel_m)
      : clips_{clip_from_world, clip_from_world}, texel_m_(texel_m) {}

  /// Clip from world, for each view.
  [[nodiscard]] std::span<const Mat4> clips() const { return std::span(clips_).first(views_); }
  [[nodiscard]] int views() const { return views_; }
  /// Midway between the eyes, and how far each is from there.
  [[nodiscard]] const Vec3& eye() const { return eye_; }
  [[nodiscard]] float spread_m() const { return spread_m_; }
  [[nodiscard]] EntityId seen_by() const { return seen_by_; }
  [[nodiscard]] Reality reality() const { return reality_; }

  [[nodiscard]] bool may_show(const Box& bounds) const;
  /// The width of a pixel at the nearest point. Two eyes get one answer, and so see one mesh.
  [[nodiscard]] float pixel_m(const Box& bounds) const {
    return texel_m_ + bounds.exteriorDistance(eye_) * pixel_tan_;
  }

 private:
  std::array<Mat4, 2> clips_;
  int views_ = 1;
  Vec3 eye_ = Vec3::Zero();
  float spread_m_ = 0;
  float pixel_tan_ = 0;
  float texel_m_ = 0;
  EntityId seen_by_ = EntityId::none;
  Reality reality_ = Reality::stand_ins;
};

}  // namespace umwelt
