#pragma once
#include "perception/memory/course.hpp"
#include "perception/memory/flight.hpp"
#include "perception/percepts.hpp"

namespace umwelt {

enum class Source : std::uint8_t { prior, vision, touch, hearsay };

/// What is remembered of a person's body: each joint as it was last seen.
struct RememberedBody {
  Pose pose;
  std::array<std::optional<Tick>, joint_count> seen_at;
  Expression face{};
  std::optional<Tick> face_read_at;
};

/// That something went out of sight within another thing, and goes where that goes.
struct Covered {
  EntityId by = EntityId::none;
  Vec3 offset = Vec3::Zero();  ///< From the cover's centre.
  bool carried = false;        ///< It rises with the cover, as in a bowl and not under a cup.
  std::vector<EntityId> ruled_out;
};

/// What is believed of one thing or person.
struct Track {
  EntityId id = EntityId::none;
  std::string_view name;
  Kind kind = Kind::fixture;
  const Lookalikes* alike = nullptr;
  bool glazed = false;  ///< Known to let sight through.

  Vec3 position = Vec3::Zero();      ///< As of now: a thing's centre, or the ground under a person.
  Vec3 velocity_mps = Vec3::Zero();  ///< As of `sensed_at`.
  float sigma_m = 0;                 ///< Likewise.
  Tick sensed_at = 0;
  Source source = Source::vision;
  std::string_view told_by;  ///< Of hearsay. Empty if she could not tell who spoke.
  int misses = 0;            ///< Glances since then that should have shown it.
  Course course;
  Speedometer speedometer;
  Flight flight;  ///< Of a ball. While it is evident, it takes the place of the course.
  std::optional<Covered> covered;

  std::optional<Recognition> form;  ///< Once a thing has been recognised.
  Tick recognised_at = 0;
  const Freedom* freedom = nullptr;    ///< If it was then seen to be mounted.
  float least_radius_m = 0.015f;       ///< Until then, as its pixels have shown.
  std::optional<RememberedBody> body;  ///< Once a person has been.

  /// Its id in percepts.
  [[nodiscard]] EntityId seems() const { return alike != nullptr ? alike->id() : id; }
  /// Doubt grows while something that can move goes unsensed, and faster if it was moving.
  [[nodiscard]] float sigma_at(Tick now) const;
  /// Of a ball that holds it, or a guess if it has not been recognised.
  [[nodiscard]] float radius_m() const;
  /// Whether it is movable, and as far as she knows as wide one way as any other.
  [[nodiscard]] bool may_be_a_ball() const;
  /// A solid part of it: where to look, to tell whether it is still there.
  [[nodiscard]] Sphere substance() const;
  /// A recognised thing, as contact would have it.
  [[nodiscard]] std::optional<Surface> surface() const;
  /// A joint of a person, if it was seen at `since` or later.
  [[nodiscard]] std::optional<Transform> joint_seen(Joint which, Tick since) const;
  /// Likewise the place between their eyes, facing as the head does.
  [[nodiscard]] std::optional<Transform> face_seen(Tick since) const;

  /// Takes its form along.
  void move_to(const Vec3& place);
  /// Likewise, and expects it to stay there.
  void rest_at(const Vec3& place);
};

/// Where a sighting puts it. Someone who is not made out is taken to stand at `ground_y`.
Vec3 position_of(const Sighting& sighting, float ground_y);
Track start_track(const Sighting& sighting, Tick seen_at, float ground_y);
/// Leaves `position` as of `seen_at`.
void update_track(Track& track, const Sighting& sighting, Tick seen_at, float ground_y);

}  // namespace umwelt
