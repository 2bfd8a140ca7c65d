#pragma once
#include <bit>
#include <compare>
#include <cstdint>

// The floor is worked on a tile at a time: 8 by 8 columns of the octree, with a bit for each.
namespace umwelt {

/// A column of the octree, or a tile, by its place along x and z.
struct Square {
  int x = 0;
  int z = 0;

  friend auto operator<=>(const Square&, const Square&) = default;
  friend Square operator+(Square a, Square b) { return {a.x + b.x, a.z + b.z}; }
};

/// Some of a tile's squares: a byte for each row along x, from the least z.
using Squares = std::uint64_t;
constexpr int tile_side = 8;

constexpr Square tile_of(Square square) { return {square.x >> 3, square.z >> 3}; }
constexpr Squares bit_of(Square square) {
  return Squares{1} << ((square.z & 7) * tile_side + (square.x & 7));
}
constexpr Squares first_of(Squares squares) { return squares & (~squares + 1); }

/// The first of the squares, in the octree's columns.
constexpr Square square_in(Square tile, Squares squares) {
  const int bit = std::countr_zero(squares);
  return {tile.x * tile_side + bit % tile_side, tile.z * tile_side + bit / tile_side};
}

/// The squares of the tile at `offset` (-1, 0 or 1 each way) that are these or touch them.
constexpr Squares touching(Squares squares, Square offset = {}) {
  constexpr Squares first_column = 0x0101010101010101U;
  constexpr Squares last_column = first_column << 7U;
  if (offset.x == 0) squares |= (squares & ~last_column) << 1U | (squares & ~first_column) >> 1U;
  if (offset.x > 0) squares = (squares & last_column) >> 7U;
  if (offset.x < 0) squares = (squares & first_column) << 7U;
  if (offset.z == 0) return squares | squares << 8U | squares >> 8U;
  return offset.z > 0 ? squares >> 56U : squares << 56U;
}

/// Those of the squares that are also `better`, if any are.
constexpr Squares preferring(Squares squares, Squares better) {
  return (squares & better) != 0 ? squares & better : squares;
}

/// One of the squares, of which there must be some.
constexpr Squares nearest_middle(Squares squares) {
  Squares near = bit_of({3, 3}) | bit_of({4, 3}) | bit_of({3, 4}) | bit_of({4, 4});
  while ((near & squares) == 0) near = touching(near);
  return first_of(near & squares);
}

/// All of `within` that is joined to the seeds.
constexpr Squares flooded(Squares seeds, Squares within) {
  for (Squares before = 0; seeds != before;) {
    before = seeds;
    seeds = touching(seeds) & within;
  }
  return seeds;
}

}  // namespace umwelt
