#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// What needs no deciding: a hand that holds something and has nothing else to do carries it or,
/// if it is a door, lets go; and the feet are told of the ground.
class Routine {
 public:
  void add(const Me& me, Intent& intent);

 private:
  /// Gathered again after each glance, or a short step without one.
  struct Terrain {
    Tick glance;
    Vec3 about;
    pooled::Vector<Surface> surfaces;
  };

  std::optional<Terrain> terrain_;
};

}  // namespace umwelt
