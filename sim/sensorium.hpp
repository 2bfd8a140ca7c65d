#pragma once

#include "core/pooled.hpp"
#include "perception/hearing/ears.hpp"
#include "perception/omniscience/omniscience.hpp"
#include "perception/touch/skin.hpp"
#include "perception/vision/eye.hpp"
#include "sim/event.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

class Belief;

/// All of one actor's senses, and the time that they take to reach her belief.
class Sensorium {
 public:
  Sensorium(const ActorSetup& setup, std::shared_ptr<const Person> person, std::uint64_t seed);

  [[nodiscard]] bool looks_at(Tick tick) const;
  /// From now on she looks so many times as often as usual.
  void be_alert(float alertness) { alertness_ = alertness; }

  /// Appends the events of what reaches a sense.
  void sense(const Snapshot& world, const VisibleWorld& visible, const Soundscape& soundscape,
             std::vector<Event>& events);
  /// Hands over what she feels of her own body and hands, and what is `reaction` old of the rest.
  void inform(Belief& belief);

  /// Of this tick. They last until `inform` is called.
  [[nodiscard]] const Percepts& percepts() const { return on_their_way_.back(); }
  [[nodiscard]] const Feeling& feeling() const { return feeling_; }
  [[nodiscard]] float din_db() const { return ears_ ? ears_->din_db() : 0; }
  /// The newest glance that has not yet reached her belief, or null.
  [[nodiscard]] const Glance* glance_on_its_way() const;

 private:
  struct InSight {
    std::string_view name;
    Tick last_seen;
  };

  void look(const Snapshot& world, const VisibleWorld& visible, std::vector<Event>& events);
  void listen(const Soundscape& soundscape, Tick now, std::vector<Event>& events);
  void touch(const Snapshot& world, std::vector<Event>& events);

  std::shared_ptr<const Person> person_;
  Senses senses_;
  Tick reaction_;
  Tick glance_phase_;
  float alertness_ = 1;
  std::optional<Eye> eye_;
  std::optional<Ears> ears_;
  std::optional<SkinSense> skin_;
  std::optional<Omniscience> omniscience_;

  Feeling feeling_;
  pooled::Deque<Percepts> on_their_way_;  ///< One for each tick.
  Glance spare_;                          ///< An old one, whose memory is used again.
  pooled::Map<EntityId, InSight> in_sight_;
};

}  // namespace umwelt
