#include "actors/motion/boxing/boxer.hpp"

#include <utility>

#include "body/limb_ik.hpp"

namespace umwelt {
namespace {

constexpr float pushing_off_mps2 = 6;
constexpr float turning_radps = radians(190);
constexpr float bounces_per_s = 1.7f;
/// Of a move of the head, and of a fist to a new place in the guard.
constexpr float evading_s = 0.24f;
constexpr float covering_s = 0.16f;

/// For a figure of scale 1.
Transform stance_print(Side side) {
  return side == left ? Transform{{-0.09f, 0, -0.15f}, about_y(radians(-18))}
                      : Transform{{0.14f, 0, 0.22f}, about_y(radians(-48))};
}

/// From the head's joint.
Vec3 guard_wrist(Side side, float guard) {
  const Vec3 high = side == left ? Vec3(-0.13f, -0.16f, -0.25f) : Vec3(0.12f, -0.15f, -0.13f);
  return mix(Vec3(0.16f * sign(side), -0.38f, -0.2f), high, guard);
}

}  // namespace

Boxer::Boxer(const Gait& gait) : shuffle_({gait.feet()[left].print, gait.feet()[right].print}) {
  for (const Side side : sides) fists_m_[side].value = guard_wrist(side, 1);
}

void Boxer::cue(const std::optional<Fighting>& asked) {
  is_asked_ = asked.has_value();
  asked_ = asked.value_or(Fighting{.opponent = asked_.opponent});
  ready_.follow(is_asked_ ? 1 : 0, 0.55f);
  const std::optional<Attack>& attack = asked_.attack;
  if (attack && std::exchange(last_attack_, attack->number) != attack->number)
    swings_.emplace_back(*attack);
  for (Swing& swing : swings_) swing.step(attack);
  std::erase_if(swings_, [](const Swing& swing) { return swing.is_over(); });
}

bool Boxer::is_done() const {
  return !is_asked_ && ready_.value < 0.004f && swings_.empty() && shuffle_.is_still();
}

const Swing* Boxer::kick() const {
  const auto found = std::ranges::find(swings_, Strike::kick,
                                       [](const Swing& swing) { return swing.attack().strike; });
  return found == swings_.end() ? nullptr : &*found;
}

void Boxer::carry(Travel& travel) const {
  const Vec3 wanted_mps = kick() != nullptr ? Vec3(Vec3::Zero()) : horizontal(asked_.velocity_mps);
  // What she has been given by a blow takes longer to lose than her own speed does.
  const float most_mps2 = travel.velocity_mps.norm() > 1.3f ? 3 : pushing_off_mps2;
  const Vec3 velocity_mps =
      travel.velocity_mps + clamp_length(wanted_mps - travel.velocity_mps, most_mps2 * tick_s);
  const float aside_rad = wrap_angle(yaw_of(asked_.opponent - travel.position) - travel.yaw_rad);
  const float turn_radps =
      is_asked_ ? std::clamp(7 * aside_rad, -turning_radps, turning_radps) * ready_.value : 0;
  travel = Travel::standing_on(
      {travel.position + velocity_mps * tick_s, about_y(travel.yaw_rad + turn_radps * tick_s)});
  travel.velocity_mps = velocity_mps;
}

Posture Boxer::stance(const Skeleton& skeleton) {
  const float scale = skeleton.scale;
  const float spring = 1 - asked_.weariness;
  bounce_rad_ = wrap_angle(bounce_rad_ + 2 * pi * bounces_per_s * mix(0.7f, 1, spring) * tick_s);
  Posture posture{.lean_rad = radians(12),
                  .crouch_m = 0.035f + 0.011f * spring * std::sin(bounce_rad_),
                  .setback_m = 0.045f,
                  .slump_rad = radians(9 + 5 * asked_.weariness),
                  .pelvis_yaw_rad = radians(-38),
                  .chest_yaw_rad = radians(-32)};
  for (const Swing& swing : swings_) posture = plus(posture, swing.posture(), 1);

  // The head is moved half by the trunk and half by the legs.
  const Vec3 shift = head_shift_m_.follow(asked_.head_shift_m / scale, evading_s);
  const float down_m = std::max(-shift.y(), 0.0f);
  posture.bend_rad -= 1.3f * shift.x();
  posture.sway_m += 0.35f * shift.x();
  posture.lean_rad += 1.2f * down_m - 1.1f * shift.z();
  posture.setback_m += 0.4f * shift.z() + 0.35f * down_m;
  posture.crouch_m += 0.8f * down_m + 0.15f * std::abs(shift.x());
  for (float* length : {&posture.crouch_m, &posture.setback_m, &posture.sway_m}) *length *= scale;
  return posture;
}

std::array<bool, 2> Boxer::pose_body(const Skeleton& skeleton, const Travel& travel,
                                     Posture posture, Pose& pose) {
  const Transform ground = travel.ground();
  const float ready = ready_.value;
  const Posture boxing = stance(skeleton);
  posture = plus(posture, boxing, ready);
  pose_trunk(skeleton, ground, posture, pose);

  std::array<Transform, 2> homes;
  for (const Side side : sides) {
    Transform own = stance_print(side);
    own.position *= skeleton.scale;
    homes[side] = is_asked_ ? ground * own : print_under(skeleton, side, ground, 0);
  }
  const Swing* kicking = kick();
  const auto lands =
      shuffle_.step(homes, travel.velocity_mps,
                    kicking != nullptr ? std::optional(kicking->attack().side) : std::nullopt);

  // The back heel is off the floor, and rises and turns out with the hips.
  const float driven = smoothstep(radians(-38), radians(5), boxing.pelvis_yaw_rad) * ready;
  std::array<Transform, 2> ankles;
  std::array<Quat, 2> toes;
  for (const Side side : sides) {
    Transform print = shuffle_.print(side);
    if (side == right) {
      const Vec3 ball = horizontal(skeleton.local[joint(side, Limb::toes)].position);
      print = print * Transform{ball, about_y(radians(36) * driven)} * Transform{-ball};
    }
    const float heel_rad = radians(side == right ? 14 * ready + 24 * driven : 3 * ready);
    ankles[side] = rolled_ankle(skeleton, print, -heel_rad);
    toes[side] = print.rotation;
  }
  const float least_m = std::max(least_sink_m(skeleton, pose[Joint::hips], ankles), 0.0f);
  sink_m_.value = std::max(sink_m_.follow(least_m, 0.25f), least_m);
  posture.sink_m += sink_m_.value;
  pose_trunk(skeleton, ground, posture, pose);

  if (kicking != nullptr) {
    const Side side = kicking->attack().side;
    const Transform out = kicking->ankle(ankles[side], ground, skeleton.scale);
    toes[side] = out.rotation * ankles[side].rotation.conjugate() * toes[side];
    ankles[side] = out;
  }
  for (const Side side : sides) solve_leg(skeleton, pose, side, ankles[side], toes[side]);
  return lands;
}

Fist Boxer::guard(const Skeleton& skeleton, const Transform& ground, Side side, const Pose& pose) {
  const Transform head{pose[Joint::head].position, ground.rotation};
  const std::optional<Vec3>& cover = asked_.covers[side];
  const Vec3 goal = cover ? Vec3(head.inverse() * *cover)
                          : Vec3(guard_wrist(side, asked_.guard) * skeleton.scale);
  return {head * fists_m_[side].follow(goal, cover ? covering_s : 2 * covering_s),
          ground.rotation * Vec3(0.2f * sign(side), -1, -0.15f),
          ground.rotation * Vec3(sign(side), 0, -0.5f)};
}

void Boxer::pose_arm(const Skeleton& skeleton, const Transform& ground, Side side, Pose& pose,
                     HandShape& hand) {
  Fist fist = guard(skeleton, ground, side, pose);
  for (const Swing& swing : swings_) {
    if (swing.attack().side == side && swing.attack().strike != Strike::kick)
      fist = swing.fist(fist, ground, skeleton.scale);
  }
  const Transform loose = pose[joint(side, Limb::hand)];
  const Vec3& elbow = pose[joint(side, Limb::lower_arm)].position;
  const Vec3 bent = elbow - mix(pose[joint(side, Limb::upper_arm)].position, loose.position, 0.5f);
  fist = mix({loose.position, bent.normalized(), fist.back}, fist, ready_.value);

  // Once to find the elbow, and again with the wrist straight.
  solve_arm(skeleton, pose, side, {fist.wrist, loose.rotation}, fist.elbow);
  const Quat straight = look_along(pose[joint(side, Limb::hand)].position - elbow, fist.back);
  solve_arm(skeleton, pose, side, {fist.wrist, slerp(loose.rotation, straight, ready_.value)},
            fist.elbow);
  hand = mix(hand, curled_hand(1), ready_.value);
}

}  // namespace umwelt
