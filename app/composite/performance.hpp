#pragma once
#include <filesystem>

#include "app/sound/live_sound.hpp"
#include "assets/sound_file.hpp"
#include "audio/output/mixer.hpp"
#include "sim/records/run.hpp"
#include "sim/records/summary.hpp"

namespace umwelt {

/// A run that keeps the footage's time, and is heard from its camera. If the scene's user has
/// nothing to do, it is whoever holds the camera: she can see them, and they are never drawn.
class Production {
 public:
  /// Records the run in `folder`, and its sound in `sound`.
  Production(Scene scene, const std::filesystem::path& folder, const std::filesystem::path& sound,
             bool live);

  /// What there is to draw at a later time, by when the camera has moved to `eye`.
  Snapshot advance(double time_s, const std::optional<Transform>& eye);
  Summary end(std::string_view how);

 private:
  void step(const Transform& eye);

  bool user_holds_camera_;
  Run run_;
  Snapshot earlier_;
  std::optional<Transform> eye_;
  Mixer mixer_;
  WavWriter sound_;
  std::optional<LiveSound> speakers_;
};

}  // namespace umwelt
