#include "perception/memory/octomap_file.hpp"

#include <octomap/OcTree.h>

#include <sstream>

#include "core/random.hpp"
#include "tests/perception/memory/watcher.hpp"
#include "tests/support/catch.hpp"

namespace umwelt::test {
namespace {

void look_round_clutter(Watcher& she, const Vec3& origin) {
  Random random(1);
  she.add_box({8, 0.2f, 8}, origin - up() * 0.1f);
  for (int i = 0; i < 20; ++i) {
    she.add_box(Vec3::Constant(random.uniform(0.05f, 0.8f)), origin + random.normal_vector(), 30);
  }
  for (int i = 0; i < 8; ++i) {
    if (i == 4) she.drawables.resize(12);
    const Vec3 from = origin + heading(static_cast<float>(i)) * 3 + up() * 1.6f;
    she.map.fuse(she.look(eye_at(from, origin, 128 - 17 * i, 96 - 5 * i)), {});
  }
}

double cells_in(const std::vector<Octree::Cube>& cubes) {
  double cells = 0;
  for (const Octree::Cube& cube : cubes) cells += std::pow(cube.side, 3);
  return cells;
}

}  // namespace

TEST_CASE("OctoMap reads the octree's file, and agrees cell for cell") {
  const auto [origin, cell_m] =
      GENERATE(table<Vec3, float>({{Vec3(0, 0, 0), 0.1f}, {Vec3(-312, 20, 207), 0.25f}}));
  Watcher she;
  she.map = Octree({.cell_m = cell_m});
  look_round_clutter(she, origin);
  std::istringstream file(octomap_file(she.map));
  octomap::OcTree theirs(1);
  REQUIRE(theirs.readBinary(file));
  CHECK(file.peek() == std::istringstream::traits_type::eof());
  CHECK(theirs.getResolution() == Approx(cell_m));

  // Each cell of theirs is the same in ours, and ours has no more.
  std::array<double, 3> cells{};
  int wrong = 0;
  for (auto leaf = theirs.begin_leafs(); leaf != theirs.end_leafs(); ++leaf) {
    const Occupancy state = theirs.isNodeOccupied(*leaf) ? Occupancy::occupied : Occupancy::free;
    const auto side = static_cast<int>(std::lround(leaf.getSize() / cell_m));
    const Vec3 first = Vec3(leaf.getX(), leaf.getY(), leaf.getZ()).array() -
                       static_cast<float>(side - 1) * cell_m / 2;
    for (int i = 0; i < side * side * side; ++i, ++cells[static_cast<std::size_t>(state)]) {
      const CellIndex offset(i % side, i / side % side, i / side / side);
      wrong += she.map.at(first + offset.cast<float>() * cell_m) == state ? 0 : 1;
    }
  }
  CHECK(wrong == 0);
  CHECK(cells[1] == cells_in(she.map.free_cubes()));
  CHECK(cells[2] == cells_in(she.map.occupied_cubes()));
  CHECK(std::min(cells[1], cells[2]) > 500);
}

TEST_CASE("OctoMap reads an empty memory, and one that lies beyond its reach") {
  Octree space;
  if (GENERATE(false, true)) space.mark({4000, 0, 0}, EntityId::none);
  std::istringstream file(octomap_file(space));
  octomap::OcTree theirs(1);
  REQUIRE(theirs.readBinary(file));
  CHECK(theirs.size() == 0);
}

TEST_CASE("Every instruction set remembers the same cells") {
  const auto remembered = [] {
    Watcher she;
    look_round_clutter(she, Vec3::Zero());
    return octomap_file(she.map);
  };
  const std::string expected = remembered();
  on_each_instruction_set([&] { CHECK((remembered() == expected)); });
}

}  // namespace umwelt::test
