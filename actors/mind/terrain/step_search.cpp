#include "actors/mind/terrain/step_search.hpp"

namespace umwelt {
namespace {

// Work is counted in probes of the relief.
constexpr int work_per_tick = 900;
constexpr int work_per_row = 4;
constexpr int most_stances = 1200;

constexpr float greed = 2.2f;
constexpr float there_m = 0.3f;
constexpr float worth_going_m = 0.35f;
/// To go further than this along the bank, or back, is for her route to decide.
constexpr float furthest_astray_m = 1.6f;
/// Of an ordinary step, as she walks on.
constexpr float step_s = 0.7f;
/// From under the ankle to the middle of the sole.
constexpr float sole_ahead_m = 0.07f;
constexpr float foot_ahead_m = 0.2f;
constexpr float track_width_m = 0.17f;
constexpr float sharpest_turn_rad = radians(50);

float seconds_for(const PlannedStep& step, const Transform& from, float scale) {
  if (step.feat == Feat::jump) return 1.75f + 0.25f * std::max(-step.measure_m, 0.0f);
  const Vec3& to = step.prints[step.side].position;
  const float lift_m = step.clear_y - std::min(from.position.y(), to.y());
  return std::sqrt(scale) * (0.48f + 0.17f * apart_m(from.position, to) + 1.1f * lift_m);
}

}  // namespace

StepSearch::StepSearch(const Me& me, const std::array<Transform, 2>& prints,
                       const Obstacle& obstacle)
    : ground_(me, (prints[left].position + prints[right].position) / 2),
      prints_(prints),
      far_side_(obstacle, prints[left].position, ground_.can().height_m),
      keeps_above_y_(obstacle.keeps_above_y) {}

void StepSearch::start_from(const std::array<Transform, 2>& prints, std::optional<Side> front) {
  prints_ = prints;
  front_ = front;
  nodes_.clear();
}

void StepSearch::set_out() {
  least_costs_m_.clear();
  open_ = {};
  expanded_ = 0;
  expanding_.reset();
  nearest_ = -1;
  // She does not go down into a pit unless her route does.
  lowest_y_ = keeps_above_y_.value_or(std::min(prints_[left].position.y(), target().y()) -
                                      Abilities::easy_rise_m);
  start_left_m_ = left_m({{prints_[left].position, prints_[right].position}});
  const Vec3 sole = forward() * (sole_ahead_m * ground_.can().scale);
  const float yaw_rad =
      yaw_of(prints_[left].rotation * forward() + prints_[right].rotation * forward());
  for (const Side side : sides) {
    if (front_.value_or(side) == side)
      offer({{{prints_[left] * sole, prints_[right] * sole}, yaw_rad, side}});
  }
  nearest_m_ =
      std::min(left_m(nodes_.front().stance), left_m(nodes_.back().stance)) - worth_going_m;
}

float StepSearch::left_m(const Stance& stance) const {
  // Height counts for more, or she would walk round the foot of what she has to climb.
  return (stance.front() - target()).cwiseProduct(Vec3(1, 2, 1)).norm();
}

float& StepSearch::least_cost_m(const Stance& stance) {
  const Square block = Footholds::block_at(stance.front());
  const bool faces_away = heading(stance.yaw_rad).dot(target() - stance.front()) < 0;
  const Square key{2 * block.x + stance.moved, 2 * block.z + (faces_away ? 1 : 0)};
  return least_costs_m_.try_emplace(key_of(key), Relief::endless).first->second;
}

int StepSearch::add(const Node& node) {
  nodes_.push_back(node);
  return static_cast<int>(nodes_.size()) - 1;
}

void StepSearch::offer(Node node) {
  node.has_set_out = node.parent >= 0 && (nodes_[node.parent].has_set_out || !node.effort.is_plain);
  const Vec3& start = prints_[left].position;
  const Vec3& at = node.stance.front();
  const float astray_m =
      node.has_set_out ? left_m(node.stance) - start_left_m_ : apart_m(at, start);
  if (node.parent >= 0 && (astray_m > furthest_astray_m || at.y() < lowest_y_)) return;
  float& least_m = least_cost_m(node.stance);
  if (node.cost_m >= least_m) return;
  least_m = node.cost_m;
  open_.emplace(node.cost_m + greed * left_m(node.stance), add(node));
}

std::optional<StepPlan> StepSearch::advance() {
  const auto work = [&] { return ground_.relief().probes() + work_per_row * rows_tried_; };
  for (const int before = work(); work() - before < work_per_tick;) {
    if (!far_side_.is_found()) {
      far_side_.step(ground_.relief());
    } else if (nodes_.empty()) {
      set_out();
    } else if (expanding_) {
      expand_a_little();
    } else if (!take_next()) {
      return plan_to(nearest_);
    }
  }
  return std::nullopt;
}

bool StepSearch::take_next() {
  if (open_.empty() || expanded_ == most_stances) return false;
  const int index = open_.top().second;
  open_.pop();
  const Stance& stance = nodes_[index].stance;
  float& least_m = least_cost_m(stance);
  if (nodes_[index].cost_m > least_m) return true;
  least_m = -1;  // Closed.
  ++expanded_;
  if (left_m(stance) < std::max(nearest_m_, there_m)) {
    const std::optional<Stance> together = ground_.gathered(stance);
    if (together && ground_.step(stance, together->front())) {
      nearest_ = index;
      nearest_m_ = left_m(stance);
      if (nearest_m_ < there_m) return false;
    }
  }
  expanding_ = index;
  row_ = 0;
  return true;
}

void StepSearch::expand_a_little() {
  const int index = *expanding_;
  const int reach = static_cast<int>(ground_.can().stride_m / Footholds::block_m) + 1;
  const int z = row_++ - reach;
  ++rows_tried_;
  if (z > reach) {
    try_jumps(index);
    expanding_.reset();
    return;
  }
  const Square middle = Footholds::block_at(nodes_[index].stance.front());
  const Vec3 ahead = heading(nodes_[index].stance.yaw_rad);
  for (int x = -reach; x <= reach; ++x) {
    const Vec3 offset(static_cast<float>(x), 0, static_cast<float>(z));
    if (x * x + z * z <= reach * reach && offset.dot(ahead) > -2)
      try_step(index, middle + Square{x, z});
  }
}

void StepSearch::try_step(int index, Square block) {
  const std::optional<Footholds::Spot>& spot = ground_.spot_in(block);
  if (!spot) return;
  const Node& from = nodes_[index];
  const float scale = ground_.can().scale;
  const Side side = other(from.stance.moved);
  const Vec3 offset = horizontal(spot->at - from.stance.front()) / scale;
  const float length_m = offset.norm();
  if (length_m < 0.12f) return;
  // She turns most of the way to the heading on which this would be an ordinary step.
  const float straight_rad =
      yaw_of(offset) + sign(side) * std::asin(std::min(track_width_m / length_m, 1.0f));
  const float turn_rad = 0.7f * wrap_angle(straight_rad - from.stance.yaw_rad);
  Stance stance{from.stance.soles, from.stance.yaw_rad + turn_rad, side};
  stance.soles[side] = spot->at;
  const float aside_m = sign(side) * offset.dot(heading(stance.yaw_rad - pi / 2));
  if (std::abs(turn_rad) > sharpest_turn_rad || aside_m < 0.04f) return;

  const float stretch_m = std::max(length_m - 0.55f, 0.0f);
  const float cost_m = from.cost_m + 0.2f + length_m * scale + 8 * stretch_m * stretch_m +
                       1.2f * turn_rad * turn_rad + spot->toll_m;
  if (cost_m >= least_cost_m(stance)) return;
  if (const auto effort = ground_.step(from.stance, spot->at))
    offer({stance, index, cost_m + effort->toll_m, *effort});
}

void StepSearch::try_jumps(int index) {
  const Node& from = nodes_[index];
  const Vec3& brink = from.stance.front();
  if (ground_.relief().at(Vec3(brink + heading(from.stance.yaw_rad) * 0.35f)).ground_y >
      brink.y() - 0.1f) {
    return;
  }
  for (const float turn_rad : {0.0f, -0.17f, 0.17f, -0.34f, 0.34f}) {
    const float yaw_rad = from.stance.yaw_rad + turn_rad;
    const auto poised = ground_.gathered({from.stance.soles, yaw_rad, from.stance.moved});
    const auto gathering = poised ? ground_.step(from.stance, poised->front()) : std::nullopt;
    if (!gathering) continue;
    const int before =
        add({*poised, index, from.cost_m + turn_rad * turn_rad, *gathering, from.has_set_out});
    for (int out = 6; static_cast<float>(out) * Footholds::block_m < ground_.can().jump_m + 0.1f;
         ++out) {
      const float length_m = static_cast<float>(out) * Footholds::block_m;
      const auto spot = ground_.spot_in(Footholds::block_at(brink + heading(yaw_rad) * length_m));
      const auto landed = spot
                              ? ground_.gathered({{spot->at, spot->at}, yaw_rad, from.stance.moved})
                              : std::nullopt;
      const auto effort = landed ? ground_.jump(*poised, *landed) : std::nullopt;
      if (!effort) continue;
      const float cost_m = nodes_[before].cost_m + length_m + effort->toll_m + 2 * spot->toll_m;
      for (const Side side : sides)
        offer({{landed->soles, yaw_rad, side}, before, cost_m, *effort});
    }
  }
}

PlannedStep StepSearch::step_to(const Node& node, const std::array<Transform, 2>& prints) {
  const Stance& stance = node.stance;
  const float scale = ground_.can().scale;
  PlannedStep step{.feat = node.effort.feat,
                   .side = stance.moved,
                   .prints = prints,
                   .clear_y = node.effort.clear_y,
                   .measure_m = node.effort.measure_m};
  for (const Side side : sides) {
    if (side != step.side && step.feat != Feat::jump) continue;
    const Quat toed_out = about_y(stance.yaw_rad - sign(side) * radians(4));
    step.prints[side] = {stance.soles[side] - toed_out * forward() * (sole_ahead_m * scale),
                         toed_out};
  }
  const Vec3& from = prints[step.side].position;
  const Vec3& to = step.prints[step.side].position;
  const float run_up_m = ground_.relief().along(from, to).run_up_m - foot_ahead_m * scale;
  if (std::isfinite(run_up_m) && run_up_m > 0) step.run_up = run_up_m / apart_m(from, to);
  step.seconds = seconds_for(step, prints[step.side], scale);
  step.ceiling_y = ground_.ceiling_y((prints[left].position + prints[right].position) / 2,
                                     step.middle(), stance.yaw_rad);
  return step;
}

bool StepSearch::is_an_easy_stride(const Node& node) const {
  const Stance& stance = node.stance;
  return node.effort.is_plain && std::abs(stance.front().y() - stance.back().y()) < 0.01f &&
         apart_m(stance.front(), stance.back()) < 0.72f * ground_.can().scale;
}

StepPlan StepSearch::plan_to(int index) {
  if (index < 0) return {};
  StepPlan plan{.gets_across = far_side_.is_across() && left_m(nodes_[index].stance) < there_m};
  const Stance together = *ground_.gathered(nodes_[index].stance);
  std::deque<Node> chain;
  if (plan.gets_across && is_an_easy_stride(nodes_[index])) plan.walks_on_to = far_side_.run_out();
  if (!plan.walks_on_to)
    chain.push_back({together, index, 0, *ground_.step(nodes_[index].stance, together.front())});
  for (; nodes_[index].parent >= 0; index = nodes_[index].parent) chain.push_front(nodes_[index]);

  std::array<Transform, 2> prints = prints_;
  for (const Node& node : chain) {
    const PlannedStep step = step_to(node, prints);
    if (apart_m(step.prints[step.side].position, prints[step.side].position) < 0.04f) continue;
    if (!plan.steps.empty() && step.feat != Feat::jump && plan.steps.back().feat != Feat::jump) {
      // The body flows on from one step into the next, no faster than the shorter has it go.
      PlannedStep& last = plan.steps.back();
      const Vec3 onward = horizontal(step.middle() - last.middle());
      last.onward_mps =
          clamp_length(onward * (0.9f / std::max(step.seconds, last.seconds)),
                       std::abs(step.middle().y() - last.middle().y()) > 0.15f ? 0.2f : 1);
    }
    plan.steps.push_back(step);
    prints = step.prints;
  }
  if (!plan.gets_across || plan.steps.empty()) return plan;
  PlannedStep& last = plan.steps.back();
  last.ceiling_y = ground_.relief().at(together.front()).ceiling_y;
  if (plan.walks_on_to) {
    last.onward_mps = horizontal(*plan.walks_on_to - last.middle()).normalized() *
                      (apart_m(last.prints[left].position, last.prints[right].position) / step_s);
  }
  return plan;
}

}  // namespace umwelt
