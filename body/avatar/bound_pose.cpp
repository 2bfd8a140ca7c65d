#include "body/avatar/fitting.hpp"

namespace umwelt {
namespace {

/// Missing joints of the spine divide the gap between their neighbours as the usual ones do.
void bind_trunk(const Landmarks& landmarks, const Skeleton& usual, Pose& bound) {
  // Some files keep the hips on the ground, or far up the spine.
  const float legs_y = bound[joint(left, Limb::upper_leg)].position.y();
  bound[Joint::hips].position =
      up() * std::clamp(bound[Joint::hips].position.y(), legs_y, legs_y + 0.1f * usual.scale);
  const auto usual_y = [&](int i) { return usual.rest.joints[i].position.y(); };
  for (int i = 1; i < trunk_joint_count; ++i) {
    int above = i;
    while (!landmarks[joint_at(above)]) ++above;
    bound.joints[i].position =
        mix(bound.joints[i - 1].position, bound.joints[above].position,
            (usual_y(i) - usual_y(i - 1)) / (usual_y(above) - usual_y(i - 1)));
  }
}

Vec3 guess_eye(const SkinPoints& skin, const Skeleton& usual, const Transform& head, Side side) {
  const Box skull = extent_in(head, skin[Joint::head], 0.02f);
  if (skull.isEmpty()) return head * usual.local[joint(side, Limb::eye)].position;
  return head * Vec3(sign(side) * 0.2f * skull.sizes().x(), 0.35f * skull.max().y(),
                     0.75f * skull.min().z());
}

/// The foot is taken to be flat on the ground, but may be turned out.
void bind_leg(const Landmarks& landmarks, const SkinPoints& skin, const Skeleton& usual, Side side,
              Pose& bound) {
  const Joint foot = joint(side, Limb::foot);
  const Joint toes = joint(side, Limb::toes);
  const Vec3 ankle = bound[foot].position;
  const Vec3 pointing = horizontal(bound[toes].position - ankle);
  const bool points_ahead = landmarks[toes] && pointing.dot(forward()) > 0.04f * usual.scale;
  const float yaw_rad = points_ahead ? yaw_of(pointing) - yaw_of(usual.local[toes].position) : 0;
  bound[foot].rotation = bound[toes].rotation = about_y(yaw_rad);
  if (!points_ahead) {
    const Box shoe = extent_in(bound[foot], skin.of(foot, 2));
    Vec3 ball = usual.local[toes].position;
    if (!shoe.isEmpty())
      ball = Vec3(ball.x(), 0.8f * shoe.min().y(), std::min(0.65f * shoe.min().z(), ball.z() / 2));
    bound[toes].position = bound[foot] * ball;
  }
  // Some rigs put the toes' joint on the sole. Ours is in the middle of the flesh that bears
  // weight.
  const Joint arm = joint(side, Limb::upper_arm);
  const float size = bound[arm].position.y() / usual.rest[arm].position.y();
  bound[toes].position.y() =
      std::max(bound[toes].position.y(), size * usual.rest[toes].position.y());
  for (const Joint end : {joint(side, Limb::lower_leg), foot}) {
    Transform& bone = bound[parent_of(end)];
    const Quat twist = about_y(yaw_rad / 2);
    bone.rotation =
        rotation_between(twist * usual.local[end].position, bound[end].position - bone.position) *
        twist;
  }
}

/// A straight arm is taken to have come down from a T with its elbow pointing back. A bent one
/// shows its own hinge.
void bind_arm(Side side, Pose& bound) {
  Transform& upper = bound[joint(side, Limb::upper_arm)];
  Transform& lower = bound[joint(side, Limb::lower_arm)];
  const Vec3 to_elbow = (lower.position - upper.position).normalized();
  const Vec3 to_wrist = (bound[joint(side, Limb::hand)].position - lower.position).normalized();
  const Vec3 as_in_t = rotation_between(Vec3::UnitX() * sign(side), to_elbow) * up();
  const Vec3 hinge = to_elbow.cross(to_wrist) * sign(side);
  const float trust =
      smoothstep(0.2f, 0.5f, hinge.norm()) * smoothstep(0, 0.5f, hinge.normalized().dot(as_in_t));
  upper.rotation = look_along(to_elbow, mix(as_in_t, hinge.normalized(), trust));
  lower.rotation = rotation_between(to_elbow, to_wrist) * upper.rotation;
}

/// An arm that is modelled raised has its collarbone raised too, and the two come down together.
Quat collar_lift(Side side, const Pose& bound) {
  const float raised_rad = pitch_of(bound[joint(side, Limb::upper_arm)].rotation * forward());
  return about_z(sign(side) * radians(9) * smoothstep(radians(-45), 0, raised_rad));
}

/// As in `solve_arm`, the forearm takes half of the hand's roll.
void share_roll(Side side, Pose& bound) {
  Quat& forearm = bound[joint(side, Limb::lower_arm)].rotation;
  const Quat turn = forearm.conjugate() * bound[joint(side, Limb::hand)].rotation;
  forearm *= about_z(wrap_angle(2 * std::atan2(turn.z(), turn.w())) / 2);
}

}  // namespace

Pose bound_pose(const Landmarks& landmarks, const SkinPoints& skin, const Skeleton& usual) {
  Pose bound;
  for (int i = 0; i < joint_count; ++i)
    bound.joints[i].position = landmarks.positions[i].value_or(Vec3::Zero());
  bind_trunk(landmarks, usual, bound);
  for (const Side side : sides) {
    if (const Joint eye = joint(side, Limb::eye); !landmarks[eye])
      bound[eye].position = guess_eye(skin, usual, bound[Joint::head], side);
    if (const Joint shoulder = joint(side, Limb::shoulder); !landmarks[shoulder]) {
      const Vec3 arm = bound[joint(side, Limb::upper_arm)].position;
      bound[shoulder].position = Vec3(0.2f * arm.x(), arm.y(), arm.z());
    }
    bind_leg(landmarks, skin, usual, side, bound);
    bind_arm(side, bound);
    bound[joint(side, Limb::shoulder)].rotation = collar_lift(side, bound);
    bind_hand(landmarks, skin, usual, side, bound);
    share_roll(side, bound);
  }
  return bound;
}

}  // namespace umwelt
