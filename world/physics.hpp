#pragma once
#include <memory>
#include <span>

#include "world/flesh.hpp"
#include "world/grip.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

constexpr float gravity_mps2 = 9.81f;

/// A ball with a `bounce` has come off something.
struct Bounce {
  EntityId ball = EntityId::none;
  EntityId against = EntityId::none;
  float speed_mps = 0;  ///< The ball's, as it leaves.
};

/// Someone leans on a mounted thing.
struct Press {
  Vec3 point = Vec3::Zero();
  Vec3 direction = Vec3::Zero();  ///< Unit.
  float speed_mps = 0;            ///< The point is pushed only while it gives way slower than this.
  float most_n = 0;
};

/// The things as rigid bodies. Bullet is not thread-safe: use each from one thread at a time.
class Physics {
 public:
  explicit Physics(std::span<const ThingState> things);
  Physics(const Physics&) = delete;
  Physics& operator=(const Physics&) = delete;
  ~Physics();

  /// Does now what would else hold up the tick in which two loose things first meet.
  void warm_up();

  void add(const ThingState& thing);
  /// Puts a thing somewhere else, at rest.
  void place(EntityId thing, const Transform& pose);
  void remove(EntityId thing);
  /// Takes a thing to a pose during the next tick. A movable one can be held up on the way, and a
  /// static one pushes aside what it meets.
  void steer(EntityId thing, const Transform& pose);
  /// Acts for the next tick.
  void push(EntityId thing, const Vec3& force_n);
  /// Likewise. A mover does not give way, but waits while it is pressed against its motion.
  void press(EntityId mounted, const Press& press);
  /// For the next tick, which it must outlast.
  void meet(Flesh& flesh);
  /// Sets the velocity with which a thing leaves a hand.
  void send_off(EntityId thing, const Vec3& velocity_mps);

  /// Whether a loose thing was neither held nor lying on another, as the last tick ended.
  [[nodiscard]] bool is_in_the_air(EntityId thing) const;

  /// One tick. Writes each grip's load, and into `world` the things' poses and the impacts.
  void step(std::span<Grip* const> grips, Snapshot& world);
  /// Those of the last tick, in order.
  [[nodiscard]] std::span<const Bounce> bounces() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace umwelt
