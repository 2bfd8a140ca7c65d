#pragma once

#include "core/pooled.hpp"
#include "core/surfaces.hpp"

namespace umwelt {

/// A point on top of a thing, beside which there is a drop.
struct Brink {
  Vec3 point;
  Vec3 outward;  ///< Level, and of unit length.
};

/// Finds the brinks of a thing from a map of its heights, a little each tick.
class BrinkFinder {
 public:
  /// Of a very large thing, only what is within a few metres of `near`.
  BrinkFinder(const Surface& thing, const Vec3& near);

  /// True once the map is whole. It must be given the same thing.
  bool advance(const Surface& thing);
  [[nodiscard]] pooled::Vector<Brink> brinks() const;

 private:
  /// Very low where there is nothing.
  [[nodiscard]] float height_at(int column, int row) const;
  [[nodiscard]] Vec3 point_at(int column, int row) const;
  [[nodiscard]] Vec3 downhill_from(int column, int row) const;

  Transform corner_;  ///< Of the map, above the thing, and turned as it is.
  float cell_m_;
  int columns_;
  int rows_;
  pooled::Vector<float> heights_;
};

}  // namespace umwelt
