#include "body/figure/springs.hpp"

namespace umwelt {
namespace {

constexpr Tick longest_gap = ticks_per_second / 2;
constexpr float fastest_mps = 15;
constexpr float damping_ratio = 0.22f;
constexpr float air_drag_per_s = 0.8f;

float rate_of(const SpringBone& bone) { return 2 * pi / bone.period_s; }

/// Where the tip would settle. It was modelled hanging, so only a change in gravity moves it.
Vec3 hanging(const SpringBone& bone, const Transform& carrier) {
  const Vec3 gravity(0, -9.81f, 0);
  return carrier * bone.tip +
         (gravity - carrier.rotation * gravity) / std::pow(rate_of(bone), 2.0f);
}

/// The nearest point that the rod's length and reach allow.
Vec3 tethered(const SpringBone& bone, const Transform& carrier, const Vec3& point) {
  const Vec3 rod = (carrier.inverse() * point - bone.root).normalized();
  const Vec3 sway = bone.root + rod * (bone.tip - bone.root).norm() - bone.tip;
  return carrier * Vec3(bone.tip + clamp_length(sway, bone.reach_m));
}

}  // namespace

void Springs::step(Tip& tip, const SpringBone& bone, const Transform& carrier) {
  const float rate = rate_of(bone);
  const Vec3 carried_mps = (carrier * bone.tip - tip.carrier * bone.tip) / tick_s;
  const Vec3 pull = (hanging(bone, tip.carrier) - tip.position) * (rate * rate) +
                    (carried_mps - tip.velocity) * (2 * damping_ratio * rate) -
                    tip.velocity * air_drag_per_s;
  const Vec3 next = tethered(bone, carrier, tip.position + (tip.velocity + pull * tick_s) * tick_s);
  tip = {carrier, next, (next - tip.position) / tick_s};
}

const std::vector<Vec3>& Springs::follow(std::span<const SpringBone> bones,
                                         const Skeleton& skeleton, const Pose& pose, Tick tick) {
  if (tick == tick_) return sways_;
  const Tick gap = tick_ && tick > *tick_ && tick - *tick_ <= longest_gap ? tick - *tick_ : 0;
  tick_ = tick;
  tips_.resize(bones.size(), {{}, Vec3::Zero(), Vec3::Zero()});
  sways_.clear();
  for (std::size_t i = 0; i < bones.size(); ++i) {
    SpringBone bone = bones[i];
    bone.root *= skeleton.scale;
    bone.tip *= skeleton.scale;
    bone.reach_m *= skeleton.scale;
    const Joint joint = joint_at(static_cast<int>(bone.joint));
    const Transform now = pose[joint] * skeleton.rest[joint].inverse();
    Tip& tip = tips_[i];
    const Transform before = tip.carrier;
    if ((now * bone.root - before * bone.root).norm() >= fastest_mps * seconds_at(gap)) {
      tip = {now, tethered(bone, now, hanging(bone, now)), Vec3::Zero()};
    } else {
      // The carrier turns about the root, so that is the point to take in a straight line.
      const Transform pivot{bone.root};
      for (Tick done = 1; done <= gap; ++done) {
        const float share = static_cast<float>(done) / static_cast<float>(gap);
        step(tip, bone, mix(before * pivot, now * pivot, share) * pivot.inverse());
      }
    }
    sways_.emplace_back((now.inverse() * tip.position - bone.tip) / skeleton.scale);
  }
  return sways_;
}

}  // namespace umwelt
