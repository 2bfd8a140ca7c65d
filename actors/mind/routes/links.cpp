#include "actors/mind/routes/links.hpp"

#include "actors/mind/routes/furniture.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

// In metres of walking. She goes round if that adds less.
constexpr float stride_toll_m = 0.5f;
constexpr float step_over_toll_m = 2;
constexpr float duck_toll_m = 2.5f;
constexpr float jump_toll_m = 4;
constexpr float drop_toll_m = 5;
constexpr float climb_toll_m = 8;

/// An obstacle further off is some other region's to cross.
constexpr float longest_approach_m = 0.95f;
constexpr float longest_link_m = 5;
/// A landing must be this long.
constexpr float landing_m = 0.4f;
/// How much of a stride or a jump is over the ground at its two ends.
constexpr float stride_overlap_m = 0.2f;
constexpr float jump_overlap_m = 0.41f;
/// A landing that is this much higher is climbed onto.
constexpr float raised_m = 0.25f;
/// Of a column's 32 cells, this many are below her feet.
constexpr int cells_below = 10;

constexpr std::uint32_t rises(int from, int to) {
  const auto up_to = [](int rise) {
    return (std::uint64_t{1} << std::min(rise + cells_below, 32)) - 1;
  };
  return static_cast<std::uint32_t>(up_to(to + 1) & ~up_to(from));
}

}  // namespace

struct LinkFinder::Ray {
  FloorMap& floor;
  pooled::Vector<Link>& links;
  int level;
  const Vec3& goal;
  bool toward_goal;
  float step_m;

  std::optional<Vec3> obstacle;
  bool is_gap = false;
  float gap_m = 0;
  float toll_m = 0;
  int highest = 0;
  int rise = 0;       ///< Of the floor that it is over...
  float level_m = 0;  ///< ...and for how long it has been.
  std::optional<Link> perch;

  void follow(int to_rise) {
    level_m = std::abs(to_rise - rise) > 1 ? 0 : level_m + step_m;
    rise = to_rise;
  }
  bool lands(Square square, float with_toll_m) {
    const Tread tread = floor.step_to(square, level + rise);
    if (floor.room(tread) < Room::enough) return false;
    links.push_back({tread, *obstacle, with_toll_m});
    return true;
  }
};

bool LinkFinder::is_worth_trying(FloorMap& floor, int sheet) {
  const FloorMap::Sheet& middle = floor.sheet(sheet);
  for (int i = 0; i < 9; ++i) {
    const Square tile = middle.tile + Square{i % 3 - 1, i / 3 - 1};
    if (floor.sheet(floor.sheet_at(tile, middle.level)).layer.is_rough) return true;
  }
  return false;
}

int LinkFinder::cells(float length_m) const {
  return static_cast<int>(std::lround(length_m / belief_->space().cell_m()));
}

/// A wall of which she has seen only part looks like a hurdle or a beam, so the space beside an
/// occupied cell must have been seen, or lie outside the shape of what is in the cell.
bool LinkFinder::is_clear_of(const Vec3& cell, const Vec3& point) const {
  const Track* track = belief_->find(belief_->space().label_at(cell));
  if (track == nullptr || !track->form) return belief_->space().at(point) == Occupancy::free;
  return !track->form->shape->nearest(track->form->pose.inverse() * point, 0.2f);
}

LinkFinder::Column LinkFinder::column_at(const FloorMap& floor, Square square, int level,
                                         int hoped_rise) const {
  const auto [occupied, free] = belief_->space().column(square.x, square.z, level - cells_below);
  const auto centre = [&](int rise) -> Vec3 {
    return floor.centre_of({square, level + rise}) - up() * (floor.cell_m() / 2);
  };
  const int waist = cells(can_.climb_m + 0.04f);
  if (const std::uint32_t high =
          occupied & rises(waist + 1, static_cast<int>(can_.height_m / floor.cell_m()))) {
    const int lowest = std::countr_zero(high) - cells_below;
    const bool roofed = lowest > cells(can_.lowest_roof_m) && (occupied & rises(2, waist)) == 0 &&
                        is_clear_of(centre(lowest), centre(waist - 2));
    return {roofed ? Ground::roofed : Ground::wall};
  }
  const std::uint32_t low = occupied & rises(-cells_below, waist);
  if (low == 0) {
    if ((free & rises(0, 0)) == 0) return {Ground::unknown};
    // Below a ledge, floor that she cannot see is taken to be level with the goal.
    const bool may_be = hoped_rise < -highest_step && hoped_rise >= -cells_below &&
                        (free & rises(hoped_rise, hoped_rise)) == 0;
    return may_be ? Column{Ground::floor, hoped_rise} : Column{Ground::nothing};
  }
  const int rise = 31 - std::countl_zero(low) - cells_below;
  if (rise > highest_step && !is_clear_of(centre(rise), centre(rise + 4))) return {Ground::wall};
  return {Ground::floor, rise};
}

bool LinkFinder::is_narrow(FloorMap& floor, const Tread& tread, const Vec3& onward) const {
  if (tread.footing != Footing::firm || floor.room(tread) >= Room::enough) return false;
  return std::ranges::all_of(sides, [&](Side side) {
    const Vec3 beside = floor.centre_of(tread) + onward.cross(up()) * (sign(side) * landing_m);
    const Column column = column_at(floor, floor.square_at(beside), tread.level, 0);
    return column.ground == Ground::nothing || column.rise < -highest_step;
  });
}

