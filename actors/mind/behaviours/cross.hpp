#pragma once
#include "actors/mind/terrain/obstacle.hpp"
#include "actors/mind/terrain/step_search.hpp"

namespace umwelt {

/// Size up rough ground on the way to it, and get across it one planned step after another. Where
/// she cannot yet see a way right across, go as far as she can see, and plan on while stepping.
class Cross {
 public:
  explicit Cross(Obstacle obstacle) : obstacle_(std::move(obstacle)) {}

  Decision operator()(const Me& me);

  /// Once it has succeeded: where she is walking on to, if she has not stopped.
  [[nodiscard]] const std::optional<Vec3>& walks_on_to() const { return plan_.walks_on_to; }
  /// Once it has failed, the place not to try again. Nothing if she can wade there instead.
  [[nodiscard]] std::optional<Sphere> impasse(const Me& me) const;

 private:
  std::optional<Decision> approach(const Me& me);
  void rehearse(const Me& me);
  /// Whether she has found steps that follow on from her stride, before the back foot lifted.
  bool falls_into_step(const std::array<Transform, 2>& prints, const std::array<bool, 2>& planted);
  void plan();
  void take_next_step(const Me& me);
  [[nodiscard]] Decision stepping(const Me& me) const;
  [[nodiscard]] Vec3 onward(const Me& me) const;

  Obstacle obstacle_;
  Stopwatch approaching_;
  Stopwatch still_;
  std::array<Transform, 2> prints_were_;
  std::optional<bool> can_walk_in_;  ///< Once she has tried it in her mind from where she will be.
  bool in_mid_stride_ = false;       ///< She is planning from a stride that has just come down.
  std::optional<std::array<Transform, 2>> prints_;  ///< Once this step is over.

  std::optional<StepSearch> search_;
  Vec3 target_ = Vec3::Zero();
  StepPlan plan_;
  std::optional<PlannedStep> step_;
  Stopwatch in_step_;
  Vec3 last_progress_ = Vec3::Zero();
  int steps_since_progress_ = 0;
  int looks_ = 0;  ///< Searches in a row that have found nothing.
  Stopwatch looking_;
};

}  // namespace umwelt
