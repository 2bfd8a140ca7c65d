#pragma once
#include <limits>
#include <unordered_map>
#include <vector>

#include "actors/mind/behaviour.hpp"
#include "actors/mind/routes/tile.hpp"
#include "core/pooled.hpp"

namespace umwelt {

/// The heights of the ground about her, every 5 cm, from the shapes of the fixtures that she has
/// recognised. What she has not recognised holds no foot. Columns are measured when first asked
/// for.
class Relief {
 public:
  static constexpr float cell_m = 0.05f;
  static constexpr float endless = std::numeric_limits<float>::infinity();

  /// It is split at waist height: what is lower can be trodden on, and what is higher hangs over.
  struct Column {
    float ground_y = -endless;  ///< At its very middle.
    float top_y = -endless;     ///< Of anything in it, however thin. Endless for a wall.
    float ceiling_y = endless;
  };

  /// What lies along a line.
  struct Profile {
    float top_y = -endless;
    float ceiling_y = endless;
    float run_up_m = endless;   ///< From the start to the first thing well above it.
    float run_out_m = endless;  ///< Likewise back from the end.
    float gap_m = 0;            ///< How much of it is well below both ends.
  };

  Relief(const Belief& belief, const Vec3& from);

  static Square square_at(const Vec3& point);
  static Vec3 centre_of(Square square, float y);

  const Column& at(Square square);
  const Column& at(const Vec3& point) { return at(square_at(point)); }
  Profile along(const Vec3& from, const Vec3& to);
  /// Whether there is ground at the point, give or take `slack_m` of height.
  bool holds(const Vec3& point, float slack_m = 0.035f);
  /// Likewise at the very point, and not at the middle of its column.
  bool bears(const Vec3& point);
  /// How often it has asked a shape anything.
  [[nodiscard]] int probes() const { return probes_; }

 private:
  struct Page {
    Squares measured = 0;
    std::array<Column, 64> columns;
  };

  /// The height of the first thing in a column, going up (1) or down (-1). Leaves in `near_` the
  /// fixtures on that way.
  float first_met_y(const Vec3& waist, float way);
  Column measure(const Vec3& waist);

  float waist_y_;
  pooled::Vector<Surface> fixtures_;
  std::vector<Box> bounds_;
  pooled::Vector<Surface> near_;
  std::unordered_map<std::uint64_t, Page> pages_;
  int probes_ = 0;
};

/// A square as one number.
constexpr std::uint64_t key_of(Square square) {
  return std::uint64_t{static_cast<std::uint32_t>(square.x)} << 32U |
         static_cast<std::uint32_t>(square.z);
}

}  // namespace umwelt
