#include "body/coarse_body.hpp"

#include <map>

#include "assets/primitives.hpp"
#include "body/hand/sensors.hpp"

namespace umwelt {
namespace {

std::vector<BodyPart> built_in_parts(const Skeleton& skeleton) {
  std::vector<BodyPart> parts;
  const auto lump = [&](Joint on, const Vec3& from_mm, float from_radius_mm, const Vec3& to_mm,
                        float to_radius_mm) {
    const float mm = skeleton.scale / 1000;
    parts.push_back({on, from_mm * mm, from_radius_mm * mm, to_mm * mm, to_radius_mm * mm});
  };
  const auto bone = [&](Joint to, float from_radius_mm, float to_radius_mm) {
    lump(parent_of(to), Vec3::Zero(), from_radius_mm,
         skeleton.local[to].position * (1000 / skeleton.scale), to_radius_mm);
  };
  lump(Joint::hips, {-50, 0, 10}, 105, {50, 0, 10}, 105);
  lump(Joint::spine, {-25, 50, 0}, 95, {25, 50, 0}, 95);
  lump(Joint::chest, {-35, 70, -5}, 105, {35, 70, -5}, 105);
  lump(Joint::upper_chest, {-85, 65, 10}, 78, {85, 65, 10}, 78);
  bone(Joint::head, 48, 44);
  lump(Joint::head, {0, 75, -5}, 95, {0, 5, -35}, 62);
  for (const Side side : sides) {
    bone(joint(side, Limb::lower_leg), 82, 54);
    bone(joint(side, Limb::foot), 54, 38);
    lump(joint(side, Limb::foot), {0, -45, 10}, 40, {0, -55, -140}, 30);
    bone(joint(side, Limb::lower_arm), 48, 38);
    bone(joint(side, Limb::hand), 38, 22);
  }
  return parts;
}

/// The capsules run through the hand's sensors.
void add_hand(const Skeleton& skeleton, Side side, std::vector<BodyPart>& parts) {
  const HandSensors sensors =
      HandRig{&skeleton, side}.sensors(skeleton.rest[joint(side, Limb::hand)], {});
  const auto join = [&](Joint on, int from, int to) {
    const Transform into_joint = skeleton.rest[on].inverse();
    parts.push_back({on, into_joint * sensors[from].centre, sensors[from].radius_m,
                     into_joint * sensors[to].centre, sensors[to].radius_m});
  };
  for (const int knuckle : {0, 1, 2})
    join(joint(side, Limb::hand), hand_sensor_count - 1, first_palm_sensor + knuckle);
  for (const Finger finger : fingers) {
    const int first = finger * sensors_per_finger;
    join(joint(side, finger, 0), first, first + 1);
    parts.back().from.z() = 0;
    join(joint(side, finger, 1), first + 1, first + 3);
  }
}

}  // namespace

std::vector<BodyPart> coarse_body(const Skeleton& skeleton) {
  std::vector<BodyPart> parts = skeleton.parts.empty() ? built_in_parts(skeleton) : skeleton.parts;
  for (const Side side : sides) add_hand(skeleton, side, parts);
  return parts;
}

std::vector<std::pair<Joint, CoarseMesh>> coarse_meshes(const Skeleton& skeleton) {
  std::map<Joint, CoarseMesh> meshes;
  for (const auto& [on, from, from_radius_m, to, to_radius_m] : coarse_body(skeleton)) {
    auto& [mesh, rough, error_m] = meshes[on];
    append(mesh, capsule_mesh(from, from_radius_m, to, to_radius_m));
    append(rough, rough_capsule_mesh(from, from_radius_m, to, to_radius_m));
    error_m = std::max(error_m, rough_capsule_error * std::max(from_radius_m, to_radius_m));
  }
  return {meshes.begin(), meshes.end()};
}

}  // namespace umwelt
