#pragma once
#include <optional>

#include "core/geometry.hpp"
#include "core/pooled.hpp"
#include "core/time.hpp"

namespace umwelt {

/// Where something was measured to be.
struct Fix {
  Tick tick = 0;
  Vec3 position = Vec3::Zero();
  float sigma_m = 0;
};

/// The velocity that fits the latest fixes of something: as many as lie on a straight line.
class Speedometer {
 public:
  void add(const Fix& fix);

  [[nodiscard]] const Vec3& velocity_mps() const { return velocity_mps_; }
  /// The velocity if it stands out from its error, and zero if it does not.
  [[nodiscard]] Vec3 sure_velocity_mps() const;

 private:
  pooled::Vector<Fix> fixes_;
  Vec3 velocity_mps_ = Vec3::Zero();
  float sigma_mps_ = 0;
};

/// How something is expected to go on from where it was last sensed.
struct Course {
  Vec3 from = Vec3::Zero();
  Tick since = 0;
  Vec3 velocity_mps = Vec3::Zero();
  float slowing_s = 1;  ///< The time constant with which its speed is taken to die away.
  std::optional<Tick> halts_at;

  [[nodiscard]] bool is_moving() const { return !halts_at && !velocity_mps.isZero(); }
  [[nodiscard]] Vec3 at(Tick tick) const;
};

}  // namespace umwelt
