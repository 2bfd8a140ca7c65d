#include "actors/motion/speech/gesturing_arm.hpp"

#include "body/limb_ik.hpp"
#include "core/spring.hpp"

namespace umwelt {
namespace {

constexpr float preparation_s = 0.55f;
/// With less time than this to get ready, preparation and stroke are one movement.
constexpr float least_preparation_s = 0.12f;
constexpr float least_lifting_s = 0.36f;
constexpr float longest_stroke_s = 0.25f;
constexpr float retraction_s = 0.8f;
/// The hand stays up for a gesture that is due within this time.
constexpr float lingering_s = 1.5f;

Vec3 mirrored(const Vec3& vector, Side side) {
  return {sign(side) * vector.x(), vector.y(), -vector.z()};
}

/// That from which hands' rotations are measured: ahead, with the palm inward.
Quat handshake(Side side) { return look_along(forward(), {sign(side), 0, 0}); }

/// Which way the elbow stands off the line from shoulder to wrist.
Vec3 pole_of(const Pose& pose, Side side) {
  const Vec3& shoulder = pose[joint(side, Limb::upper_arm)].position;
  const Vec3 line = (pose[joint(side, Limb::hand)].position - shoulder).normalized();
  const Vec3 elbow = pose[joint(side, Limb::lower_arm)].position - shoulder;
  return (elbow - line * line.dot(elbow)).normalized();
}

bool is_blocked(std::span<const Surface> furniture, const Vec3& from, const Vec3& to) {
  return (to - from).norm() > 0.01f &&
         cast(furniture, from, (to - from).normalized(), (to - from).norm() + 0.06f);
}

}  // namespace

void GesturingArm::pose(const Skeleton& skeleton, float time_s, float seated,
                        std::span<const Surface> furniture, Pose& pose, HandShape& shape) {
  if (cues_.empty() && this->share() == 0) return;
  aim(skeleton, time_s, seated, pose, furniture);
  const float share = saturate(this->share());
  if (share == 0) return;

  const Transform frame = frame_in(pose);
  const Transform gesture =
      frame *
      Transform{place_.head<3>(), from_rotation_vector(place_.segment<3>(3)) * handshake(side_)};
  Transform wrist = mix(pose[joint(side_, Limb::hand)], gesture, share);
  // The forearm swings about the elbow, and so clear of the hip and the lap.
  wrist.position += frame.rotation * Vec3(0, -0.1f * (1 - seated), -0.16f) * (share * (1 - share));
  const float longest_m =
      std::max((pose[joint(side_, Limb::hand)].position - frame.position).norm(),
               0.95f * arm_length_m(skeleton));
  wrist.position = frame.position + clamp_length(wrist.position - frame.position, longest_m);
  const Vec3 elbow_out = frame.rotation * Vec3(sign(side_) * 0.35f, -1, 0.45f).normalized();
  solve_arm(skeleton, pose, side_, wrist, mix(pole_of(pose, side_), elbow_out, share));
  limit_wrist(pose, side_);
  shape = mix(shape, shape_, share);
}

void GesturingArm::give_way(float time_s) {
  const float ahead_s = share() > 0.9f ? lingering_s : preparation_s;
  std::erase_if(cues_, [&](const Cue& cue) {
    return cue.accent.time_s < time_s + ahead_s + longest_stroke_s;
  });
}

Transform GesturingArm::frame_in(const Pose& pose) const {
  const float yaw_rad = yaw_of(pose[Joint::upper_chest].rotation * Vec3::UnitX()) + pi / 2;
  return {pose[joint(side_, Limb::upper_arm)].position, about_y(yaw_rad)};
}

GesturingArm::Place GesturingArm::place_of(const HandHold& hold, float arm_m, float seated) const {
  const Quat rotation = look_along(mirrored(hold.along, side_), -mirrored(hold.palm, side_));
  const float lift = 0.35f * seated * std::max(-hold.wrist.y() - 0.2f, 0.0f);
  Place place;
  place << mirrored(hold.wrist + up() * lift, side_) * arm_m,
      rotation_vector(rotation * handshake(side_).conjugate()), 1;
  return place;
}

void GesturingArm::aim(const Skeleton& skeleton, float time_s, float seated, const Pose& pose,
                       std::span<const Surface> furniture) {
  const float arm_m = arm_length_m(skeleton);
  const Transform frame = frame_in(pose);
  const auto stroke_of = [&](const Cue& cue) {
    const Vec3 toward = mirrored(frame.inverse() * cue.accent.place, side_) / arm_m;
    HandStroke stroke = stroke_for(cue.accent.kind, toward, cue.variety);
    stroke.from.wrist = mix(stroke.to.wrist, stroke.from.wrist, cue.size);
    return stroke;
  };
  while (!cues_.empty()) {
    const HandStroke stroke = stroke_of(cues_.front());
    const float due_s = cues_.front().accent.time_s - time_s;
    const Place from = place_of(stroke.from, arm_m, seated);
    const Place to = place_of(stroke.to, arm_m, seated);
    const bool must_move_on = cues_.size() > 1 && due_s < -0.06f &&
                              cues_[1].accent.time_s - time_s < stroke_of(cues_[1]).lasts_s + 0.3f;
    const Transform& resting = pose[joint(side_, Limb::hand)];
    const Vec3 knuckles = from_rotation_vector(to.segment<3>(3)) * forward() * 0.1f;
    if (due_s < -stroke.held_s || must_move_on ||
        is_blocked(furniture, resting * Vec3(0, 0, -0.08f),
                   frame * Vec3(to.head<3>() + knuckles))) {
      cues_.pop_front();
      continue;
    }
    const float ready_in_s = due_s - stroke.lasts_s;
    if (ready_in_s > (share() > 0.9f && retracting_s_ == 0 ? lingering_s : preparation_s)) break;

    if (share() == 0) {
      place_.head<6>() = (ready_in_s < least_lifting_s ? to : from).head<6>();
      shape_ = stroke.from.shape;
    }
    retracting_s_ = 0;
    std::optional<bool>& is_hurried = cues_.front().is_hurried;
    if (!is_hurried) is_hurried = ready_in_s < mix(least_lifting_s, least_preparation_s, share());
    const bool prepares = ready_in_s > -tick_s / 2 && !*is_hurried;
    shape_ = mix(shape_, prepares ? stroke.from.shape : stroke.to.shape, ease_per_tick(0.07f));
    if (prepares) return go_to(from, ready_in_s + tick_s);
    if (due_s > -tick_s / 2) return go_to(to, due_s + tick_s);
    // The hand springs back a little, and keeps to its place as the body moves.
    return go_to(to + 0.12f * (from - to), 0.25f);
  }

  if (share() == 0) return;
  Place rest = place_;
  rest[6] = 0;
  go_to(rest, retraction_s - retracting_s_);
  shape_ = mix(shape_, relaxed_hand(), ease_per_tick(0.3f));
  retracting_s_ += tick_s;
  if (retracting_s_ >= retraction_s) {
    place_[6] = retracting_s_ = 0;
    velocity_.setZero();
  }
}

void GesturingArm::go_to(const Place& goal, float in_s) {
  in_s = std::max(in_s, tick_s);
  const float t = tick_s / in_s;
  const Place way = goal - place_;
  place_ += way * (t * t * (3 - 2 * t)) + velocity_ * (tick_s * (1 - t) * (1 - t));
  velocity_ = way * (6 * t * (1 - t) / in_s) + velocity_ * ((1 - t) * (1 - 3 * t));
}

}  // namespace umwelt
