#include "actors/mind/routes/layer.hpp"

#include <algorithm>
#include <span>

#include "perception/memory/octree.hpp"

namespace umwelt {
namespace {

constexpr int tallest_cells = 24;
constexpr int slice_count = 44;

/// A brick's bits with x and y changed over, so that each height has sixteen together.
std::uint64_t by_height(std::uint64_t cells) {
  const auto swap = [&](std::uint64_t lower, unsigned apart) {
    const std::uint64_t differing = (cells ^ cells >> apart) & lower;
    cells ^= differing | differing << apart;
  };
  swap(0x0000aaaa0000aaaaU, 15);
  swap(0x00000000ccccccccU, 30);
  return cells;
}

/// One of those heights, as the first quarter of a tile: each row of four gets a byte.
Squares slice_of(std::uint64_t heights, unsigned y) {
  const std::uint64_t rows = heights >> (16 * y) & 0xffffU;
  const std::uint64_t halves = (rows | rows << 8U) & 0x00ff00ffU;
  return (halves | halves << 4U) & 0x0f0f0f0fU;
}

/// A tile and a margin of three squares all round it, a row to a number.
struct Window {
  static constexpr int margin = 3;
  static constexpr int side = tile_side + 2 * margin;
  std::array<std::uint32_t, side> rows{};

  template <class Select>
  static Window of(const std::array<const Layer*, 9>& layers, Select select) {
    std::array<Squares, 9> tiles{};
    std::ranges::transform(layers, tiles.begin(),
                           [&](const Layer* layer) { return select(*layer); });
    Window window;
    for (int row = 0; row < side; ++row) {
      const int z = row + tile_side - margin;
      const auto byte = [&](int x) {
        return static_cast<std::uint32_t>(tiles[z / tile_side * 3 + x] >> (z % tile_side * 8) &
                                          0xffU);
      };
      window.rows[row] = byte(0) >> 5U | byte(1) << 3U | byte(2) << 11U;
    }
    return window;
  }

  Window& operator|=(const Window& other) {
    for (int row = 0; row < side; ++row) rows[row] |= other.rows[row];
    return *this;
  }

  void keep_if_beside(const Window& other) {
    for (int row = 0; row < side; ++row) {
      const std::uint32_t near = other.rows[std::max(row - 1, 0)] | other.rows[row] |
                                 other.rows[std::min(row + 1, side - 1)];
      rows[row] &= near | near << 1U | near >> 1U;
    }
  }

