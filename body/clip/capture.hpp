#pragma once
#include <optional>
#include <vector>

#include "assets/animation.hpp"
#include "body/avatar/humanoid.hpp"
#include "body/pose.hpp"

namespace umwelt {

/// The height of a flat foot's ankle, in leg lengths.
constexpr float ankle_height = 0.1f;

/// A performer's own motion in our conventions: metres, +Y up, a floor near y = 0, and the joint
/// axes of `Pose`, with each leg bone along -Y. Fingers have shapes, not frames.
struct Capture {
  struct Frame {
    Pose pose;
    std::array<HandShape, 2> hands{relaxed_hand(), relaxed_hand()};
  };

  std::vector<Frame> frames;  ///< At least one.
  float frame_s = 1;
  float leg_m = 1;  ///< From hip joint to ankle.
};

/// What the user can say of a file whose make-up is not guessed right.
struct CaptureHints {
  BoneOverrides bones;
  std::optional<float> metres_per_unit;
  std::optional<Vec3> up;
};

/// Throws an InputError if it is no motion of a person.
Capture capture_of(Animation animation, const CaptureHints& hints, const Origin& origin);

/// How a collarbone turns on the chest with an upper arm that points this way in the chest's frame.
Quat natural_shrug(Side side, const Vec3& upper_arm);
/// The forearm between `untwisted`, where the elbow alone would put it, and the hand.
Quat forearm_toward(const Quat& untwisted, const Quat& hand);

}  // namespace umwelt
