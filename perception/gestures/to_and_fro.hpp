#pragma once
#include "core/geometry.hpp"

namespace umwelt {

/// Tells when a point swings back and forth along one line. Lengths are in arm lengths.
class ToAndFro {
 public:
  /// True if it has just turned back.
  bool follow(const Vec3& point, double time_s);

  /// Whether there have been three like swings in a row, the last of them lately.
  [[nodiscard]] bool goes_on(double time_s) const;
  // Of those swings.
  [[nodiscard]] Vec3 axis() const { return swing_.normalized(); }
  [[nodiscard]] const Vec3& middle() const { return middle_; }
  [[nodiscard]] double since_s() const { return since_s_; }

 private:
  struct Place {
    Vec3 point = Vec3::Zero();
    double time_s = -1e9;
  };

  void turn_back();

  Place now_;
  Place turn_;      ///< Where this swing began.
  Place furthest_;  ///< From there, so far.
  Vec3 swing_ = Vec3::Zero();
  Vec3 middle_ = Vec3::Zero();
  double swing_s_ = 0;
  int swings_ = 0;
  double since_s_ = 0;
};

}  // namespace umwelt
