#include "actors/mind/behaviours/walk.hpp"

#include <fmt/format.h>

#include "core/pooled.hpp"

namespace umwelt {
namespace {

constexpr float arrived_m = 0.04f;
constexpr float survey_every_s = 0.1f;
constexpr float look_ahead_m = 2.5f;
constexpr float braking_m = 1.2f;
/// A route can be cut short as soon as it is found, but not for ever.
constexpr int most_fruitless_plans = 40;
/// The ground this near her feet is holding her already.
constexpr float underfoot_m = 0.3f;
constexpr int most_bumps = 5;
constexpr float bumps_count_within_m = 6;
/// Held up for this long by someone who stands still, she looks for another way; and then gives up.
constexpr float detour_after_s = 3;
constexpr float patience_s = 40;
/// About one tread a step.
constexpr float stair_speed_mps = 0.5f;

/// Those who stand where she might otherwise choose to.
pooled::Vector<Sphere> stances_taken(const Belief& belief, const Destination& to) {
  pooled::Vector<Sphere> taken;
  for (const Neighbour& other : neighbours(belief)) {
    if (to.best_m > 0 && other.is_still() &&
        apart_m(other.position, to.nearest_to(other.position)) < to.furthest_m + 0.5f) {
      taken.push_back({other.position, 0.25f});
    }
  }
  return taken;
}

}  // namespace

Decision Walk::operator()(const Me& me, const Destination& to, std::string_view what,
                          const std::optional<Vec3>& watching) {
  // A tick that takes in a glance has enough to do, so long as the next has not.
  resting_ = me.belief.last_glance().tick != last_glance_ && !resting_;
  last_glance_ = me.belief.last_glance().tick;
  if (std::optional<Decision> opening = keep_opening(me, what)) return *opening;
  if (std::optional<Decision> crossing = cross(me, to, what)) return *crossing;
  if (!plan(me, to)) {
    if (!blocker_) return without_a_way(me, what);
    // There is no way but past them, so she waits.
    blocker_.reset();
    search_.reset();
    route_ = {};
  }
  if (!route_.empty() && since_survey_.tick() >= survey_every_s && !resting_) survey(me);
  if (!route_.empty()) left_m_ = route_.left_m(me.belief.here());
  if (std::optional<Decision> opening = meet_doors(me, to, what)) return *opening;
  const bool at_its_end = route_.empty() || left_m_ < arrived_m;
  if (at_its_end && !search_ && left_m()) return succeed(fmt::format("reached {}", what));
  if (fruitless_plans_ > most_fruitless_plans)
    return fail(fmt::format("something blocks the way to {}", what));
  if (at_its_end) return act({.gaze = watching}, phrase("working out a way to {}", what));
  if (std::optional<Decision> ending = put_up_with_blocker(me, to, what)) return *ending;
  if (is_stuck(me)) {
    return fail(fmt::format("{} the way to {}", unseen_ ? "cannot see" : "something blocks", what));
  }
  if (route_.empty()) return act({}, "held up");
  Decision walking = stride(me, to, what, watching);
  courtesy_.apply(me, walking);
  return walking;
}

std::optional<Decision> Walk::put_up_with_blocker(const Me& me, const Destination& to,
                                                  std::string_view what) {
  since_detour_.tick();
  const std::optional<Neighbour>& blocker = courtesy_.blocker();
  if (!blocker || courtesy_.held_up_s() < detour_after_s) return std::nullopt;
  const bool crowded_out =
      to.best_m == 0 && left_m_ < 2 &&
      apart_m(blocker->position, to.centre) < std::min(apart_m(me.belief.here(), to.centre), 1.3f);
  if (crowded_out)
    return succeed(fmt::format("got as near to {} as {} allows", what, blocker->name));
  if (courtesy_.held_up_s() > patience_s)
    return fail(fmt::format("{} stands in the way to {}", blocker->name, what));
  if (since_detour_.seconds() > 2 * detour_after_s) {
    since_detour_.restart();
    go_round(blocker->position);
    is_detour_ = false;
    search_.emplace(me, to, places_to_avoid());
  }
  return std::nullopt;
}

pooled::Vector<Sphere> Walk::places_to_avoid() const {
  pooled::Vector<Sphere> places = shunned_;
  places.insert(places.end(), taken_.begin(), taken_.end());
  if (blocker_) places.push_back(*blocker_);
  return places;
}

Decision Walk::stride(const Me& me, const Destination& to, std::string_view what,
                      const std::optional<Vec3>& watching) const {
  const Vec3& here = me.belief.here();
  Intent intent{.gaze = watching};
  intent.stride = {
      route_.aim(), left_m_,
      std::min(me.walk_speed_mps, mix(me.walk_speed_mps, stair_speed_mps, steepness_))};
  if (to.best_m > 0 && left_m()) intent.face = to.nearest_to(here);
  const Vec3 onward = horizontal(route_.aim() - here).normalized();
  const bool can_watch =
      watching && (left_m_ < 0.6f || onward.dot(horizontal(*watching - here).normalized()) > 0.4f);
  if (!can_watch && left_m_ > 0.6f) {
    intent.gaze = Vec3(here.x(), ahead_y_, here.z()) + onward * mix(3, 1.6f, steepness_) +
                  up() * mix(0.85f, 0, steepness_);
  }
  if (!watching && !unseen_ && left_m_ > 1.5f && steepness_ < 0.1f) intent.absorption = 0.3f;
  if (unseen_) {
    const float seen_m = apart_m(here, *unseen_);
    intent.stride->seen_m = seen_m - underfoot_m - 0.15f;
    if (seen_m < 1.1f) {
      intent.gaze = *unseen_ + horizontal(*unseen_ - here).normalized() * 0.6f;
      return act(intent, "looking where to tread");
    }
  }
  const bool exploring = route_.ends_at() == Route::End::frontier;
  return act(intent, phrase("{} to {}", exploring ? "exploring for a way" : "walking", what));
}

std::optional<float> Walk::left_m() const {
  const bool all_the_way = !route_.empty() && route_.ends_at() == Route::End::destination;
  return all_the_way ? std::optional(left_m_) : std::nullopt;
}

bool Walk::needs_plan(const Destination& to) const {
  if (route_.empty() || apart_m(to.centre, planned_for_.centre) > 0.1f + 0.1f * left_m_)
    return true;
  if (route_.ends_at() == Route::End::obstacle) return true;
  if (route_.ends_at() == Route::End::frontier && left_m_ < look_ahead_m)
    return since_plan_.seconds() > 0.3f;
  // A shorter way may have opened. On a long route she asks seldom, or she would dither between
  // two that are about as long.
  return left_m_ > 0.8f && since_plan_.seconds() > std::max(1.0f, left_m_ / 10);
}

bool Walk::plan(const Me& me, const Destination& to) {
  since_plan_.tick();
  if (!search_ && needs_plan(to)) {
    planned_for_ = to;
    taken_ = stances_taken(me.belief, to);
    search_.emplace(me, to, places_to_avoid());
    since_plan_.restart();
  }
  if (!search_ || resting_) return true;
  using enum RouteSearch::State;
  const auto state = search_->advance(me.belief.here(), route_.empty() || left_m_ < arrived_m);
  if (state == searching || state == no_way) return state == searching;

  route_ = search_->take_route();
  is_detour_ = blocker_.has_value();
  if (state == found) search_.reset();
  since_plan_.restart();

  survey(me);
  const bool fruitless =
      route_.empty() || (!left_m() && route_.left_m(me.belief.here()) < arrived_m);
  if (state != found) return true;
  if (fruitless && blocker_) {
    blocker_.reset();  // It is the detour that leads nowhere, and people move on.
  } else {
    fruitless_plans_ = fruitless ? fruitless_plans_ + 1 : 0;
  }
  return true;
}

void Walk::survey(const Me& me) {
  const float elapsed_s = since_survey_.seconds();
  since_survey_.restart();
  FloorMap floor(me, shunned_);
  if (blocker_ && is_detour_) {
    // Or she would cut the corner of the way that was planned round them.
    FloorMap round_them(me, places_to_avoid());
    route_.survey(round_them, me.belief.here());
  } else {
    route_.survey(floor, me.belief.here());
  }
  if (route_.empty()) return;
  // The route takes no more notice of what is right beside her, but where she meant to stand may
  // have turned out to be under a table.
  const bool is_taken = planned_for_.best_m > 0 && left_m() > 3 * arrived_m &&
                        floor.room(floor.tread_at(route_.last())) < Room::enough;
  if (is_taken && !search_ && since_plan_.seconds() > 0)
    search_.emplace(me, planned_for_, places_to_avoid());
  read_the_ground(floor, me.belief.here());
  courtesy_.consider(me, floor, route_, me.walk_speed_mps, elapsed_s);
}

void Walk::read_the_ground(FloorMap& floor, const Vec3& here) {
  unseen_.reset();
  ahead_y_ = here.y();
  float rise_m = 0;
  const auto read = [&](const Tread& tread) {
    const Vec3 point = floor.centre_of(tread);
    const float ahead_m = apart_m(here, point);
    if (ahead_m < 0.9f) rise_m = std::max(rise_m, std::abs(point.y() - here.y()));
    if (!unseen_ && ahead_m > underfoot_m && !floor.seen_to_hold(tread)) unseen_ = point;
    ahead_y_ = point.y();
    return ahead_m < look_ahead_m;
  };
  // At a corner her aim is close, and what lies past it would come too soon to stop for.
  if (floor.walk(here, route_.aim(), read)) {
    for (const Vec3& point : route_.past_aim()) {
      if (apart_m(here, point) > braking_m || !read(floor.tread_at(point))) break;
    }
  }
  steepness_ = std::max(smoothstep(0.12f, 0.36f, rise_m), steepness_ - 0.08f);
}

bool Walk::is_stuck(const Me& me) {
  const Vec3& here = me.belief.here();
  if (apart_m(here, last_progress_) > 0.15f || courtesy_.is_giving_way()) {
    last_progress_ = here;
    since_progress_.restart();
  }
  if (since_progress_.tick() < 3) return false;
  since_progress_.restart();
  // If she stalls on the same spot again, what she shunned was too little to change her plan.
  const auto stalls = std::ranges::count_if(shunned_, [&](const Sphere& place) {
    return apart_m(place.centre, here) < place.radius_m + 0.35f;
  });
  const bool has_looked = !me.belief.last_glance().wide.ids.empty();
  const float wider_m = unseen_ && has_looked ? 0.3f * static_cast<float>(stalls) : 0;
  shunned_.push_back(
      {here + horizontal(route_.aim() - here).normalized() * (0.35f + wider_m), 0.12f + wider_m});
  route_ = {};
  search_.reset();
  return std::ranges::count_if(shunned_, [&](const Sphere& place) {
           return (place.centre - here).norm() < bumps_count_within_m;
         }) > most_bumps;
}

}  // namespace umwelt
