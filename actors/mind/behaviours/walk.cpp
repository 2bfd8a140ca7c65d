#include "actors/mind/behaviours/walk.hpp"

#include <fmt/format.h>

namespace umwelt {
namespace {

constexpr float arrived_m = 0.04f;
constexpr float survey_every_s = 0.1f;
constexpr float look_ahead_m = 2.5f;
/// The ground this near her feet is holding her already.
constexpr float underfoot_m = 0.3f;
constexpr std::size_t most_bumps = 5;
constexpr float wait_for_people_s = 3;
/// About one tread a step.
constexpr float stair_speed_mps = 0.5f;

float apart_m(const Vec3& a, const Vec3& b) { return horizontal(a - b).norm(); }

bool someone_near(const Belief& belief) {
  return std::ranges::any_of(belief.tracks(), [&](const auto& entry) {
    return entry.second.kind == Kind::person && apart_m(entry.second.position, belief.here()) < 4;
  });
}

}  // namespace

Decision Walk::operator()(const Me& me, const Destination& to, std::string_view what,
                          const std::optional<Vec3>& watching) {
  const Vec3& here = me.belief.here();
  if (!plan(me, to)) {
    if (!someone_near(me.belief) || held_up_.tick() > wait_for_people_s)
      return fail(fmt::format("no way to {}", what));
    // They may be all that is in the way, and may move.
    route_.clear();
    if (since_plan_.seconds() > 0.5f) {
      search_.reset();
      since_plan_.restart();
    }
  }
  if (!route_.empty() && since_survey_.tick() >= survey_every_s) survey(me);
  Intent intent{.gaze = watching};
  if (route_.empty()) return act(intent, fmt::format("working out a way to {}", what));

  const Vec3 aim = route_[aim_];
  left_m_ = apart_m(here, aim);
  for (std::size_t i = aim_ + 1; i < route_.size(); ++i)
    left_m_ += apart_m(route_[i - 1], route_[i]);
  if (left_m_ < arrived_m && !search_) return succeed(fmt::format("reached {}", what));
  if (is_stuck(me)) {
    return fail(fmt::format("{} the way to {}", unseen_ ? "cannot see" : "something blocks", what));
  }

  intent.stride = {
      aim, left_m_,
      std::min(me.walk_speed_mps, mix(me.walk_speed_mps, stair_speed_mps, steepness_))};
  if (to.best_m > 0) intent.face = to.centre;
  const Vec3 onward = horizontal(aim - here).normalized();
  const bool can_watch =
      watching && (left_m_ < 0.6f || onward.dot(horizontal(*watching - here).normalized()) > 0.4f);
  if (!can_watch && left_m_ > 0.6f)
    intent.gaze = Vec3(here.x(), aim.y(), here.z()) + onward * mix(3, 1.6f, steepness_) +
                  up() * mix(0.85f, 0, steepness_);
  if (!watching && !unseen_ && left_m_ > 1.5f && steepness_ < 0.1f) intent.absorption = 0.3f;
  if (unseen_) {
    const float seen_m = apart_m(here, *unseen_);
    intent.stride->seen_m = seen_m - underfoot_m - 0.15f;
    if (seen_m < 1.1f) {
      intent.gaze = *unseen_ + horizontal(*unseen_ - here).normalized() * 0.6f;
      return act(intent, "looking where to tread");
    }
  }
  return act(intent, fmt::format("walking to {}", what));
}

std::optional<float> Walk::left_m() const {
  return route_.empty() ? std::nullopt : std::optional(left_m_);
}

bool Walk::plan(const Me& me, const Destination& to) {
  const bool moved = apart_m(to.centre, planned_for_.centre) > 0.1f + 0.1f * left_m_;
  const bool stale = since_plan_.tick() > 1 && left_m_ > 0.8f;
  if (!search_ && (route_.empty() || moved || stale)) {
    planned_for_ = to;
    search_.emplace(FloorMap(me, shunned_), me.belief.here(), to);
  }
  if (!search_) return true;
  const RouteSearch::State state = search_->advance(me.belief.space());
  if (state != RouteSearch::State::found) return state == RouteSearch::State::searching;

  route_ = search_->route();
  held_up_.restart();
  if (to.best_m == 0 && apart_m(route_.back(), to.centre) < me.belief.space().cell_m()) {
    route_.back() += horizontal(to.centre - route_.back());
  }
  search_.reset();
  since_plan_.restart();
  survey(me);
  return true;
}

void Walk::survey(const Me& me) {
  since_survey_.restart();
  const Vec3& here = me.belief.here();
  const auto within_reach = route_.begin() + std::min<std::ptrdiff_t>(std::ssize(route_), 20);
  route_.erase(route_.begin(),
               std::ranges::min_element(route_.begin(), within_reach, {},
                                        [&](const Vec3& point) { return apart_m(here, point); }));
  FloorMap floor(me, shunned_);
  if (choose_aim(floor, here)) {
    read_the_ground(floor, here);
  } else {
    route_.clear();
  }
}

bool Walk::choose_aim(FloorMap& floor, const Vec3& here) {
  aim_ = std::min<std::size_t>(2, route_.size() - 1);
  float tightest_m = std::min(floor.clearance_m(floor.tread_at(here)), 0.36f);
  for (std::size_t i = 0; i < route_.size() && apart_m(here, route_[i]) < look_ahead_m; ++i) {
    const float clearance_m = floor.clearance_m(floor.tread_at(route_[i]));
    if (clearance_m < least_clearance_m && apart_m(here, route_[i]) > 0.55f) return false;
    // A short cut may pass no closer to anything than the route itself does.
    tightest_m = std::min(tightest_m, clearance_m);
    const auto roomy = [&](const Tread& tread) { return floor.clearance_m(tread) >= tightest_m; };
    if (i > aim_ && std::ranges::all_of(floor.treads_along(here, route_[i]), roomy)) aim_ = i;
  }
  return true;
}

void Walk::read_the_ground(FloorMap& floor, const Vec3& here) {
  unseen_.reset();
  float rise_m = 0;
  for (const Tread& tread : floor.treads_along(here, route_[aim_])) {
    const Vec3 point = floor.centre_of(tread);
    if (apart_m(here, point) < 0.9f) rise_m = std::max(rise_m, std::abs(point.y() - here.y()));
    if (!unseen_ && apart_m(here, point) > underfoot_m && !floor.seen_to_hold(tread))
      unseen_ = point;
  }
  steepness_ = std::max(smoothstep(0.12f, 0.36f, rise_m), steepness_ - 0.08f);
}

bool Walk::is_stuck(const Me& me) {
  const Vec3& here = me.belief.here();
  if (apart_m(here, last_progress_) > 0.15f) {
    last_progress_ = here;
    since_progress_.restart();
  }
  if (since_progress_.tick() < 3) return false;
  since_progress_.restart();
  const Vec3 ahead = here + horizontal(route_[aim_] - here).normalized() * 0.35f;
  shunned_.push_back({ahead, 0.12f});
  route_.clear();
  return shunned_.size() > most_bumps;
}

}  // namespace umwelt