bool LinkFinder::over_gap(Ray& ray, const Column& column, Square square) {
  if (column.ground == Ground::floor && column.rise >= -highest_step) {
    if (ray.gap_m > can_.jump_m - jump_overlap_m) {
      const float rank_m = (*ray.obstacle - ray.goal).norm() + ray.gap_m / 2;
      if (ray.toward_goal && rank_m < last_gap_rank_m_) {
        last_gap_rank_m_ = rank_m;
        last_gap_m_ = ray.gap_m;
      }
      return false;
    }
    if (column.rise > highest_step) return false;
    ray.follow(column.rise);
    const float toll_m = ray.gap_m > can_.stride_m - stride_overlap_m ? jump_toll_m : stride_toll_m;
    if (ray.lands(square, toll_m)) return false;
    // Too small to walk on, it may still be stood on: about its middle.
    const Tread tread = ray.floor.step_to(square, ray.level + ray.rise);
    if (tread.footing == Footing::firm && (!ray.perch || ray.level_m < landing_m / 2))
      ray.perch = {tread, *ray.obstacle, toll_m};
    return ray.level_m < 1.5f * landing_m;
  }
  if (ray.perch || column.ground == Ground::roofed) return false;
  ray.gap_m += ray.step_m;
  if (column.ground != Ground::floor) return true;
  ray.follow(column.rise);
  if (ray.toll_m == 0 && ray.level_m > landing_m && ray.gap_m < can_.jump_m &&
      ray.lands(square, drop_toll_m)) {
    ray.toll_m = drop_toll_m;
  }
  return true;
}

bool LinkFinder::over_obstacle(Ray& ray, const Column& column, Square square) const {
  if (column.ground == Ground::nothing || column.rise < -highest_step) return false;
  if (column.ground == Ground::roofed) {
    ray.toll_m = std::max(ray.toll_m, duck_toll_m) + ray.step_m;
    ray.level_m = 0;
    return ray.highest <= 1;
  }
  // What is hidden behind a hurdle is taken for floor, and behind anything higher for its top.
  const bool too_high = ray.highest > cells(can_.step_over_m);
  ray.follow(column.ground == Ground::floor ? column.rise : (too_high ? ray.rise : 0));
  ray.highest = std::max(ray.highest, ray.rise);
  if (ray.rise > highest_step) {
    ray.toll_m = std::max(ray.toll_m, step_over_toll_m) + 3 * ray.step_m;
    return ray.level_m < landing_m || !ray.lands(square, climb_toll_m);
  }
  return !too_high && ray.level_m < longest_approach_m && !ray.lands(square, ray.toll_m);
}

void LinkFinder::follow(Ray& ray, const Tread& from, const Vec3& onward) {
  FloorMap& floor = ray.floor;
  pooled::Vector<Link>& links = ray.links;
  const Vec3 start = floor.centre_of(from);
  const std::size_t links_before = links.size();
  bool is_shunned = false;
  for (int step = 1; static_cast<float>(step) * ray.step_m < longest_link_m; ++step) {
    const float gone_m = static_cast<float>(step) * ray.step_m;
    const Vec3 point = start + onward * gone_m;
    const Square square = floor.square_at(point);
    const Column column = column_at(floor, square, from.level, cells(ray.goal.y() - start.y()));
    const auto bars = [&](const Sphere& place) {
      return (place.centre - point).norm() < place.radius_m;
    };
    if (column.ground == Ground::wall) break;
    is_shunned = is_shunned || std::ranges::any_of(shunned_, bars);
    if (!ray.obstacle) {
      if (gone_m > longest_approach_m) break;
      ray.is_gap = column.ground == Ground::nothing || column.rise < -highest_step;
      if (!ray.is_gap && column.ground != Ground::roofed && column.rise <= highest_step) {
        const Tread tread = floor.step_to(square, from.level);
        if (gone_m < landing_m || !is_narrow(floor, tread, onward)) continue;
        links.push_back({tread, point, stride_toll_m});
        break;
      }
      ray.obstacle = point;
    }
    if (!(ray.is_gap ? over_gap(ray, column, square) : over_obstacle(ray, column, square))) break;
  }
  if (ray.perch && (links.size() == links_before || links.back().toll_m == drop_toll_m))
    links.push_back(*ray.perch);
  if (is_shunned) links.resize(links_before);
}

pooled::Vector<Link> LinkFinder::links_from(FloorMap& floor, const Tread& from, const Vec3& goal) {
  const Vec3 start = floor.centre_of(from);
  pooled::Vector<Link> links;
  for (int direction = 0; direction < directions; ++direction) {
    const Vec3 onward = heading(2 * pi * static_cast<float>(direction) / directions);
    // One square a step, along x or z.
    const float step_m = floor.cell_m() / onward.cwiseAbs().maxCoeff();
    Ray ray{
        floor, links, from.level, goal, onward.dot(horizontal(goal - start).normalized()) > 0.7f,
        step_m};
    follow(ray, from, onward);
  }
  for (Link& link : links) {
    const Vec3 landing = floor.centre_of(link.landing);
    const bool is_raised = landing.y() >= start.y() + raised_m;
    if (is_raised) link.climb = Link::Climb::ledge;
    if (passes_over_a_chair(*belief_, start, landing) ||
        (is_raised && is_furniture(*belief_, link.obstacle, landing)))
      link.climb = Link::Climb::furniture;
  }
  return links;
}

}  // namespace umwelt
