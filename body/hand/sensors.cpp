#include "body/hand/sensors.hpp"

namespace umwelt {

std::string sensor_name(Side side, int sensor) {
  if (sensor >= first_palm_sensor) return name_of(joint(side, Limb::hand));
  return name_of(
      joint(side, fingers[digit_of(sensor)], link_of_finger_sensor[sensor % sensors_per_finger]));
}

float gap_between_m(std::span<const Sphere> some, std::span<const Sphere> others) {
  float gap_m = std::numeric_limits<float>::infinity();
  for (const Sphere& one : some) {
    for (const Sphere& other : others) {
      gap_m = std::min(gap_m, (one.centre - other.centre).norm() - one.radius_m - other.radius_m);
    }
  }
  return gap_m;
}

FingerSensors HandRig::sensors(Finger finger, const Transform& wrist,
                               const FingerShape& shape) const {
  const float mm = skeleton->hand_scale / 1000;
  const HandFlesh::Digit& digit = skeleton->hands[side].digits[finger];
  const auto links = finger_frames(*skeleton, side, finger, wrist, shape);
  const auto sensor = [&](int which, int link, float along_m) {
    return Sphere{links[link] * Vec3(0, digit.rise_mm[which] * mm, -along_m),
                  digit.radius_mm[which] * mm};
  };
  return {sensor(0, 0, 0.55f * skeleton->length_to(joint(side, finger, 1))), sensor(1, 1, 0),
          sensor(2, 2, 0), sensor(3, 2, digit.last_link_mm * mm)};
}

HandSensors HandRig::sensors(const Transform& wrist, const HandShape& shape) const {
  const float mm = skeleton->hand_scale / 1000;
  HandSensors all;
  std::size_t count = 0;
  for (const Finger finger : fingers) {
    for (const Sphere& sphere : sensors(finger, wrist, shape[finger])) all[count++] = sphere;
  }
  for (const auto& [x, y, z, radius] : skeleton->hands[side].palm) {
    all[count++] = {wrist * Vec3(Vec3(-sign(side) * x, y, z) * mm), radius * mm};
  }
  return all;
}

Sphere HandRig::bounds(const Transform& wrist) const {
  return {wrist * Vec3(Vec3(0, -0.015f, -0.075f) * skeleton->hand_scale),
          0.135f * skeleton->hand_scale};
}

Vec3 HandRig::hollow() const {
  return skeleton->hands[side].hollow_mm.cwiseProduct(Vec3(-sign(side), 1, 1)) *
         (skeleton->hand_scale / 1000);
}

}  // namespace umwelt
