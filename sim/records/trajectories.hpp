#pragma once
#include <map>
#include <string>

#include "world/snapshot.hpp"

namespace umwelt {

/// Writes trajectories.txt: crowds in the text format of the Jülich archive, which PedPy reads.
class TrajectoryLines {
 public:
  static std::string header();
  /// Empty unless a step of the crowds ends at this tick.
  std::string of(const Snapshot& world);

 private:
  /// By crowd and number. They count from 1, in the order in which members came.
  std::map<std::pair<std::uint16_t, std::uint32_t>, std::size_t> ids_;
};

}  // namespace umwelt
