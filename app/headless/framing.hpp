#pragma once
#include <optional>

#include "sim/scene/scene.hpp"

namespace umwelt {

/// A camera operator: keeps everyone in the picture, from a side where faces show and nothing is in
/// the way. It glides after them, and cuts to another side only when that is much better.
class Framing {
 public:
  explicit Framing(float aspect) : aspect_(aspect) {}

  CameraSetup follow(const Snapshot& world);

 private:
  struct Shot {
    Vec3 toward_camera;  ///< Unit.
    Vec3 target;
    float distance_m;
    float fov_rad;
  };

  [[nodiscard]] Shot compose(const Snapshot& world, const Vec3& toward_camera) const;
  [[nodiscard]] Shot best_shot(const Snapshot& world) const;
  [[nodiscard]] static float merit(const Snapshot& world, const Shot& shot);

  float aspect_;
  std::optional<Shot> shot_;
  Tick followed_at_ = 0;
  Tick chosen_at_ = 0;
};

}  // namespace umwelt
