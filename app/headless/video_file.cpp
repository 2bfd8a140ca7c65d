#include "app/headless/video_file.hpp"

#include <fmt/format.h>

namespace umwelt {
namespace {

std::vector<std::string> ffmpeg_command(const std::filesystem::path& file, int width, int height,
                                        double frames_per_s) {
  // clang-format off
  return {require_program("ffmpeg", "a video"), "-loglevel", "error", "-y",
          "-f", "rawvideo", "-pixel_format", "rgba",
          "-video_size", fmt::format("{}x{}", width, height),
          "-framerate", fmt::format("{}", frames_per_s), "-i", "pipe:0",
          // What every player takes, for which both sides must be even.
          "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709",
          "-pix_fmt", "yuv420p", "-colorspace", "bt709",
          // With the prefix, no name is taken for an option or an address.
          "file:" + file.string()};
  // clang-format on
}

}  // namespace

VideoFile::VideoFile(const std::filesystem::path& file, int width, int height, double frames_per_s)
    : failure_("ffmpeg could not write " + file.string()),
      ffmpeg_(ffmpeg_command(file, width, height, frames_per_s)) {}

void VideoFile::add(const Image& frame) {
  if (!ffmpeg_.write(frame.rgba)) throw std::runtime_error(failure_);
}

void VideoFile::finish() {
  if (!ffmpeg_.finish()) throw std::runtime_error(failure_);
}

}  // namespace umwelt
