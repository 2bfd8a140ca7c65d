#pragma once
#include <optional>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"
#include "core/hand_shape.hpp"
#include "core/strike.hpp"

namespace umwelt {

/// Something that a person is seen to do. Times are those of the glimpses.
struct Gesture {
  enum class Sort : std::uint8_t {
    cue,  ///< A strike that seems to be coming, and may yet come to nothing.
    strike,
    body,
    hand,
    taught
  };

  Sort sort = Sort::body;
  std::string_view name;
  std::optional<Side> side;  ///< None if it takes the whole body.
  double time_s = 0;
  double start_s = 0;
  float confidence = 0;

  // Of cues and strikes.
  Strike strike = Strike::straight;
  double cued_s = 0;
  /// Where a fist or foot will probably end up. Of a signal with one arm, where the hand is.
  Vec3 place = Vec3::Zero();
  std::optional<Vec3> direction;  ///< Unit: of a point, or of the palm that says stop.

  [[nodiscard]] bool is_blow() const { return sort == Sort::cue || sort == Sort::strike; }
  [[nodiscard]] std::string_view side_name() const {
    if (!side) return "both";
    return *side == left ? "left" : "right";
  }
};

/// What one glimpse of a person tells.
struct GestureReading {
  std::vector<Gesture> showing;  ///< All that is going on.
  std::vector<Gesture> news;     ///< Those of them that could not be said before.

  void add(const Gesture& gesture, bool is_new) {
    showing.push_back(gesture);
    if (is_new) news.push_back(gesture);
  }
};

/// Follows a gesture that goes on for a while, and makes news of it once.
class Spell {
 public:
  /// `gesture` fits this glimpse if its confidence is over a half. It must do so for `hold_s`.
  void step(Gesture gesture, float hold_s, GestureReading& reading) {
    const bool fits = gesture.confidence > 0.5f;
    if (gesture.time_s - fitted_s_ > (said_ || fits ? longest_lapse_s : shortest_lapse_s)) {
      since_s_.reset();
      said_ = false;
    }
    if (!fits) return;
    fitted_s_ = gesture.time_s;
    if (!since_s_) {
      since_s_ = gesture.time_s;
      start_s_ = gesture.start_s;
    }
    if (!said_ && gesture.time_s - *since_s_ < hold_s) return;
    gesture.start_s = start_s_;
    reading.add(gesture, !said_);
    said_ = true;
  }
  [[nodiscard]] bool is_on() const { return said_; }

 private:
  static constexpr double shortest_lapse_s = 0.07;
  static constexpr double longest_lapse_s = 0.5;

  std::optional<double> since_s_;
  double start_s_ = 0;
  double fitted_s_ = 0;
  bool said_ = false;
};

/// How surely `value` is over `limit`: a half at the limit, and certain `doubt` beyond it.
constexpr float surely_over(float value, float limit, float doubt = 0.1f) {
  return smoothstep(limit - doubt, limit + doubt, value);
}
constexpr float surely_under(float value, float limit, float doubt = 0.1f) {
  return 1 - surely_over(value, limit, doubt);
}

/// The share of the way to a new value that a running mean goes in a step.
constexpr float catch_up(float step_s, float lag_s) { return step_s / (step_s + lag_s); }

}  // namespace umwelt
