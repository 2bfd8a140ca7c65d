#pragma once
#include <string>

#include "audio/acoustics/waveform.hpp"
#include "audio/speech/utterance.hpp"

// The synthesiser. Texts are as `Spelling::plain` gives them. Any thread may call.
namespace umwelt::flite {

/// Gives an utterance that has a voice and as many words as the text its phonemes, and tells its
/// content words from the others.
void pronounce(const std::string& text, Utterance& utterance);
/// The first sound falls at `breath_before_s`, and the others as `pronounce` spaces them.
Waveform speak(const std::string& text, const VoiceSetup& voice);

}  // namespace umwelt::flite
