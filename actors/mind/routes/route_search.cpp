#include "actors/mind/routes/route_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "perception/memory/in_view.hpp"

namespace umwelt {
namespace {

/// Of regions taken and tiles read, which cost about the same.
constexpr int steps_per_tick = 48;
/// A straight line is checked for no further than this.
constexpr float longest_leg_m = 6;
constexpr float escape_m = 0.7f;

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

/// Those of the squares that are also `better`, if any are.
Squares preferring(Squares squares, Squares better) {
  return (squares & better) != 0 ? squares & better : squares;
}

Squares nearest_middle(Squares squares) {
  Squares near = bit_of({3, 3}) | bit_of({4, 3}) | bit_of({3, 4}) | bit_of({4, 4});
  while ((near & squares) == 0) near = touching(near);
  return first_of(near & squares);
}

/// The squares from one to the nearest of others, which must be joined to it `within` these. It
/// keeps to the `better` ones if it can.
std::vector<Squares> way_between(Squares from, Squares to, Squares within, Squares better) {
  better = (better & within) | from | to;
  if ((flooded(from, better) & to) != 0) within = better;
  std::vector<Squares> rings{to};
  while ((rings.back() & from) == 0) rings.push_back(touching(rings.back()) & within);
  std::vector<Squares> way{from};
  for (rings.pop_back(); !rings.empty(); rings.pop_back())
    way.push_back(nearest_middle(touching(way.back()) & rings.back()));
  return way;
}

}  // namespace

RouteSearch::RouteSearch(const Me& me, Destination to, std::span<const Sphere> shunned)
    : space_(&me.belief.space()),
      map_(me, shunned),
      links_(me, shunned),
      to_(std::move(to)),
      bounds_(me.belief.extent()) {
  bounds_.extend(me.belief.here()).extend(to_.centre);
  bounds_ = {Vec3(bounds_.min().array() - 3), Vec3(bounds_.max().array() + 3)};
  set_out(me.belief.here());
}

void RouteSearch::set_out(const Vec3& from) {
  struct Step {
    Tread tread;
    int before;
  };
  std::vector<Step> steps{{map_.tread_at(from), -1}};
  const Room least = std::min(map_.room(steps[0].tread), Room::cramped);
  for (int i = 0; i < std::ssize(steps); ++i) {
    const Tread tread = steps[i].tread;
    if (map_.room(tread) >= Room::enough) {
      for (int back = steps[i].before; back >= 0; back = steps[back].before)
        way_out_.push_back(map_.centre_of(steps[back].tread));
      Region& start = regions_[region_with(map_.sheet_at(tile_of(tread.square), tread.level),
                                           bit_of(tread.square))];
      start.hub = bit_of(tread.square);
      start.at = map_.centre_of(tread);
      start.length_m = 0;
      open_.push({0, 0});
      return;
    }
    for (const Square offset : {Square{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      const Tread next = map_.step_to(tread.square + offset, tread.level);
      const float out_m = apart_m(map_.centre_of(next), from);
      // She may be within someone else's place, but not deep within a wall.
      const bool open = map_.room(next) >= (out_m < escape_m / 2 ? least : Room::cramped);
      if (open && out_m < escape_m &&
          std::ranges::count(
              steps, next.square, [](const Step& step) { return step.tread.square; }) == 0) {
        steps.push_back({next, i});
      }
    }
  }
  // She may be standing on a stone.
  const Tread& underfoot = steps[0].tread;
  if (underfoot.footing != Footing::firm) return;
  regions_[region_with(map_.sheet_at(tile_of(underfoot.square), underfoot.level),
                       bit_of(underfoot.square))]
      .length_m = 0;
  open_.push({0, 0});
}

RouteSearch::State RouteSearch::advance() {
  const int sheets_before = map_.sheet_count();
  for (spent_ = 0; spent_ + map_.sheet_count() - sheets_before < steps_per_tick; ++spent_) {
    if (state_ == State::searching)
      take_next();
    else if (state_ == State::tracing)
      trace();
    else
      break;
  }
  return state_;
}

void RouteSearch::take_next() {
  const auto is_stale = [&](const Open& open) {
    return open.ends_on == 0 && open.end != Route::End::link && regions_[open.region].closed;
  };
  while (!open_.empty() && is_stale(open_.top())) open_.pop();
  if (open_.empty()) {
    state_ = State::no_way;
  } else if (const Open next = open_.top(); next.ends_on != 0) {
    traced_to_ = next;
    state_ = State::tracing;
  } else {
    open_.pop();
    next.end == Route::End::link ? try_links(next.region) : expand(next.region);
  }
}

int RouteSearch::region_with(int sheet, Squares square) {
  const Squares walkable = map_.with_room(sheet, Room::enough) & map_.sheet(sheet).layer.footing(0);
  first_on_sheet_.resize(map_.sheet_count(), -1);
  int& first = first_on_sheet_[sheet];
  for (int index = first; index >= 0; index = regions_[index].next_on_sheet) {
    if ((regions_[index].squares & square) != 0) return index;
  }
  Region region{.sheet = sheet, .next_on_sheet = first, .is_perch = (square & walkable) == 0};
  if (region.is_perch) {
    region.squares = square | (touching(square) & map_.sheet(sheet).layer.floor(0) & ~walkable);
    region.hub = square;
  } else {
    region.squares = flooded(square, walkable);
    region.hub = nearest_middle(preferring(region.squares, map_.with_room(sheet, Room::ample)));
  }
  region.at = point_of(region, region.hub);
  regions_.push_back(region);
  return first = static_cast<int>(regions_.size()) - 1;
}

void RouteSearch::expand(int index) {
  Region& region = regions_[index];
  region.closed = true;
  // It was taken on trust that she could come straight from her parent's corner.
  if (region.parent >= 0 && region.corner != region.parent && !region.link) {
    const Vec3& corner = regions_[region.corner].at;
    if (apart_m(corner, region.at) > longest_leg_m ||
        !map_.is_clear(corner, region.at, Room::enough)) {
      region.corner = region.parent;
      region.length_m =
          regions_[region.parent].length_m + apart_m(regions_[region.parent].at, region.at);
    }
  }
  const FloorMap::Sheet& sheet = map_.sheet(region.sheet);
  if (region.length_m > 1 && !is_on_its_storey(region.at)) {
    // Stairs that go down show at first only as floor that is missing.
    const bool unseen =
        2 * std::popcount(region.squares & sheet.layer.unknown) > std::popcount(region.squares);
    const float estimate_m = region.length_m + region.toll_m +
                             frontier_detour * (to_.centre - region.at).norm() +
                             (sheet.layer.is_blank ? 0 : unseen_floor_toll_m);
    if (unseen) open_.push({estimate_m, index, region.hub, Route::End::frontier});
    if (sheet.layer.is_blank) return;
  }
  offer_ending(index);
  if (!bounds_.contains(Vec3(region.at.x(), bounds_.center().y(), region.at.z()))) {
    met_bounds_ = true;
    return;
  }
  // What she would climb onto may have an edge that she knows nothing of.
  const bool is_up = region.past_link && region.at.y() > to_.centre.y() + ledge_m;
  if (is_on_its_storey(regions_.front().at) &&
      (is_up || LinkFinder::is_worth_trying(map_, region.sheet))) {
    open_.push({estimate_m(region) + links_after_m, index, 0, Route::End::link});
  }

  for (int i = 0; i < 9; ++i) {
    const Square offset{i % 3 - 1, i / 3 - 1};
    const Squares beside = touching(region.squares, offset);
    if (beside == 0) continue;
    const Layer& layer = map_.sheet(map_.sheet_at(sheet.tile + offset, sheet.level)).layer;
    for (int rise = -highest_step; rise <= highest_step; ++rise) {
      Squares ways = beside & layer.footing(rise);
      if (ways == 0) continue;
      const int onto = map_.sheet_at(sheet.tile + offset, sheet.level + rise);
      for (ways &= map_.with_room(onto, Room::enough) & map_.sheet(onto).layer.footing(0);
           ways != 0;) {
        const int next = region_with(onto, first_of(ways));
        relax(index, next, rise);
        ways &= ~regions_[next].squares;
      }
    }
  }
}

void RouteSearch::relax(int from, int to, int rise) {
  const Region& parent = regions_[from];
  Region& region = regions_[to];
  if (region.closed) return;
  const Region& corner = regions_[parent.corner];
  const float length_m = corner.length_m + apart_m(corner.at, region.at);
  const bool cramped = (region.hub & map_.with_room(region.sheet, Room::ample)) == 0;
  const float toll_m = parent.toll_m + step_toll_m[std::abs(rise)] +
                       (cramped ? cramped_toll_m : 0) +
                       (map_.sheet(region.sheet).layer.is_blank ? blank_toll_m : 0);
  if (length_m + toll_m >= region.length_m + region.toll_m) return;
  region.parent = from;
  region.corner = parent.corner;
  region.length_m = length_m;
  region.toll_m = toll_m;
  region.past_link = parent.past_link;
  region.link.reset();
  open_.push({estimate_m(region), to});
}

float RouteSearch::estimate_m(const Region& region) const {
  return region.length_m + region.toll_m +
         greed * std::max(apart_m(region.at, to_.centre) - to_.best_m, 0.0f);
}

void RouteSearch::try_links(int index) {
  spent_ += steps_per_link_search;
  const Region& from = regions_[index];
  const FloorMap::Sheet& sheet = map_.sheet(from.sheet);
  for (const Link& link :
       links_.links_from(map_, {square_in(sheet.tile, from.hub), sheet.level}, to_.centre)) {
    const auto& [square, level, footing] = link.landing;
    const int to = region_with(map_.sheet_at(tile_of(square), level), bit_of(square));
    Region& region = regions_[to];
    const Vec3 landing = map_.centre_of(link.landing);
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
    open_.push({estimate_m(region), to});
  }
  // Stones that lead toward the goal and out of clear sight are worth following.
  const Vec3& start = regions_.front().at;
  const float beyond_m = apart_m(from.at, to_.centre);
  if (from.is_perch && from.parent >= 0 && regions_[from.parent].is_perch &&
      beyond_m + sees_footholds_m < apart_m(start, to_.centre)) {
    open_.push({from.length_m + from.toll_m + 2 * frontier_detour * beyond_m, index, from.hub,
                Route::End::frontier});
  }
}

bool RouteSearch::is_on_its_storey(const Vec3& stance) const {
  const float above_m = to_.centre.y() - stance.y();
  return above_m > -storey_m && above_m < (to_.to_reach ? 2.5f : storey_m);
}

void RouteSearch::offer_ending(int index) {
  const Region& region = regions_[index];
  if (apart_m(region.at, to_.centre) > to_.furthest_m + 1.5f * tile_side * map_.cell_m()) return;
  const Region& corner = regions_[region.corner];
  std::multimap<float, Squares> stances;
  for (Squares left = region.squares; left != 0; left &= left - 1) {
    const Vec3 stance = point_of(region, left);
    const Vec3 offset = horizontal(stance - to_.centre);
    if (offset.norm() > to_.furthest_m) continue;
    stances.emplace(apart_m(corner.at, stance) +
                        stance_toll * std::abs(offset.norm() - to_.best_m) +
                        2 * (to_.side.norm() - to_.side.dot(offset.normalized())),
                    first_of(left));
  }
  // She does not climb onto a table to stand over a place that is under it.
  const bool too_high = region.past_link && region.at.y() > to_.centre.y() + ledge_m;
  if (!stances.empty() && (too_high || !is_on_its_storey(region.at))) {
    met_other_storey_ = true;
    return;
  }
  for (const auto& [cost_m, square] : stances) {
    const Vec3 stance = point_of(region, square);
    // The cells round the target itself hold whatever it stands on.
    const Vec3 near_target =
        to_.centre + up() * 0.15f + horizontal(stance - to_.centre).normalized() * 0.12f;
    if (to_.to_reach && !line_is_open(*space_, stance + up() * 1.3f, near_target)) continue;
    open_.push({corner.length_m + region.toll_m + cost_m, index, square});
    return;
  }
}

void RouteSearch::trace() {
  const Region& region = regions_[traced_to_.region];
  const Squares ample = map_.with_room(region.sheet, Room::ample);
  Squares entries = region.hub;
  Square to_parent;
  if (region.link) {
    entries = bit_of(region.link->landing.square);
  } else if (region.parent >= 0) {
    const Region& parent = regions_[region.parent];
    const Square tile = map_.sheet(region.sheet).tile;
    to_parent = map_.sheet(parent.sheet).tile + Square{-tile.x, -tile.z};
    const auto beside = [&](Squares squares) {
      return touching(squares, {-to_parent.x, -to_parent.z});
    };
    entries = preferring(region.squares & beside(parent.squares), ample);
    entries =
        preferring(entries, beside(parent.squares & map_.with_room(parent.sheet, Room::ample)));
  }
  const std::vector<Squares> way = way_between(traced_to_.ends_on, entries, region.squares, ample);
  for (const Squares square : way) points_.push_back(point_of(region, square));
  if (region.parent < 0) {
    state_ = State::found;
    return;
  }
  const Region& parent = regions_[region.parent];
  traced_to_.region = region.parent;
  if (region.link) {
    points_past_link_ = points_.size();
    obstacle_ = region.link->obstacle;
    traced_to_.ends_on = parent.hub;
    return;
  }
  traced_to_.ends_on = nearest_middle(preferring(parent.squares & touching(way.back(), to_parent),
                                                 map_.with_room(parent.sheet, Room::ample)));
}

Route RouteSearch::take_route() {
  points_.insert(points_.end(), way_out_.begin(), way_out_.end());
  if (to_.best_m == 0 && apart_m(points_.front(), to_.centre) < map_.cell_m()) {
    points_.front() += horizontal(to_.centre - points_.front());
  }
  std::ranges::reverse(points_);
  if (points_past_link_ == 0) return {std::move(points_), traced_to_.end};
  const auto landing = points_.end() - static_cast<std::ptrdiff_t>(points_past_link_);
  return {{points_.begin(), landing}, obstacle_, {landing, points_.end()}};
}

std::string RouteSearch::why_not() const {
  if (const std::optional<float> gap_m = links_.last_gap_m(); gap_m && !met_other_storey_)
    return fmt::format("a gap of {:.1f} m is too wide to jump", *gap_m);
  if (met_other_storey_) return "nothing that she can reach leads to that height";
  return met_bounds_ ? "it is closed off on every side" : "walls or drops are all round her";
}

Vec3 RouteSearch::point_of(const Region& region, Squares square) const {
  const FloorMap::Sheet& sheet = map_.sheet(region.sheet);
  return map_.centre_of({square_in(sheet.tile, square), sheet.level});
}

}  // namespace umwelt
