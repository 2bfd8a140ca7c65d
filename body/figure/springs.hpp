#pragma once
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "body/skeleton.hpp"
#include "core/time.hpp"

// Hair and hems swing only in pictures: the simulation knows nothing of them.
namespace umwelt {

/// A weight on a springy rod that hangs from a joint. In the rest pose, at a scale of 1.
struct SpringBone {
  Vec3 root;
  Vec3 tip;
  float period_s;
  float reach_m;  ///< The farthest that the tip strays.
  std::uint32_t joint;
};
constexpr std::size_t most_springs = 24;

/// One person's springs, stepped by the ticks of the poses that they are shown.
class Springs {
 public:
  /// How far each tip is from its place, in the rest pose's axes and scale. At the first pose, and
  /// after a jump in time or place, the springs hang at rest.
  const std::vector<Vec3>& follow(std::span<const SpringBone> bones, const Skeleton& skeleton,
                                  const Pose& pose, Tick tick);

 private:
  /// In the world.
  struct Tip {
    Transform carrier;  ///< Posed from rest.
    Vec3 position;
    Vec3 velocity;
  };

  static void step(Tip& tip, const SpringBone& bone, const Transform& carrier);

  std::vector<Tip> tips_;
  std::vector<Vec3> sways_;
  std::optional<Tick> tick_;
};

}  // namespace umwelt
