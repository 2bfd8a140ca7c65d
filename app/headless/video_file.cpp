#include "app/headless/video_file.hpp"

#include <fmt/format.h>

#include "assets/user_file.hpp"

namespace umwelt {
namespace {

/// Such a file usually has its index at the end, and is worth nothing without it.
bool needs_fragments(const std::filesystem::path& file) {
  const std::string extension = extension_of(file);
  return extension == ".mp4" || extension == ".m4v" || extension == ".mov";
}

std::vector<std::string> ffmpeg_command(const std::filesystem::path& file, int width, int height,
                                        double frames_per_s) {
  // clang-format off
  std::vector<std::string> command{
          require_program("ffmpeg", "a video"), "-loglevel", "error", "-xerror", "-y",
          "-f", "rawvideo", "-pixel_format", "rgba",
          "-video_size", fmt::format("{}x{}", width, height),
          "-framerate", fmt::format("{}", frames_per_s), "-i", "pipe:0",
          // What every player takes, for which both sides must be even.
          "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709",
          "-pix_fmt", "yuv420p", "-colorspace", "bt709"};
  // clang-format on
  if (needs_fragments(file)) {
    command.insert(command.end(),
                   {"-movflags", "+delay_moov", "-frag_duration", "500000", "-flush_packets", "1"});
  }
  // With the prefix, no name is taken for an option or an address.
  command.push_back("file:" + file.string());
  return command;
}

/// Editors want one index. Without room for the copy, the fragments stay, and play.
void join_fragments(const std::filesystem::path& file) {
  const std::filesystem::path draft = file.parent_path() / (".joined." + file.filename().string());
  ChildProcess ffmpeg({require_program("ffmpeg", "a video"), "-xerror", "-nostdin", "-y", "-i",
                       "file:" + file.string(), "-codec", "copy", "file:" + draft.string()},
                      ChildProcess::Pipe::from_its_output);
  if (ffmpeg.finish()) return rename(draft, file);
  std::error_code ignored;
  remove(draft, ignored);
}

}  // namespace

VideoFile::VideoFile(const std::filesystem::path& file, int width, int height, double frames_per_s)
    : file_(file), ffmpeg_(ffmpeg_command(file, width, height, frames_per_s)) {}

void VideoFile::fail() const {
  throw std::runtime_error("ffmpeg could not write " + file_.string());
}

void VideoFile::add(const Image& frame) {
  if (!ffmpeg_.write(frame.rgba)) fail();
}

void VideoFile::finish() {
  if (!ffmpeg_.finish()) fail();
  if (needs_fragments(file_)) join_fragments(file_);
}

}  // namespace umwelt
