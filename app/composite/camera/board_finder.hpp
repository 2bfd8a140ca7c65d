#pragma once
#include "app/composite/camera/board.hpp"
#include "app/composite/camera/floor_fit.hpp"

namespace umwelt {

/// Finds a board's inner corners, to a fraction of a pixel.
class BoardFinder {
 public:
  /// With none named, it keeps to the first of the usual ones that it sees.
  explicit BoardFinder(const std::optional<Board>& board);

  /// A chessboard must be seen whole, and looks the same from either end: it is taken to lie so
  /// that the scene's X runs most nearly along `x_in_picture`.
  std::optional<FloorPoints> find(const cv::Mat1b& picture, cv::Point2f x_in_picture = {1, 0});
  /// The names of those that it looks for.
  [[nodiscard]] std::string sought() const;

 private:
  std::vector<Board> boards_;
};

}  // namespace umwelt
