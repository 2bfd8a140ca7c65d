#pragma once
#include "actors/intent.hpp"
#include "body/seated_build.hpp"
#include "core/random.hpp"

namespace umwelt {

/// The legs of someone who sits. A foot stays on its print, or steps to another. Where the seat's
/// edge holds a thigh up, its heel rises, and then the foot hangs.
class SeatedLegs {
 public:
  /// `stance` is where she stands, on these prints.
  SeatedLegs(const Transform& stance, const std::array<Transform, 2>& prints);

  /// One tick. At ease she moves a foot now and then, clear of what is `round` her; otherwise she
  /// draws both in to stand on.
  void step(const Skeleton& skeleton, const SeatedBuild& build, const Seat& seat, Surfaces round,
            bool at_ease, Random& random);
  [[nodiscard]] bool are_drawn_in() const { return !stepping_ && !out_[left] && !out_[right]; }

  /// Under the pose's hips.
  void pose(const Skeleton& skeleton, const SeatedBuild& build, const Seat& seat, Pose& pose) const;

 private:
  struct Step {
    Side side;
    Transform from;
    Transform to;
    float elapsed_s = 0;
  };

  Transform stance_;
  std::array<Transform, 2> prints_;
  std::array<bool, 2> out_{};
  std::optional<Step> stepping_;
  Side last_moved_ = left;
  int steps_ = 0;
  float until_step_s_ = 0;
};

}  // namespace umwelt
