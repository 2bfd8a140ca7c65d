#pragma once
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "actors/walk_style.hpp"
#include "body/appearance.hpp"
#include "core/task_order.hpp"
#include "core/time.hpp"
#include "perception/senses.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

struct Capture;
struct Character;
struct CrowdsSetup;
struct FlocksSetup;
struct RealRoom;
struct Repertoire;
struct SmokeSetup;
struct SoundSetup;
struct VoiceSetup;

struct ActorSetup {
  std::string name;
  Transform ground;  ///< Snapped to the ground, and turned toward `facing`.
  Appearance appearance;
  float walk_speed_mps = 1.3f;
  WalkStyle style;
  float reaction_s = 0.2f;
  std::vector<EntityId> knows;  ///< Sorted.
  Senses senses;
  MemoryParams memory;
  bool attends = true;   ///< Whether anything but her task draws her gaze.
  bool dynamics = true;  ///< Whether a blow or a push moves her.
  /// The gestures that she knows, and her answers. Null for the usual ones.
  std::shared_ptr<const Repertoire> gestures;
  std::vector<TaskOrder> tasks;
  bool repeats = false;                        ///< Starts the list again when it ends.
  std::shared_ptr<const Character> character;  ///< Null for the usual one.
  std::shared_ptr<const VoiceSetup> voice;     ///< Null for her figure's usual one.
};

/// What is done to a stand-in's or a file's tracking to make it like a real headset's.
struct TrackingFaults {
  float noise_m = 0;
  float delay_s = 0;
  float dropouts_per_s = 0;
  bool body = true;  ///< If not, only head and hands are tracked.
};

struct UserSetup {
  Transform ground;
  bool has_at = false;  ///< Whether the scene says where that is.
  Appearance appearance{Figure::man, 1.75f};
  std::vector<TaskOrder> tasks;            ///< For the stand-in.
  std::filesystem::path motion;            ///< A file to play instead; empty if none.
  std::shared_ptr<const Capture> capture;  ///< What it holds, unless it is a user.csv.
  TrackingFaults faults;
  std::optional<Vec2> play_area_m;  ///< Along X and Z, centred on `ground`.
};

/// Someone real who walks through, as footage shows them. They have no mind.
struct PasserBySetup {
  struct Waypoint {
    double time_s = 0;
    Vec3 at;
  };
  std::string name;
  Appearance appearance;
  std::vector<Waypoint> path;  ///< By time.
};

struct TimelineEntry {
  struct Move {
    Vec3 to;  ///< The thing's new `at`.
    std::optional<Quat> rotation;
    Tick ticks = 0;  ///< How long it takes.
    bool eased = false;
    std::optional<Vec3> via;
  };
  struct Remove {};
  struct Add {
    ThingState state;
  };
  struct Resize {
    std::shared_ptr<const Thing> into;
    Vec3 shift;  ///< Of its origin, in its own frame, so that its foot stays where it is.
  };
  /// Of an actor, whose id is `thing`.
  struct Push {
    Joint part;
    Vec3 impulse_ns;
  };
  using Change = std::variant<Move, Remove, Add, Resize, Push>;

  Tick tick = 0;
  EntityId thing = EntityId::none;
  Change change;
  /// A button. If set, the change comes `tick` ticks after each press of it.
  EntityId on = EntityId::none;
};

struct RecordSetup {
  float rate_hz = 30;
  bool joints = false;
};

/// Where headless pictures are taken from.
struct CameraSetup {
  Transform world_from_eye;
  float vertical_fov_rad = radians(45);
};

/// A scene file, checked, with its models loaded and everything placed.
struct Scene {
  std::uint64_t seed = 0;
  /// With ids 1, 2, ... in this order. The floor, if there is one, is the first, named "floor".
  std::vector<ThingState> things;
  std::vector<ThingState> latecomers;     ///< The things that the timeline adds, with the next ids.
  std::vector<ActorSetup> actors;         ///< Their ids follow the things'.
  std::vector<PasserBySetup> passers_by;  ///< Their ids follow the actors'.
  std::optional<UserSetup> user;          ///< Named "user", with the last id.
  std::vector<TimelineEntry> timeline;    ///< By time.
  std::vector<TimelineEntry> responses;   ///< The timeline's entries that wait for a button.
  std::shared_ptr<const SoundSetup> sound;  ///< Null for a quiet place where nothing is played.
  std::shared_ptr<const RealRoom> room;     ///< What its real things were made from; may be null.
  // Each is null in a scene that has none.
  std::shared_ptr<const CrowdsSetup> crowds;
  std::shared_ptr<const FlocksSetup> flocks;
  std::shared_ptr<const SmokeSetup> smoke;
  RecordSetup record;
  Lighting lighting;
  std::optional<CameraSetup> camera;
  std::vector<std::string> warnings;  ///< What was amiss in its files, one line each.

  /// A scene file that gives this same scene from any folder: overrides and seed applied, with
  /// the program's version and a hash of each file used.
  std::string as_run;
};

}  // namespace umwelt
