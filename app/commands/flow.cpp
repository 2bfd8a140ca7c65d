#include "app/commands/flow.hpp"

#include <fmt/format.h>

#include <opencv2/calib3d.hpp>

#include "app/commands/commands.hpp"
#include "app/composite/footage/footage.hpp"
#include "app/composite/footage/table.hpp"
#include "app/flow/drift.hpp"
#include "app/news.hpp"
#include "assets/field.hpp"
#include "assets/user_file.hpp"
#include "sim/records/files.hpp"
#include "sim/records/trajectories.hpp"

namespace umwelt {
namespace {

constexpr double looks_hz = 10;
constexpr double lifetime_s = 3;
/// A speck that gets less far was on a swinging arm, a leaf or noise.
constexpr double least_way_m = 0.6;
constexpr double fastest_mps = 8;
/// Half of what a scene will read.
constexpr std::size_t most_bytes = largest_trajectories_mb << 19U;

/// From pixels to (x, z). The third coordinate is positive on the ground's side of the horizon.
cv::Matx33d ground_by_matches(const std::vector<std::string>& matches, cv::Size size) {
  std::vector<cv::Point2d> pixels;
  std::vector<cv::Point2d> places;
  for (const std::string& match : matches) {
    const std::vector<double> numbers = numbers_in(match, ",=");
    const auto is_sane = [](double number) { return std::abs(number) < 1e5; };
    if (numbers.size() != 4 || !std::ranges::all_of(numbers, is_sane))
      throw InputError({"--match"}, fmt::format("'{}' is not COLUMN,ROW=X,Z", printable(match)));
    if (std::min(numbers[0], numbers[1]) < 0 || numbers[0] > size.width ||
        numbers[1] > size.height) {
      throw InputError({"--match"},
                       fmt::format("the pixel of '{}' is outside the picture of {} columns and {} "
                                   "rows, which count from its top left",
                                   printable(match), size.width, size.height));
    }
    pixels.emplace_back(numbers[0], numbers[1]);
    places.emplace_back(numbers[2], numbers[3]);
  }
  const cv::Mat found = pixels.size() >= 4 ? cv::findHomography(pixels, places) : cv::Mat();
  const cv::Matx33d ground = found.empty() ? cv::Matx33d() : cv::Matx33d(found);
  const auto depth_of = [&](const cv::Point2d& pixel) { return (ground * pixel).z; };
  const double side = pixels.empty() ? 0 : depth_of(pixels.front());
  if (!(std::abs(cv::determinant(ground)) > 1e-14) ||
      !std::ranges::all_of(pixels, [&](const auto& pixel) { return depth_of(pixel) * side > 0; }))
    throw InputError({"--match"}, "it takes four points of the ground, with no three on a line");
  return ground * (1 / side);
}

cv::Matx33d ground_from_above(double width_m, cv::Size size) {
  const double pixel_m = width_m / size.width;
  return {pixel_m, 0, -width_m / 2, 0, pixel_m, -pixel_m * size.height / 2, 0, 0, 1};
}

/// Empty if it is no walk over the ground.
std::string lines_of(const Drift::Path& path, std::size_t id, const cv::Matx33d& ground,
                     double rate_hz) {
  std::vector<cv::Point2d> places;
  for (const cv::Point2f& pixel : path.places) {
    const cv::Point3d place = ground * cv::Point2d(pixel);
    if (place.z * any_place_m.high <= std::hypot(place.x, place.y)) return {};
    places.emplace_back(place.x / place.z, place.y / place.z);
  }
  const double way_m = cv::norm(places.back() - places.front());
  if (way_m < least_way_m || way_m * rate_hz > fastest_mps * static_cast<double>(places.size()))
    return {};
  std::string lines;
  int frame = path.first_frame;
  for (const cv::Point2d& place : places)
    lines += fmt::format("{} {} {:.3f} {:.3f} 0\n", id, frame++, place.x, -place.y);
  return lines;
}

}  // namespace

int flow_command(const FlowOptions& options) {
  if (options.width_m.has_value() == !options.matches.empty()) {
    throw InputError({"flow"},
                     "say where the ground is: by --width for a view from straight "
                     "above, or else by four or more of --match");
  }
  claim_file(options.out);
  const std::unique_ptr<Footage> footage =
      open_footage({.path = options.video, .seconds = options.seconds});
  if (footage->about().live)
    throw InputError({options.video.string()}, "it takes a recording, not a live camera");

  const int stride =
      std::max(static_cast<int>(std::lround(footage->about().rate_hz / looks_hz)), 1);
  const double rate_hz = footage->about().rate_hz / stride;
  std::string text = fmt::format(
      "# Umwelt: specks adrift in a video's flow. x and y are the scene's x and -z\n"
      "# framerate: {:g} fps\n# id frame x/m y/m z/m\n",
      rate_hz);
  std::optional<cv::Matx33d> ground;
  std::size_t paths = 0;
  Drift drift(static_cast<int>(lifetime_s * rate_hz) + 1);
  const auto write = [&](bool all) {
    for (const Drift::Path& path : drift.take(all)) {
      const std::string lines = lines_of(path, paths + 1, ground.value(), rate_hz);
      text += lines;
      paths += lines.empty() ? 0 : 1;
    }
  };
  std::optional<cv::Size> size;
  while (const std::optional<FootageFrame> frame = footage->next()) {
    if (!size) {
      size = frame->colour.size();
      ground = options.width_m ? ground_from_above(*options.width_m, *size)
                               : ground_by_matches(options.matches, *size);
    }
    check_size(*frame, *size);
    if (frame->place.number % stride == 0) drift.add(frame->colour);
    write(false);
    if (text.size() < most_bytes) continue;
    warn(fmt::format("the file is full after {:.0f} s of the video", frame->time_s));
    break;
  }
  write(true);
  if (paths == 0) {
    throw InputError({options.video.string()},
                     fmt::format("nothing in it moves {} m over the ground", least_way_m));
  }
  write_new_file(options.out, text);
  fmt::print("{} paths are in {}. Give a crowd `guide: [{{trajectories: {}}}]`.\n", paths,
             options.out.string(), options.out.filename().string());
  return exit_code::ran;
}

}  // namespace umwelt
