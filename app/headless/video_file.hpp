#pragma once
#include "app/posix/child_process.hpp"
#include "assets/image.hpp"

namespace umwelt {

/// A video that ffmpeg encodes, in the format that the file's name asks for. What was written
/// plays, even if the disk fills up.
/// Each call throws std::runtime_error if ffmpeg is missing or fails.
class VideoFile {
 public:
  VideoFile(const std::filesystem::path& file, int width, int height, double frames_per_s);

  void add(const Image& frame);
  void finish();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path file_;
  ChildProcess ffmpeg_;
};

}  // namespace umwelt
