#pragma once
#include <vector>

#include "core/freedom.hpp"
#include "world/thing.hpp"

namespace umwelt {

/// A mover's round: out along its path and back, or on round to its start.
struct Round {
  std::vector<Vec3> path;  ///< The places of its origin, from where it starts.
  float seconds = 0;       ///< From one end to the other.
  float pause_s = 0;       ///< At each end.
  bool loops = false;      ///< The path ends where it starts, and is never gone backward.

  [[nodiscard]] float length_m() const;
  [[nodiscard]] Vec3 place_at(double time_s) const;
};

/// How a thing is fastened to the world. Travel is in radians about a hinge, and otherwise metres.
struct Mounting {
  Freedom freedom;
  Transform shut;  ///< Its pose at no travel.
  float low = 0;
  float high = 0;
  float start = 0;
  float shuts_in_s = 0;  ///< About how long its spring takes from wide open; 0 if it has none.
  Round round;

  [[nodiscard]] Transform pose_at(float travel) const {
    return shut * freedom.displacement(travel);
  }
  [[nodiscard]] float travel_at(const Transform& pose) const {
    return freedom.travel_between(shut, pose);
  }
  /// Of a button: whether it is far enough in to click.
  [[nodiscard]] bool is_down(const Transform& pose) const {
    return std::abs(travel_at(pose)) > 0.7f * high;
  }
};

/// Null for a thing that is fixed or loose.
inline const Freedom* freedom_of(const Thing& thing) {
  return thing.mounting ? &thing.mounting->freedom : nullptr;
}

inline bool is_button(const Thing& thing) {
  return thing.mounting && thing.mounting->freedom.type == Freedom::Type::button;
}

/// Whether forces move it.
inline bool is_dynamic(const Thing& thing) {
  return thing.movable() &&
         (!thing.mounting || thing.mounting->freedom.type != Freedom::Type::mover);
}

}  // namespace umwelt
