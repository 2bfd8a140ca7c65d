#pragma once
#include <deque>
#include <queue>

#include "actors/mind/terrain/footholds.hpp"
#include "actors/mind/terrain/obstacle.hpp"

namespace umwelt {

struct StepPlan {
  std::deque<PlannedStep> steps;  ///< They end with the feet together.
  bool gets_across = false;       ///< Or else only as near as what she has seen allows.
};

/// Plans each footstep over rough ground, by weighted A* over stances, a little each tick.
class StepSearch {
 public:
  /// She makes for the first stretch of the obstacle's way that is plain walking,
  /// by any footholds.
  StepSearch(const Me& me, const std::array<Transform, 2>& prints, const Obstacle& obstacle);

  /// Nothing until it is done.
  std::optional<StepPlan> advance();
  [[nodiscard]] const Vec3& target() const { return target_; }

 private:
  struct Node {
    Stance stance;
    int parent = -1;
    float cost_m = 0;
    Footholds::Effort effort;
    bool has_set_out = false;  ///< From the ground that she began on.
  };
  using Open = std::pair<float, int>;

  /// Well within the first stretch that is broad, level and clear overhead.
  void choose_target(const Obstacle& obstacle);
  [[nodiscard]] float left_m(const Stance& stance) const;
  [[nodiscard]] float& least_cost_m(const Stance& stance);
  void expand(int index);
  void try_step(int index, Square block);
  void try_jumps(int index);
  int add(const Node& node);
  void offer(Node node);
  StepPlan plan_to(int index);
  PlannedStep step_to(const Node& node, const std::array<Transform, 2>& prints);

  Footholds ground_;
  std::array<Transform, 2> prints_;
  Vec3 target_;
  bool is_target_across_ = true;  ///< Or else only as far as she plans at once.
  float lowest_y_ = 0;
  float start_left_m_ = 0;
  std::deque<Node> nodes_;
  std::unordered_map<std::uint64_t, float> least_costs_m_;
  std::priority_queue<Open, std::vector<Open>, std::greater<>> open_;
  int expanded_ = 0;
  int nearest_ = -1;  ///< To the target, of the stances in which she could stop.
  float nearest_m_ = 0;
};

}  // namespace umwelt
