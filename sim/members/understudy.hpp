#pragma once
#include "actors/motion/gait/footing.hpp"
#include "sim/actor.hpp"
#include "sim/members/company.hpp"

namespace umwelt {

/// A full actor who plays a member of a crowd for a while. She takes the member's place and
/// footprints, and her pose passes over from the member's to her own; and back when she bows out.
class Understudy {
 public:
  Understudy(const ActorSetup& setup, const std::shared_ptr<const Person>& person,
             const Company& company, Behaviour errand, const Vec3& velocity_mps,
             const Footprints& footing, Tick now);

  void step(const Snapshot& world, const VisibleWorld& visible, const Soundscape& soundscape);
  void bow_out(bool is_wanted) { is_bowing_out_ = is_wanted; }

  [[nodiscard]] bool is_bowing_out() const { return is_bowing_out_; }
  /// Whether she now stands just as the member would, on `footing`.
  [[nodiscard]] bool has_bowed_out() const { return is_bowing_out_ && own_ == 0; }
  /// Whether she is doing more than walk or stand.
  [[nodiscard]] bool is_absorbed() const;
  [[nodiscard]] const Person& person() const { return *person_; }
  [[nodiscard]] const WantedPose& wanted() const { return wanted_; }
  [[nodiscard]] const Vec3& velocity_mps() const { return velocity_mps_; }
  [[nodiscard]] Footprints footing() const { return footing_of(actor_.gait()); }
  [[nodiscard]] const Actor& actor() const { return actor_; }
  std::vector<Event>& events() { return actor_.events(); }

 private:
  [[nodiscard]] Pose plain_pose(const Transform& ground, const Footprints& footing, Tick now) const;

  std::shared_ptr<const Person> person_;
  Actor actor_;
  WantedPose wanted_;
  Vec3 velocity_mps_;
  float own_ = 0;  ///< How far the pose is the actor's.
  bool is_bowing_out_ = false;
};

}  // namespace umwelt
