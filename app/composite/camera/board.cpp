#include "app/composite/camera/board.hpp"

#include <fmt/format.h>

#include "app/composite/footage/table.hpp"

namespace umwelt {

std::array<int, 2> Board::square_of(int marker) const {
  // Two rows hold as many markers as there are columns.
  const int in_pair = marker % columns;
  const int row = marker / columns * 2;
  if (in_pair < columns / 2) return {2 * in_pair + 1, row};
  return {2 * (in_pair - columns / 2), row + 1};
}

std::string Board::name() const {
  return has_markers ? fmt::format("charuco:{}x{}:{}", columns, rows, square_m)
                     : fmt::format("chess:{}x{}:{}", columns - 1, rows - 1, square_m);
}

Board parse_board(const std::string& text) {
  const std::string kind = text.substr(0, text.find(':'));
  const std::vector<double> numbers = numbers_in(text.substr(kind.size()), ":xX");
  const bool is_chess = kind == "chess" || kind == "chessboard";
  if ((!is_chess && kind != "charuco") ||
      (kind != text && numbers.size() != 2 && numbers.size() != 3))
    throw InputError({"--board"}, "write it as in charuco:5x7:0.04 or chess:9x6:0.025");
  Board board = usual_boards[is_chess ? 1 : 0];
  if (numbers.empty()) return board;
  for (const double count : {numbers[0], numbers[1]}) {
    if (count < 3 || count > 20 || count != std::floor(count))
      throw InputError({"--board"}, "each way, it must count a whole number from 3 to 20");
  }
  board.columns = static_cast<int>(numbers[0]) + (is_chess ? 1 : 0);
  board.rows = static_cast<int>(numbers[1]) + (is_chess ? 1 : 0);
  if (numbers.size() == 3) board.square_m = static_cast<float>(numbers[2]);
  if (board.square_m < 0.005f || board.square_m > 2)
    throw InputError({"--board"}, "a square's side is in metres, from 0.005 to 2");
  return board;
}

}  // namespace umwelt
