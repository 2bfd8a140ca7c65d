#include "body/clip/clip.hpp"

#include "body/clip/limbs.hpp"
#include "body/clip/series.hpp"
#include "body/limb_ik.hpp"
#include "body/seated_build.hpp"

namespace umwelt {
namespace {

constexpr float steadying_s = 0.3f;

/// A boxer stands side on and a walker looks about, so hips and head both have a say.
Vec3 facing_in(const Pose& pose) {
  const Vec3 rightward = pose[Joint::hips].rotation * Vec3::UnitX() +
                         pose[Joint::head].rotation * Vec3::UnitX() * 0.8f;
  return up().cross(rightward);
}

std::vector<Transform> ground_path(const Capture& capture) {
  std::vector<Vec3> places;
  std::vector<Vec3> facings;
  for (const Capture::Frame& frame : capture.frames) {
    places.push_back(horizontal(between_hips(frame.pose)));
    facings.push_back(facing_in(frame.pose));
  }
  const float reach = std::min(steadying_s / capture.frame_s, 200.0f);
  places = smoothed(places, reach);
  facings = smoothed(facings, reach);
  std::vector<Transform> path;
  path.reserve(places.size());
  for (std::size_t i = 0; i < places.size(); ++i) {
    path.push_back({places[i], about_y(yaw_of(facings[i]))});
  }
  return path;
}

/// From a joint's frame on this skeleton to that of a clip, whose bones lie exactly along an axis.
Quat straightening(const Skeleton& skeleton, Joint which) {
  for (const Side side : sides) {
    for (const Joint limb : {joint(side, Limb::upper_leg), joint(side, Limb::upper_arm)}) {
      if (which != limb && which != middle_of(limb)) continue;
      return rotation_between(skeleton.local[middle_of(which)].position,
                              is_leg(limb) ? Vec3(-up()) : forward());
    }
  }
  return Quat::Identity();
}

}  // namespace

ClipFrame Clip::at(double time_s) const {
  const double place = std::clamp(time_s / frame_s, 0.0, static_cast<double>(frames.size() - 1));
  const auto index = static_cast<std::size_t>(place);
  const auto t = static_cast<float>(place - static_cast<double>(index));
  const ClipFrame& a = frames[index];
  const ClipFrame& b = frames[std::min(index + 1, frames.size() - 1)];

  ClipFrame frame{mix(a.ground, b.ground, t), mix(a.pelvis, b.pelvis, t), a.turns};
  for (const Part part : all_parts) {
    for (const Joint which : joints_of(part)) {
      const int i = index_of(which);
      frame.turns[i] = slerp(a.turns[i], b.turns[i], t);
    }
  }
  for (const Side side : sides) {
    frame.hands[side] = mix(a.hands[side], b.hands[side], t);
    frame.feet[side] = {a.feet[side].planted && b.feet[side].planted,
                        mix(a.feet[side].lift, b.feet[side].lift, t),
                        mix(a.feet[side].bearing, b.feet[side].bearing, t)};
  }
  return frame;
}

bool Clip::is_cycle() const {
  const auto alike = [](const Quat& a, const Quat& b) { return a.angularDistance(b) < radians(2); };
  return std::ranges::equal(frames.front().turns, frames.back().turns, alike) &&
         (frames.front().pelvis - frames.back().pelvis).norm() < 0.01f;
}

Clip clip_of(const Capture& capture) {
  const Contacts contacts = find_foot_contacts(capture);
  const std::vector<Transform> path = ground_path(capture);
  Clip clip{.frame_s = capture.frame_s};
  clip.frames.reserve(path.size());
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Pose& pose = capture.frames[i].pose;
    const Vec3 pelvis_m = path[i].inverse() * between_hips(pose) - up() * contacts.floor_m[i];
    ClipFrame frame{.ground = {path[i].position / capture.leg_m, path[i].rotation},
                    .pelvis = pelvis_m / capture.leg_m - up() * ankle_height,
                    .hands = capture.frames[i].hands,
                    .feet = {contacts.feet[left][i], contacts.feet[right][i]}};
    frame.turns.fill(Quat::Identity());
    for (const Part part : all_parts) {
      for (const Joint which : joints_of(part)) {
        const Transform& parent = which == Joint::hips ? path[i] : pose[parent_of(which)];
        frame.turns[index_of(which)] = parent.rotation.conjugate() * pose[which].rotation;
      }
    }
    clip.frames.push_back(frame);
  }
  return clip;
}

Pose pose_of(const Skeleton& skeleton, const ClipFrame& frame, const Transform& ground) {
  Pose pose;
  std::array<Quat, joint_count> straight;
  straight[0] = ground.rotation * frame.turns[0];
  const Vec3 pelvis = frame.pelvis * leg_length_m(skeleton) +
                      up() * skeleton.rest[joint(left, Limb::foot)].position.y();
  pose[Joint::hips] = {ground * pelvis - straight[0] * between_hips(skeleton.local), straight[0]};
  for (const Part part : all_parts) {
    for (const Joint which : joints_of(part)) {
      if (which == Joint::hips) continue;
      const int i = index_of(which);
      straight[i] = (straight[index_of(parent_of(which))] * frame.turns[i]).normalized();
      attach(skeleton, pose, which, straight[i] * straightening(skeleton, which));
    }
  }
  return pose;
}

}  // namespace umwelt
