#include "app/composite/reel.hpp"

#include <fmt/format.h>

#include <opencv2/imgproc.hpp>

#include "app/composite/footage/pictures.hpp"
#include "app/sound/sound_track.hpp"

namespace umwelt {
namespace {

constexpr std::string_view cameras_header =
    "frame,t,matched_by,points,error_px,x,y,z,qx,qy,qz,qw\n";

std::string cameras_row(const FootageFrame& frame, const CameraMatch& match, float scale) {
  const auto [at, turn] = match.in_scene(scale);
  return fmt::format("{},{:.4f},{},{},{:.3f},{:.5f},{:.5f},{:.5f},{:.6f},{:.6f},{:.6f},{:.6f}\n",
                     frame.place.number, frame.time_s, match.by, match.points, match.error_px,
                     at.x(), at.y(), at.z(), turn.x(), turn.y(), turn.z(), turn.w());
}

Image image_of(const cv::Mat3b& picture) {
  Image image{picture.cols, picture.rows, std::vector<std::uint8_t>(4 * picture.total())};
  cv::cvtColor(picture, cv::Mat(picture.size(), CV_8UC4, image.rgba.data()), cv::COLOR_RGB2RGBA);
  return image;
}

}  // namespace

void check_composite_folder_is_free(const std::filesystem::path& folder) {
  check_is_free(folder, run_file::all);
  using namespace composite_file;
  check_is_free(folder, std::array{video, sound, cameras, layers[0], layers[1], layers[2]});
}

Reel::Reel(std::filesystem::path folder, cv::Size size, const Footage::About& footage, float scale)
    : folder_(std::move(folder)),
      footage_(footage),
      scale_(scale),
      cameras_(folder_ / composite_file::cameras, cameras_header),
      video_(folder_ / composite_file::video, size.width, size.height, footage.rate_hz) {
  for (const char* layer : composite_file::layers) make_folder(folder_ / layer);
}

void Reel::add(const FootageFrame& frame, const std::optional<CameraMatch>& match,
               const Layers& layers) {
  if (match) cameras_.append(cameras_row(frame, *match, scale_));
  cameras_.flush();
  const int place = footage_.uneven ? cvRound(frame.time_s * footage_.rate_hz) : filmed_;
  const int waited = place - filmed_;
  filmed_ = std::max(filmed_, place + 1);
  if (writing_.valid()) writing_.get();
  writing_ = std::async(std::launch::async, [this, layers, waited, number = frame.place.number] {
    const std::array<cv::Mat, 3> pictures{layers.picture, layers.alpha, layers.shadow};
    for (std::size_t i = 0; i < pictures.size(); ++i)
      write_png(pictures[i],
                folder_ / composite_file::layers[i] / fmt::format("{:04}.png", number));
    for (int held = 0; held < waited; ++held) video_.add(last_);
    last_ = image_of(layers.picture);
    if (waited >= 0) video_.add(last_);
  });
}

void Reel::finish(const std::filesystem::path& background) {
  if (writing_.valid()) writing_.get();
  video_.finish();
  dub(folder_ / composite_file::video, folder_ / composite_file::sound,
      footage_.sound_from_s ? background : "", footage_.sound_from_s.value_or(0));
}

}  // namespace umwelt
