#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Open the hands that hold a thing, only as far as is needed, and draw them away from it.
class LetGo {
 public:
  LetGo(const Me& me, const Track& thing);

  Decision operator()(const Me& me);

 private:
  struct Hand {
    Transform wrist;
    HandShape loosened;
    Vec3 away;  ///< Unit.
  };

  std::string name_;
  Vec3 place_;
  std::array<std::optional<Hand>, 2> hands_;
  Stopwatch leaving_;
};

}  // namespace umwelt
