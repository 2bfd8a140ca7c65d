// Umwelt's public C++ interface: all of it. docs/library.md says what is promised.
//
// Metres and seconds, in the world's axes: right-handed, with +Y up.
#pragma once
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace umwelt::api {

struct Vector {
  float x = 0;
  float y = 0;
  float z = 0;

  bool operator==(const Vector&) const = default;
};

/// A number, a point, or a text such as the name of a thing or person.
using Value = std::variant<float, Vector, std::string>;
using Arguments = std::map<std::string, Value>;

/// What she believes of a thing or person. It may be out of date, or wrong.
struct Track {
  Vector position;  ///< A thing's centre, or the ground under a person.
  Vector velocity_mps;
  float sigma_m = 0;  ///< How far off she may be.
  double sensed_at_s = 0;
  bool is_person = false;
  bool in_sight = false;
};

struct Sound {
  std::string what;
  std::string words;  ///< What she made out, if it was speech.
  Vector direction;   ///< Unit, toward where it seemed to come from.
  float level_db = 0;
  double heard_at_s = 0;
};

/// How one of Umwelt's own tasks came out.
struct Outcome {
  bool done = false;
  std::string reason;
};

/// All that a behaviour has to go on. There is no way from here to the world.
struct Me {
  double time_s = 0;
  Vector position;                      ///< The ground under her.
  Vector forward;                       ///< Unit: the way that her body faces.
  std::map<std::string, Track> tracks;  ///< By name: only what she knows of.
  std::vector<Sound> sounds;            ///< Of the last ten seconds, the oldest first.
  std::optional<Outcome> ended;         ///< Of the order that she last gave, once it has ended.
};

/// One of Umwelt's own tasks, with the keys that it has in a scene file.
struct Order {
  std::string task;
  Arguments arguments = {};

  bool operator==(const Order&) const = default;
};

enum class Status { running, done, failed };

/// What she does in one tick. What it leaves out, rests.
struct Decision {
  Status status = Status::running;
  std::string reason = {};  ///< For the mind's eye, and for the `done` or `failed` event.
  /// Has the whole body, in place of all below. The same order again carries on with it.
  std::optional<Order> order = {};
  std::optional<Vector> velocity_mps = {};  ///< She walks so, and avoids nothing.
  std::optional<Vector> face = {};          ///< A point to turn the body to.
  std::optional<Vector> gaze = {};          ///< A point to look at.
};

/// Called once a tick, on any thread. It keeps its state in itself, by value, since it may be
/// copied. If it reads no clock and nothing shared, runs replay exactly.
using Behaviour = std::function<Decision(const Me&)>;

/// What a scene may write for a parameter.
enum class Kind {
  seconds,  ///< A `float`, from 0 to a day.
  metres,   ///< A `float`, from 0 to 10 km.
  share,    ///< A `float`, from 0 to 1.
  count,    ///< A whole `float`, from 1 to 1000.
  point,    ///< A `Vector`.
  thing,    ///< The name of one that the scene has: a `std::string`.
  person,   ///< Likewise.
  text,     ///< A `std::string`.
};

struct Parameter {
  std::string key;
  Kind kind = Kind::seconds;
  bool required = true;
};

/// Something new that a scene's `do` can hold.
struct Task {
  std::string name;
  std::vector<Parameter> parameters;  ///< A bare value, as in `wait: 2`, is the first.
  /// Called each time that someone starts on it, with arguments that have been checked.
  std::function<Behaviour(const Arguments&)> start;
};

/// The whole `umwelt` program, with these tasks added to its own. Gives the exit code.
/// Throws std::invalid_argument if a task has no name or no `start`, or shares its name.
int run_command_line(int argc, const char* const* argv, const std::vector<Task>& tasks = {});

}  // namespace umwelt::api
