#pragma once
#include <deque>
#include <queue>

#include "actors/mind/terrain/far_side.hpp"
#include "actors/mind/terrain/footholds.hpp"

namespace umwelt {

struct StepPlan {
  std::deque<PlannedStep> steps;  ///< They end with the feet together, unless she walks on.
  bool gets_across = false;       ///< Or else only as near as what she has seen allows.
  std::optional<Vec3> walks_on_to;
};

/// Plans each footstep over rough ground, by weighted A* over stances, a little each tick.
class StepSearch {
 public:
  /// She makes for the first stretch of the obstacle's way that is plain walking,
  /// by any footholds.
  StepSearch(const Me& me, const std::array<Transform, 2>& prints, const Obstacle& obstacle);

  /// Starts again from prints close by, with the ground that it has read, and so takes only a few
  /// ticks. In mid-stride, she has a foot in `front`, and the other must move first.
  void start_from(const std::array<Transform, 2>& prints, std::optional<Side> front);
  /// Nothing until it is done.
  std::optional<StepPlan> advance();
  [[nodiscard]] const Vec3& target() const { return far_side_.target(); }

 private:
  struct Node {
    Stance stance;
    int parent = -1;
    float cost_m = 0;
    Footholds::Effort effort;
    bool has_set_out = false;  ///< From the ground that she began on.
  };
  using Open = std::pair<float, int>;

  void set_out();
  /// False when there is no more to try.
  bool take_next();
  [[nodiscard]] float left_m(const Stance& stance) const;
  [[nodiscard]] float& least_cost_m(const Stance& stance);
  /// Tries one row of the blocks within a stride; after the last, jumps.
  void expand_a_little();
  void try_step(int index, Square block);
  void try_jumps(int index);
  int add(const Node& node);
  void offer(Node node);
  [[nodiscard]] bool is_an_easy_stride(const Node& node) const;
  StepPlan plan_to(int index);
  PlannedStep step_to(const Node& node, const std::array<Transform, 2>& prints);

  Footholds ground_;
  std::array<Transform, 2> prints_;
  std::optional<Side> front_;
  FarSide far_side_;
  std::optional<float> keeps_above_y_;
  float lowest_y_ = 0;
  float start_left_m_ = 0;
  std::deque<Node> nodes_;
  std::unordered_map<std::uint64_t, float> least_costs_m_;
  std::priority_queue<Open, std::vector<Open>, std::greater<>> open_;
  int expanded_ = 0;
  std::optional<int> expanding_;
  int row_ = 0;
  int rows_tried_ = 0;
  int nearest_ = -1;  ///< To the target, of the stances in which she could stop.
  float nearest_m_ = 0;
};

}  // namespace umwelt
