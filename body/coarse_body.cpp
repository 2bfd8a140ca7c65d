#include "body/coarse_body.hpp"

namespace umwelt {

std::vector<BodyPart> coarse_body(const Skeleton& skeleton) {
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
    for (const float x_mm : {-15.0f, 15.0f}) {
      lump(joint(side, Limb::hand), {x_mm / 2, 0, -15}, 17, {x_mm, 0, -75}, 16);
    }
    for (const Finger finger : fingers) {
      bone(joint(side, finger, 1), 10, 9);
      lump(joint(side, finger, 1), Vec3::Zero(), 9, {0, -4, -38}, 7);
    }
  }
  return parts;
}

}  // namespace umwelt
