#pragma once
#include <string_view>

#include "sim/simulation.hpp"

namespace umwelt {

/// What a front end presents, a tick at a time: a run being simulated, or one played back.
class Show {
 public:
  virtual ~Show() = default;

  [[nodiscard]] virtual const Snapshot& snapshot() const = 0;
  /// Null if nothing is being simulated.
  [[nodiscard]] virtual const Simulation* simulation() const = 0;
  /// Whether the front end's own user takes part, or only looks on.
  [[nodiscard]] virtual bool is_live() const = 0;
  [[nodiscard]] virtual bool is_over() const = 0;

  /// One tick. Only a live show heeds the input.
  virtual void step(const Input& live) = 0;
  /// Of the ticks that follow, if they are simulated. An empty one ends that.
  virtual void observe_stages(const StageObserver& /*observer*/) {}
  /// Before a pause: puts on disk all that has happened.
  virtual void save() {}
  /// Saves for the last time, noting how it ended. Only the first call counts.
  virtual void end(std::string_view /*how*/) {}
};

}  // namespace umwelt
