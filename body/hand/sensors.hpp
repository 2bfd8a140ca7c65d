#pragma once
#include <array>
#include <optional>
#include <string>

#include "body/skeleton.hpp"
#include "core/surfaces.hpp"

namespace umwelt {

// A hand's sphere sensors are numbered: four on each finger from the thumb on, then the palm's.
constexpr int sensors_per_finger = 4;
constexpr int first_palm_sensor = 5 * sensors_per_finger;
constexpr int hand_sensor_count = first_palm_sensor + 9;

/// The link that carries each of a finger's sensors.
constexpr std::array<int, sensors_per_finger> link_of_finger_sensor{0, 0, 1, 2};
/// 0 to 4 for the fingers, 5 for the palm.
constexpr int digit_of(int sensor) { return std::min(sensor / sensors_per_finger, 5); }
/// The joint that carries the sensor: "rightIndexDistal", or "rightHand" for the palm.
std::string sensor_name(Side side, int sensor);

using FingerSensors = std::array<Sphere, sensors_per_finger>;
using HandSensors = std::array<Sphere, hand_sensor_count>;

/// One hand of a skeleton, which must outlive this.
struct HandRig {
  const Skeleton* skeleton;
  Side side;

  [[nodiscard]] FingerSensors sensors(Finger finger, const Transform& wrist,
                                      const FingerShape& shape) const;
  [[nodiscard]] HandSensors sensors(const Transform& wrist, const HandShape& shape) const;
  /// Holds every sensor, whatever the hand's shape.
  [[nodiscard]] Sphere bounds(const Transform& wrist) const;
  /// In the wrist's frame: the middle of the space that thumb and fingers close round.
  [[nodiscard]] Vec3 hollow() const;
};

/// Between the nearest two of them. Negative where they overlap.
float gap_between_m(std::span<const Sphere> some, std::span<const Sphere> others);

/// In the wrist's frame: the way that an open hand's hollow faces, and so comes onto a thing.
inline Vec3 hand_approach() { return {0, -0.8f, -0.6f}; }

}  // namespace umwelt
