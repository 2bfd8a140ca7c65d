#pragma once

#include "core/pooled.hpp"
#include "perception/memory/belief.hpp"

namespace umwelt {

/// Someone whom she takes to be near, as it matters for walking.
struct Neighbour {
  std::string_view name;
  Vec3 position;
  Vec3 velocity_mps;
  Vec3 facing;  ///< Zero if she has not made them out.
  bool is_user;

  [[nodiscard]] bool is_still() const { return velocity_mps.norm() < 0.2f; }
};

/// Those on her storey within a few metres. Whoever has long been out of sight has probably moved
/// on.
pooled::Vector<Neighbour> neighbours(const Belief& belief);

}  // namespace umwelt
