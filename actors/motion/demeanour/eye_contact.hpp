#pragma once
#include <optional>

#include "actors/motion/demeanour/manner.hpp"
#include "core/random.hpp"

namespace umwelt {

/// Nobody stares at one point of a face. The eyes go from one of its eyes to the other and to its
/// mouth, and now and then away.
class EyeContact {
 public:
  explicit EyeContact(Random random) : random_(random) {}

  /// One tick: how far up and to the left the eyes are turned from a face that is so far away.
  Vec2 step(std::optional<float> face_m, bool may_avert, const Manner& manner);
  [[nodiscard]] bool is_averted() const { return averted_rad_.has_value(); }

 private:
  Random random_;
  Vec2 spot_m_ = Vec2::Zero();  ///< On the face.
  float dwell_s_ = 0;
  std::optional<Vec2> averted_rad_;
  float until_change_s_ = 3;
};

}  // namespace umwelt
