#pragma once
#include "app/composite/camera/lens_file.hpp"
#include "app/composite/footage/footage.hpp"

namespace umwelt {

/// Where the real camera was, in real metres along the scene's axes.
struct CameraMatch {
  Transform world_from_eye;
  std::string_view by;  ///< "poses", "board", "corners", "floor", "stillness" or "neighbours".
  int points = 0;       ///< That it was fitted to,
  float error_px = 0;   ///< and the root mean square of how far they reproject from their pixels.

  /// In the scene's own metres, each of which is `scale` real ones.
  [[nodiscard]] Transform in_scene(float scale) const {
    return {world_from_eye.position / scale, world_from_eye.rotation};
  }
};

/// Finds the camera's pose in each frame, in order.
class CameraMatcher {
 public:
  virtual ~CameraMatcher() = default;

  /// Throws InputError for a frame of the wrong size.
  std::optional<CameraMatch> match(const FootageFrame& frame);
  /// Of the last frame that had no match.
  [[nodiscard]] virtual std::string why_not() const = 0;

  /// A guess, if none was given; it changes no more after the first match.
  [[nodiscard]] const LensFile& camera() const { return camera_; }

 protected:
  explicit CameraMatcher(LensFile camera) : camera_(std::move(camera)) {}

  virtual std::optional<CameraMatch> find(const FootageFrame& frame) = 0;
  [[nodiscard]] bool lens_is_given() const { return !camera_.path.empty(); }
  void use(const Lens& guessed) { camera_.lens = guessed; }

 private:
  LensFile camera_;
  bool has_begun_ = false;
};

/// By supplied poses if the options name any or the footage's folder holds them; else by sight.
/// Throws InputError.
std::unique_ptr<CameraMatcher> make_matcher(const CompositeOptions& options);

/// Null if there are no poses.
std::unique_ptr<CameraMatcher> match_by_poses(const CompositeOptions& options, LensFile camera);
/// By a board or a rectangle's corners, and then by the floor.
std::unique_ptr<CameraMatcher> match_by_sight(const CameraOptions& options, LensFile camera);

}  // namespace umwelt
