#include <fmt/format.h>

#include <opencv2/calib3d.hpp>

#include "app/commands/composite.hpp"
#include "app/composite/camera/board_finder.hpp"
#include "app/composite/camera/lens_file.hpp"
#include "app/composite/footage/footage.hpp"
#include "app/composite/footage/pictures.hpp"
#include "app/news.hpp"
#include "app/posix/signals.hpp"
#include "assets/user_file.hpp"
#include "sim/records/files.hpp"

namespace umwelt {
namespace {

constexpr std::size_t fewest_views = 3;
constexpr std::size_t most_views = 30;
/// Fewer views than this cannot pin the third radial coefficient down.
constexpr std::size_t views_for_k3 = 12;

struct Views {
  cv::Size size;
  std::vector<FloorPoints> boards;
};

/// Whether the board has hardly moved in the picture, and so tells nothing new.
bool is_repeat(const FloorPoints& a, const FloorPoints& b, cv::Size size) {
  return cv::norm(a.pixels.front() - b.pixels.front()) +
             cv::norm(a.pixels.back() - b.pixels.back()) <
         0.05 * size.width;
}

Views gather_views(const CompositeOptions& options) {
  const std::unique_ptr<Footage> footage = open_footage(options.footage);
  catch_stop_signals();
  BoardFinder finder(options.camera.board);
  Views views;
  const Footage::About& about = footage->about();
  for (Progress progress("Searching", about.frames); !stop_requested(); progress.count()) {
    const std::optional<FootageFrame> frame = footage->next();
    if (!frame || (about.live && views.boards.size() == most_views)) break;
    const cv::Size size = frame->colour.size();
    if (views.size.empty()) views.size = size;
    check_size(*frame, views.size);
    const std::optional<FloorPoints> board = finder.find(grey_of(frame->colour));
    if (board && (views.boards.empty() || !is_repeat(*board, views.boards.back(), size)))
      views.boards.push_back(*board);
  }
  if (views.boards.size() < fewest_views) {
    throw InputError(
        {options.footage.path.string()},
        fmt::format("the board ({0}) must be seen from {2} sides or more, and the count is {1}",
                    finder.sought(), views.boards.size(), fewest_views));
  }
  return views;
}

void check_kind(const std::filesystem::path& file,
                std::initializer_list<std::string_view> extensions) {
  if (std::ranges::count(extensions, extension_of(file)) == 0)
    throw InputError({"--out"}, fmt::format("name a {} file", *extensions.begin()));
}

}  // namespace

int board_command(const CompositeOptions& options) {
  check_kind(options.out, {".pdf"});
  const Board board = options.camera.board.value_or(Board{});
  write_new_file(options.out, board_sheet(board));
  fmt::print("Print {} at full size. It is --board {}\n", options.out.string(), board.name());
  return exit_code::ran;
}

int calibrate_command(const CompositeOptions& options) {
  check_kind(options.out, {".yml", ".yaml"});
  claim_file(options.out);
  const Views views = gather_views(options);
  std::vector<std::vector<cv::Point3f>> places;
  std::vector<std::vector<cv::Point2f>> pixels;
  const std::size_t count = std::min(views.boards.size(), most_views);
  for (std::size_t i = 0; i < count; ++i) {
    const FloorPoints& board = views.boards[i * views.boards.size() / count];
    pixels.push_back(board.pixels);
    // OpenCV wants the board at z = 0.
    for (cv::Point3f& place : places.emplace_back(board.places)) place = {place.x, place.z, 0};
  }
  cv::Matx33d matrix;
  Lens lens{.size = views.size, .distortion = std::vector<double>(5)};
  cv::Mat deviations;
  const double error_px = cv::calibrateCamera(
      places, pixels, views.size, matrix, lens.distortion, cv::noArray(), cv::noArray(), deviations,
      cv::noArray(), cv::noArray(), count < views_for_k3 ? cv::CALIB_FIX_K3 : 0);
  lens = {views.size, matrix(0, 0), matrix(1, 1), matrix(0, 2), matrix(1, 2), lens.distortion};
  const double doubt = deviations.at<double>(0) / lens.fx;
  if (!std::isnormal(doubt) || doubt > 0.05) {
    throw InputError({options.footage.path.string()},
                     "these views leave the focal length open: tilt the board more ways, and fill "
                     "the picture with it");
  }
  write_new_file(options.out, lens_file_text(lens, error_px));
  fmt::print(
      "From {} views, the focal length is {:.1f} px to within {:.1f} %, and the reprojection error "
      "{:.2f} px.\nUse --camera {}\n",
      count, lens.fx, 100 * doubt, error_px, options.out.string());
  return exit_code::ran;
}

}  // namespace umwelt
