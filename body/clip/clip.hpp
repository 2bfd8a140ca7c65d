#pragma once
#include "body/clip/contacts.hpp"
#include "body/clip/parts.hpp"
#include "body/skeleton.hpp"

namespace umwelt {

/// One moment of a motion that fits any skeleton. Lengths are in leg lengths.
struct ClipFrame {
  Transform ground;  ///< The point under the body, moving smoothly, in the clip's own world.
  /// The point between the hip joints, in the ground's frame, with y = 0 at a flat foot's ankle.
  Vec3 pelvis = Vec3::Zero();
  /// Each joint's rotation in its parent's frame, as in `Capture`; the hips' is in the ground's.
  std::array<Quat, joint_count> turns;
  std::array<HandShape, 2> hands{};
  std::array<FootContact, 2> feet;
};

struct Clip {
  std::vector<ClipFrame> frames;  ///< At least one.
  float frame_s = 1;
  Parts parts = Parts().set();  ///< Those that it was made for.

  [[nodiscard]] float duration_s() const { return static_cast<float>(frames.size() - 1) * frame_s; }
  /// Holds its first and last frames beyond its ends.
  [[nodiscard]] ClipFrame at(double time_s) const;
  /// Whether it ends so nearly as it began that it can go round with no blend.
  [[nodiscard]] bool is_cycle() const;
};

Clip clip_of(const Capture& capture);

/// The frame on a skeleton that stands on `ground`, with no regard yet for the floor. The fingers
/// are not posed.
Pose pose_of(const Skeleton& skeleton, const ClipFrame& frame, const Transform& ground);

}  // namespace umwelt
