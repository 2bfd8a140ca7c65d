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
  const float palm_m = 0.024f * rig.skeleton->hand_scale;
  for (const auto& [more_m, ink] :
       {std::pair(outline_m, palette::text()), std::pair(0.0f, palette::key_pointed_at())}) {
    diagram.slates.push_back(rod_between(hand.wrist.position,
                                         hand.wrist * Vec3(forward() * 2.5f * palm_m),
                                         palm_m + more_m, ink, diagram.reader));
    for (const Finger finger : fingers) {
      const FingerSensors along = rig.sensors(finger, hand.wrist, hand.shape[finger]);
      const auto add = [&](const Vec3& from, const Vec3& to, float radius_m) {
        diagram.slates.push_back(rod_between(from, to, radius_m + more_m, ink, diagram.reader));
      };
      add(mix(hand.wrist.position, along[0].centre, 0.15f), along[0].centre, along[0].radius_m);
      for (std::size_t i = 1; i < along.size(); ++i)
        add(along[i - 1].centre, along[i].centre, along[2].radius_m);
    }
  }
}

}  // namespace umwelt
