#pragma once
#include "perception/percepts.hpp"

namespace umwelt {

enum class Source : std::uint8_t { prior, vision, touch };

/// What is remembered of a person's body: each joint as it was last seen.
struct RememberedBody {
  Pose pose;
  std::array<std::optional<Tick>, joint_count> seen_at;
};

/// What is believed of one thing or person.
struct Track {
  EntityId id = EntityId::none;
  std::string_view name;
  Kind kind = Kind::fixture;

  Vec3 position = Vec3::Zero();  ///< A thing's centre, or the ground under a person.
  Vec3 velocity_mps = Vec3::Zero();
  float sigma_m = 0;  ///< As of `sensed_at`.
  Tick sensed_at = 0;
  Source source = Source::vision;
  int misses = 0;  ///< Glances since then that should have shown it.

  std::optional<Recognition> form;  ///< Once a thing has been recognised.
  Tick recognised_at = 0;
  std::optional<RememberedBody> body;  ///< Once a person has been.

  /// Doubt grows while something that can move goes unsensed.
  [[nodiscard]] float sigma_at(Tick now) const;
  /// Of a ball that holds it, or a guess if it has not been recognised.
  [[nodiscard]] float radius_m() const;
  /// A solid part of it: where to look, to tell whether it is still there.
  [[nodiscard]] Sphere substance() const;
  /// A recognised thing, as contact would have it.
  [[nodiscard]] std::optional<Surface> surface() const;
  /// A joint of a person, if it was seen at `since` or later.
  [[nodiscard]] std::optional<Transform> joint_seen(Joint which, Tick since) const;
};

Track start_track(const Sighting& sighting, Tick seen_at, float ground_y);
void update_track(Track& track, const Sighting& sighting, Tick seen_at, float ground_y);

}  // namespace umwelt
