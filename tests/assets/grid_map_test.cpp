#include "assets/grid_map.hpp"

#include <algorithm>
#include <string>

#include "tests/support/refusal.hpp"
#include "tests/support/scratch.hpp"

namespace umwelt {
namespace {

TEST_CASE("A map reads the same however it was saved") {
  test::Scratch scratch;
  const std::string text =
      GENERATE(as<std::string>{}, "type octile\nheight 2\nwidth 3\nmap\n.@.\nT.G\n",
               "\xef\xbb\xbftype octile\r\nWidth\t3 \r\nHeight  2\r\n\r\nmap\r\n.@. \r\nT.G",
               "height 2\rwidth 3\rmap\r.@.\rT.G\r\r");
  const GridMap map = read_grid_map(scratch.write("a.map", text));
  CHECK(map.columns == 3);
  CHECK(map.walls == std::vector{false, true, false, true, false, false});
  CHECK(map.is_wall(-1, 0));
}

TEST_CASE("A faulty map is refused with its line") {
  test::Scratch scratch;
  const auto [text, said] =
      GENERATE(std::pair("height 2\nwidth 3\nmap\n...\n..\n", "a.map:5: this row has 2 cells"),
               std::pair("height 2\nwidth 3\nmap\n...\n", "ends after 1 of its 2 rows"),
               std::pair("height 1\nwidth 3\nmap\n...\n...\n", "a.map:5: there are more rows"),
               std::pair("height 1\nwidth 3\nmap\n.#.\n", "a.map:4: character 2"),
               std::pair("height 99999999999\n", "a.map:1: `height` must be"),
               std::pair("width 3\nmap\n", "must come before"), std::pair("", "a map starts with"));
  const std::filesystem::path file = scratch.write("a.map", text);
  test::check_refused([&] { return read_grid_map(file); }, said);
}

TEST_CASE("A made-up maze is all joined, with no loop") {
  const std::uint64_t seed = GENERATE(range(0U, 20U));
  const GridMap map = make_maze(6, 4, seed);
  std::vector<std::pair<int, int>> reached{{0, 0}};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const auto& [dx, dz] : {std::pair(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
      const std::pair next(reached[i].first + dx, reached[i].second + dz);
      if (!map.is_wall(next.first, next.second) && std::ranges::count(reached, next) == 0)
        reached.push_back(next);
    }
  }
  // 24 rooms of four cells, and one doorway of two fewer than that.
  CHECK(reached.size() == 24 * 4 + 23 * 2);
  CHECK(std::ranges::count(map.walls, false) == std::ssize(reached));
  CHECK(map.walls != make_maze(6, 4, seed + 1).walls);
}

}  // namespace
}  // namespace umwelt
