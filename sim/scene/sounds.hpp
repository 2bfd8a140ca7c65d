#pragma once
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "perception/senses.hpp"
#include "sim/scene/roster.hpp"
#include "sim/scene/scene.hpp"
#include "sim/scene/sources.hpp"

namespace umwelt {

/// In the order of SoundKind.
constexpr std::array<std::string_view, 9> built_in_sounds{
    "footstep", "impact", "bell", "bang", "clap", "knock", "alarm", "click", "thud"};

/// A sound on the timeline.
struct SoundCue {
  Tick tick = 0;
  Sound sound;
  std::string on;  ///< The thing or person that it follows; empty if it is at a point.
};

struct SoundSetup {
  float background_db = 0;
  std::vector<SoundCue> cues;                   ///< By time.
  std::multimap<EntityId, SoundCue> responses;  ///< By button. Their ticks count from its press.
  Tick over_at = 0;  ///< When the last has ended, or begun if it never ends.
};

/// `background_noise`, and the timeline's entries that have a `sound`.
std::shared_ptr<const SoundSetup> read_sounds(const Field& root, const Roster& roster,
                                              const Scene& scene, Sources& sources);
void make_sound_paths_absolute(Field& root, Sources& sources);

/// An actor's `senses.hearing`.
std::optional<HearingParams> read_hearing(const Field& field);

}  // namespace umwelt
