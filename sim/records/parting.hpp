#pragma once
#include <optional>
#include <string>

#include "sim/simulation.hpp"

namespace umwelt {

/// The first tick at which two runs differ in some respect, and how.
struct Parting {
  Tick tick = 0;
  std::string actor;
  std::string how;  ///< In words that follow her name.
};

/// Where a changed run leaves the one that it was changed from. Actors are paired by name, and the
/// least difference counts.
struct Partings {
  std::optional<Parting> belief;
  std::optional<Parting> action;    ///< Any joint is somewhere else.
  std::optional<Parting> path;      ///< Her place or a hand's differs by enough to see.
  std::optional<Parting> decision;  ///< She gives another reason for what she does.

  /// Both are at the same tick.
  void compare(const Simulation& recorded, const Simulation& changed);
  [[nodiscard]] bool are_all_found() const { return belief && action && path && decision; }

  /// A line for each.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string json() const;
};

}  // namespace umwelt
