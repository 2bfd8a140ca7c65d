#include "body/clip/foot_pins.hpp"

#include "body/clip/limbs.hpp"
#include "body/limb_ik.hpp"

namespace umwelt {
namespace {

constexpr float most_knee_change_rad = radians(6);
constexpr float most_aside = 0.2f;  ///< In leg lengths, as is the next.
constexpr float most_shift = 0.15f;
constexpr float most_roll_rad = radians(7);
/// A planted foot pivots only when the clip's has turned further than this.
constexpr float turn_slack_rad = radians(7);
constexpr float letting_go_s = 0.3f;

/// A point of the foot that it rolls about, and how high that is when it does.
struct Pivot {
  Vec3 in_foot;
  float clearance_m;

  [[nodiscard]] float height_m(const Transform& ankle) const {
    return (ankle * in_foot).y() - clearance_m;
  }
};

Pivot ball_of(const Skeleton& skeleton, Side side) {
  const Joint toes = joint(side, Limb::toes);
  return {skeleton.local[toes].position, skeleton.rest[toes].position.y()};
}

Pivot heel_of(const Skeleton& skeleton, Side side) {
  const float ankle_m = skeleton.rest[joint(side, Limb::foot)].position.y();
  return {Vec3(0, -0.4f, 0.25f) * ankle_m, 0.6f * ankle_m};
}

float foot_yaw(const Quat& foot) { return yaw_of(up().cross(foot * Vec3::UnitX())); }

/// A slight tilt of a standing foot is noise.
Quat flattened(const Quat& foot, float bearing) {
  const Vec3 righting = rotation_vector(rotation_between(foot * up(), up()));
  const float share = bearing * smoothstep(radians(16), radians(3), righting.norm());
  return from_rotation_vector(righting * share) * foot;
}

float nearness_to_floor(const FootContact& contact) {
  return smoothstep(0.2f, 0.02f, contact.lift);
}

/// Toes stay on the floor as the heel rises.
Quat toes_of(const Quat& foot, const FootContact& contact) {
  const float heel_rise_rad = std::clamp(-pitch_of(foot * forward()), 0.0f, radians(65));
  return foot * about_x(heel_rise_rad * smoothstep(0.08f, 0, contact.lift));
}

}  // namespace

void FootPins::place_foot(const Skeleton& skeleton, Side side, const FootContact& contact,
                          float floor_m, const Transform& in_clip) {
  Foot& foot = feet_[side];
  const bool stays = contact.planted && foot.planted;
  const float leg_m = leg_length_m(skeleton);
  Transform ankle{in_clip.position, flattened(in_clip.rotation, contact.bearing)};
  if (stays) {
    const float back_rad = wrap_angle(foot_yaw(foot.ankle.rotation) - foot_yaw(ankle.rotation));
    foot.turn_rad = Spring<float>(std::clamp(back_rad, -turn_slack_rad, turn_slack_rad));
  } else {
    foot.turn_rad.follow(0, letting_go_s);
  }
  ankle.rotation = about_y(foot.turn_rad.value) * ankle.rotation;

  const Pivot ball = ball_of(skeleton, side);
  const Pivot heel = heel_of(skeleton, side);
  if (stays) {
    const Vec3& pivot =
        (heel.height_m(ankle) < ball.height_m(ankle) - 0.002f ? heel : ball).in_foot;
    foot.aside_m = Spring<Vec3>(
        clamp_length(horizontal(foot.ankle * pivot - ankle * pivot), most_aside * leg_m));
  } else {
    foot.aside_m.follow(Vec3::Zero(), letting_go_s);
  }
  ankle.position += foot.aside_m.value;

  // Near the floor a sole is as high as the performer's. Further up it goes with the pelvis.
  const float sole_m = std::min(heel.height_m(ankle), ball.height_m(ankle)) - floor_m;
  const float wanted_m =
      mix(sole_m + shift_m_.y(), contact.lift * leg_m, nearness_to_floor(contact));
  foot.sole_m = std::max(wanted_m, 0.0f);
  ankle.position.y() += foot.sole_m - sole_m;

  foot.lands = started_ && contact.planted && !foot.planted;
  foot.planted = contact.planted;
  foot.ankle = ankle;
}

/// Damped least squares on the pelvis's place and roll, from where they were a tick ago, so that
/// each leg reaches its foot with the clip's bend.
void FootPins::shift_pelvis(const Skeleton& skeleton, const std::array<FootContact, 2>& contacts,
                            Pose& pose) {
  const float kept = 1 - ease_per_tick(0.15f);
  shift_m_ *= kept;
  roll_rad_ *= kept;
  const Transform in_clip = pose[Joint::hips];
  const Vec3 roll_axis = in_clip.rotation * forward();
  const auto shifted = [&]() -> Transform {
    return {in_clip.position + shift_m_, about(roll_axis, roll_rad_) * in_clip.rotation};
  };

  using Change = Eigen::Vector4f;  // Of x, y, z and the roll.
  const Change ease(0.3f, 1, 0.3f, 20);
  std::array<Change, 2> lengthening;
  Vec2 short_m;
  Vec2 give;
  for (const Side side : sides) {
    const Joint leg = joint(side, Limb::upper_leg);
    const Vec3 hip = shifted() * skeleton.local[leg].position;
    const Vec3 up_leg = hip - feet_[side].ankle.position;
    const Vec3 along = up_leg.normalized();
    const float knee_rad = bend_rad(pose, leg);
    lengthening[side] << along, along.dot(roll_axis.cross(hip - shifted().position));
    short_m[side] = span_m(skeleton, leg, knee_rad) - up_leg.norm();
    const float bearing = contacts[side].bearing;
    const float load = bearing * bearing * bearing + 0.02f * nearness_to_floor(contacts[side]);
    give[side] = 0.03f * (1 + 5 * knee_rad * knee_rad) / (load + 1e-5f);
  }
  const auto coupling = [&](Side a, Side b) {
    return lengthening[a].dot(ease.cwiseProduct(lengthening[b])) + (a == b ? give[a] : 0);
  };
  const float determinant =
      coupling(left, left) * coupling(right, right) - coupling(left, right) * coupling(left, right);
  Change change = Change::Zero();
  for (const Side side : sides) {
    const Side far = other(side);
    const float push = coupling(far, far) * short_m[side] - coupling(side, far) * short_m[far];
    change += ease.cwiseProduct(lengthening[side]) * (push / determinant);
  }
  shift_m_ = clamp_length(shift_m_ + change.head<3>(), most_shift * leg_length_m(skeleton));
  roll_rad_ = std::clamp(roll_rad_ + change.w(), -most_roll_rad, most_roll_rad);
  pose[Joint::hips] = shifted();
}

Vec3 FootPins::ankle_reached(const Skeleton& skeleton, const Transform& hips, Side side,
                             float knee_rad) const {
  const Joint leg = joint(side, Limb::upper_leg);
  const Vec3 hip = hips * skeleton.local[leg].position;
  const Vec3 reach = feet_[side].ankle.position - hip;
  const float shortest_m = span_m(skeleton, leg, std::min(knee_rad + most_knee_change_rad, pi));
  const float longest_m = span_m(skeleton, leg, std::max(knee_rad - most_knee_change_rad, 0.0f));
  return hip + reach.normalized() * std::clamp(reach.norm(), shortest_m, longest_m);
}

void FootPins::step(const Skeleton& skeleton, const std::array<FootContact, 2>& contacts,
                    float floor_m, Pose& pose) {
  std::array<float, 2> knee_rad{};
  for (const Side side : sides) {
    place_foot(skeleton, side, contacts[side], floor_m, pose[joint(side, Limb::foot)]);
    knee_rad[side] = bend_rad(pose, joint(side, Limb::upper_leg));
  }
  started_ = true;
  shift_pelvis(skeleton, contacts, pose);

  // A leg that cannot shorten enough lifts the body, since the floor will not give.
  for (const Side side : {left, right, left, right}) {
    const Foot& foot = feet_[side];
    const Vec3 reached = ankle_reached(skeleton, pose[Joint::hips], side, knee_rad[side]);
    const float sunk_m = std::max(foot.ankle.position.y() - reached.y() - foot.sole_m, 0.0f);
    shift_m_.y() += sunk_m;
    pose[Joint::hips].position.y() += sunk_m;
  }
  for (const Side side : sides) {
    const Joint leg = joint(side, Limb::upper_leg);
    const Quat& foot = feet_[side].ankle.rotation;
    attach(skeleton, pose, leg, pose[leg].rotation);
    reach_keeping_bend(skeleton, pose, leg,
                       {ankle_reached(skeleton, pose[Joint::hips], side, knee_rad[side]), foot});
    attach(skeleton, pose, joint(side, Limb::toes), toes_of(foot, contacts[side]));
  }
}

}  // namespace umwelt
