#pragma once
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "sim/scene/scene_file.hpp"

namespace umwelt {

enum class Mode : std::uint8_t { automatic, headset, desktop, headless };
enum class Quality : std::uint8_t { automatic, draft, full };

/// The flags that `run` and `replay` share. An empty path or name means that it was not given.
struct Options {
  Mode mode = Mode::automatic;
  SceneOptions scene;
  std::optional<double> seconds;
  int threads = 0;
  std::filesystem::path out;
  std::filesystem::path shot;
  std::filesystem::path video;
  std::filesystem::path sound;
  std::filesystem::path plan;
  bool microphone = false;  ///< Whether actors hear how loud a live user is.
  bool subtitles = true;
  bool timings = false;  ///< Whether each stage's time is shown, and printed at the end.
  int width = 1280;      ///< Of pictures, and of the window.
  int height = 720;
  Quality quality = Quality::automatic;
  std::string view;      ///< Through whose eyes pictures are taken.
  std::string mind;      ///< Whose mind's eye is on from the start.
  bool inside = false;   ///< Whether it starts inside her memory.
  bool ar = false;       ///< Whether a headset shows the real room, with the scene in it.
  bool realign = false;  ///< Whether it first asks for the room's two marks to be touched.
  bool mirror = true;    ///< Whether a window shows what the headset does.
};

namespace exit_code {
constexpr int ran = 0;
constexpr int fault = 1;
constexpr int bad_input = 2;
}  // namespace exit_code

}  // namespace umwelt
