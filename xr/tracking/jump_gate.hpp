#pragma once
#include <optional>

#include "core/geometry.hpp"

namespace umwelt {

/// Refuses places that a body could not have reached in the time: a runtime that is losing a hand
/// may report it at the face or the origin. A new place that lasts is believed in the end.
class JumpGate {
 public:
  explicit JumpGate(float top_speed_mps) : top_speed_mps_(top_speed_mps) {}

  bool admits(const Vec3& position, double time_s);
  /// The next place is admitted, wherever it is.
  void forget() { last_.reset(); }

 private:
  struct Sighting {
    Vec3 position;
    double time_s;
  };

  float top_speed_mps_;
  std::optional<Sighting> last_;  ///< The last place admitted, and the last time of any report.
  std::optional<double> doubted_since_s_;
};

}  // namespace umwelt
