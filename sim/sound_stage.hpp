#pragma once
#include <map>

#include "audio/acoustics/soundscape.hpp"
#include "core/input.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

struct SoundCue;

/// Ends a tick: adds the timeline's sounds and the user's voice to the steps and impacts that the
/// tick has made, and puts them all in the air.
class SoundStage {
 public:
  SoundStage(const Scene& scene, const Snapshot& world);

  /// Sets off the sounds that wait for this button.
  void answer(EntityId button, Tick now);
  void step(const Input& input, Snapshot& world);

  [[nodiscard]] const Soundscape& soundscape() const { return soundscape_; }

 private:
  void play_cues(Snapshot& world);
  void play_voice(float level_db, Snapshot& world);

  std::shared_ptr<const SoundSetup> setup_;
  std::multimap<Tick, const SoundCue*> to_come_;
  Tick voice_ends_ = 0;
  float voice_db_ = 0;
  Soundscape soundscape_;
};

}  // namespace umwelt
