#include "assets/grid_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <string>
#include <string_view>

#include "assets/user_file.hpp"
#include "core/error.hpp"
#include "core/random.hpp"

namespace umwelt {
namespace {

constexpr std::size_t largest_map_mb = 4;
constexpr std::string_view open_cells = ".GS";
constexpr std::string_view wall_cells = "@OTW";
constexpr std::string_view blanks = " \t\x1a";

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

class MapReader {
 public:
  MapReader(std::string_view text, std::string file) : rest_(text), origin_{std::move(file)} {}

  GridMap read() {
    GridMap map;
    read_header(map);
    for (int row = 0; row < map.rows; ++row) {
      const std::string_view line = next_line();
      if (line.empty()) fail(fmt::format("the map ends after {} of its {} rows", row, map.rows));
      const std::size_t odd = line.find_first_not_of(fmt::format("{}{}", open_cells, wall_cells));
      if (odd != std::string_view::npos) {
        fail(fmt::format("character {} is neither open (one of {}) nor a wall (one of {})", odd + 1,
                         open_cells, wall_cells));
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
  [[noreturn]] void fail(const std::string& cause) const { throw InputError(origin_, cause); }

  /// The next that is not blank, or nothing at the end.
  std::string_view next_line() {
    while (!rest_.empty()) {
      const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
      rest_.remove_prefix(line.size());
      rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
      ++origin_.line;
      if (!trimmed(line).empty()) return trimmed(line);
    }
    return {};
  }

  void read_header(GridMap& map) {
    while (true) {
      const std::string_view line = next_line();
      std::string key(line.substr(0, line.find_first_of(blanks)));
      const std::string_view value = trimmed(line.substr(key.size()));
      std::ranges::transform(key, key.begin(),
                             [](unsigned char letter) { return std::tolower(letter); });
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

  std::string_view rest_;
  Origin origin_;
};

}  // namespace

GridMap read_grid_map(const std::filesystem::path& file) {
  const std::string text = read_user_file(file, largest_map_mb);
  return MapReader(without_byte_order_mark(text), file.string()).read();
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
