#include "actors/mind/routes/route_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/pooled.hpp"
#include "perception/memory/in_view.hpp"

namespace umwelt {
namespace {

/// Of regions taken and tiles read, which cost about the same.
constexpr int steps_per_tick = 48;
/// A straight line is checked for no further than this.
constexpr float longest_leg_m = 6;
/// She stands and thinks for no longer than this, counting only the ticks in which she does.
constexpr float longest_wait_s = 0.8f;

// Each is for one region, and in metres of walking.
constexpr float blank_toll_m = 0.015f;
constexpr float cramped_toll_m = 0.4f;
/// By the cells of a step up or down. A rug may lie in the cell above the floor, and is no climb.
constexpr std::array<float, highest_step + 1> step_toll_m{0, 0, 0.25f, 1};
/// She would walk this much further to stand a metre nearer the best distance.
constexpr float stance_toll = 8;
/// It keeps the search from trying every way that is all but as short.
constexpr float greed = 1.02f;
/// What lies beyond a frontier is seldom a straight way to another storey.
constexpr float frontier_detour = 1.5f;
/// Links are looked for when the search has got this much dearer than the region.
constexpr float links_after_m = 0.5f;
/// For stopping to pick her steps at all.
constexpr float setting_out_toll_m = 1.5f;
constexpr float ledge_m = 0.35f;
constexpr int steps_per_link_search = 12;
/// Further off than this, a small foothold may have escaped her.
constexpr float sees_footholds_m = 4;

/// Floor that she has overlooked leads on less often than space that she has not seen at all.
constexpr float unseen_floor_toll_m = 10;

/// With a goal this near on another storey, a way that she can see is worth this much to her,
/// though it takes some climbing. To one further off, she tries links only when all else is as
/// dear.
constexpr float offing_m = 12;
constexpr float known_way_worth_m = 35;

}  // namespace

Vec3 Destination::nearest_to(const Vec3& place) const {
  if (half_size_m.isZero()) return centre;
  const Vec3 local = turn.conjugate() * horizontal(place - centre);
  return centre + horizontal(turn * local.cwiseMax(-half_size_m).cwiseMin(half_size_m));
}

RouteSearch::RouteSearch(const Me& me, Destination to, std::span<const Sphere> shunned)
    : space_(&me.belief.space()),
      regions_(me, shunned),
      links_(me, shunned),
      to_(std::move(to)),
      bounds_(me.belief.extent()),
      is_in_the_offing_((to_.centre - me.belief.here()).norm() < offing_m),
      trail_{me.belief.here()} {
  if (to_.to_reach) {
    const Vec3 within = Vec3::Constant(to_.furthest_m + to_.half_size_m.norm());
    round_target_ = me.belief.fixtures_in({to_.centre - within, to_.centre + within});
  }
  bounds_.extend(me.belief.here()).extend(to_.centre);
  bounds_ = {Vec3(bounds_.min().array() - 3), Vec3(bounds_.max().array() + 3)};
  set_out(me.belief.here());
}

void RouteSearch::set_out(const Vec3& from) {
  FloorMap& map = regions_.map();
  const pooled::Vector<Tread> way = way_into_room(map, from);
  // With no room near, she may be standing on a stone.
  const Tread first = way.empty() ? map.tread_at(from) : way.back();
  if (way.empty() && first.footing != Footing::firm) return;
  for (std::size_t i = 0; i + 1 < way.size(); ++i) way_in_.push_back(map.centre_of(way[i]));
  Region& start = regions_[regions_.holding(first)];
  start.hub = bit_of(first.square);
  start.at = map.centre_of(first);
  start.length_m = 0;
  push({0, 0});
}

RouteSearch::State RouteSearch::advance(const Vec3& here, bool is_waiting) {
  const FloorMap& map = regions_.map();
  if (apart_m(here, trail_.back()) > map.cell_m()) trail_.push_back(here);
  if (!is_waiting) waiting_.restart();
  if (!tracing_ && waiting_.tick() > longest_wait_s) trace_a_start();

  const int sheets_before = map.sheet_count();
  for (spent_ = 0; spent_ + map.sheet_count() - sheets_before < steps_per_tick; ++spent_) {
    if (!tracing_) {
      if (!take_next()) return State::no_way;
    } else if (!tracing_->is_done()) {
      tracing_->step(regions_);
    } else {
      // Taking the route and surveying it is most of a tick's work.
      if (spent_ > steps_per_tick / 4) break;
      return tracing_->end() == Route::End::so_far ? State::has_a_start : State::found;
    }
  }
  return State::searching;
}

void RouteSearch::push(const Open& open) {
  open_.push_back(open);
  std::ranges::push_heap(open_, std::greater());
}

bool RouteSearch::take_next() {
  while (!open_.empty()) {
    std::ranges::pop_heap(open_, std::greater());
    const Open next = open_.back();
    open_.pop_back();
    if (next.ends_on != 0) {
      tracing_.emplace(next.region, next.ends_on, next.end);
    } else if (next.end == Route::End::link) {
      try_links(next.region);
    } else if (!regions_[next.region].closed) {
      expand(next.region);
    } else {
      continue;
    }
    return true;
  }
  return false;
}

/// Of the ways that have not yet come to a dead end, the one that has got nearest.
void RouteSearch::trace_a_start() {
  waiting_.restart();
  float least_m = std::numeric_limits<float>::infinity();
  for (const Open& open : open_) {
    const Region& region = regions_[open.region];
    const float left_m = (region.at - to_.centre).norm();
    if (region.closed || region.past_link || left_m >= least_m) continue;
    least_m = left_m;
    tracing_.emplace(open.region, region.hub, Route::End::so_far);
  }
}

void RouteSearch::expand(int index) {
  Region& region = regions_[index];
  region.closed = true;
  // It was taken on trust that she could come straight from her parent's corner.
  if (region.parent >= 0 && region.corner != region.parent && !region.link) {
    const Vec3& corner = regions_[region.corner].at;
    if (apart_m(corner, region.at) > longest_leg_m ||
        !regions_.map().is_clear(corner, region.at, Room::enough)) {
      region.corner = region.parent;
      region.length_m =
          regions_[region.parent].length_m + apart_m(regions_[region.parent].at, region.at);
    }
  }
  if (region.length_m > 1 && !is_on_its_storey(region.at)) {
    offer_frontier(index);
    if (regions_.map().sheet(region.sheet).layer.is_blank) return;
  }
  offer_ending(index);
  if (!bounds_.contains(Vec3(region.at.x(), bounds_.center().y(), region.at.z()))) {
    met_bounds_ = true;
    return;
  }
  offer_links(index);
  regions_.each_beside(region, [&](int next, int rise) { relax(index, next, rise); });
}

void RouteSearch::offer_frontier(int index) {
  const Region& region = regions_[index];
  const Layer& layer = regions_.map().sheet(region.sheet).layer;
  // Stairs that go down show at first only as floor that is missing.
  if (2 * std::popcount(region.squares & layer.unknown) <= std::popcount(region.squares)) return;
  const float doubt_m = (layer.is_blank ? 0 : unseen_floor_toll_m) +
                        (is_in_the_offing_ ? known_way_worth_m : 0) +
                        (region.past_link ? known_way_worth_m : 0);
  push({region.length_m + region.toll_m + frontier_detour * (to_.centre - region.at).norm() +
            doubt_m,
        index, region.hub, Route::End::frontier});
}

void RouteSearch::offer_links(int index) {
  const Region& region = regions_[index];
  // What she would climb onto may have an edge that she knows nothing of.
  const bool is_up = region.past_link && region.at.y() > to_.centre.y() + ledge_m;
  if (!is_up && !LinkFinder::is_worth_trying(regions_.map(), region.sheet)) return;
  const bool is_likely = is_in_the_offing_ || is_on_its_storey(regions_[0].at);
  const float after_m =
      is_likely ? links_after_m : known_way_worth_m + (to_.centre - region.at).norm();
  push({estimate_m(region) + after_m, index, 0, Route::End::link});
}

void RouteSearch::relax(int from, int to, int rise) {
  const Region& parent = regions_[from];
  Region& region = regions_[to];
  if (region.closed) return;
  const Region& corner = regions_[parent.corner];
  const float length_m = corner.length_m + apart_m(corner.at, region.at);
  const bool cramped = (region.hub & regions_.map().with_room(region.sheet, Room::ample)) == 0;
  const float toll_m = parent.toll_m + step_toll_m[std::abs(rise)] +
                       (cramped ? cramped_toll_m : 0) +
                       (regions_.map().sheet(region.sheet).layer.is_blank ? blank_toll_m : 0);
  if (length_m + toll_m >= region.length_m + region.toll_m) return;
  region.parent = from;
  region.corner = parent.corner;
  region.length_m = length_m;
  region.toll_m = toll_m;
  region.past_link = parent.past_link;
  region.link.reset();
  push({estimate_m(region), to});
}

float RouteSearch::estimate_m(const Region& region) const {
  return region.length_m + region.toll_m +
         greed * std::max(apart_m(region.at, to_.nearest_to(region.at)) - to_.best_m, 0.0f);
}

/// On her own storey, she gets onto furniture only on the way to a very spot.
bool RouteSearch::will_take(const Link& link) const {
  if (link.climb == Link::Climb::nothing || !is_on_its_storey(regions_[0].at)) return true;
  return to_.is_worth_a_climb && (link.climb == Link::Climb::ledge || to_.best_m == 0);
}

void RouteSearch::try_links(int index) {
  spent_ += steps_per_link_search;
  const Region& from = regions_[index];
  const FloorMap::Sheet& sheet = regions_.map().sheet(from.sheet);
  for (const Link& link : links_.links_from(
           regions_.map(), {square_in(sheet.tile, from.hub), sheet.level}, to_.centre)) {
    if (!will_take(link)) continue;
    const int to = regions_.holding(link.landing);
    Region& region = regions_[to];
    const Vec3 landing = regions_.map().centre_of(link.landing);
    const float length_m = from.length_m + apart_m(from.at, landing) + apart_m(landing, region.at);
    const float toll_m =
        from.toll_m + std::max(link.toll_m, from.is_perch ? 0 : setting_out_toll_m);
    if (region.closed || length_m + toll_m >= region.length_m + region.toll_m) continue;
    region.parent = index;
    region.corner = to;
    region.length_m = length_m;
    region.toll_m = toll_m;
    region.past_link = true;
    region.link = link;
    push({estimate_m(region), to});
  }
  // Stones that lead toward the goal and out of clear sight are worth following.
  const Vec3& start = regions_[0].at;
  const float beyond_m = apart_m(from.at, to_.centre);
  if (from.is_perch && from.parent >= 0 && regions_[from.parent].is_perch &&
      beyond_m + sees_footholds_m < apart_m(start, to_.centre)) {
    push({from.length_m + from.toll_m + 2 * frontier_detour * beyond_m, index, from.hub,
          Route::End::frontier});
  }
}

bool RouteSearch::is_on_its_storey(const Vec3& stance) const {
  const float above_m = to_.centre.y() - stance.y();
  return above_m > -storey_m && above_m < (to_.to_reach ? 2.5f : storey_m);
}

void RouteSearch::offer_ending(int index) {
  const Region& region = regions_[index];
  if (apart_m(region.at, to_.nearest_to(region.at)) >
      to_.furthest_m + 1.5f * tile_side * regions_.map().cell_m())
    return;
  const Region& corner = regions_[region.corner];
  std::multimap<float, Squares, std::less<>, pooled::Allocator<std::pair<const float, Squares>>>
      stances;
  for (Squares left = region.squares; left != 0; left &= left - 1) {
    const Vec3 stance = regions_.point_of(region, left);
    const Vec3 offset = horizontal(stance - to_.nearest_to(stance));
    if (offset.norm() > to_.furthest_m) continue;
    stances.emplace(apart_m(corner.at, stance) +
                        stance_toll * std::abs(offset.norm() - to_.best_m) +
                        2 * (to_.side.norm() - to_.side.dot(offset.normalized())),
                    first_of(left));
  }
  // She does not climb onto a table to stand over a place that is under it, or beside a chair.
  const bool too_high =
      region.past_link && region.at.y() > to_.centre.y() - to_.half_size_m.y() + ledge_m;
  if (!stances.empty() && (too_high || !is_on_its_storey(region.at))) {
    met_other_storey_ = true;
    return;
  }
  for (const auto& [cost_m, square] : stances) {
    if (to_.to_reach && !can_reach_from(regions_.point_of(region, square))) continue;
    push({corner.length_m + region.toll_m + cost_m, index, square});
    return;
  }
}

bool RouteSearch::can_reach_from(const Vec3& stance) const {
  const Vec3 aim = to_.nearest_to(stance);
  // The cells round the target itself hold whatever it stands on.
  const Vec3 toward_her = horizontal(stance - aim).normalized();
  if (line_is_open(*space_, stance + up() * 1.3f, aim + up() * 0.15f + toward_her * 0.12f))
    return true;
  // The gap between two shelves is too fine for cells, so there she goes by the shelves' shapes.
  const Vec3 target = aim + up() * 0.04f;
  return cast(round_target_, target, up(), 0.6f) &&
         !cast(round_target_, target, toward_her, apart_m(stance, target));
}

Route RouteSearch::take_route() {
  if (to_.best_m == 0) tracing_->end_at(to_.centre, space_->cell_m());
  Route route = tracing_->route(regions_.map(), way_in_, trail_);
  tracing_.reset();
  return route;
}

std::string RouteSearch::why_not() const {
  if (const std::optional<float> gap_m = links_.last_gap_m(); gap_m && !met_other_storey_)
    return fmt::format("a gap of {:.1f} m is too wide to jump", *gap_m);
  if (met_other_storey_) return "nothing that she can reach leads to that height";
  return met_bounds_ ? "it is closed off on every side" : "walls or drops are all round her";
}

}  // namespace umwelt
