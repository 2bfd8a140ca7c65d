#pragma once
#include <memory>
#include <string_view>

#include "core/input.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// Makes a user's tracking from simple wishes, for the mouse and for the scripted stand-in.
/// It stands for a person, so it may look at the world; but it acts on it only through tracking.
/// Standing with empty hands, it catches what is thrown to it.
class Puppet {
 public:
  enum class Hand : std::uint8_t { empty, reaching, holding, offering };

  /// Takes over the snapshot's user where they stand.
  explicit Puppet(const Snapshot& world);
  Puppet(Puppet&&) noexcept;
  Puppet& operator=(Puppet&&) noexcept;
  ~Puppet();

  /// Each holds until it is next called. Walls and furniture stop the walk.
  void walk(const Vec3& velocity_mps);
  void look(float yaw_rad, float pitch_rad);
  void use_hand(Side main_hand);

  /// The movable thing nearest the line of sight, if one is near it and not far off.
  [[nodiscard]] EntityId aimed_at(const Snapshot& world) const;
  /// Steps up to the thing if need be, reaches for it and closes the hand.
  void grab(EntityId thing);
  /// Holds the thing out ahead, or draws it back. It is let go once someone else has it.
  void offer(bool held_out);
  /// Opens the hand, or stops reaching.
  void release();

  /// Throws what is held, underarm: to the person looked at, or else to the place.
  void toss(const Snapshot& world);

  /// The tracking for the next tick.
  Tracking step(const Snapshot& world);

  [[nodiscard]] Hand hand() const;
  /// Why the last grab came to nothing; empty if it did not.
  [[nodiscard]] std::string_view trouble() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace umwelt
