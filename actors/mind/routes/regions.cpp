#include "actors/mind/routes/regions.hpp"

#include <algorithm>

#include "core/pooled.hpp"

namespace umwelt {

Squares Regions::walkable(int sheet) {
  return map_.with_room(sheet, Room::enough) & map_.sheet(sheet).layer.footing(0);
}

int Regions::holding(const Tread& tread) {
  return holding(map_.sheet_at(tile_of(tread.square), tread.level), bit_of(tread.square));
}

int Regions::holding(int sheet, Squares square) {
  while (first_on_sheet_.size() <= sheet) first_on_sheet_.add(-1);
  int& first = first_on_sheet_[sheet];
  for (int index = first; index >= 0; index = regions_[index].next_on_sheet) {
    if ((regions_[index].squares & square) != 0) return index;
  }
  const Squares open = walkable(sheet);
  Region region{.sheet = sheet, .is_perch = (square & open) == 0, .next_on_sheet = first};
  if (region.is_perch) {
    region.squares = square | (touching(square) & map_.sheet(sheet).layer.floor(0) & ~open);
    region.hub = square;
  } else {
    region.squares = flooded(square, open);
    region.hub = nearest_middle(preferring(region.squares, map_.with_room(sheet, Room::ample)));
  }
  region.at = point_of(region, region.hub);
  return first = regions_.add(region);
}

Vec3 Regions::point_of(const Region& region, Squares squares) const {
  const FloorMap::Sheet& sheet = map_.sheet(region.sheet);
  return map_.centre_of({square_in(sheet.tile, squares), sheet.level});
}

pooled::Vector<Tread> way_into_room(FloorMap& map, const Vec3& from) {
  constexpr float escape_m = 0.7f;
  struct Step {
    Tread tread;
    int before;
  };
  pooled::Vector<Step> steps{{map.tread_at(from), -1}};
  const Room least = std::min(map.room(steps[0].tread), Room::cramped);
  for (int i = 0; i < std::ssize(steps); ++i) {
    const Tread tread = steps[i].tread;
    if (map.room(tread) >= Room::enough) {
      pooled::Vector<Tread> way;
      for (int back = i; back >= 0; back = steps[back].before) way.push_back(steps[back].tread);
      std::ranges::reverse(way);
      return way;
    }
    for (const Square offset : {Square{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      const Tread next = map.step_to(tread.square + offset, tread.level);
      const float out_m = apart_m(map.centre_of(next), from);
      // She may be within someone else's place, but not deep within a wall.
      const bool open = map.room(next) >= (out_m < escape_m / 2 ? least : Room::cramped);
      if (open && out_m < escape_m &&
          std::ranges::count(
              steps, next.square, [](const Step& step) { return step.tread.square; }) == 0) {
        steps.push_back({next, i});
      }
    }
  }
  return {};
}

}  // namespace umwelt
