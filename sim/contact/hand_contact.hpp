#pragma once
#include "sim/contact/seating.hpp"
#include "sim/contact/surroundings.hpp"
#include "sim/event.hpp"
#include "world/physics.hpp"

namespace umwelt {

/// One hand among real surfaces: they stop it and its fingers, and when sensors touch a movable
/// thing from opposite sides, there is a grip for as long as they do.
class HandContact {
 public:
  HandContact(std::shared_ptr<const Person> owner, Side side, const Transform& wrist,
              const HandShape& shape);

  /// Before physics.
  void step(const Transform& wanted_wrist, const HandShape& wanted_shape, const Snapshot& world,
            Physics& physics, bool feels, std::vector<Event>& events);
  /// After physics: a hand goes where the thing that it holds has let it.
  void follow_held_thing(const Snapshot& world);
  /// For when the thing is taken out of the world, or out of the hand, from outside.
  void lose(EntityId thing, const Snapshot& world, std::vector<Event>& events);

  [[nodiscard]] const Transform& wrist() const { return wrist_; }
  [[nodiscard]] const HandState& state() const { return state_; }
  /// Null if it holds nothing.
  Grip* grip() { return hold_ ? &hold_->grip : nullptr; }

 private:
  struct Hold {
    Grip grip;
    Transform wrist_from_thing;
    float overstretched_s = 0;
  };

  [[nodiscard]] HandRig rig() const { return {&owner_->skeleton, side_}; }
  void adjust_offset(const Transform& wanted, const std::optional<Transform>& seat);
  void move(const Transform& goal, float most_m, bool through);
  void keep_hold(const Transform& goal, float curl, const Snapshot& world,
                 std::vector<Event>& events);
  void take_hold(const Transform& wanted, const HandShape& wanted_shape, const Snapshot& world,
                 std::vector<Event>& events);
  void report_touches(const Snapshot& world, std::vector<Event>& events);
  void end_hold(bool torn, const Snapshot& world, std::vector<Event>& events);

  std::shared_ptr<const Person> owner_;
  Side side_;
  Transform wrist_;
  HandState state_;
  Transform last_wanted_;
  /// From the wanted wrist to where the hand is to be: it keeps a grasp from starting with a jerk.
  Transform offset_;
  /// Where the hand would be if what it holds were not there.
  Transform unladen_;
  bool passing_through_ = false;
  /// The least curl since it last held: a hand must close afresh to take hold again.
  float most_open_ = 0;
  std::optional<Hold> hold_;
  Seating seating_;
  Surroundings near_;
  std::vector<std::pair<EntityId, Tick>> last_touched_;
};

}  // namespace umwelt
