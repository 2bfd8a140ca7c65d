#pragma once
#include "actors/mind/hands/grasp_ideas.hpp"
#include "actors/mind/hands/grasp_judge.hpp"

namespace umwelt {

/// Finds a way to take hold of a recognised thing. In each tick she thinks up many grasps of its
/// believed shape, and tries the few that look best. No grip is authored for any thing.
class GraspSearch {
 public:
  GraspSearch(const Me& me, const Track& thing, const GraspWish& wish, const Transform& ground);

  /// `ground` is where she will be standing. It may change, and so may the thing's pose.
  void advance(const Me& me, const Track& thing, const Transform& ground);

  /// Whether there is one to start reaching for, though a better may yet turn up.
  [[nodiscard]] bool has_an_idea() const;
  [[nodiscard]] bool finished() const;
  /// Null if none holds.
  [[nodiscard]] const Grasp* best() const;
  /// Whether any grasp at all was within her reach.
  [[nodiscard]] bool could_reach() const { return could_reach_; }
  [[nodiscard]] const GraspJudge& judge() const { return judge_; }

 private:
  struct Found {
    Grasp idea;
    Grasp tried;
    float cost;
  };

  std::optional<Grasp> think_up();
  [[nodiscard]] bool wants_both_hands() const;
  void try_out(const Grasp& idea);
  void judge_afresh(const Me& me, const Track& thing, const Transform& ground);

  GraspWish wish_;
  ThingBuild build_;
  GraspIdeas ideas_;
  GraspJudge judge_;
  std::vector<Found> found_;  ///< The best first.
  int ticks_ = 0;
  int thought_up_ = 0;
  bool could_reach_ = false;
};

}  // namespace umwelt
