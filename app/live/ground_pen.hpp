#pragma once
#include <memory>
#include <optional>

#include "core/strokes.hpp"
#include "render/diagram/diagram.hpp"

namespace umwelt {

/// Draws strokes for crowds where a ray meets the floor. A stroke is given once it is finished.
class GroundPen {
 public:
  struct Ray {
    Vec3 from;
    Vec3 way;
  };

  /// Once a frame. With no ray the pen is put away, which ends a stroke as lifting it does.
  void follow(const std::optional<Ray>& ray, bool is_down, float floor_y);
  /// Rubs out all that have been drawn.
  void wipe();
  /// For the next tick's input: what is finished and not yet taken, or null.
  std::shared_ptr<const Strokes> take() { return std::move(finished_); }

  /// Shows where it points, and the stroke so far. A ray from a hand is shown too.
  void draw(Diagram& diagram) const;

 private:
  void lift();

  GuideStroke stroke_;
  std::shared_ptr<Strokes> finished_;
  std::optional<std::pair<Vec3, Vec3>> pointing_;  ///< From and at.
};

}  // namespace umwelt
