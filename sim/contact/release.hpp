#pragma once
#include <optional>

#include "core/geometry.hpp"
#include "core/pooled.hpp"

namespace umwelt {

/// Tells how fast a tracked hand is really carrying something, from its places alone. The more
/// they jitter, the more of them it takes together.
class Release {
 public:
  /// Each tick of a hold: where the hand would have the thing.
  void follow(const Vec3& place);

  [[nodiscard]] Vec3 velocity_mps() const;
  /// Whether the last tick's step alone would misjudge that.
  [[nodiscard]] bool jitters() const { return ticks_to_trust() > 2; }

 private:
  [[nodiscard]] int ticks_to_trust() const;

  pooled::Deque<Vec3> places_;  ///< The newest first.
};

}  // namespace umwelt
