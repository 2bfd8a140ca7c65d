#pragma once
#include "app/posix/child_process.hpp"
#include "assets/image.hpp"

namespace umwelt {

/// A video that ffmpeg encodes, in the format that the file's name asks for.
/// Each call throws std::runtime_error if ffmpeg is missing or fails.
class VideoFile {
 public:
  VideoFile(const std::filesystem::path& file, int width, int height, double frames_per_s);

  void add(const Image& frame);
  void finish();

 private:
  std::string failure_;
  ChildProcess ffmpeg_;
};

}  // namespace umwelt
