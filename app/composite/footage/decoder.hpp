#pragma once
#include <opencv2/core/mat.hpp>

#include "app/composite/footage/footage.hpp"
#include "app/posix/child_process.hpp"

namespace umwelt {

/// The pictures that ffmpeg makes of a local file or device, upright. It may open nothing else.
class Decoder {
 public:
  /// `before` and `after` are ffmpeg's options for its input and its output.
  Decoder(const std::filesystem::path& file, const std::vector<std::string>& before,
          const std::vector<std::string>& after);

  /// Waits for it. Empty after the last. Throws InputError for `place` if it is too large.
  cv::Mat3b next(const FramePlace& place);
  [[nodiscard]] ChildProcess& process() { return ffmpeg_; }

 private:
  ChildProcess ffmpeg_;
};

/// What ffmpeg or ffprobe complained of, without the names and addresses that it starts with.
std::string complaint_of(const ChildProcess& program, const std::filesystem::path& file);

}  // namespace umwelt
