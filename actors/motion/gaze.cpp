#include "actors/motion/gaze.hpp"

namespace umwelt {
namespace {

constexpr float saccade_radps = radians(500);
constexpr float eye_yaw_limit_rad = radians(38);
constexpr float eye_pitch_limit_rad = radians(30);
constexpr float neck_yaw_limit_rad = radians(62);

}  // namespace

void pose_head(const Skeleton& skeleton, Pose& pose, const Quat& rotation) {
  attach(skeleton, pose, Joint::neck, slerp(pose[Joint::upper_chest].rotation, rotation, 0.45f));
  attach(skeleton, pose, Joint::head, rotation);
  for (const Side side : sides) attach_turned(skeleton, pose, joint(side, Limb::eye));
}

Gaze::Gaze(float yaw_rad) : head_yaw_rad_(yaw_rad), line_of_sight_(heading(yaw_rad)) {}

void Gaze::step(const Skeleton& skeleton, const Transform& ground,
                const std::optional<Vec3>& target, float head_turn_rad, Pose& pose,
                const HeadCarriage& carriage) {
  const auto head_rotation = [&]() -> Quat {
    return about_y(head_yaw_rad_.value + head_turn_rad + carriage.head_rad.y()) *
           about_x(head_pitch_rad_.value + carriage.head_rad.x()) * about_z(carriage.head_rad.z());
  };
  pose_head(skeleton, pose, head_rotation());
  const Vec3 to_target =
      target ? Vec3(*target - between_eyes(pose).position)
             : ground.rotation * Vec3(0, -0.5f - 4 * std::tan(carriage.downcast_rad), -4);

  const float body_yaw_rad = yaw_of(ground.rotation * forward());
  const float chest_yaw_rad = yaw_of(pose[Joint::upper_chest].rotation * Vec3::UnitX()) + pi / 2;
  const float chest_pitch_rad = pitch_of(pose[Joint::upper_chest].rotation * forward());
  const float aside_rad = wrap_angle(yaw_of(to_target) - body_yaw_rad);
  twist_rad_ = std::copysign(radians(24) * smoothstep(0.4f, 1.8f, std::abs(aside_rad)), aside_rad);

  // Both angles are unwound about the chest, so the head never goes round by the back.
  const float chest_twist_rad = wrap_angle(chest_yaw_rad - body_yaw_rad);
  head_yaw_rad_.value =
      chest_yaw_rad + std::clamp(wrap_angle(head_yaw_rad_.value - chest_yaw_rad),
                                 -1.2f * neck_yaw_limit_rad, 1.2f * neck_yaw_limit_rad);
  const float goal_yaw_rad = chest_yaw_rad + std::clamp(0.85f * aside_rad - chest_twist_rad,
                                                        -neck_yaw_limit_rad, neck_yaw_limit_rad);
  // A wide turn takes longer, which keeps the head under about 300° a second.
  head_yaw_rad_.follow(goal_yaw_rad, 0.42f + 0.25f * std::abs(goal_yaw_rad - head_yaw_rad_.value));
  head_pitch_rad_.follow(std::clamp(0.68f * pitch_of(to_target), chest_pitch_rad - radians(48),
                                    chest_pitch_rad + radians(45)),
                         0.42f);
  const Quat head = head_rotation();
  pose_head(skeleton, pose, head);

  const Vec3 to_spot = carriage.eyes_rad.isZero()
                           ? to_target
                           : Vec3(about_y(yaw_of(to_target) + carriage.eyes_rad.y()) *
                                  about_x(pitch_of(to_target) + carriage.eyes_rad.x()) * forward());
  const Vec3 jump = rotation_vector(rotation_between(line_of_sight_, to_spot));
  const Vec3 in_head =
      head.conjugate() *
      (from_rotation_vector(clamp_length(jump, saccade_radps * tick_s)) * line_of_sight_);
  eye_pitch_rad_ = std::clamp(pitch_of(in_head), -eye_pitch_limit_rad, eye_pitch_limit_rad);
  line_of_sight_ = head *
                   about_y(std::clamp(yaw_of(in_head), -eye_yaw_limit_rad, eye_yaw_limit_rad)) *
                   about_x(eye_pitch_rad_) * forward();
  error_rad_ = jump.norm();

  const Vec3 fixation =
      between_eyes(pose).position + line_of_sight_ * std::max(to_target.norm(), 0.4f);
  for (const Side side : sides) {
    Transform& eye = pose[joint(side, Limb::eye)];
    eye.rotation = look_along(fixation - eye.position, head * up());
  }
}

}  // namespace umwelt
