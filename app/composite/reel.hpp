#pragma once
#include <future>

#include "app/composite/camera/matcher.hpp"
#include "app/composite/compositor.hpp"
#include "app/headless/video_file.hpp"
#include "sim/records/files.hpp"

namespace umwelt {

namespace composite_file {
constexpr const char* video = "composite.mp4";
constexpr const char* sound = "sound.wav";
constexpr const char* cameras = "cameras.csv";
constexpr const char* room = "room.obj";
constexpr std::array<const char*, 3> layers{"frames", "alpha", "shadow"};
}  // namespace composite_file

/// Throws InputError if a composite or a run there would overwrite anything.
void check_composite_folder_is_free(const std::filesystem::path& folder);

/// Writes a composite's frames into its folder: as layers, as a video, and as the camera's poses.
class Reel {
 public:
  Reel(std::filesystem::path folder, cv::Size size, const Footage::About& footage, float scale);

  void add(const FootageFrame& frame, const std::optional<CameraMatch>& match,
           const Layers& layers);
  /// Once the sound is written. It is mixed with any that the footage's file has.
  void finish(const std::filesystem::path& background);

  /// Of the video.
  [[nodiscard]] double length_s() const { return filmed_ / footage_.rate_hz; }

 private:
  std::filesystem::path folder_;
  Footage::About footage_;
  float scale_;
  GrowingFile cameras_;
  VideoFile video_;
  int filmed_ = 0;
  Image last_;
  std::future<void> writing_;
};

}  // namespace umwelt
