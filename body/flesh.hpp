#pragma once
#include <array>

#include "body/joints.hpp"
#include "core/geometry.hpp"

namespace umwelt {

/// A tapered capsule, in the frame of the joint that carries it.
struct BodyPart {
  Joint joint;
  Vec3 from;
  float from_radius_m;
  Vec3 to;
  float to_radius_m;

  bool operator==(const BodyPart&) const = default;
};

/// The spheres that fill a hand, in millimetres before `Skeleton::hand_scale`. The right hand's are
/// mirrored, so both read as a left hand's. The defaults lie inside the built-in skin.
struct HandFlesh {
  struct Digit {
    float last_link_mm;
    std::array<float, 4> radius_mm;
    std::array<float, 4> rise_mm{};  ///< From the bone toward the nail.
  };
  struct Pad {
    float x_mm, y_mm, z_mm, radius_mm;
  };

  std::array<Digit, 5> digits{{{19, {14, 11.4f, 10, 8.3f}},
                               {15.5f, {9.3f, 8.8f, 7.8f, 6.8f}},
                               {16.8f, {9.4f, 8.9f, 7.9f, 6.8f}},
                               {15.7f, {8.9f, 8.4f, 7.5f, 6.5f}},
                               {12.6f, {8, 7.6f, 6.8f, 5.9f}}}};
  std::array<Pad, 9> palm{{{22, -2, -80, 11.5f},
                           {0, -2, -82, 11.5f},
                           {-21, -3, -76, 11},
                           {14, 0, -54, 13},
                           {-2, 0, -56, 13},
                           {-18, -6, -48, 13},
                           {6, -2, -26, 16},
                           {-12, -4, -24, 15},
                           {0, 0, 0, 18}}};
  Vec3 hollow_mm{8, -42, -88};
};

}  // namespace umwelt
