#pragma once

#include "core/pooled.hpp"
#include "core/surfaces.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// The true surfaces in some region.
class Surroundings {
 public:
  void gather(const Snapshot& world, const Box& region, EntityId except = EntityId::none);

  /// The movable ones come first.
  [[nodiscard]] Surfaces all() const { return surfaces_; }
  [[nodiscard]] Surfaces movable() const { return all().first(movable_); }
  [[nodiscard]] Surfaces fixed() const { return all().subspan(movable_); }

 private:
  pooled::Vector<Surface> surfaces_;
  std::size_t movable_ = 0;
};

}  // namespace umwelt
