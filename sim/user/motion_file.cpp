#include "sim/user/motion_file.hpp"

#include "assets/user_file.hpp"
#include "body/clip/capture.hpp"
#include "body/spots.hpp"
#include "core/error.hpp"
#include "core/tracking.hpp"

namespace umwelt {
namespace {

bool has_head(const TrackingSample& sample) { return sample.tracking.head_tracked; }

/// What a headset and a body tracker would have tracked of the performer.
std::vector<TrackingSample> tracking_of(const Capture& capture) {
  const Skeleton ours = make_skeleton({});
  const Pose& rest = ours.rest;
  const Transform head_from_eyes = rest[Joint::head].inverse() * between_eyes(rest);
  std::vector<TrackingSample> samples;
  for (const auto& [pose, hands] : capture.frames) {
    Tracking tracking{true, pose[Joint::head] * head_from_eyes};
    for (const Side side : sides) {
      tracking.hands[side] = {true, pose[joint(side, Limb::hand)], hands[side]};
    }
    tracking.body = spots_of(pose);
    const Vec3 between_thighs = mix(pose[joint(left, Limb::upper_leg)].position,
                                    pose[joint(right, Limb::upper_leg)].position, 0.5f);
    tracking.body[hips_spot] = hips_over_thighs(ours, between_thighs, pose[Joint::hips].rotation);
    samples.push_back({static_cast<double>(samples.size()) * capture.frame_s, tracking});
  }
  return samples;
}

/// Whether a hand gets to that sample quickly, in one step that the steps round it do not go on
/// with. Spread over the ticks between, it would pass for a blow.
bool jumps(std::span<const TrackingSample> samples, std::size_t to, Side side) {
  constexpr float least_m = 0.12f;
  constexpr double longest_s = 0.05;
  const auto step_to = [&](std::size_t i) -> Vec3 {
    if (i == 0 || i >= samples.size()) return Vec3::Zero();
    return samples[i].tracking.hands[side].wrist.position -
           samples[i - 1].tracking.hands[side].wrist.position;
  };
  const Vec3 step = step_to(to);
  return step.norm() > least_m && samples[to].time_s - samples[to - 1].time_s < longest_s &&
         std::max(step.dot(step_to(to - 1)), step.dot(step_to(to + 1))) < 0.1f * step.squaredNorm();
}

}  // namespace

RecordedMotion::RecordedMotion(std::vector<TrackingSample> samples) : samples_(std::move(samples)) {
  for (auto& [time_s, tracking] : samples_) {
    tracking.head.rotation.normalize();
    for (TrackedHand& hand : tracking.hands) hand.wrist.rotation.normalize();
    for (std::optional<Transform>& spot : tracking.body) {
      if (spot) spot->rotation.normalize();
    }
  }
}

void RecordedMotion::place(const Transform& ground, const Vec3& eyes) {
  const Transform& head = std::ranges::find_if(samples_, has_head)->tracking.head;
  const Transform file_from_start{horizontal(head.position), about_y(facing_of(head.rotation))};
  const Transform world_from_start{{eyes.x(), ground.position.y(), eyes.z()}, ground.rotation};
  const Transform world_from_file = world_from_start * file_from_start.inverse();
  for (TrackingSample& sample : samples_) {
    sample.tracking = transformed(world_from_file, sample.tracking);
  }
}

Tracking RecordedMotion::at(double time_s) const {
  const double when_s = samples_.front().time_s + std::max(time_s, 0.0);
  const auto after = std::ranges::upper_bound(samples_, when_s, {}, &TrackingSample::time_s);
  const TrackingSample& before = *std::prev(after);
  if (after == samples_.end()) return before.tracking;
  Tracking between =
      mix(before.tracking, after->tracking,
          static_cast<float>((when_s - before.time_s) / (after->time_s - before.time_s)));
  for (const Side side : sides) {
    if (jumps(samples_, after - samples_.begin(), side))
      between.hands[side] = before.tracking.hands[side];
  }
  return between;
}

double RecordedMotion::duration_s() const {
  return samples_.back().time_s - samples_.front().time_s;
}

RecordedMotion read_motion(const UserSetup& user) {
  if (user.capture) return RecordedMotion(tracking_of(*user.capture));
  const std::filesystem::path& file = user.motion;
  std::vector<TrackingSample> samples =
      parse_user_csv(read_user_text(file, largest_user_csv_mb), file.string());
  if (std::ranges::none_of(samples, has_head)) {
    throw InputError({file.string()}, "there is no row in which the head is tracked");
  }
  return RecordedMotion(std::move(samples));
}

}  // namespace umwelt
