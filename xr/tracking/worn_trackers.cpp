#include "xr/tracking/worn_trackers.hpp"

#include "body/limb_ik.hpp"
#include "core/tracking.hpp"

namespace umwelt {
namespace {

constexpr double still_for_s = 1;
constexpr float still_within_m = 0.03f;
constexpr float askew_rad = radians(20);
/// From its joint. A chest's tracker is the furthest.
constexpr float furthest_mount_m = 0.3f;
/// Whoever stands this much taller than when a mounting was found was not standing straight then.
constexpr float taller_m = 0.04f;

/// Whether the head is level, and whatever is known of hands and feet is square to it.
bool stands_square(const Tracking& tracking, const BodySpots& trackers) {
  const Quat& head = tracking.head.rotation;
  const auto is_square = [&](const Transform& on_left, const Transform& on_right) {
    const Vec3 across = (on_right.position - on_left.position).normalized();
    return across.dot(head * Vec3::UnitX()) > std::cos(askew_rad);
  };
  const auto& [left_hand, right_hand] = tracking.hands;
  const std::optional<Transform>& left_foot = trackers[left_foot_spot];
  const std::optional<Transform>& right_foot = trackers[right_foot_spot];
  return (head * up()).y() > std::cos(askew_rad) &&
         (!left_hand.tracked || !right_hand.tracked ||
          is_square(left_hand.wrist, right_hand.wrist)) &&
         (!left_foot || !right_foot || is_square(*left_foot, *right_foot));
}

/// The joints of a figure that stands on the floor under the head, with its feet as far apart as
/// their trackers. The elbow of a bent arm could be anywhere, and is left out.
BodySpots standing_joints(const Tracking& tracking, const BodySpots& trackers, float floor_y) {
  Appearance figure{Figure::man, 1.7f};
  figure.height_m *= (tracking.head.position.y() - floor_y) /
                     between_eyes(make_skeleton(figure).rest).position.y();
  const Skeleton skeleton = make_skeleton(figure);
  Transform ground{Vec3::Zero(), about_y(facing_of(tracking.head.rotation))};
  ground.position = tracking.head.position - ground * between_eyes(skeleton.rest).position;
  Pose pose = rest_pose(skeleton, ground);
  for (const Side side : sides) {
    if (const std::optional<Transform>& tracker = trackers[foot_spot(side)]) {
      Transform ankle = skeleton.rest[joint(side, Limb::foot)];
      ankle.position.x() = (ground.inverse() * tracker->position).x();
      solve_leg(skeleton, pose, side, ground * ankle, ground.rotation);
    }
    solve_arm(skeleton, pose, side, tracking.hands[side].wrist);
  }
  BodySpots joints = spots_of(pose);
  for (const Side side : sides) {
    const TrackedHand& hand = tracking.hands[side];
    const Vec3 reach = hand.wrist.position - pose[joint(side, Limb::upper_arm)].position;
    if (!hand.tracked || reach.norm() < 0.95f * arm_length_m(skeleton))
      joints[elbow_spot(side)].reset();
  }
  return joints;
}

}  // namespace

bool WornTrackers::Stillness::lasts(const std::optional<Transform>& pose, double time_s) {
  if (!pose || !held || (pose->position - held->position).norm() > still_within_m ||
      pose->rotation.angularDistance(held->rotation) > askew_rad / 2) {
    held = pose;
    since_s = time_s;
  }
  return time_s - since_s >= still_for_s;
}

BodySpots WornTrackers::joints(const Tracking& tracking, const BodySpots& trackers, double time_s) {
  const float eyes_m = tracking.head.position.y() - floor_y_;
  const bool stands =
      head_.lasts(tracking.head_tracked ? std::optional(tracking.head) : std::nullopt, time_s) &&
      eyes_m > 1 && stands_square(tracking, trackers);
  std::optional<BodySpots> standing;
  BodySpots found;
  for (std::size_t spot = 0; spot < body_spot_count; ++spot) {
    Worn& worn = worn_[spot];
    const std::optional<Transform>& tracker = trackers[spot];
    const bool is_still = worn.stillness.lasts(tracker, time_s);
    if (!tracker) continue;
    worn.seen = true;
    if (stands && is_still && eyes_m > worn.eyes_m + taller_m) {
      if (!standing) standing = standing_joints(tracking, trackers, floor_y_);
      const std::optional<Transform>& at = (*standing)[spot];
      if (at && (at->position - tracker->position).norm() < furthest_mount_m) {
        worn.tracker_from_joint = tracker->inverse() * *at;
        worn.eyes_m = eyes_m;
      }
    }
    if (worn.tracker_from_joint) found[spot] = *tracker * *worn.tracker_from_joint;
  }
  return found;
}

bool WornTrackers::is_waiting() const {
  return std::ranges::any_of(
      worn_, [](const Worn& worn) { return worn.seen && !worn.tracker_from_joint; });
}

void WornTrackers::doubt() {
  head_ = {};
  for (Worn& worn : worn_) worn.eyes_m = 0;
}

}  // namespace umwelt
