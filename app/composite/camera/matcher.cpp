#include "app/composite/camera/matcher.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/news.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

/// With no path, if there is none.
LensFile camera_file_of(const CompositeOptions& options) {
  if (!options.camera.lens.empty()) return read_lens_file(options.camera.lens);
  for (const char* name : {"camera.json", "camera.yml", "camera.yaml"}) {
    const std::filesystem::path file = locate(options.footage.path, name);
    if (is_there(file)) return read_lens_file(file);
  }
  return {};
}

}  // namespace

std::optional<CameraMatch> CameraMatcher::match(const FootageFrame& frame) {
  const cv::Size size = frame.colour.size();
  Lens& lens = camera_.lens;
  const bool is_first = !std::exchange(has_begun_, true);
  if (is_first && !lens_is_given()) lens = Lens::usual(size);
  if (lens.size.empty()) lens.size = size;
  if (is_first && size != lens.size) {
    const bool turned = size == cv::Size(lens.size.height, lens.size.width);
    frame.place.fail(fmt::format("the picture is {}x{}, but {} is for a camera of {}x{}{}",
                                 size.width, size.height, camera_.path.string(), lens.size.width,
                                 lens.size.height,
                                 turned ? "; the camera was held the other way up" : ""));
  }
  check_size(frame, lens.size);
  if (!cv::Rect2d(0, 0, size.width, size.height).contains({lens.cx, lens.cy})) {
    frame.place.fail(fmt::format("the picture is {}x{}, but {} has its middle at {:.0f}, {:.0f}",
                                 size.width, size.height, camera_.path.string(), lens.cx, lens.cy));
  }
  return find(frame);
}

std::unique_ptr<CameraMatcher> make_matcher(const CompositeOptions& options) {
  const CameraOptions& camera = options.camera;
  if (!camera.corners_px.empty() && !camera.rectangle_m)
    throw InputError({"--corners"}, "give the rectangle's sides too, as in --floor 2x1.4");
  const int ways =
      (camera.board ? 1 : 0) + (camera.rectangle_m ? 1 : 0) + (camera.poses.empty() ? 0 : 1);
  if (ways > 1) throw InputError({"composite"}, "give only one of --board, --floor and --poses");
  const LensFile lens = camera_file_of(options);
  if (!camera.board && !camera.rectangle_m) {
    if (auto matcher = match_by_poses(options, lens)) return matcher;
  }
  if (camera.up) warn("--up is not used, since there are no poses");
  return match_by_sight(camera, lens);
}

}  // namespace umwelt
