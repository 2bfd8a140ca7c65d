#include "perception/memory/octomap_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace umwelt {
namespace {

constexpr int half_side = 1 << 15;

/// The two bits that a node has for each child. One that is unknown has neither.
enum Code : std::uint8_t { free_leaf = 1, occupied_leaf = 2, inner_node = 3 };

struct Leaf {
  CellIndex key;  ///< From the tree's lowest corner.
  int side;
  Code code;
};

/// Writes the node that holds `leaves`, and then those of its children that have children.
/// Returns how many nodes lie below it.
std::size_t write_node(std::span<Leaf> leaves, int child_side, std::string& out) {
  const auto child_of = [&](const Leaf& leaf) {
    const auto upper = [&](int axis) { return (leaf.key[axis] & child_side) != 0 ? 1U : 0U; };
    return upper(0) | upper(1) << 1U | upper(2) << 2U;
  };
  std::ranges::sort(leaves, {}, child_of);
  const std::size_t start = out.size();
  out.append(2, '\0');
  unsigned codes = 0;
  std::size_t nodes = 0;
  for (unsigned i = 0; i < 8; ++i) {
    const std::span<Leaf> within = std::ranges::equal_range(leaves, i, {}, child_of);
    if (within.empty()) continue;
    const Code code = within[0].side == child_side ? within[0].code : inner_node;
    codes |= unsigned{code} << (2 * i);
    nodes += 1 + (code == inner_node ? write_node(within, child_side / 2, out) : 0);
  }
  out[start] = static_cast<char>(codes & 0xffU);
  out[start + 1] = static_cast<char>(codes >> 8U);
  return nodes;
}

}  // namespace

std::string octomap_file(const Octree& space) {
  std::vector<Leaf> leaves;
  const auto add = [&](const std::vector<Octree::Cube>& cubes, Code code) {
    for (const Octree::Cube& cube : cubes) {
      const CellIndex key = cube.corner.array() + half_side;
      if (key.minCoeff() >= 0 && key.maxCoeff() + cube.side <= 2 * half_side) {
        leaves.push_back({key, cube.side, code});
      }
    }
  };
  add(space.free_cubes(), free_leaf);
  add(space.occupied_cubes(), occupied_leaf);

  std::string data;
  const std::size_t nodes = leaves.empty() ? 0 : 1 + write_node(leaves, half_side, data);
  return fmt::format("# Octomap OcTree binary file\nid OcTree\nsize {}\nres {}\ndata\n", nodes,
                     space.cell_m()) +
         data;
}

}  // namespace umwelt
