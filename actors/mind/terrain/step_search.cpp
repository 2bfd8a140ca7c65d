#include "actors/mind/terrain/step_search.hpp"

namespace umwelt {
namespace {

// Work is counted in columns measured.
constexpr int work_per_tick = 240;
constexpr int work_per_stance = 16;
constexpr int most_stances = 1200;

constexpr float greed = 2.2f;
constexpr float there_m = 0.3f;
constexpr float worth_going_m = 0.35f;
constexpr float plain_stretch_m = 1.3f;
constexpr float target_in_m = 0.8f;
/// To go further than this along the bank, or back, is for her route to decide.
constexpr float furthest_astray_m = 1.6f;
constexpr float furthest_target_m = 9;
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
      target_(obstacle.way.back()) {
  choose_target(obstacle);
  // She does not go down into a pit unless her route does.
  lowest_y_ = obstacle.keeps_above_y.value_or(std::min(prints[left].position.y(), target_.y()) -
                                              Abilities::easy_rise_m);
  start_left_m_ = (prints[left].position - target_).norm();
  const Vec3 sole = forward() * (sole_ahead_m * me.skeleton.scale);
  const float yaw_rad =
      yaw_of(prints[left].rotation * forward() + prints[right].rotation * forward());
  for (const Side side : sides)
    offer({{{prints[left] * sole, prints[right] * sole}, yaw_rad, side}});
  nearest_m_ = std::min(left_m(nodes_[0].stance), left_m(nodes_[1].stance)) - worth_going_m;
}

void StepSearch::choose_target(const Obstacle& obstacle) {
  const Vec3& here = prints_[left].position;
  const auto nearest = std::ranges::min_element(
      obstacle.way, {}, [&](const Vec3& point) { return apart_m(point, here); });
  Relief& relief = ground_.relief();
  const auto well_in = static_cast<std::size_t>(target_in_m / Relief::cell_m);
  std::vector<Vec3> stretch;
  Vec3 point = *nearest;
  for (const Vec3& next : std::span(nearest, obstacle.way.end())) {
    while (apart_m(point, next) >= Relief::cell_m) {
      const Vec3 onward = horizontal(next - point).normalized();
      point += onward * Relief::cell_m;
      const Relief::Column column = relief.at(point);
      const Vec3 on(point.x(), column.ground_y, point.z());
      const Vec3 aside = onward.cross(up()) * 0.2f;
      const bool plain = std::abs(on.y() - next.y()) < 0.4f &&
                         on.y() > obstacle.keeps_above_y.value_or(-Relief::endless) &&
                         relief.holds(on) && column.ceiling_y > on.y() + ground_.can().height_m &&
                         relief.holds(on + aside, 0.08f) && relief.holds(on - aside, 0.08f);
      if (!plain || (!stretch.empty() && std::abs(on.y() - stretch.back().y()) > 0.1f))
        stretch.clear();
      if (plain) stretch.push_back(on);
      if (static_cast<float>(stretch.size()) * Relief::cell_m > plain_stretch_m) {
        target_ = stretch[well_in];
        return;
      }
      if (apart_m(point, here) > furthest_target_m) {
        target_ = {point.x(), next.y(), point.z()};
        is_target_across_ = false;
        return;
      }
    }
  }
  if (stretch.size() > well_in) target_ = stretch[well_in];
}

float StepSearch::left_m(const Stance& stance) const { return (stance.front() - target_).norm(); }

float& StepSearch::least_cost_m(const Stance& stance) {
  const Square block = Footholds::block_at(stance.front());
  const bool faces_away = heading(stance.yaw_rad).dot(target_ - stance.front()) < 0;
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
  const auto work = [&] {
    return ground_.relief().columns_measured() + work_per_stance * expanded_;
  };
  for (const int before = work(); work() - before < work_per_tick;) {
    if (open_.empty() || expanded_ == most_stances) return plan_to(nearest_);
    const int index = open_.top().second;
    open_.pop();
    const Stance& stance = nodes_[index].stance;
    float& least_m = least_cost_m(stance);
    if (nodes_[index].cost_m > least_m) continue;
    least_m = -1;  // Closed.
    ++expanded_;
    if (left_m(stance) < std::max(nearest_m_, there_m)) {
      const std::optional<Stance> together = ground_.gathered(stance);
      if (together && ground_.step(stance, together->front())) {
        nearest_ = index;
        nearest_m_ = left_m(stance);
        if (nearest_m_ < there_m) return plan_to(index);
      }
    }
    expand(index);
  }
  return std::nullopt;
}

void StepSearch::expand(int index) {
  const Square middle = Footholds::block_at(nodes_[index].stance.front());
  const int reach = static_cast<int>(ground_.can().stride_m / Footholds::block_m) + 1;
  for (int z = -reach; z <= reach; ++z) {
    for (int x = -reach; x <= reach; ++x) {
      const Vec3 offset(static_cast<float>(x), 0, static_cast<float>(z));
      if (x * x + z * z <= reach * reach && offset.dot(heading(nodes_[index].stance.yaw_rad)) > -2)
        try_step(index, middle + Square{x, z});
    }
  }
  try_jumps(index);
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

StepPlan StepSearch::plan_to(int index) {
  if (index < 0) return {};
  StepPlan plan{.gets_across = is_target_across_ && left_m(nodes_[index].stance) < there_m};
  const Stance together = *ground_.gathered(nodes_[index].stance);
  std::deque<Node> chain{
      {together, index, 0, *ground_.step(nodes_[index].stance, together.front())}};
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
  if (plan.gets_across && !plan.steps.empty())
    plan.steps.back().ceiling_y = ground_.relief().at(together.front()).ceiling_y;
  return plan;
}

}  // namespace umwelt