  /// The tile's squares round which a whole disc is set. It has these half widths, from its middle
  /// row out.
  [[nodiscard]] Squares holding(std::initializer_list<unsigned> disc) const {
    Squares squares = 0;
    for (int z = 0; z < tile_side; ++z) {
      std::uint32_t fits = ~0U;
      int out = 0;
      for (const unsigned half_width : disc) {
        const std::uint32_t both = rows[margin + z - out] & rows[margin + z + out];
        for (unsigned aside = 0; aside <= half_width; ++aside)
          fits &= both << aside & both >> aside;
        ++out;
      }
      squares |= Squares{fits >> margin & 0xffU} << (z * tile_side);
    }
    return squares;
  }
};

/// The squares that are no obstacle: those at her level, and those that steps of this height lead
/// to.
Window open_squares(const std::array<const Layer*, 9>& layers, int step) {
  Window open = Window::of(layers, [&](const Layer& layer) {
    Squares squares = 0;
    for (int rise = -step; rise <= step; ++rise) squares |= layer.footing(rise);
    return squares;
  });
  if (std::ranges::all_of(layers, &Layer::is_flat)) return open;
  for (const int way : {-1, 1}) {
    std::array<Window, most_rise + 1> treads;
    for (int rise = 1; rise <= most_rise; ++rise) {
      treads[rise] =
          Window::of(layers, [&](const Layer& layer) { return layer.floor(way * rise); });
      if (rise <= step) continue;
      Window before;
      for (int lower = rise - step; lower < rise; ++lower) before |= treads[lower];
      treads[rise].keep_if_beside(before);
      open |= treads[rise];
    }
  }
  return open;
}

}  // namespace

void Layer::block(Squares squares) {
  for (Squares& at_rise : floors) at_rise &= ~squares;
  unknown &= ~squares;
}

[[gnu::flatten]] Layer read_layer(const Octree& space, Square tile, int level, int body_cells) {
  body_cells = std::min(body_cells, tallest_cells);
  const int lowest = (level - most_rise) & ~(Brick::side - 1);
  const int feet = level - lowest;
  std::array<Squares, slice_count> occupied{};
  std::array<Squares, slice_count> free{};
  // All the bricks are found first, so that they are on their way from memory together.
  constexpr int cube = 2 * Brick::side;
  const int below = lowest & (cube - 1);
  std::array<std::array<const Brick*, 8>, slice_count / cube + 2> cubes{};
  for (int y = -below; y <= feet + most_rise + body_cells; y += cube) {
    cubes[(y + below) / cube] =
        space.bricks_round({tile.x * tile_side, lowest + y, tile.z * tile_side});
    for (const Brick* brick : cubes[(y + below) / cube]) __builtin_prefetch(brick);
  }
  for (int y = 0; y <= feet + most_rise + body_cells; y += Brick::side) {
    const bool is_upper = ((lowest + y) & Brick::side) != 0;
    const std::array<const Brick*, 8>& bricks = cubes[(y + below) / cube];
    for (const Square quarter : {Square{0, 0}, {4, 0}, {0, 4}, {4, 4}}) {
      const Brick& brick = *bricks[quarter.x / 4 + (is_upper ? 2 : 0) + quarter.z];
      const int shift = std::countr_zero(bit_of(quarter));
      const auto add = [&](std::uint64_t cells, std::array<Squares, slice_count>& slices) {
        if (cells == 0) return;
        const std::uint64_t heights = by_height(cells);
        for (int rise = 0; rise < Brick::side; ++rise)
          slices[y + rise] |= slice_of(heights, rise) << shift;
      };
      add(brick.occupied, occupied);
      if (y <= feet + most_rise) add(brick.free, free);
    }
  }
  const auto any_in = [](std::span<const Squares> slices) {
    Squares any = 0;
    for (const Squares slice : slices) any |= slice;
    return any;
  };

  Layer layer;
  for (int rise = -most_rise; rise <= most_rise; ++rise) {
    if (occupied[feet + rise] == 0) continue;
    layer.floors[rise + most_rise] =
        occupied[feet + rise] & ~any_in(std::span(occupied).subspan(feet + rise + 1, body_cells));
    layer.is_flat = layer.is_flat && (rise == 0 || layer.floor(rise) == 0);
  }
  Squares drop = ~Squares{0};
  for (int fall = 0; fall <= highest_step; ++fall) drop &= free[feet - fall];
  layer.unknown =
      ~(drop | any_in(layer.floors) |
        any_in(std::span(occupied).subspan(feet - highest_step, highest_step + 1 + body_cells)));
  const int waist = body_cells / 2 + 1;
  const auto between = [&](int from, int to) {
    return any_in(std::span(occupied).subspan(feet + from, std::max(to + 1 - from, 0)));
  };
  const Squares high = between(waist + 1, body_cells);
  layer.is_rough =
      (drop | (between(highest_step + 1, waist) & ~high) | (high & ~between(1, waist + 1))) != 0;
  layer.is_blank =
      any_in(layer.floors) == 0 && any_in(std::span(free).subspan(feet + 1, most_rise)) == 0;
  return layer;
}

std::array<Squares, 3> room_in(const std::array<const Layer*, 9>& layers) {
  const Window open = open_squares(layers, highest_step);
  const bool flat = std::ranges::all_of(layers, &Layer::is_flat);
  return {open.holding({0}), open.holding({2, 2, 1}),
          (flat ? open : open_squares(layers, easy_step)).holding({3, 3, 3, 2})};
}

}  // namespace umwelt
