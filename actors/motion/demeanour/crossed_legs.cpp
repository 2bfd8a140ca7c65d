#include "actors/motion/demeanour/crossed_legs.hpp"

#include "body/seated_build.hpp"

namespace umwelt {

void cross_legs(const Skeleton& skeleton, float share, Pose& pose) {
  const auto at = [&](Side side, Limb limb) -> Vec3 { return pose[joint(side, limb)].position; };
  // Turns the leg from a joint down, so that the next joint lies toward a point.
  const auto aim = [&](Side side, Limb from, const Vec3& toward) {
    const int first = index_of(joint(side, from));
    const Transform pivot{at(side, from)};
    const Transform turn{.rotation =
                             rotation_between(pose.joints[first + 1].position - pivot.position,
                                              toward - pivot.position)};
    for (int i = first; i <= index_of(joint(side, Limb::toes)); ++i)
      pose.joints[i] = pivot * turn * pivot.inverse() * pose.joints[i];
  };
  const float scale = skeleton.scale;
  const Vec3 knees = mix(at(left, Limb::lower_leg), at(right, Limb::lower_leg), 0.5f);
  const Quat facing = about_y(yaw_of(knees - between_hips(pose)));

  // The lower knee comes in to bear the other, and its foot stays down.
  const Vec3 hip = at(left, Limb::upper_leg);
  const Transform ankle = pose[joint(left, Limb::foot)];
  const Transform inward{.rotation =
                             about((ankle.position - hip).normalized(), radians(-14) * share)};
  for (const Limb limb : {Limb::upper_leg, Limb::lower_leg})
    pose[joint(left, limb)] = Transform{hip} * inward * Transform{-hip} * pose[joint(left, limb)];

  // Up first, and then across.
  const Vec3 knee = at(right, Limb::lower_leg);
  const Vec3 shin = at(right, Limb::foot) - knee;
  const Vec3 way = at(left, Limb::lower_leg) + facing * Vec3(0.01f, 0.115f, 0) * scale - knee;
  const float across = smoothstep(0.3f, 1, share);
  aim(right, Limb::upper_leg,
      knee + horizontal(way) * across +
          up() * (way.y() * smoothstep(0, 0.55f, share) + 0.1f * scale * share * (1 - share)));
  const Vec3 hanging = facing * Vec3(-0.3f, -0.8f, -0.52f) * shin.norm();
  aim(right, Limb::lower_leg,
      at(right, Limb::lower_leg) + mix(shin, hanging, smoothstep(0.1f, 0.7f, share)));
  Transform& foot = pose[joint(right, Limb::foot)];
  const Quat toes = foot.rotation.conjugate() * pose[joint(right, Limb::toes)].rotation;
  foot.rotation *= about_x(radians(-35) * across);
  attach(skeleton, pose, joint(right, Limb::toes), foot.rotation * toes);
}

}  // namespace umwelt
