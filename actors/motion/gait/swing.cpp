#include "actors/motion/gait/swing.hpp"

namespace umwelt {
namespace {

/// Where the curves put the ankle of a swinging leg, over the ground: forward, up and pitch.
Vec3 by_the_curves(const Skeleton& skeleton, const Pace& pace, float t) {
  const float thigh_m = skeleton.length_to(joint(left, Limb::lower_leg));
  const float shin_m = skeleton.length_to(joint(left, Limb::foot));
  const float hip_rad = pace.at(Curve::hip, 1 + t);
  const float shin_rad = hip_rad - pace.at(Curve::knee, 1 + t);
  return {pace.speed_mps * pace.swing_s() * t + thigh_m * std::sin(hip_rad) +
              shin_m * std::sin(shin_rad),
          pace.leg_m * pace.at(Curve::bob, 1 + t) - thigh_m * std::cos(hip_rad) -
              shin_m * std::cos(shin_rad),
          pace.at(Curve::foot, 1 + t)};
}

/// How far the foot must rise for heel and toes to be `margin_m` over the ground.
float shortfall_m(const Skeleton& skeleton, const Transform& ankle, float ground_y,
                  float margin_m) {
  const float sole_y = -skeleton.rest[joint(left, Limb::foot)].position.y();
  const Vec3& ball = skeleton.local[joint(left, Limb::toes)].position;
  float most_m = 0;
  for (const auto& [point, radius_m] :
       {std::pair(Vec3(0, 0, 0), -sole_y * 0.85f), std::pair(ball, ball.y() - sole_y)}) {
    most_m = std::max(most_m, ground_y + margin_m + radius_m - (ankle * point).y());
  }
  return most_m;
}

/// The height that the ball of the foot must clear: a step's edge is rounded off into a ramp, so
/// that the foot is up before it gets there.
float edge_y(Surfaces terrain, const Vec3& ball, const Vec3& onward, float highest_y) {
  float y = -std::numeric_limits<float>::infinity();
  for (int i = -2; i <= 8; ++i) {
    const float ahead_m = 0.02f * static_cast<float>(i);
    const auto tread_y =
        height_under(terrain, horizontal(ball + onward * ahead_m) + up() * (highest_y - 0.2f));
    if (tread_y)
      y = std::max(y, std::min(*tread_y, highest_y) - 1.4f * std::max(ahead_m - 0.04f, 0.0f));
  }
  return y;
}

}  // namespace

void swing(const Skeleton& skeleton, const Pace& pace, Surfaces terrain, Foot& foot) {
  const Foot::Swing& left_from = *foot.swing;
  const float t = foot.stage - 1;
  const float eased = smoothstep(0, 1, t);
  const Vec3 way = foot.print.position - left_from.from.position;
  const Vec3 onward = horizontal(foot.print.rotation * forward()).normalized();
  const float stairs =
      smoothstep(0.05f, 0.15f, std::abs((foot.print.rotation.conjugate() * way).y()));

  // What the curves add to a plain glide, scaled to how much of a full stride this step is.
  const Vec3 first = by_the_curves(skeleton, pace, 0);
  const Vec3 last = by_the_curves(skeleton, pace, 1);
  const float full_m = std::max(pace.speed_mps * pace.cycle_s, 0.7f * skeleton.scale);
  const float stride =
      saturate(way.dot(onward) / full_m) * smoothstep(0, 0.5f, pace.striding) * (1 - stairs);
  const Vec3 flourish = (by_the_curves(skeleton, pace, t) - mix(first, last, eased)) * stride;

  const float landing_pitch_rad =
      std::max(last.z(), 0.0f) * stride * pace.style.blend(1, -0.5f, 0.1f, 0.1f);
  const Vec3 from = rolled_ankle(skeleton, left_from.from, left_from.from_pitch_rad).position;
  const Vec3 to = rolled_ankle(skeleton, foot.print, landing_pitch_rad).position;
  // Going up, the foot rises before it comes to the step; going down, it leaves the step first.
  const float risen = mix(eased,
                          way.y() > 0 ? smoothstep(-0.15f, 0.6f, t) * smoothstep(0, 0.1f, t)
                                      : smoothstep(0.18f, 0.92f, t),
                          stairs);
  const float travelled =
      mix(eased, way.y() > 0 ? smoothstep(0.18f, 1, t) : smoothstep(0, 0.85f, t), stairs);
  const float arc = 4 * t * (1 - t);
  Vec3 ankle = mix(from, to, travelled) + onward * flourish.x();
  ankle.y() = mix(from.y(), to.y(), risen) + flourish.y() * pace.style.blend(1, -0.25f, 0.2f, 0) +
              arc * skeleton.scale * (0.028f * (1 - stride) + 0.03f * stairs);

  const Quat flat = slerp(left_from.from.rotation, foot.print.rotation, eased);
  foot.pitch_rad = mix(left_from.from_pitch_rad, landing_pitch_rad, eased) + flourish.z();
  foot.ankle = {ankle, flat * about_x(foot.pitch_rad)};
  float ground_y = mix(left_from.from.position.y(), foot.print.position.y(), risen);
  if (stairs > 0) {
    const Vec3 ball = foot.ankle * skeleton.local[joint(left, Limb::toes)].position;
    ground_y =
        std::max(ground_y, edge_y(terrain, ball, onward,
                                  std::max(left_from.from.position.y(), foot.print.position.y())));
  }
  foot.ankle.position.y() += shortfall_m(skeleton, foot.ankle, ground_y, 0.02f * std::sqrt(arc)) *
                             mix(1, smoothstep(0, 0.2f, t) * smoothstep(0, 0.2f, arc), stairs);
  foot.toes = flat * about_x(foot.pitch_rad * smoothstep(0, 0.45f, t));
}

}  // namespace umwelt
