#include "app/composite/camera/board_finder.hpp"

#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>
#include <set>

#include "app/composite/camera/markers.hpp"

namespace umwelt {
namespace {

constexpr int fewest_corners = 6;
constexpr int longest_searched_side_px = 1600;

cv::Point2f sharpened(const cv::Mat1b& picture, cv::Point2f corner, double reach_px) {
  const int half = std::clamp(static_cast<int>(reach_px), 2, 12);
  std::vector corners{corner};
  cv::cornerSubPix(picture, corners, {half, half}, {-1, -1},
                   {cv::TermCriteria::COUNT | cv::TermCriteria::EPS, 40, 0.01});
  return corners.front();
}

cv::Point2f through(const cv::Matx33d& homography, cv::Point2f point) {
  const cv::Vec3d mapped = homography * cv::Vec3d(point.x, point.y, 1);
  return cv::Point2d(mapped[0], mapped[1]) / mapped[2];
}

/// From the board, in squares, to the picture.
struct Perspective {
  cv::Matx33d homography;
  double misfit_px = INFINITY;
};

/// `share` is a marker's side over its square's.
Perspective perspective_of(const std::vector<Marker>& markers, const Board& board, float share) {
  std::vector<cv::Point2f> on_board;
  std::vector<cv::Point2f> pixels;
  for (const Marker& marker : markers) {
    const auto [column, row] = board.square_of(marker.id);
    for (const cv::Point2f corner : {cv::Point2f(-1, -1), {1, -1}, {1, 1}, {-1, 1}})
      on_board.push_back(cv::Point2f(cv::Point2d(column + 0.5, row + 0.5)) + corner * share / 2);
    pixels.insert(pixels.end(), marker.corners.begin(), marker.corners.end());
  }
  const cv::Mat homography = cv::findHomography(on_board, pixels);
  if (homography.empty()) return {};
  for (cv::Point2f& point : on_board) point = through(homography, point);
  return {homography, cv::norm(on_board, pixels) / std::sqrt(pixels.size())};
}

/// Boards are printed with markers of all sizes, and nobody remembers which.
float marker_share(const std::vector<Marker>& markers, const Board& board) {
  constexpr std::array shares{0.4f, 0.45f, 0.5f, 0.55f, 0.6f, 0.65f, 0.7f, 0.75f, 0.8f, 0.85f};
  return std::ranges::min(
      shares, {}, [&](float share) { return perspective_of(markers, board, share).misfit_px; });
}

/// Markers say which corner is which and roughly where; the squares' own corners say exactly.
std::optional<FloorPoints> find_charuco(const cv::Mat1b& picture, const Board& board) {
  std::vector<Marker> markers = find_markers(picture);
  std::erase_if(markers, [&](const Marker& marker) { return marker.id >= board.markers(); });
  if (markers.size() < 4) return std::nullopt;
  const float share = marker_share(markers, board);

  FloorPoints points;
  std::array<std::set<int>, 2> lines;
  for (int i = 0; i < board.columns * board.rows; ++i) {
    const cv::Point corner(i % board.columns, i / board.columns);
    std::vector<Marker> beside;
    std::ranges::copy_if(markers, std::back_inserter(beside), [&](const Marker& marker) {
      const auto [column, row] = board.square_of(marker.id);
      return cv::Rect(column, row, 2, 2).contains(corner);
    });
    if (beside.size() != 2) continue;
    const Perspective local = perspective_of(beside, board, share);
    const cv::Point2f rough = through(local.homography, corner);
    double room_px = INFINITY;
    for (const Marker& marker : beside) {
      for (const cv::Point2f& near : marker.corners)
        room_px = std::min(room_px, cv::norm(near - rough));
    }
    // Markers of some other board do not fit together.
    if (local.misfit_px > 1 + room_px / 8 || !cv::Rect({}, picture.size()).contains(rough))
      continue;
    const cv::Point2f exact = corner;
    points.add(board.point(exact.x, exact.y), sharpened(picture, rough, room_px / 2));
    lines[0].insert(corner.x);
    lines[1].insert(corner.y);
  }
  if (points.count() < fewest_corners || lines[0].size() < 2 || lines[1].size() < 2)
    return std::nullopt;
  return points;
}

std::optional<FloorPoints> find_chessboard(const cv::Mat1b& picture, const Board& board,
                                           cv::Point2f x_in_picture) {
  const cv::Size inner(board.columns - 1, board.rows - 1);
  const double shrink =
      std::min(1.0, 1.0 * longest_searched_side_px / std::max(picture.cols, picture.rows));
  cv::Mat1b small;
  cv::resize(picture, small, {}, shrink, shrink, cv::INTER_AREA);
  std::vector<cv::Point2f> corners;
  if (!cv::findChessboardCorners(
          small, inner, corners,
          cv::CALIB_CB_ADAPTIVE_THRESH | cv::CALIB_CB_NORMALIZE_IMAGE | cv::CALIB_CB_FAST_CHECK)) {
    return std::nullopt;
  }
  for (cv::Point2f& corner : corners)
    corner = (corner + cv::Point2f(0.5f, 0.5f)) / shrink - cv::Point2f(0.5f, 0.5f);

  // They may be listed from any corner, and those of a square board by columns too.
  const cv::Point2f along = corners[inner.width - 1] - corners.front();
  const cv::Point2f down = corners[corners.size() - inner.width] - corners.front();
  const float handed = along.cross(down) > 0 ? 1 : -1;
  const bool turned =
      inner.width == inner.height && std::abs(down.dot(x_in_picture)) / cv::norm(down) >
                                         std::abs(along.dot(x_in_picture)) / cv::norm(along);
  const float way = (turned ? down : along).dot(x_in_picture) >= 0 ? 1 : -1;

  FloorPoints points;
  for (int i = 0; i < inner.area(); ++i) {
    const cv::Point cell(i % inner.width, i / inner.width);
    const Vec3 listed = board.point(static_cast<float>(cell.x + 1), static_cast<float>(cell.y + 1));
    const Vec3 place = turned ? Vec3(listed.z(), 0, -handed * listed.x())
                              : Vec3(listed.x(), 0, handed * listed.z());
    const double square_px =
        std::min(cv::norm(corners[i] - corners[cell.x > 0 ? i - 1 : i + 1]),
                 cv::norm(corners[i] - corners[cell.y > 0 ? i - inner.width : i + inner.width]));
    points.add(way * place, sharpened(picture, corners[i], square_px / 3));
  }
  return points;
}

}  // namespace

BoardFinder::BoardFinder(const std::optional<Board>& board)
    : boards_(board ? std::vector{*board} : std::vector(usual_boards.begin(), usual_boards.end())) {
}

std::optional<FloorPoints> BoardFinder::find(const cv::Mat1b& picture, cv::Point2f x_in_picture) {
  constexpr int shortest_side_px = 32;
  if (std::min(picture.cols, picture.rows) < shortest_side_px) return std::nullopt;
  for (const Board board : boards_) {
    std::optional<FloorPoints> points = board.has_markers
                                            ? find_charuco(picture, board)
                                            : find_chessboard(picture, board, x_in_picture);
    if (!points) continue;
    boards_ = {board};
    return points;
  }
  return std::nullopt;
}

std::string BoardFinder::sought() const {
  std::string names;
  for (const Board& board : boards_) names += (names.empty() ? "" : " or ") + board.name();
  return names;
}

}  // namespace umwelt
