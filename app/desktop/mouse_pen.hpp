#pragma once
#include "app/live/ground_pen.hpp"
#include "app/live/window.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// Strokes drawn at a window: with G held, at the crosshair; or by dragging, in a view from above.
class MousePen {
 public:
  /// Once a frame, with the view that was last drawn. It takes what is meant for it out of `input`.
  void heed(WindowInput& input, const Viewpoint& shown, const Snapshot& world, Window& window);
  /// Nothing unless the view from above is on.
  [[nodiscard]] const std::optional<Viewpoint>& overview() const { return overview_; }
  GroundPen& pen() { return pen_; }

 private:
  GroundPen pen_;
  std::optional<Viewpoint> overview_;
};

}  // namespace umwelt
