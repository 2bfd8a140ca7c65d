#pragma once
#include "actors/mind/terrain/obstacle.hpp"
#include "actors/mind/terrain/step_search.hpp"

namespace umwelt {

/// Stop short of rough ground, size it up, and get across it one planned step after another. Where
/// she cannot yet see a way right across, go as far as she can see, and plan on while stepping.
class Cross {
 public:
  explicit Cross(Obstacle obstacle) : obstacle_(std::move(obstacle)) {}

  Decision operator()(const Me& me);

  /// Once it has failed, the place not to try again. Nothing if she can wade there instead.
  [[nodiscard]] std::optional<Sphere> impasse(const Me& me) const;

 private:
  std::optional<Decision> approach(const Me& me);
  void plan();
  void take_next_step(const Me& me);
  [[nodiscard]] Decision stepping(const Me& me) const;
  [[nodiscard]] Vec3 onward(const Me& me) const;

  Obstacle obstacle_;
  Stopwatch approaching_;
  Stopwatch still_;
  Vec3 feet_were_ = Vec3::Zero();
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
