#pragma once
#include <array>
#include <string>

#include "core/geometry.hpp"

namespace umwelt {

/// A printed board that lies on the floor. The scene's origin is at its middle, with X to the
/// page's right and Z down the page. The top left square is black.
struct Board {
  bool has_markers = true;  ///< ChArUco, from the dictionary 6x6_250; else a chessboard.
  int columns = 5;          ///< Of squares.
  int rows = 7;
  float square_m = 0.04f;

  /// The point this many squares from the top left corner.
  [[nodiscard]] Vec3 point(float column, float row) const {
    return Vec3(column - static_cast<float>(columns) / 2, 0, row - static_cast<float>(rows) / 2) *
           square_m;
  }
  /// Markers fill the white squares in reading order. Gives one's column and row.
  [[nodiscard]] std::array<int, 2> square_of(int marker) const;
  [[nodiscard]] int markers() const { return has_markers ? columns * rows / 2 : 0; }
  /// As `parse_board` reads it.
  [[nodiscard]] std::string name() const;
};

/// What is looked for unless another is named: those of OpenCV's tutorials.
constexpr std::array<Board, 2> usual_boards{{{}, {false, 10, 7, 0.025f}}};

/// `charuco` or `chess`, then perhaps `:COLUMNSxROWS` and `:SQUARE` in metres. As in OpenCV, a
/// ChArUco board is counted in squares and a chessboard in inner corners. Throws InputError.
Board parse_board(const std::string& text);

/// A PDF file's bytes.
std::string board_sheet(const Board& board);

}  // namespace umwelt
