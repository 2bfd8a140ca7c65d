#include "core/hand_shape.hpp"

#include "core/geometry.hpp"

namespace umwelt {
namespace {

constexpr HandShape open_hand{in_degrees(66, -5, -4, 0), in_degrees(0, 0, 6, 4),
                              in_degrees(0, 0, 6, 4), in_degrees(0, 0, 6, 4),
                              in_degrees(0, 0, 6, 4)};
constexpr HandShape fist{in_degrees(42, 24, 36, 52), in_degrees(-6, 84, 98, 58),
                         in_degrees(-1, 86, 98, 58), in_degrees(5, 88, 98, 58),
                         in_degrees(13, 90, 96, 58)};

FingerShape mix_finger(const FingerShape& a, const FingerShape& b, float t) {
  return {mix(a.spread_rad, b.spread_rad, t),
          {mix(a.bend_rad[0], b.bend_rad[0], t), mix(a.bend_rad[1], b.bend_rad[1], t),
           mix(a.bend_rad[2], b.bend_rad[2], t)}};
}

float total_bend(const FingerShape& shape) {
  return shape.bend_rad[0] + shape.bend_rad[1] + shape.bend_rad[2];
}

}  // namespace

FingerShape curled_finger(Finger finger, float curl) {
  return mix_finger(open_hand[finger], fist[finger], curl);
}

HandShape curled_hand(float curl) { return mix(open_hand, fist, curl); }

float curl_of(Finger finger, const FingerShape& shape) {
  const float open = total_bend(open_hand[finger]);
  return (total_bend(shape) - open) / (total_bend(fist[finger]) - open);
}

float closure_of(const HandShape& shape) {
  constexpr std::array<float, 5> weights{0.3f, 0.3f, 0.2f, 0.1f, 0.1f};
  float closure = 0;
  for (const Finger finger : fingers) closure += weights[finger] * curl_of(finger, shape[finger]);
  return closure;
}

HandShape relaxed_hand() {
  return {in_degrees(-30, 13, 12, 20), in_degrees(-8, 14, 26, 12), in_degrees(0, 20, 34, 14),
          in_degrees(8, 24, 40, 16), in_degrees(17, 27, 44, 18)};
}

HandShape mix(const HandShape& a, const HandShape& b, float t) {
  HandShape shape;
  for (const Finger finger : fingers) shape[finger] = mix_finger(a[finger], b[finger], t);
  return shape;
}

}  // namespace umwelt
