#pragma once
#include <span>
#include <vector>

#include "actors/crowd/plane.hpp"
#include "core/ground_grid.hpp"

namespace umwelt::crowd {

/// An edge of something that cannot be walked through.
struct Edge : Segment {
  bool opaque = true;  ///< Whether it hides a face from an eye.
  bool sealed = true;  ///< Whether it keeps smoke back.
};

/// The fixed things of one storey, from above. Members are given it, as people who know the place.
class FloorPlan {
 public:
  /// Every wall within this of a point is among `walls_near` it.
  static constexpr float reach_m = 0.8f;

  /// Nobody leaves `bounds`.
  FloorPlan(const Area& bounds, std::vector<Edge> walls);

  [[nodiscard]] const Area& bounds() const { return bounds_; }
  [[nodiscard]] std::span<const Edge> walls() const { return walls_; }
  [[nodiscard]] std::span<const Edge> walls_near(const Vec2& point) const {
    const int block = blocks_.cell_of(point);
    return {listed_.data() + first_listed_[block], listed_.data() + first_listed_[block + 1]};
  }
  /// No wall is nearer than this. It errs low, and is at most a few metres.
  [[nodiscard]] float open_m(const Vec2& point) const { return open_m_[blocks_.cell_of(point)]; }
  /// From the nearest wall, up to `reach_m`.
  [[nodiscard]] float clearance_m(const Vec2& point) const;

  /// Whether the line crosses a wall: any, or one of those that have the given quality.
  [[nodiscard]] bool is_crossed(const Segment& line, bool Edge::* quality = nullptr) const;
  [[nodiscard]] bool hides(const Vec2& eye, const Vec2& point) const {
    const float open = open_m(eye);
    return (point - eye).squaredNorm() > open * open && is_crossed({eye, point}, &Edge::opaque);
  }
  /// Where a short step ends that slides along any walls in its way. It never crosses one.
  [[nodiscard]] Vec2 slide(const Vec2& from, const Vec2& to) const;

  /// The cells that routes are found over: fine enough for the narrowest door.
  [[nodiscard]] const GroundGrid& grid() const { return grid_; }
  /// How fast a route takes a cell to be, up to 1: less beside a wall, and 0 where no one fits.
  [[nodiscard]] float ease(int cell) const { return static_cast<float>(ease_[cell]) / 255; }

 private:
  void list_walls();
  [[nodiscard]] float ease_beside(const Edge& wall, const Vec2& point) const;
  void rate_cells();

  Area bounds_;
  std::vector<Edge> walls_;
  GroundGrid blocks_;
  std::vector<std::uint32_t> first_listed_;
  std::vector<Edge> listed_;  ///< Block after block.
  std::vector<float> open_m_;
  GroundGrid grid_;
  std::vector<std::uint8_t> ease_;
};

}  // namespace umwelt::crowd
