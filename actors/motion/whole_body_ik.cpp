#include "actors/motion/whole_body_ik.hpp"

#include "body/limb_ik.hpp"

namespace umwelt {
namespace {

/// One way in which the trunk can move. Lengths are for a figure of scale 1.
struct Freedom {
  float Posture::* value;
  bool is_length;
  float easy;  ///< This much of it is as uncomfortable as that much of any other.
  float least;
  float most;
};
constexpr std::array<Freedom, 6> freedoms{{
    {&Posture::lean_rad, false, radians(38), radians(-6), radians(68)},
    {&Posture::bend_rad, false, radians(9), radians(-25), radians(25)},
    {&Posture::twist_rad, false, radians(30), radians(-40), radians(40)},
    {&Posture::crouch_m, true, 0.13f, 0, 0.56f},
    {&Posture::setback_m, true, 0.07f, -0.05f, 0.28f},
    {&Posture::sway_m, true, 0.03f, -0.08f, 0.08f},
}};

/// The freedoms, each in units of what is easy.
using Amounts = Eigen::Matrix<float, freedoms.size(), 1>;
/// In order of priority: the centre of mass along Z and X, then each wrist's distance.
using Measures = Eigen::Vector4f;

/// On her heels. She goes lower for this than she would to reach something.
constexpr float deepest_squat_m = 0.68f;

constexpr float trunk_mass_share = 0.5f;
constexpr float head_mass_share = 0.08f;
constexpr float arm_mass_share = 0.05f;
constexpr float leg_mass_share = 0.16f;

Posture posture_of(const Amounts& amounts, float scale) {
  Posture posture;
  for (int i = 0; i < amounts.size(); ++i) {
    posture.*freedoms[i].value =
        amounts[i] * freedoms[i].easy * (freedoms[i].is_length ? scale : 1);
  }
  return posture;
}

/// Whoever bends her knees also leans forward over them, and whoever bows puts her hips back.
Amounts amounts_of(const Poise& poise, float scale) {
  const float crouch_m = poise.crouch_m / scale;
  const Posture posture{.lean_rad = 2.5f * crouch_m + poise.bow_rad,
                        .twist_rad = poise.twist_rad,
                        .crouch_m = crouch_m,
                        .setback_m = 0.6f * crouch_m + 0.13f * poise.bow_rad};
  Amounts amounts;
  for (int i = 0; i < amounts.size(); ++i) {
    const auto& [value, is_length, easy, least, most] = freedoms[i];
    const float limit = value == &Posture::crouch_m ? deepest_squat_m : most;
    amounts[i] = std::clamp(posture.*value, least, limit) / easy;
  }
  return amounts;
}

/// The limbs are not solved here: a leg is taken as a knee that goes forward as the hip comes down.
Measures measure(const Skeleton& skeleton, const WristGoals& wrists, const Amounts& amounts,
                 Pose& pose) {
  const Posture posture = posture_of(amounts, skeleton.scale);
  pose_trunk(skeleton, {}, posture, pose);
  const auto on_chest = [&](Joint which) -> Vec3 {
    return pose[Joint::upper_chest] *
           Vec3(skeleton.rest[which].position - skeleton.rest[Joint::upper_chest].position);
  };
  const Vec3 legs = pose[Joint::hips].position * 0.55f + forward() * (0.38f * posture.crouch_m);
  Vec3 centre = trunk_mass_share * pose[Joint::chest].position +
                head_mass_share * on_chest(Joint::head) + 2 * leg_mass_share * legs;
  Measures measures;
  for (const Side side : sides) {
    const Vec3 shoulder = on_chest(joint(side, Limb::upper_arm));
    const Vec3 arm = wrists[side].value_or(shoulder) - shoulder;
    centre += arm_mass_share * (shoulder + 0.45f * clamp_length(arm, arm_length_m(skeleton)));
    measures[side == right ? 2 : 3] = arm.norm();
  }
  measures.head<2>() = Vec2(centre.z(), centre.x());
  return measures;
}

/// The tasks, made linear about the present posture. Each measure must end within its range.
struct Linearised {
  Measures now;
  Measures least;
  Measures most;
  Eigen::Matrix<float, freedoms.size(), 4> gradients;
};

/// Starts from `wished`, and meets each task that has a target by moving only in ways that are
/// free and that leave the tasks before it alone.
Amounts meet_in_order(const Linearised& tasks, const std::array<std::optional<float>, 4>& targets,
                      Amounts wished, const Amounts& is_free) {
  constexpr float damping = 1e-4f;
  Eigen::Matrix<float, freedoms.size(), freedoms.size()> null_space = is_free.asDiagonal();
  for (int task = 0; task < 4; ++task) {
    if (!targets[task]) continue;
    const Amounts way = null_space * tasks.gradients.col(task);
    const float error = *targets[task] - tasks.now[task] - tasks.gradients.col(task).dot(wished);
    wished += way * (error / (way.squaredNorm() + damping));
    null_space -= way * way.transpose() / (way.squaredNorm() + 1e-9f);
  }
  return wished;
}

/// One step. Tasks and limits are inequalities: whichever the step would break is made to bind, and
/// the step is worked out again, until it breaks no more.
Amounts improve(const Linearised& tasks, const Amounts& amounts, const Amounts& at_ease,
                Amounts is_free) {
  Amounts wished = 0.6f * (at_ease - amounts);
  std::array<std::optional<float>, 4> targets;
  while (true) {
    const Amounts change = meet_in_order(tasks, targets, wished, is_free);
    bool broke = false;
    for (int task = 3; task >= 0 && !broke; --task) {
      const float foreseen = tasks.now[task] + tasks.gradients.col(task).dot(change);
      const float allowed = std::clamp(foreseen, tasks.least[task], tasks.most[task]);
      broke = !targets[task] && allowed != foreseen;
      if (broke) targets[task] = allowed;
    }
    for (int i = 0; i < amounts.size() && !broke; ++i) {
      const auto& [value, is_length, easy, least, most] = freedoms[i];
      const float allowed = std::clamp(amounts[i] + change[i], least / easy, most / easy);
      broke = is_free[i] != 0 && allowed != amounts[i] + change[i];
      if (!broke) continue;
      is_free[i] = 0;
      wished[i] = allowed - amounts[i];
    }
    if (!broke) return change;
  }
}

}  // namespace

Posture posture_to_reach(const Skeleton& skeleton, const WristGoals& wrists, const Poise& poise,
                         bool seated) {
  constexpr int iterations = 6;
  constexpr float nudge = 0.02f;
  constexpr float longest_step = 1.5f;
  // The weight stays between the heels and the balls of the feet, and the elbows a little bent.
  const float reach_m = 0.92f * arm_length_m(skeleton);
  Linearised tasks{.least = Measures(-0.085f, -0.04f, -1, -1) * skeleton.scale,
                   .most = {0.02f * skeleton.scale, 0.04f * skeleton.scale, reach_m, reach_m}};
  Amounts is_free = Amounts::Ones();
  if (seated) {
    tasks.least.head<2>().setConstant(-1);
    tasks.most.head<2>().setConstant(1);
    for (int i = 0; i < is_free.size(); ++i) is_free[i] = freedoms[i].is_length ? 0 : 1;
  }
  Pose pose;
  const Amounts at_ease = amounts_of(poise, skeleton.scale).cwiseProduct(is_free);
  Amounts amounts = at_ease;
  for (int iteration = 0; iteration < iterations; ++iteration) {
    tasks.now = measure(skeleton, wrists, amounts, pose);
    if (iteration == 0 && tasks.now.tail<2>().maxCoeff() <= reach_m) break;
    for (int i = 0; i < amounts.size(); ++i) {
      const Amounts nudged = amounts + Amounts::Unit(i) * nudge;
      tasks.gradients.row(i) = (measure(skeleton, wrists, nudged, pose) - tasks.now) / nudge;
    }
    // Asking for a little at a time keeps a goal far out of reach from flinging the body about.
    tasks.most.tail<2>() = (tasks.now.tail<2>().array() - 0.3f * skeleton.scale).max(reach_m);
    const Amounts change = improve(tasks, amounts, at_ease, is_free);
    amounts += change * std::min(1.0f, longest_step / std::max(change.norm(), 1e-6f));
  }
  return posture_of(amounts, skeleton.scale);
}

Vec3 centre_of_mass(const Pose& pose) {
  Vec3 centre =
      trunk_mass_share * pose[Joint::chest].position + head_mass_share * pose[Joint::head].position;
  for (const Side side : sides) {
    const auto at = [&](Limb limb) -> const Vec3& { return pose[joint(side, limb)].position; };
    centre += arm_mass_share *
              (0.3f * at(Limb::upper_arm) + 0.45f * at(Limb::lower_arm) + 0.25f * at(Limb::hand));
    centre += leg_mass_share *
              (0.35f * at(Limb::upper_leg) + 0.43f * at(Limb::lower_leg) + 0.22f * at(Limb::foot));
  }
  return centre;
}

}  // namespace umwelt
