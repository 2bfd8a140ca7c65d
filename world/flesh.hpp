#pragma once
#include <vector>

#include "core/surfaces.hpp"

namespace umwelt {

/// A capsule whose radius goes from that of one end to that of the other.
struct Capsule {
  Sphere one;
  Sphere other;
};

/// A hand, a trunk or a leg during one tick, for loose things to run into. They do not move it.
struct Flesh {
  struct Part {
    Capsule from;  ///< As the tick starts.
    Capsule to;    ///< As it ends.
  };
  struct Touch {
    int part = 0;
    Nearness at;
  };

  std::vector<Part> parts;
  std::vector<EntityId> things;  ///< Those that it may meet.
  /// The share of its speed that a thing keeps off it.
  float restitution = 0;
  /// Written by physics: where each thing that it pushed was first met.
  std::vector<Touch> touches;
};

}  // namespace umwelt
