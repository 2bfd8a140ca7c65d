#pragma once
#include <string_view>

#include "actors/flock/outlook.hpp"
#include "actors/flock/setup.hpp"
#include "core/pooled.hpp"
#include "core/random.hpp"
#include "core/time.hpp"

namespace umwelt::flock {

/// A bird looks about, and makes up its mind, this often.
constexpr Tick ticks_per_glance = 9;
constexpr float glance_s = seconds_in(ticks_per_glance);

enum class Doing : std::uint8_t { standing, pecking, walking, wheeling, landing };

/// One bird, body and mind.
struct Flier {
  Bird shown;
  Random random{0};
  Vec3 velocity_mps = Vec3::Zero();
  float yaw_rad = 0;
  float boldness = 1;  ///< Divides its flock's wariness.

  Doing doing = Doing::standing;
  float for_s = 0;   ///< How long it has been on the ground, or in the air.
  float left_s = 0;  ///< Of what it is doing.
  Vec3 wanted_mps = Vec3::Zero();
  Vec3 spot = Vec3::Zero();  ///< Where it means to land.
  float wheel = 1;           ///< Which way round it goes: 1 is to the left.

  [[nodiscard]] const Vec3& position() const { return shown.pose.position; }
  [[nodiscard]] Vec3 eye() const { return position() + up() * (0.2f * size_of(shown.species)); }
  [[nodiscard]] bool is_aloft() const { return doing >= Doing::wheeling; }
};

/// What a bird makes out in a glance.
struct Noticed {
  /// Starlings each heed about this many others, however near those are (Ballerini et al. 2008).
  static constexpr std::size_t most_mates = 7;

  pooled::Vector<const Flier*> mates;  ///< The nearest first.
  pooled::Vector<Walker> people;       ///< Those near enough to matter.
  std::optional<Vec3> bang;
};

/// It sees all round but for a wedge behind, and not through things.
Noticed glance(const Flier& me, std::span<const Flier> flock, const Setup& setup,
               const Outlook& outlook);

/// Why it takes to the air, and from what.
struct Fright {
  std::string_view cause;
  Vec3 away;
};

// Each chooses `doing` and `wanted_mps` until the next glance.
std::optional<Fright> decide_on_foot(Flier& me, const Noticed& noticed, const Setup& setup,
                                     const Outlook& outlook);
void decide_aloft(Flier& me, const Noticed& noticed, const Setup& setup, const Outlook& outlook);

// Each moves it for a tick.
void move_on_foot(Flier& me);
void move_aloft(Flier& me, const Outlook& outlook);

}  // namespace umwelt::flock
