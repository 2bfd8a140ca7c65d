#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// The gestures that she can make.
const std::vector<std::string_view>& signal_names();

struct SignalOrder {
  std::string name;
  std::string toward;            ///< A thing or person that she knows of, if not empty.
  std::optional<Vec3> point;     ///< Or else this, or else straight ahead.
  std::optional<float> seconds;  ///< Each has a usual length.
};

/// Turn that way and make the gesture, with a hand that is free.
Behaviour make_signal(const SignalOrder& order);

}  // namespace umwelt
