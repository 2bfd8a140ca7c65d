#pragma once
#include <fmt/format.h>

#include <utility>

#include "actors/intent.hpp"
#include "body/coarse_body.hpp"
#include "body/seated_build.hpp"
#include "core/random.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt::test {

/// A thing called `seat`, given by its keys. Its bearing, and the actor's height and place, are
/// drawn by lot. She knows nothing, sits on it and walks away.
inline std::string sitting_scene(const std::string& seat, std::uint64_t seed,
                                 const std::string& actor_keys = "") {
  Random random(seed, "sitting");
  const std::array luck{random.uniform(-180, 180), random.uniform(-pi, pi), random.uniform(2, 3),
                        random.uniform(1.5f, 1.95f)};
  const Vec3 at = heading(luck[1]) * luck[2];
  return fmt::format(R"(format: 1
seed: {}
floor: [8, 8]
things:
  - {{name: seat, {}, yaw: {}}}
actors:
  - {{name: ada, at: [{}, {}], facing: [0, 0, 0], height: {}, {}
     do: [sit: {{on: seat, seconds: 2}}, walk_to: [{}, 0, {}]]}}
)",
                     seed, seat, luck[0], at.x(), at.z(), luck[3], actor_keys, at.x(), at.z());
}

/// She is to sit on whatever she finds in a real room.
inline std::string sitting_in_room(const std::filesystem::path& room, float height_m) {
  return fmt::format(R"(format: 1
room: "{}"
actors: [{{name: ada, height: {}, do: [sit: {{seconds: 2}}]}}]
)",
                     room.string(), height_m);
}

inline std::string box_seat(float height_m, float width_m = 0.45f) {
  return fmt::format("box: [{0}, {1}, {0}], at: [0, {2}, 0]", width_m, height_m, height_m / 2);
}

/// The lengths are from the last step of her turn until she stands again.
struct SittingTrial {
  bool all_done = false;
  std::string reason;  ///< Of the first task that failed, or else the first.
  double seated_s = 0;
  // Of the coarse pelvis and thighs, from the true surfaces.
  float deepest_m = 0;
  float highest_m = 0;       ///< While she is seated.
  float foot_slip_m = 0;     ///< The furthest that the ball of a foot slides while it is down.
  float ground_rise_m = 0;   ///< Of her ground point.
  float longest_step_m = 0;  ///< Of any joint of trunk or limbs, in a tick.
  /// The most by which such a step differs from the one before, once her hips have started back.
  float sharpest_step_m = 0;
};

class SittingGauge {
 public:
  void watch(const Scenario& run) {
    const PersonState& her = run.world().people.front();
    const std::string_view reason = run.simulation().reason(0);
    const bool is_seated = reason.find("sitting on") != std::string_view::npos;
    const bool is_at_it =
        run.simulation().intent(0).seat || reason.find("getting up from") != std::string_view::npos;
    if (is_seated) trial.seated_s += seconds_at(1);
    if (!is_at_it) floor_y_ = her.ground.position.y();
    if (is_at_it) {
      measure_flesh(run.world(), her, is_seated);
      measure_steps(her);
      trial.ground_rise_m = std::max(trial.ground_rise_m, her.ground.position.y() - floor_y_);
    } else {
      slid_.fill(Vec3::Zero());
    }
    before_ = std::exchange(last_, her.pose);
  }

  SittingTrial trial;

 private:
  void measure_flesh(const Snapshot& world, const PersonState& her, bool is_seated) {
    if (parts_.empty()) parts_ = coarse_body(her.person->skeleton);
    std::vector<Surface> things;
    things.reserve(world.things.size());
    for (const auto& [thing, pose] : world.things)
      things.push_back({thing->id, thing->shape.get(), pose});
    float gap_m = 1;
    for (const BodyPart& part : parts_) {
      const bool is_thigh =
          part.joint == joint(left, Limb::upper_leg) || part.joint == joint(right, Limb::upper_leg);
      if (!is_thigh && part.joint != Joint::hips) continue;
      for (int step = 0; step <= 8; ++step) {
        const float t = static_cast<float>(step) / 8;
        const Sphere flesh{her.pose[part.joint] * mix(part.from, part.to, t),
                           mix(part.from_radius_m, part.to_radius_m, t)};
        if (const auto near = nearest(things, flesh, gap_m)) gap_m = near->gap_m;
      }
    }
    trial.deepest_m = std::max(trial.deepest_m, -gap_m);
    if (is_seated) trial.highest_m = std::max(trial.highest_m, gap_m);
  }

  void measure_steps(const PersonState& her) {
    const auto step_of = [&](Joint which) -> Vec3 {
      return her.pose[which].position - last_[which].position;
    };
    const bool has_started = (her.ground.inverse() * between_hips(her.pose)).z() > 0.005f;
    const auto measure = [&](Joint which) {
      const Vec3 earlier = last_[which].position - before_[which].position;
      trial.longest_step_m = std::max(trial.longest_step_m, step_of(which).norm());
      if (!has_started) return;
      trial.sharpest_step_m = std::max(trial.sharpest_step_m, (step_of(which) - earlier).norm());
    };
    for (int i = 0; i < trunk_joint_count; ++i) measure(joint_at(i));
    for (const Side side : sides) {
      for (int limb = 0; limb < limb_joint_count; ++limb)
        measure(joint(side, static_cast<Limb>(limb)));
      const Joint ball = joint(side, Limb::toes);
      const float lift_m = her.pose[ball].position.y() - her.ground.position.y() -
                           her.person->skeleton.rest[ball].position.y();
      slid_[side] = lift_m < 0.004f ? Vec3(slid_[side] + horizontal(step_of(ball))) : Vec3::Zero();
      trial.foot_slip_m = std::max(trial.foot_slip_m, slid_[side].norm());
    }
  }

  std::vector<BodyPart> parts_;
  Pose last_;
  Pose before_;
  float floor_y_ = 0;
  std::array<Vec3, 2> slid_{Vec3::Zero(), Vec3::Zero()};
};

inline SittingTrial try_sitting(Scenario& run) {
  SittingGauge gauge;
  run.run([&] { gauge.watch(run); });
  const auto outcomes = run.simulation().outcomes();
  const auto failed = std::ranges::find_if(
      outcomes, [](const TaskOutcome& one) { return one.state != TaskState::done; });
  gauge.trial.all_done = failed == outcomes.end();
  gauge.trial.reason = gauge.trial.all_done ? run.outcome().reason : failed->reason;
  return gauge.trial;
}

inline SittingTrial try_sitting(const std::string& scene) {
  Scenario run(scene);
  return try_sitting(run);
}

}  // namespace umwelt::test
