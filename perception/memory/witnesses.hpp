#pragma once
#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/pooled.hpp"
#include "perception/view.hpp"

namespace umwelt {

/// Tells a thing that has gone from one that merely slipped between an eye's rays.
///
/// It keeps a few triangles known to lie on each thing's surface. A ray that passes through one and
/// goes on proves that the thing has moved. A ray that passes beside a table leg proves nothing.
class Witnesses {
 public:
  using Facet = std::array<Vec3, 3>;

  /// How sure it is that a facet is all surface.
  enum class Grade : std::uint8_t {
    speck,  ///< One pixel, so a facet of no size.
    quad,   ///< Four pixels, which may straddle a gap between two legs.
    sure,
  };

  /// Keeps the facet if it is its entity's best at about that place and slant.
  void offer(EntityId entity, const Facet& facet, Grade grade);
  /// The entities that the view proves to have moved, sorted. Their witnesses are dropped.
  std::vector<EntityId> catch_moved(const View& view);
  /// Drops those that do not lie at a place which is `remembered`.
  void keep_if(const std::function<bool(const Vec3&)>& remembered);

  [[nodiscard]] std::size_t bytes() const;

 private:
  struct Witness {
    Facet facet;
    std::uint32_t key;  ///< Its place and slant.
    Grade grade;
  };

  struct Dossier {
    EntityId entity;
    Box bounds;                         ///< Holds the centres of its facets.
    pooled::Vector<Witness> witnesses;  ///< By key.

    /// Whether one of a higher grade is near enough to speak for the same part of the thing.
    [[nodiscard]] bool outranks(const Witness& witness) const;
  };

  std::vector<Dossier> dossiers_;  ///< By entity.
};

}  // namespace umwelt
