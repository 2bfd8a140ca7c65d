#pragma once
#include "core/random.hpp"
#include "perception/percepts.hpp"
#include "perception/senses.hpp"
#include "perception/vision/retina.hpp"

namespace umwelt {

/// With this many pixels in a glance, a thing's shape or a person's joints are made out.
constexpr int pixels_to_recognise = 12;

/// One person's sight: a wide view and a fovea, both along the line of the eyes.
class Eye {
 public:
  Eye(const VisionParams& params, EntityId owner, Random random)
      : params_(params), owner_(owner), random_(random), retina_(params, owner) {}

  /// What has no pixels leaves no trace in the glance, nor in the random stream.
  void look(const Snapshot& world, const VisibleWorld& visible, Glance& glance);

 private:
  VisionParams params_;
  EntityId owner_;
  Random random_;
  Retina retina_;
};

}  // namespace umwelt
