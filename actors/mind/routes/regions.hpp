#pragma once
#include "actors/mind/routes/links.hpp"
#include "core/pooled.hpp"

namespace umwelt {

/// The squares of one tile and level that she can walk between.
struct Region {
  int sheet = 0;
  Squares squares = 0;
  Squares hub = 0;        ///< The square that stands for it.
  Vec3 at;                ///< Of the hub.
  bool is_perch = false;  ///< Too small to walk on: only a link leads to it.
  int next_on_sheet = -1;

  // The best way to it that a search has found.
  int parent = -1;  ///< The region that she comes from.
  int corner = 0;   ///< The region from whose hub she comes in a straight line.
  float length_m = std::numeric_limits<float>::infinity();
  float toll_m = 0;  ///< For what is awkward on the way.
  bool closed = false;
  bool past_link = false;    ///< The way has one.
  std::optional<Link> link;  ///< By which she comes from the parent's hub.
};

/// A floor map, cut into regions as they are asked for. They are numbered from 0 in that order.
class Regions {
 public:
  Regions(const Me& me, std::span<const Sphere> shunned) : map_(me, shunned) {}

  FloorMap& map() { return map_; }
  Region& operator[](int index) { return regions_[index]; }
  const Region& operator[](int index) const { return regions_[index]; }

  int holding(const Tread& tread);
  /// Of the first of these squares of a region.
  [[nodiscard]] Vec3 point_of(const Region& region, Squares squares) const;
  /// Calls `visit(index, rise)` for each region that is a step from this one.
  template <class Visit>
  void each_beside(const Region& region, Visit visit);

 private:
  Squares walkable(int sheet);
  int holding(int sheet, Squares square);

  FloorMap map_;
  Pages<Region> regions_;
  Pages<int> first_on_sheet_;
};

template <class Visit>
void Regions::each_beside(const Region& region, Visit visit) {
  const FloorMap::Sheet& sheet = map_.sheet(region.sheet);
  for (int i = 0; i < 9; ++i) {
    const Square offset{i % 3 - 1, i / 3 - 1};
    const Squares beside = touching(region.squares, offset);
    if (beside == 0) continue;
    const Layer& layer = map_.sheet(map_.sheet_at(sheet.tile + offset, sheet.level)).layer;
    for (int rise = -highest_step; rise <= highest_step; ++rise) {
      Squares ways = beside & layer.footing(rise);
      if (ways == 0) continue;
      const int onto = map_.sheet_at(sheet.tile + offset, sheet.level + rise);
      for (ways &= walkable(onto); ways != 0;) {
        const int next = holding(onto, first_of(ways));
        visit(next, rise);
        ways &= ~regions_[next].squares;
      }
    }
  }
}

/// The treads from a point to the nearest that has enough room, which may be its own. Empty if
/// none is near.
pooled::Vector<Tread> way_into_room(FloorMap& map, const Vec3& from);

}  // namespace umwelt
