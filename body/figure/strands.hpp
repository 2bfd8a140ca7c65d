#pragma once
#include <span>

#include "body/figure/clay.hpp"
#include "body/figure/recipe.hpp"

// Whatever is too thin for a field is swept along a curve: hair, laces, lashes, teeth.
namespace umwelt::figure {

/// A Catmull-Rom curve through the knots, as `t` goes from 0 to 1.
Knot spline(std::span<const Knot> knots, float t);

/// One cross-section of a strand.
struct Section {
  Vec3 centre;
  Vec3 outward;  ///< Away from what the strand lies on.
  float half_width;
  float thickness;
  Vec3 colour;
};

enum class Profile : std::uint8_t {
  lock,   ///< Flat and grooved. Round locks of one size look like a pumpkin.
  strap,  ///< A band with round edges.
  line    ///< A low ridge.
};

/// With `flatten` near 1 the normals all point outward, so that many strands shade as one mass.
Clay sweep(std::span<const Section> path, Profile profile, Finish finish, float flatten);

/// Adds the part's straps and locks.
void add_strands(Clay& clay, const Part& part);

}  // namespace umwelt::figure
