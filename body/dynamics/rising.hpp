#pragma once

#include "body/skeleton.hpp"
#include "core/pooled.hpp"
#include "core/surfaces.hpp"

namespace umwelt {

/// Getting up from however a fall has left the body: by way of sitting from the back, or of all
/// fours from the front, and then a squat.
class Rising {
 public:
  /// She turns and shifts as little as will keep her out of what is `round` her.
  Rising(const Skeleton& skeleton, const Pose& lying, float floor_y, Surfaces round);

  /// Where she will stand.
  [[nodiscard]] const Transform& ground() const { return ground_; }
  /// One tick, toward a pose that stands there. The fingers are not posed.
  Pose step(const Skeleton& skeleton, const Pose& standing);
  [[nodiscard]] bool is_over() const { return next_ > keys_.size(); }

 private:
  struct Key {
    Pose pose;
    float seconds;  ///< From the one before.
  };

  Transform ground_;
  pooled::Vector<Key> keys_;
  std::size_t next_ = 1;
  float elapsed_s_ = 0;
};

}  // namespace umwelt
