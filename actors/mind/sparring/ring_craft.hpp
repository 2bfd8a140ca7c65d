#pragma once
#include "actors/mind/behaviour.hpp"
#include "core/random.hpp"

namespace umwelt {

/// Keeps her range and circles.
class RingCraft {
 public:
  /// The velocity that she would like. With no `range_m` she stays just out of reach.
  Vec3 step(const Me& me, const Track& opponent, std::optional<float> range_m, Random& random);

 private:
  float circling_mps_ = 0;  ///< To her right.
  float left_s_ = 0;
  float slack_m_ = 0;
};

/// Where she keeps to, against someone whose room is limited: so far inside it that they can reach
/// her from within. Nothing if there is no limit.
std::optional<Box> ring_for(const Me& me, const Track& opponent);
/// Whether that person is so near the edge of their room that she must not drive them back.
bool is_at_the_edge(const Me& me, const Track& opponent);

/// The nearest to that velocity which keeps her in the ring, on level floor that she knows of, and
/// off what she remembers.
Vec3 kept_clear(const Me& me, const std::optional<Box>& ring, const Vec3& velocity_mps);

}  // namespace umwelt
