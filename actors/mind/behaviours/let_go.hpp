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

  static Hand way_out(const Me& me, Side side, Surfaces surfaces);
  [[nodiscard]] bool feels_it(const Me& me, Side side) const;

  std::string name_;
  EntityId seems_;
  Vec3 place_;
  std::array<std::optional<Hand>, 2> hands_;
  Stopwatch opening_;
  Stopwatch drawing_back_;
  Stopwatch coming_away_;
};

}  // namespace umwelt
