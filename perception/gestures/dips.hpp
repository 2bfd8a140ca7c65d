#pragma once
#include "perception/gestures/gesture.hpp"
#include "perception/gestures/sketch.hpp"

namespace umwelt {

/// Watches the head go down, and tells a duck from a bow, and both from stooping for something.
/// It goes by the head's path, because the trunk under a headset is only an estimate.
class Dips {
 public:
  void step(const Sketch& sketch, const Glimpse& glimpse, GestureReading& reading);

 private:
  /// From the head's leaving its height to its return. Lengths are in arm lengths.
  struct Dip {
    double since_s = 0;
    float fastest = 0;  ///< Downward, each second.
    bool reached_out = false;
    std::string_view taken_for;
    float confidence = 0;
  };

  void judge(const Sketch& sketch, const Glimpse& glimpse, const Vec3& moved);

  Vec3 head_ = Vec3::Zero();
  Vec3 velocity_ = Vec3::Zero();
  Vec3 upright_ = Vec3::Zero();  ///< Where the head was before.
  Vec3 ahead_ = forward();
  std::optional<Dip> dip_;
};

}  // namespace umwelt
