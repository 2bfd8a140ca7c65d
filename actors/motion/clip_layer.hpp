#pragma once
#include "actors/motion/crossfade.hpp"
#include "actors/motion/gait/travel.hpp"
#include "body/clip/foot_pins.hpp"
#include "body/clip/performance.hpp"

namespace umwelt {

/// Plays clips over the other layers of motion. Call its functions in their order, once a tick.
///
/// Each part of the body has one owner. A reach outranks any clip, and a walk takes legs and head
/// from a clip that has the legs. Among clips, the one that asks for the fewest parts wins, and
/// then the latest.
class ClipLayer {
 public:
  /// Starts what the intent asks for, and settles who owns what.
  void cue(const Intent& intent);
  /// If a clip has just let go of the legs, the pose in which it left them. Otherwise null.
  [[nodiscard]] const Pose* handed_back() const { return hands_back_ ? &last_.pose : nullptr; }
  /// Moves the ground point if a clip has the legs, and says so.
  bool carry(const Skeleton& skeleton, Travel& travel);
  /// Over the hips, legs and trunk of gait and posture.
  void pose_body(const Skeleton& skeleton, WantedPose& wanted);
  /// Over the head and arms of gaze and reach.
  void pose_head_and_arms(const Skeleton& skeleton, WantedPose& wanted);

 private:
  struct Playing {
    std::shared_ptr<const Performance> performance;
    Parts parts;
    int take;  ///< Names it, until it jumps back to its start.
    Tick ticks = 0;
    double time_s = 0;  ///< In the clip.
    ClipFrame frame;
    Transform stride;  ///< Of the clip's ground in this tick, in leg lengths.
  };
  static constexpr int no_take = 0;

  void advance(Playing& playing);
  void choose_owner(Part part, bool is_free);
  [[nodiscard]] const Playing* owner(Part part) const;
  [[nodiscard]] bool is_idle(Part part) const;
  [[nodiscard]] Vec3 head_start_m(const Skeleton& skeleton, const Playing& playing,
                                  const Travel& travel, const Vec3& clip_mps) const;
  void pose_part(const Skeleton& skeleton, Part part, const WantedPose& beneath,
                 WantedPose& wanted);

  std::vector<Playing> playing_;
  int takes_ = 0;
  std::array<int, all_parts.size()> owners_{};
  std::array<Crossfade, all_parts.size()> fades_{Crossfade(legs_part), Crossfade(trunk_part),
                                                 Crossfade(head_part), Crossfade(left_arm_part),
                                                 Crossfade(right_arm_part)};
  FootPins pins_;
  Transform pinned_hips_;
  bool hands_back_ = false;
  float carried_s_ = 0;
  Vec3 old_velocity_mps_ = Vec3::Zero();
  Vec3 gap_m_ = Vec3::Zero();   ///< To the clip's ground point, had she kept her old velocity.
  Vec3 lead_m_ = Vec3::Zero();  ///< To it from hers.
  bool has_posed_ = false;
  WantedPose before_;
  WantedPose last_;
};

}  // namespace umwelt
