#include "app/headset/ghost_hand.hpp"

#include "app/menu/colours.hpp"

namespace umwelt {

Slate rod_between(const Vec3& from, const Vec3& to, float radius_m, const Ink& ink,
                  const Reader& reader) {
  constexpr float point_m = 0.0005f;
  const Vec3 along = to - from;
  const Quat lying = look_along(along, reader.head.position - to) * about_x(-pi / 2);
  const float radius_pt = radius_m / point_m;
  const Eigen::AlignedBox2f strip(Vec2(-radius_pt, -along.norm() / point_m - radius_pt),
                                  Vec2(radius_pt, radius_pt));
  return {{from, lying}, point_m, {{strip, ink, radius_pt}}};
}

void draw_ghost_hand(const HandRig& rig, const TrackedHand& hand, Diagram& diagram) {
  constexpr float outline_m = 0.0015f;
  for (const auto& [more_m, ink] :
       {std::pair(outline_m, palette::text()), std::pair(0.0f, palette::key_pointed_at())}) {
    for (const Finger finger : fingers) {
      Sphere last{hand.wrist.position, 0.018f * rig.skeleton->hand_scale};
      for (const Sphere& sensor : rig.sensors(finger, hand.wrist, hand.shape[finger])) {
        diagram.slates.push_back(rod_between(last.centre, sensor.centre,
                                             (last.radius_m + sensor.radius_m) / 2 + more_m, ink,
                                             diagram.reader));
        last = sensor;
      }
    }
  }
}

}  // namespace umwelt
