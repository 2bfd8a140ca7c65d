#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Where and when her hands could meet something in flight.
struct Meeting {
  Tick tick = 0;
  Vec3 place = Vec3::Zero();
  Vec3 velocity_mps = Vec3::Zero();
  Vec3 stance = Vec3::Zero();  ///< Where she would have to stand for that to be easy.
};

/// The easiest moment of the flight. Nothing if it is not coming her way, or she cannot get there.
std::optional<Meeting> meet(const Me& me, const Flight& flight, float radius_m);

/// The flights of what she sees. Her memory follows those of balls; this adds the rest.
class Flights {
 public:
  /// Each tick.
  void watch(const Belief& belief);
  /// Null unless it may be in the air now.
  [[nodiscard]] const Flight* of(const Belief& belief, const Track& thing) const;

 private:
  std::map<EntityId, Flight> others_;
  Tick last_glance_ = 0;
};

}  // namespace umwelt
