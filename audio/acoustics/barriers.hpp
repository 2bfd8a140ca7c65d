#pragma once
#include <optional>
#include <span>
#include <vector>

#include "core/pooled.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// One wall on a line, from its first face to its last, in metres along the line.
struct Crossing {
  float enter_m = 0;
  float leave_m = 0;
  Stuff stuff = Stuff::plaster;
};

/// The things that are big enough to stand in a sound's way, and what a line meets of them.
class Barriers {
 public:
  /// Takes the things as they now are. Returns the bounds, old and new, of those that changed.
  pooled::Vector<Box> update(std::span<const ThingState> things);

  [[nodiscard]] bool is_clear(const Vec3& from, const Vec3& to) const;
  /// In order. A wall is one crossing whether it is a solid, two sheets or one.
  [[nodiscard]] pooled::Vector<Crossing> crossings(const Vec3& from, const Vec3& to) const;
  /// The floors and ceilings over and under a point, from the lowest; their metres are heights.
  [[nodiscard]] pooled::Vector<Crossing> layers_at(float x, float z) const;
  /// The first face that a ray meets.
  [[nodiscard]] std::optional<Crossing> cast(const Vec3& origin, const Vec3& unit_direction,
                                             float within_m) const;
  /// Where a sound made `inside` a thing comes out of it, on the way to `toward`.
  [[nodiscard]] Vec3 way_out(EntityId thing, const Vec3& inside, const Vec3& toward) const;

 private:
  struct Barrier {
    ThingState state;
    Transform model_from_world;
    Box bounds;

    [[nodiscard]] std::optional<SurfacePoint> cast(const Vec3& origin, const Vec3& direction,
                                                   float within_m) const;
    void add_crossings(const Vec3& origin, const Vec3& direction, float length_m,
                       pooled::Vector<Crossing>& found) const;
  };
  /// In depth-first order: a node's first child follows it.
  struct Node {
    Box bounds;
    std::uint32_t after = 0;    ///< The next node that is not below this one.
    std::uint32_t barrier = 0;  ///< A leaf's.
  };

  [[nodiscard]] bool has(std::span<const ThingState* const> things) const;
  void grow(std::span<std::uint32_t> members);
  void refit();
  /// Visits the barriers whose bounds a ray meets, until `visit` returns true.
  template <class Visit>
  bool any_along(const Vec3& origin, const Vec3& direction, float length_m, Visit visit) const;

  pooled::Vector<Barrier> barriers_;  ///< By rising id.
  std::vector<Node> nodes_;
};

}  // namespace umwelt
