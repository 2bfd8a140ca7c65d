#pragma once
#include "sim/scene/scene.hpp"
#include "sim/scene/sources.hpp"

namespace umwelt {

/// Something to say.
std::string read_text(const Field& field);
/// A sound file in which `text` is spoken, with the times of its words.
std::shared_ptr<const Waveform> read_spoken(const Field& file, const Field& text, Sources& sources);
void make_recording_paths_absolute(Field& actor, Sources& sources);
/// An actor's `voice`, as changes to the one that her name and figure would give her.
std::shared_ptr<const VoiceSetup> read_voice(const Field& field, const ActorSetup& actor);

}  // namespace umwelt
