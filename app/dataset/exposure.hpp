#pragma once
#include "perception/vision/visible_world.hpp"

namespace umwelt {

/// How much of something a view has.
struct Coverage {
  int pixels = 0;
  int unhidden_pixels = 0;  ///< That it would have if nothing else were there.
};

/// An eye's view of a world, with how much of each thing and person is hidden in it.
class Exposure {
 public:
  /// The viewer's own head is left out.
  void take(const Snapshot& world, const EyeCamera& camera, EntityId viewer);

  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] Coverage coverage_of(EntityId id) const;

 private:
  VisibleWorld visible_;
  Rasteriser rasteriser_;
  View view_;
  std::map<EntityId, Coverage> coverages_;
};

}  // namespace umwelt
