#pragma once
#include <map>
#include <optional>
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

constexpr std::size_t largest_trajectories_mb = 128;

/// Each person's places in the order of their frames, as a scene's (x, z) in metres. It reads that
/// format, and the eight columns of an `obsmat` file. Without `scale`, lengths are metres, unless
/// the header or people's heights say centimetres. Throws InputError.
std::vector<std::vector<Vec2>> parse_trajectories(std::string_view text, const std::string& file,
                                                  std::optional<float> scale);

}  // namespace umwelt
