#pragma once
#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "actors/intent.hpp"
#include "actors/mind/phrase.hpp"
#include "perception/memory/belief.hpp"

namespace umwelt {

struct DoorNotes;
struct Psyche;

/// All that a behaviour has to go on.
struct Me {
  const Belief& belief;
  const Skeleton& skeleton;
  float walk_speed_mps;
  std::span<const std::string> people = {};  ///< The names that she knows to be of people.
  /// What she has found out by trying doors. It outlasts her tasks. Null if she keeps none.
  DoorNotes* doors = nullptr;
  /// What she feels, whom she likes and what she was told. Null if she has no inner life.
  Psyche* psyche = nullptr;

  [[nodiscard]] float height_m() const { return skeleton.rest[Joint::head].position.y() + 0.2f; }
  [[nodiscard]] bool is_person(std::string_view name) const {
    return std::ranges::count(people, name) > 0;
  }
};

enum class Status : std::uint8_t {
  running,
  succeeded,
  setback,  ///< It went wrong, but starting again might work.
  failed,
};

struct Decision {
  Status status = Status::running;
  Phrase reason;
  Intent intent;
};

inline Decision act(const Intent& intent, std::string_view reason) {
  return {Status::running, Phrase(reason), intent};
}
inline Decision succeed(std::string_view reason) { return {Status::succeeded, Phrase(reason)}; }
inline Decision setback(std::string_view reason) { return {Status::setback, Phrase(reason)}; }
inline Decision fail(std::string_view reason) { return {Status::failed, Phrase(reason)}; }

/// A state struct that is called once a tick. A copy carries on from where the original was.
using Behaviour = std::function<Decision(const Me&)>;

/// Each in turn, until one does not succeed.
Behaviour sequence(std::vector<Behaviour> steps);
/// `main`, whenever `need` is met: `need` is asked first in every tick, and succeeds at once if
/// there is nothing for it to do. After an interruption `main` starts afresh.
Behaviour priority(Behaviour need, Behaviour main);
/// Starts again after each setback, and fails with the last.
Behaviour repeat(int most_tries, Behaviour attempt);

/// Counts the ticks in which it is asked.
class Stopwatch {
 public:
  float tick() { return static_cast<float>(++ticks_) * tick_s; }
  [[nodiscard]] float seconds() const { return static_cast<float>(ticks_) * tick_s; }
  void restart() { ticks_ = 0; }

 private:
  int ticks_ = 0;
};

}  // namespace umwelt
