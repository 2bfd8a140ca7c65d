#include "body/hand/grip_style.hpp"

namespace umwelt {
namespace {

constexpr int tip = sensors_per_finger - 1;
/// People open their hand about this much wider than the thing.
constexpr float opening_margin_m = 0.03f;
/// Each pad is sent past the middle, so that it finds a thing that is a little to one side.
constexpr float overshoot_m = 0.014f;

// Their thumbs are only where the search for a meeting starts.
constexpr HandShape pinch_met{in_degrees(62, 12, 6, 10), in_degrees(-5, 30, 56, 22),
                              in_degrees(3, 34, 66, 26), in_degrees(6, 50, 78, 40),
                              in_degrees(12, 46, 84, 44)};
constexpr HandShape pinch_wide{in_degrees(72, -6, 0, 6), in_degrees(-4, 4, 22, 10),
                               in_degrees(3, 8, 32, 14), in_degrees(6, 36, 72, 36),
                               in_degrees(12, 36, 80, 42)};
constexpr HandShape fingertips_met{in_degrees(70, 16, 6, 10), in_degrees(-6, 38, 44, 20),
                                   in_degrees(0, 36, 54, 24), in_degrees(7, 38, 52, 22),
                                   in_degrees(16, 46, 36, 16)};
constexpr HandShape fingertips_wide{in_degrees(76, -10, 0, 8), in_degrees(4, 0, 18, 12),
                                    in_degrees(0, 0, 22, 14), in_degrees(-2, 4, 22, 14),
                                    in_degrees(-4, 10, 20, 12)};
constexpr HandShape flat_palm{in_degrees(-8, 0, 0, 0), in_degrees(-5, 0, 8, 4),
                              in_degrees(0, 0, 10, 4), in_degrees(5, 0, 9, 4),
                              in_degrees(11, 0, 6, 4)};
constexpr HandShape cupped_palm{in_degrees(48, -8, -4, 0), in_degrees(-3, 30, 40, 18),
                                in_degrees(0, 30, 44, 20), in_degrees(3, 30, 42, 20),
                                in_degrees(6, 28, 36, 16)};

Sphere pad_of(const HandRig& rig, Finger finger, const FingerShape& shape) {
  return rig.sensors(finger, {}, shape)[tip];
}

/// Turns the thumb, from `start`, until its pad is at `goal`.
FingerShape thumb_at(const HandRig& rig, const Vec3& goal, FingerShape start) {
  constexpr float nudge_rad = 0.02f;
  constexpr int rounds = 12;
  const std::array<std::pair<float*, Vec2>, 4> joints{{{&start.spread_rad, {20, 82}},
                                                       {start.bend_rad.data(), {-14, 45}},
                                                       {&start.bend_rad[1], {0, 45}},
                                                       {&start.bend_rad[2], {5, 40}}}};
  for (int round = 0; round < rounds; ++round) {
    for (const auto& [angle_rad, limits_deg] : joints) {
      const Vec3 from = pad_of(rig, thumb, start).centre;
      *angle_rad += nudge_rad;
      const Vec3 way = (pad_of(rig, thumb, start).centre - from) / nudge_rad;
      const float turn_rad = 0.5f * way.dot(goal - from) / (way.squaredNorm() + 1e-3f);
      *angle_rad = std::clamp(*angle_rad - nudge_rad + turn_rad, radians(limits_deg[0]),
                              radians(limits_deg[1]));
    }
  }
  return start;
}

Vec3 facing_thumb(const HandRig& rig, const HandShape& shape, float on_middle_finger) {
  return mix(pad_of(rig, index_finger, shape[index_finger]).centre,
             pad_of(rig, middle_finger, shape[middle_finger]).centre, on_middle_finger);
}

float pads_thickness_m(const HandRig& rig) {
  return pad_of(rig, thumb, {}).radius_m + pad_of(rig, index_finger, {}).radius_m;
}

}  // namespace

GripStyles::GripStyles(const HandRig& rig)
    : rig_(rig),
      pinch_{pinch_met, pinch_wide, 0.15f},
      fingertips_{fingertips_met, fingertips_wide, 0.8f} {
  for (Jaws* jaws : {&pinch_, &fingertips_}) {
    const Vec3 meeting = facing_thumb(rig, jaws->met, jaws->on_middle_finger) +
                         Vec3(0, -0.2f, 0.98f) * pads_thickness_m(rig);
    jaws->met[thumb] = thumb_at(rig, meeting, jaws->met[thumb]);
    const Vec3 drawn_back = Vec3(-sign(rig.side) * 0.014f, -0.02f, 0.045f);
    jaws->wide[thumb] =
        thumb_at(rig, meeting + drawn_back * rig.skeleton->hand_scale, jaws->wide[thumb]);
  }
  const auto [thumb_pad, finger_pad] = pads(fingertips_, 1);
  span_m_ = (finger_pad - thumb_pad).norm() - pads_thickness_m(rig);
}

std::array<Vec3, 2> GripStyles::pads(const Jaws& jaws, float share) const {
  const HandShape shape = mix(jaws.met, jaws.wide, share);
  return {pad_of(rig_, thumb, shape[thumb]).centre,
          facing_thumb(rig_, shape, jaws.on_middle_finger)};
}

float GripStyles::share_for(const Jaws& jaws, float width_m) const {
  const auto gap_m = [&](float share) {
    const auto [thumb_pad, finger_pad] = pads(jaws, share);
    return (finger_pad - thumb_pad).norm() - pads_thickness_m(rig_);
  };
  // The gap grows nearly in step with the share.
  const float shut_m = gap_m(0);
  return std::min((width_m - shut_m) / (gap_m(1) - shut_m), 1.15f);
}

GripStyle GripStyles::fitted(GripStyle::Kind kind, const Jaws& jaws, float width_m) const {
  const float touching = share_for(jaws, width_m);
  const auto [thumb_pad, finger_pad] = pads(jaws, touching);
  const auto [thumb_nearing, finger_nearing] = pads(jaws, share_for(jaws, width_m + 0.01f));
  const Vec3 across = (finger_nearing - thumb_nearing).normalized();
  const Vec3 between = mix(thumb_pad, finger_pad, 0.5f);
  const Vec3 outward = between - rig_.sensors({}, jaws.met)[first_palm_sensor + 3].centre;
  const Vec3 approach = (outward - across * across.dot(outward)).normalized();
  return {kind,
          mix(jaws.met, jaws.wide, share_for(jaws, width_m + opening_margin_m)),
          mix(jaws.met, jaws.wide, touching),
          mix(jaws.met, jaws.wide, share_for(jaws, 0.4f * width_m - 2 * overshoot_m)),
          between - approach * (0.003f * rig_.skeleton->hand_scale),
          across,
          approach};
}

GripStyle GripStyles::fingertips(float width_m) const {
  return fitted(GripStyle::Kind::fingertips, fingertips_, width_m);
}

GripStyle GripStyles::pinch(float width_m) const {
  return fitted(GripStyle::Kind::pinch, pinch_, width_m);
}

GripStyle GripStyles::palm(float cup) const {
  const HandShape open = mix(flat_palm, cupped_palm, cup);
  HandShape closed = mix(open, curled_hand(1), 0.24f);
  closed[thumb] = {open[thumb].spread_rad + radians(18), {radians(20), radians(8), radians(6)}};
  const Sphere knuckle = rig_.sensors(middle_finger, {}, open[middle_finger])[cup > 0.3f ? 2 : 0];
  return {GripStyle::Kind::palm,
          open,
          open,
          closed,
          knuckle.centre - up() * knuckle.radius_m,
          -up(),
          -up()};
}

GripStyle GripStyles::wrap(float width_m) const {
  GripStyle style = open_wrap(rig_);
  const float slimness = smoothstep(0.07f, 0.01f, width_m / rig_.skeleton->hand_scale);
  style.touching = curled_hand(mix(0.18f, 0.6f, slimness));
  // Something slim has to lie deep in the hand, or the fingertips would meet it first.
  style.focus += Vec3(0, 0.02f, 0.012f) * (slimness * rig_.skeleton->hand_scale);
  return style;
}

GripStyle open_wrap(const HandRig& rig) {
  return {GripStyle::Kind::wrap, curled_hand(0),   curled_hand(0.2f), curled_hand(1),
          rig.hollow(),          {0, 0.6f, -0.8f}, hand_approach()};
}

}  // namespace umwelt
