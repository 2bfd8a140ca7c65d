#pragma once
#include "body/seated_build.hpp"
#include "body/wanted_pose.hpp"
#include "sim/contact/surroundings.hpp"

namespace umwelt {

/// Rests a sitting body on the true seat, which may not be quite where she believes: it sinks until
/// it is borne, and is kept out of seat and backrest. The feet and the ground point stay.
class SeatContact {
 public:
  explicit SeatContact(const Skeleton& skeleton) : build_(skeleton) {}

  void step(const Skeleton& skeleton, const Snapshot& world, Surroundings& near,
            WantedPose& wanted);

 private:
  SeatedBuild build_;
  Vec3 shift_ = Vec3::Zero();
  float sinking_mps_ = 0;
};

/// Whether she has put her weight where there is nothing to bear it.
bool sits_on_nothing(const WantedPose& wanted, const Snapshot& world, Surroundings& near);

}  // namespace umwelt
