#pragma once
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"

namespace umwelt {

/// A Biovision motion capture file, in its own units and axes.
struct Bvh {
  struct Channel {
    bool turns = false;  ///< About the axis, in degrees. Otherwise it replaces the offset along it.
    std::uint8_t axis = 0;
  };

  struct Node {
    std::string name;  ///< An End Site has its parent's, followed by " end".
    int parent = -1;   ///< Comes before its children.
    Vec3 offset = Vec3::Zero();
    std::vector<Channel> channels;
  };

  std::vector<Node> nodes;
  float frame_s = 0;
  std::size_t frame_count = 0;  ///< At least one.
  std::vector<float> values;    ///< Frame by frame, then in the order of nodes and their channels.

  /// The index of the first node of that name, or -1.
  [[nodiscard]] int find(std::string_view name) const;
};

/// Both throw InputError.
Bvh read_bvh(const std::filesystem::path& file);
Bvh parse_bvh(std::string_view text, const std::string& file_name);

/// Every node's frame in the recording's world.
std::vector<Transform> world_frames(const Bvh& bvh, std::size_t frame);

}  // namespace umwelt
