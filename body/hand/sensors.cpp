#include "body/hand/sensors.hpp"

namespace umwelt {
namespace {

// Millimetres, fitted inside the built-in skin. The palm's are for the left hand.
struct FingerFlesh {
  float last_link_mm;
  std::array<float, sensors_per_finger> radius_mm;
};
constexpr std::array<FingerFlesh, 5> finger_flesh{{{19, {14, 11.4f, 10, 8.3f}},
                                                   {15.5f, {9.3f, 8.8f, 7.8f, 6.8f}},
                                                   {16.8f, {9.4f, 8.9f, 7.9f, 6.8f}},
                                                   {15.7f, {8.9f, 8.4f, 7.5f, 6.5f}},
                                                   {12.6f, {8, 7.6f, 6.8f, 5.9f}}}};
constexpr std::array<std::array<float, 4>, hand_sensor_count - first_palm_sensor> palm_flesh{
    {{22, -2, -80, 11.5f},
     {0, -2, -82, 11.5f},
     {-21, -3, -76, 11},
     {14, 0, -54, 13},
     {-2, 0, -56, 13},
     {-18, -6, -48, 13},
     {6, -2, -26, 16},
     {-12, -4, -24, 15},
     {0, 0, 0, 18}}};

}  // namespace

std::string sensor_name(Side side, int sensor) {
  if (sensor >= first_palm_sensor) return name_of(joint(side, Limb::hand));
  return name_of(
      joint(side, fingers[digit_of(sensor)], link_of_finger_sensor[sensor % sensors_per_finger]));
}

FingerSensors HandRig::sensors(Finger finger, const Transform& wrist,
                               const FingerShape& shape) const {
  const float mm = skeleton->hand_scale / 1000;
  const auto& [last_link_mm, radius_mm] = finger_flesh[finger];
  const auto links = finger_frames(*skeleton, side, finger, wrist, shape);
  return {{{mix(links[0].position, links[1].position, 0.55f), radius_mm[0] * mm},
           {links[1].position, radius_mm[1] * mm},
           {links[2].position, radius_mm[2] * mm},
           {links[2] * Vec3(0, 0, -last_link_mm * mm), radius_mm[3] * mm}}};
}

HandSensors HandRig::sensors(const Transform& wrist, const HandShape& shape) const {
  const float mm = skeleton->hand_scale / 1000;
  HandSensors all;
  std::size_t count = 0;
  for (const Finger finger : fingers) {
    for (const Sphere& sphere : sensors(finger, wrist, shape[finger])) all[count++] = sphere;
  }
  for (const auto& [x, y, z, radius] : palm_flesh) {
    all[count++] = {wrist * Vec3(Vec3(-sign(side) * x, y, z) * mm), radius * mm};
  }
  return all;
}

Sphere HandRig::bounds(const Transform& wrist) const {
  return {wrist * Vec3(Vec3(0, -0.015f, -0.075f) * skeleton->hand_scale),
          0.12f * skeleton->hand_scale};
}

Vec3 HandRig::hollow() const {
  return Vec3(-sign(side) * 0.008f, -0.042f, -0.088f) * skeleton->hand_scale;
}

}  // namespace umwelt
