#pragma once
#include "sim/contact/release.hpp"
#include "sim/contact/seating.hpp"
#include "sim/contact/surroundings.hpp"
#include "sim/contact/travel_gauge.hpp"
#include "world/physics.hpp"

namespace umwelt {

/// One hand among real surfaces: they stop it and its fingers, and when sensors touch a movable
/// thing from opposite sides, there is a grip for as long as they do. What is in the air does
/// not stop the hand but is stopped by it, and so is a light thing that it hits hard.
class HandContact {
 public:
  HandContact(std::shared_ptr<const Person> owner, Side side, const Transform& wrist,
              const HandShape& shape);

  /// Before physics. A hand that is `clasping` keeps its hold without closing round the thing.
  void step(const Transform& wanted_wrist, const HandShape& tracked_shape, bool clasping,
            const Snapshot& world, Physics& physics);
  /// After physics: a hand goes where the thing that it holds has let it.
  void follow_held_thing(const Snapshot& world);

  /// For a hold that it could not make alone.
  void take_hold(const ThingState& thing);
  /// Takes where the hand is now for where it is meant to be, so that what it holds stays put.
  void stay();
  /// Puts it elsewhere with no motion, together with its grip. It stays `drawn_in_m` from where it
  /// is wanted until it travels.
  void leap(const Transform& by, const Vec3& drawn_in_m);
  /// For when the thing is taken out of the world, or out of the hand, from outside.
  void lose(EntityId thing);

  [[nodiscard]] const Transform& wrist() const { return wrist_; }
  [[nodiscard]] const Transform& wanted_wrist() const { return last_wanted_; }
  [[nodiscard]] const HandState& state() const { return state_; }
  /// Its contacts, less those with what only glanced off it in the last tick.
  [[nodiscard]] std::span<const SensorContact> touching() const {
    return std::span(state_.contacts).first(state_.contacts.size() - glances_);
  }
  /// Whether the thing gives way to this hand, and not the hand to it.
  [[nodiscard]] bool bears(EntityId thing) const {
    return std::ranges::count(flesh_.things, thing) > 0;
  }
  /// Whether its fingers are meant to be closed, and whether one is pressing on the thing.
  [[nodiscard]] bool is_closed() const;
  [[nodiscard]] bool squeezes(EntityId thing) const;
  /// Whether its fingers have plainly opened since they took hold.
  [[nodiscard]] bool has_opened() const;
  /// Whether its last hold ended against its will.
  [[nodiscard]] bool was_torn() const { return torn_; }
  /// Null if it holds nothing.
  Grip* grip() { return hold_ ? &hold_->grip : nullptr; }

 private:
  struct Hold {
    Grip grip;
    Transform wrist_from_thing;
    float most_closed = 0;
    float overstretched_s = 0;
    Release release;
  };

  [[nodiscard]] HandRig rig() const { return {&owner_->skeleton, side_}; }
  void look_round(const Snapshot& world, const Physics& physics, const Box& region, bool hits,
                  EntityId except = EntityId::none);
  [[nodiscard]] Surfaces firm() const { return std::span(surfaces_).subspan(flesh_.things.size()); }
  void feel(const Snapshot& world);
  void present_flesh(Physics& physics);
  void adjust_offset(const Transform& wanted, const std::optional<Transform>& seat);
  void move(const Transform& goal, float most_m, bool through);
  void keep_hold(const Transform& goal, bool clasping, Physics& physics);
  void let_go(Physics& physics);
  void end_hold(bool torn);

  std::shared_ptr<const Person> owner_;
  Side side_;
  Transform wrist_;
  HandState state_;
  Transform last_wanted_;
  TravelGauge gauge_;
  HandShape wanted_shape_;
  /// From the wanted wrist to where the hand is to be: it keeps a grasp from starting with a jerk.
  Transform offset_;
  /// Where the hand would be if what it holds were not there.
  Transform unladen_;
  Transform unladen_before_;  ///< As this tick starts.
  bool passing_through_ = false;
  bool torn_ = false;
  /// The least curl since it last held: a hand must close afresh to take hold again.
  float most_open_ = 0;
  std::optional<Hold> hold_;
  std::optional<Seating> seating_;  ///< For a user.
  Surroundings near_;
  /// Those that it bears come first, placed as though they had gone along with it in this tick.
  std::vector<Surface> surfaces_;
  Flesh flesh_;
  std::size_t glances_ = 0;  ///< So many contacts come last that are already over.
  /// What it has just thrown, and for how much longer the opening fingers leave that alone.
  EntityId thrown_ = EntityId::none;
  float clearing_s_ = 0;
};

}  // namespace umwelt
