#include "assets/grid_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <string>
#include <string_view>

#include "assets/text.hpp"
#include "assets/user_file.hpp"
#include "core/error.hpp"
#include "core/random.hpp"

namespace umwelt {
namespace {

constexpr std::size_t largest_map_mb = 4;
constexpr std::string_view open_cells = ".GSgs";
constexpr std::string_view wall_cells = "@OTWotw";

class MapReader {
 public:
  MapReader(std::string_view text, std::string file) : lines_(text), file_(std::move(file)) {}

  GridMap read() {
    GridMap map;
    read_header(map);
    for (int row = 0; row < map.rows; ++row) {
      const std::string_view line = next_line();
      if (line.empty()) fail(fmt::format("the map ends after {} of its {} rows", row, map.rows));
      const std::size_t odd = line.find_first_not_of(fmt::format("{}{}", open_cells, wall_cells));
      if (odd != std::string_view::npos) {
        fail(fmt::format("character {} is neither open (one of {}) nor a wall (one of {})", odd + 1,
                         open_cells.substr(0, 3), wall_cells.substr(0, 4)));
      }
      if (std::ssize(line) != map.columns)
        fail(fmt::format("this row has {} cells, but the width is {}", line.size(), map.columns));
      for (const char cell : line)
        map.walls.push_back(wall_cells.find(cell) != std::string_view::npos);
    }
    if (!next_line().empty())
      fail(fmt::format("there are more rows than the height of {}", map.rows));
    return map;
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError({file_, lines_.number()}, cause);
  }

  /// The next that is not blank, or nothing at the end.
  std::string_view next_line() {
    while (const auto line = lines_.next()) {
      if (!trimmed(*line).empty()) return trimmed(*line);
    }
    return {};
  }

  void read_header(GridMap& map) {
    while (true) {
      const std::string_view line = next_line();
      const std::string key = lower_case(line.substr(0, line.find_first_of(" \t")));
      const std::string_view value = trimmed(line.substr(key.size()));
      if (key == "map") break;
      if (key == "width") {
        map.columns = side(key, value);
      } else if (key == "height") {
        map.rows = side(key, value);
      } else if (key != "type") {
        fail("a map starts with the lines `type octile`, `height N`, `width N` and `map`");
      }
    }
    if (map.columns == 0 || map.rows == 0) fail("`height` and `width` must come before `map`");
  }

  [[nodiscard]] int side(std::string_view key, std::string_view value) const {
    int cells = 0;
    const char* end = std::from_chars(value.data(), value.data() + value.size(), cells).ptr;
    if (end != value.data() + value.size() || cells < 1 || cells > longest_grid_side) {
      fail(fmt::format("`{}` must be a whole number from 1 to {}", key, longest_grid_side));
    }
    return cells;
  }

  Lines lines_;
  std::string file_;
};

}  // namespace

GridMap read_grid_map(const std::filesystem::path& file) {
  const std::string text = read_user_text(file, largest_map_mb);
  return MapReader(text, file.string()).read();
}

GridMap make_maze(int rooms_x, int rooms_z, std::uint64_t seed) {
  constexpr int pitch = 3;
  GridMap map{pitch * rooms_x - 1, pitch * rooms_z - 1};
  map.walls.assign(static_cast<std::size_t>(map.columns) * map.rows, true);
  const auto open_between = [&](const Eigen::Vector2i& a, const Eigen::Vector2i& b) {
    for (int row = std::min(a.y(), b.y()); row < std::max(a.y(), b.y()) + 2; ++row) {
      for (int column = std::min(a.x(), b.x()); column < std::max(a.x(), b.x()) + 2; ++column) {
        map.walls[row * map.columns + column] = false;
      }
    }
  };

  // Tunnel on at random. Starting afresh from an earlier room now and then makes for more forks.
  Random random(seed, "maze");
  std::vector<Eigen::Vector2i> trail{{0, 0}};
  open_between(trail.back(), trail.back());
  while (!trail.empty()) {
    if (random.uniform() < 0.15f) std::swap(trail.back(), trail[random.next() % trail.size()]);
    std::vector<Eigen::Vector2i> ways;
    for (const Eigen::Vector2i& step :
         std::array<Eigen::Vector2i, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}}) {
      const Eigen::Vector2i next = trail.back() + step * pitch;
      const bool within = next.minCoeff() >= 0 && next.x() < map.columns && next.y() < map.rows;
      if (within && map.is_wall(next.x(), next.y())) ways.push_back(next);
    }
    if (ways.empty()) {
      trail.pop_back();
      continue;
    }
    const Eigen::Vector2i next = ways[random.next() % ways.size()];
    open_between(trail.back(), next);
    trail.push_back(next);
  }
  return map;
}

}  // namespace umwelt
