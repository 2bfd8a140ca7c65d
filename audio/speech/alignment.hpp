#pragma once
#include "audio/speech/utterance.hpp"

namespace umwelt {

constexpr float longest_recording_s = 60;

struct Alignment {
  std::shared_ptr<const Utterance> utterance;  ///< Null if the words are not in the recording.
  bool is_doubtful = false;  ///< They were forced on something that does not sound like them.
};

/// Finds where each phoneme of the text falls in a recording of it, which is then trimmed or padded
/// to start with the usual breath. It takes about a tenth of the
/// recording's length. Throws std::runtime_error if there is no speech model.
Alignment align(std::string_view text, const Waveform& recording);

}  // namespace umwelt
