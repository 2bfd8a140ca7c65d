#pragma once
#include "actors/mind/attention.hpp"
#include "actors/mind/inner_life.hpp"
#include "actors/mind/mind.hpp"
#include "actors/mind/pilot.hpp"
#include "actors/motion/motion.hpp"
#include "sim/sensorium.hpp"
#include "sim/speech.hpp"

namespace umwelt {

class Lexicon;

/// One actor's way from the world to a wanted pose. Only her senses are shown the world.
class Actor {
 public:
  /// `people` are the names of everyone in the scene, and must outlive her.
  Actor(const ActorSetup& setup, std::shared_ptr<const Person> person, const Scene& scene,
        std::span<const std::string> people, std::shared_ptr<const Lexicon> lexicon);

  void sense(const Snapshot& world, const VisibleWorld& visible, const Soundscape& soundscape);
  void believe();
  void decide();
  void move();

  /// From a mind outside. While there is one, it holds up her own tasks.
  void direct(std::optional<Directive> directive) { pilot_->direct(std::move(directive)); }

  /// She is in the middle of something, and of a stride.
  void carry_on(Behaviour pastime, const Gait& gait, const Vec3& velocity_mps) {
    mind_.pass_time_by(std::move(pastime));
    motion_.join(gait, velocity_mps);
  }
  [[nodiscard]] const Gait& gait() const { return motion_.gait(); }

  // What blows have done to her body.
  void be_shoved(const Vec3& velocity_mps) { motion_.be_shoved(velocity_mps); }
  void rise_on(const Transform& ground, Tick now);
  void know_play_area(const Box& floor) { belief_.know_play_area(floor); }

  [[nodiscard]] const Sensorium& senses() const { return senses_; }
  [[nodiscard]] const Belief& belief() const { return belief_; }
  [[nodiscard]] const Mind& mind() const { return mind_; }
  [[nodiscard]] const Psyche& psyche() const { return inner_life_->psyche(); }
  [[nodiscard]] const Pilot& pilot() const { return *pilot_; }
  [[nodiscard]] const Intent& intent() const { return intent_; }
  [[nodiscard]] const WantedPose& wanted() const { return wanted_; }
  /// Of the line that her intent has, if it has one.
  [[nodiscard]] const Delivery& delivery() const { return delivery_; }
  /// Her newest, even if she has not yet reacted to it.
  [[nodiscard]] const Glance& glance() const;
  /// The mind's, and what has caught her attention.
  [[nodiscard]] const std::string& reason() const { return reason_; }
  /// What she has sensed and realised since this was last emptied.
  std::vector<Event>& events() { return events_; }

 private:
  std::shared_ptr<const Person> person_;
  std::span<const std::string> people_;
  float walk_speed_mps_;
  WalkStyle style_;
  std::shared_ptr<const VoiceSetup> voice_;
  std::vector<Event> events_;

  Sensorium senses_;
  Belief belief_;
  std::unique_ptr<Pilot> pilot_ = std::make_unique<Pilot>();  ///< Her mind points to it.
  std::unique_ptr<InnerLife> inner_life_;                     ///< Likewise.
  Mind mind_;
  std::optional<Attention> attention_;
  Intent intent_;
  std::string reason_;
  Delivery delivery_;
  Motion motion_;
  WantedPose wanted_;
};

}  // namespace umwelt
