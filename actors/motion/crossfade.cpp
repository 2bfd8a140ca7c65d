#include "actors/motion/crossfade.hpp"

#include "body/clip/limbs.hpp"
#include "core/spring.hpp"

namespace umwelt {
namespace {

constexpr float dying_away_s = 0.06f;

Quat turn_in_parent(const WantedPose& body, Joint which) {
  const Transform& parent = which == Joint::hips ? body.ground : body.pose[parent_of(which)];
  return parent.rotation.conjugate() * body.pose[which].rotation;
}

}  // namespace

void Crossfade::begin(const WantedPose& before, const WantedPose& last, float duration_s) {
  elapsed_s_ = 0;
  duration_s_ = duration_s;
  joints_.clear();
  for (const Joint which : joints_of(part_)) {
    const Quat turn = turn_in_parent(last, which);
    joints_.push_back({turn, rotation_vector(turn * turn_in_parent(before, which).conjugate())});
  }
  hips_ = last.ground.inverse() * last.pose[Joint::hips].position;
  hands_ = last.hands;
  for (const Side side : sides) steps_[side] = {last.pose[joint(side, Limb::foot)]};
}

/// Keeps to the way round that it first took, even if the other becomes the shorter.
Quat Crossfade::turn_toward(Turning& turning, const Quat& goal, float share) {
  turning.spin_rad *= 1 - ease_per_tick(dying_away_s);
  turning.turn = from_rotation_vector(turning.spin_rad) * turning.turn;
  Quat gap = goal * turning.turn.conjugate();
  if (gap.dot(turning.gap) < 0) gap.coeffs() *= -1;
  turning.gap = gap;
  if (gap.vec().norm() < 1e-6f) return goal;
  const float angle_rad = 2 * std::atan2(gap.vec().norm(), gap.w());
  return about(gap.vec().normalized(), angle_rad * share) * turning.turn;
}

/// One foot after the other, and first the one that is, or is wanted, higher or further away.
void Crossfade::plan_steps(const Pose& goal) {
  std::array<float, 2> way_m{};
  std::array<float, 2> urgency{};
  for (const Side side : sides) {
    const Vec3& from = steps_[side].from.position;
    const Vec3& to = goal[joint(side, Limb::foot)].position;
    way_m[side] = horizontal(to - from).norm();
    urgency[side] = way_m[side] + 4 * (from.y() + to.y());
  }
  const Side first = urgency[left] > urgency[right] ? left : right;
  float start_s = 0;
  for (const Side side : {first, other(first)}) {
    const float size = smoothstep(0.01f, 0.1f, way_m[side]);
    Step& step = steps_[side];
    step.start_s = start_s * size;
    step.end_s = step.start_s + duration_s_ * mix(0.2f, 0.53f, size);
    step.height_m = 0.04f * size;
    start_s = 0.88f * step.end_s;
  }
}

void Crossfade::step_feet(const Skeleton& skeleton, const Pose& goal, Pose& pose) const {
  for (const Side side : sides) {
    const Step& step = steps_[side];
    const Joint foot = joint(side, Limb::foot);
    const Joint toes = joint(side, Limb::toes);
    const float t = saturate((elapsed_s_ - step.start_s) / (step.end_s - step.start_s));
    Transform ankle = mix(step.from, goal[foot], smoothstep(0.05f, 0.95f, t));
    ankle.position.y() += step.height_m * smoothstep(0.5f, 0, std::abs(t - 0.5f));
    const Quat toes_turn = pose[foot].rotation.conjugate() * pose[toes].rotation;
    reach_keeping_bend(skeleton, pose, joint(side, Limb::upper_leg), ankle);
    attach(skeleton, pose, toes, ankle.rotation * toes_turn);
  }
}

void Crossfade::step(const Skeleton& skeleton, const WantedPose& goal, WantedPose& wanted) {
  const bool fades = !is_over();
  if (fades && part_ == legs_part && elapsed_s_ == 0) plan_steps(goal.pose);
  if (fades) elapsed_s_ += tick_s;
  const float share = fades ? smoothstep(0, duration_s_, elapsed_s_) : 1;

  for (std::size_t i = 0; const Joint which : joints_of(part_)) {
    Quat turn = turn_in_parent(goal, which);
    if (fades) turn = turn_toward(joints_[i++], turn, share);
    if (which == Joint::hips) {
      const Vec3 hips = goal.ground.inverse() * goal.pose[which].position;
      wanted.pose[which] = {wanted.ground * mix(hips_, hips, share),
                            (wanted.ground.rotation * turn).normalized()};
    } else {
      attach(skeleton, wanted.pose, which,
             (wanted.pose[parent_of(which)].rotation * turn).normalized());
    }
  }
  if (fades && part_ == legs_part) step_feet(skeleton, goal.pose, wanted.pose);
  for (const Side side : sides) {
    if (part_ == arm_part(side)) wanted.hands[side] = mix(hands_[side], goal.hands[side], share);
  }
}

}  // namespace umwelt
