#pragma once
#include "actors/mind/hands/grasp_judge.hpp"
#include "actors/mind/hands/reach_path.hpp"

namespace umwelt {

/// Bring the hands onto a thing, following it if it moves, and close them by touch. After a miss
/// they open, draw back a little and go again.
class ReachFor {
 public:
  ReachFor(const Me& me, const Track& thing, const Grasp& grasp, const GraspJudge& around);

  Decision operator()(const Me& me, const Track& thing);

  /// Whether it is early enough for `change_to`.
  [[nodiscard]] bool could_change() const { return progress_ < 0.4f; }
  /// A grasp with other hands is ignored.
  void change_to(const Me& me, const Grasp& grasp, const GraspJudge& around);
  [[nodiscard]] bool is_closing() const { return closing_.seconds() > 0; }

 private:
  struct Hand {
    ReachPath path;
    Transform from;  ///< In her ground's frame, since she may still be walking.
    HandShape shape_at_start;
  };

  [[nodiscard]] ReachPath plan(const Me& me, Side side, const Transform& from,
                               const GraspJudge& around) const;
  void follow(const Me& me, const Track& thing);
  [[nodiscard]] Transform goal(Side side) const;
  [[nodiscard]] Transform on_the_way(const Me& me, Side side, float progress) const;
  /// How far the worse hand is from where it should be by now.
  [[nodiscard]] float lag_m(const Me& me) const;
  void go_on(const Me& me);
  [[nodiscard]] Reach reach(const Me& me, Side side) const;

  Grasp grasp_;
  std::array<std::optional<Hand>, 2> hands_;
  Transform thing_pose_;  ///< Steadied, and corrected by touch.
  float duration_s_ = 0;
  float progress_ = 0;
  Stopwatch held_up_;
  Stopwatch closing_;
  int misses_ = 0;
};

}  // namespace umwelt
