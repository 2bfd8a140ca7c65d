#include "actors/mind/routes/tracing.hpp"

#include <algorithm>

#include "core/pooled.hpp"

namespace umwelt {
namespace {

/// The squares from one to the nearest of others, which must be joined to it `within` these. It
/// keeps to the `better` ones if it can.
pooled::Vector<Squares> way_between(Squares from, Squares to, Squares within, Squares better) {
  better = (better & within) | from | to;
  if ((flooded(from, better) & to) != 0) within = better;
  pooled::Vector<Squares> rings{to};
  while ((rings.back() & from) == 0) rings.push_back(touching(rings.back()) & within);
  pooled::Vector<Squares> way{from};
  for (rings.pop_back(); !rings.empty(); rings.pop_back())
    way.push_back(nearest_middle(touching(way.back()) & rings.back()));
  return way;
}

/// Makes a way that begins where the trail does begin where it ends: back along it, as far as the
/// last place from which she can step across.
void join(FloorMap& map, std::span<const Vec3> trail, pooled::Vector<Vec3>& way) {
  constexpr float across_m = 1.5f;
  constexpr int try_every = 8;
  // A route finds her for itself within its first few metres.
  constexpr std::size_t few = 30;
  if (trail.size() < few) return;
  const std::span<const Vec3> head = std::span(way).first(std::min(2 * trail.size(), way.size()));
  pooled::Vector<Vec3> back;
  for (std::ptrdiff_t i = std::ssize(trail) - 1; i >= 0; --i) {
    const Vec3& from = trail[i];
    if (map.room(map.tread_at(from)) >= Room::enough) back.push_back(from);
    if (i % try_every != 0) continue;
    const auto to = std::ranges::min_element(
        head, {}, [&](const Vec3& point) { return (point - from).squaredNorm(); });
    if ((*to - from).norm() > across_m || !map.is_clear(from, *to, Room::enough)) continue;
    map.walk(from, *to, [&](const Tread& tread) {
      back.push_back(map.centre_of(tread));
      return true;
    });
    way.erase(way.begin(), way.begin() + (to - head.begin()));
    break;
  }
  way.insert(way.begin(), back.begin(), back.end());
}

}  // namespace

void Tracing::step(Regions& regions) {
  FloorMap& map = regions.map();
  const Region& region = regions[region_];
  const auto ample_in = [&](const Region& one) { return map.with_room(one.sheet, Room::ample); };
  Squares entries = region.hub;
  Square to_parent;
  if (region.link) {
    entries = bit_of(region.link->landing.square);
  } else if (region.parent >= 0) {
    const Region& parent = regions[region.parent];
    const Square tile = map.sheet(region.sheet).tile;
    to_parent = map.sheet(parent.sheet).tile + Square{-tile.x, -tile.z};
    const auto beside = [&](Squares squares) {
      return touching(squares, {-to_parent.x, -to_parent.z});
    };
    entries = preferring(region.squares & beside(parent.squares), ample_in(region));
    entries = preferring(entries, beside(parent.squares & ample_in(parent)));
  }
  const pooled::Vector<Squares> way =
      way_between(square_, entries, region.squares, ample_in(region));
  for (const Squares square : way) points_.add(regions.point_of(region, square));

  region_ = region.parent;
  if (is_done()) return;
  const Region& parent = regions[region_];
  if (region.link) {
    points_past_link_ = points_.size();
    obstacle_ = region.link->obstacle;
    square_ = parent.hub;
  } else {
    square_ = nearest_middle(
        preferring(parent.squares & touching(way.back(), to_parent), ample_in(parent)));
  }
}

void Tracing::end_at(const Vec3& spot, float cell_m) {
  if (apart_m(points_[0], spot) < cell_m) points_[0] += horizontal(spot - points_[0]);
}

Route Tracing::route(FloorMap& map, std::span<const Vec3> way_in,
                     std::span<const Vec3> trail) const {
  pooled::Vector<Vec3> way(way_in.begin(), way_in.end());
  way.reserve(way_in.size() + 2 * trail.size() + points_.size());
  for (int i = points_.size() - 1; i >= points_past_link_; --i) way.push_back(points_[i]);
  join(map, trail, way);
  if (points_past_link_ == 0) return {std::move(way), end_};
  pooled::Vector<Vec3> beyond;
  beyond.reserve(points_past_link_);
  for (int i = points_past_link_ - 1; i >= 0; --i) beyond.push_back(points_[i]);
  return {std::move(way), obstacle_, std::move(beyond)};
}

}  // namespace umwelt
