#pragma once
#include "app/headless/framing.hpp"
#include "app/options.hpp"
#include "assets/sound_file.hpp"
#include "audio/output/mixer.hpp"
#include "sim/simulation.hpp"

namespace umwelt {

/// A run's sound in a file: as heard by whoever --view names, else by the user, else at the camera.
class SoundTrack {
 public:
  SoundTrack(const std::filesystem::path& file, const Options& options,
             std::optional<CameraSetup> camera);

  /// After each tick.
  void record(const Simulation& simulation);

 private:
  Transform head_in(const Snapshot& world);

  std::string view_;
  std::optional<CameraSetup> camera_;
  Framing framing_;
  Mixer mixer_;
  WavWriter file_;
};

/// Whether a video of this name can hold sound, as a GIF cannot.
bool holds_sound(const std::filesystem::path& video);
/// Gives a finished video its sound, mixed with that of the file `background` if one is named.
/// Throws std::runtime_error, and leaves it silent.
void dub(const std::filesystem::path& video, const std::filesystem::path& sound,
         const std::filesystem::path& background = {}, double background_from_s = 0);

}  // namespace umwelt
