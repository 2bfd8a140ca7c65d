#pragma once
#include "actors/mind/routes/floor_map.hpp"
#include "actors/mind/terrain/abilities.hpp"
#include "core/pooled.hpp"

namespace umwelt {

/// A straight way past something that she cannot walk through: over, under, across, up or down.
/// It is only as sure as the octree is fine. The steps are planned when she gets there.
struct Link {
  /// What she would climb onto.
  enum class Climb : std::uint8_t { nothing, ledge, furniture };

  Tread landing;
  Vec3 obstacle;  ///< Where it begins.
  float toll_m = 0;
  Climb climb = Climb::nothing;
};

/// Looks for links along rays through the octree.
class LinkFinder {
 public:
  static constexpr int directions = 16;

  /// The belief must outlive it.
  LinkFinder(const Me& me, std::span<const Sphere> shunned)
      : belief_(&me.belief), can_(me), shunned_(shunned.begin(), shunned.end()) {}

  /// Whether there is anything but level floor and walls in a sheet or beside it.
  static bool is_worth_trying(FloorMap& floor, int sheet);
  pooled::Vector<Link> links_from(FloorMap& floor, const Tread& from, const Vec3& goal);
  /// Of the gaps found too wide, the one that kept her from getting nearest the goal.
  [[nodiscard]] std::optional<float> last_gap_m() const { return last_gap_m_; }

 private:
  enum class Ground : std::uint8_t { unknown, floor, nothing, roofed, wall };
  struct Column {
    Ground ground;
    int rise = 0;  ///< Of a floor, in cells.
  };
  struct Ray;

  [[nodiscard]] int cells(float length_m) const;
  [[nodiscard]] Column column_at(const FloorMap& floor, Square square, int level,
                                 int hoped_rise) const;
  [[nodiscard]] bool is_clear_of(const Vec3& cell, const Vec3& point) const;
  /// Floor with a drop on both sides, as on a plank.
  [[nodiscard]] bool is_narrow(FloorMap& floor, const Tread& tread, const Vec3& onward) const;
  /// Adds the links that lie along one ray.
  void follow(Ray& ray, const Tread& from, const Vec3& onward);
  // Each takes in one more square, and is false when the ray ends.
  bool over_gap(Ray& ray, const Column& column, Square square);
  bool over_obstacle(Ray& ray, const Column& column, Square square) const;

  const Belief* belief_;
  Abilities can_;
  pooled::Vector<Sphere> shunned_;
  std::optional<float> last_gap_m_;
  float last_gap_rank_m_ = std::numeric_limits<float>::infinity();
};

}  // namespace umwelt
