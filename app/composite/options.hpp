#pragma once
#include <array>

#include "app/composite/camera/board.hpp"
#include "app/options.hpp"

namespace umwelt {

/// Which way is up in supplied poses.
enum class Up : std::uint8_t { y, z, automatic };

/// How the real camera is to be matched. An empty path means that it was not given.
struct CameraOptions {
  std::filesystem::path lens;
  std::filesystem::path poses;
  std::optional<Up> up;
  std::optional<Board> board;
  std::optional<Vec2> rectangle_m;  ///< The sides of something on the floor,
  std::vector<Vec2> corners_px;     ///< and its corners in the first frame; else they are clicked.
};

struct FootageOptions {
  std::filesystem::path path;
  double rate_hz = 30;  ///< Of footage that states none.
  std::optional<double> seconds;
};

struct CompositeOptions {
  SceneOptions scene;
  FootageOptions footage;
  CameraOptions camera;
  float scale = 1;  ///< The real length of one of the scene's metres.
  /// Stops brighter than what matches the footage. Without any, nothing is matched.
  std::optional<float> exposure_stops = 0.0f;
  Quality quality = Quality::automatic;
  std::filesystem::path out;
};

// Each reads the value of a flag, and throws InputError.
Up parse_up(const std::string& text);
Vec2 parse_rectangle(const std::string& text);
std::vector<Vec2> parse_corners(const std::string& text);
std::optional<float> parse_exposure(const std::string& text);

}  // namespace umwelt
