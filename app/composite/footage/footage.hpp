#pragma once
#include <memory>
#include <opencv2/core/mat.hpp>

#include "app/composite/options.hpp"
#include "core/error.hpp"

namespace umwelt {

constexpr int most_footage_frames = 200'000;

/// The lists by which a folder gives its frames and poses.
namespace footage_file {
constexpr const char* frames = "frames.txt";
constexpr const char* colours = "rgb.txt";
constexpr const char* depths = "depth.txt";
constexpr const char* poses = "groundtruth.txt";
}  // namespace footage_file

/// Which frame it is, for messages.
struct FramePlace {
  std::filesystem::path file;  ///< Its own picture, or the video.
  int number = 0;

  [[nodiscard]] std::string text() const {
    return file.string() + ": frame " + std::to_string(number);
  }
  [[noreturn]] void fail(const std::string& cause) const { throw InputError({text()}, cause); }
};

struct FootageFrame {
  FramePlace place;
  double time_s = 0;              ///< Since the first.
  std::optional<double> stamp_s;  ///< By the recorder's clock, if a list gives it.
  cv::Mat3b colour;
  cv::Mat1w depth;  ///< Empty if it has none; 0 where there is no reading.
};

/// Throws InputError if they are over the limit.
int checked_frame_count(double frames, const std::filesystem::path& footage);
/// Throws InputError unless its picture is of the size of the first.
void check_size(const FootageFrame& frame, cv::Size first);

/// Frames in order, from wherever they come.
class Footage {
 public:
  struct About {
    double rate_hz = 30;
    int frames = 0;  ///< As far as is known beforehand; 0 if not at all.
    bool live = false;
    bool has_depth = false;
    /// Its frames do not come at even steps, so a video has to hold some.
    bool uneven = false;
    /// How long after the first frame its sound begins, if it has any.
    std::optional<double> sound_from_s;
  };

  virtual ~Footage() = default;

  /// Nothing after the last. Throws InputError, naming the frame.
  virtual std::optional<FootageFrame> next() = 0;
  [[nodiscard]] const About& about() const { return about_; }

 protected:
  explicit Footage(const About& about) : about_(about) {}

 private:
  About about_;
};

/// A photo, a folder of pictures, a video, or a camera's device or pipe. Throws InputError.
std::unique_ptr<Footage> open_footage(const FootageOptions& options);

std::unique_ptr<Footage> open_stills(const FootageOptions& options);
std::unique_ptr<Footage> open_video(const FootageOptions& options);
std::unique_ptr<Footage> open_live_camera(const FootageOptions& options);

/// For paths that may be unreadable or too long.
inline bool is_there(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

}  // namespace umwelt
