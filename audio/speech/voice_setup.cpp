#include "audio/speech/voice_setup.hpp"

#include "core/random.hpp"

namespace umwelt {

VoiceSetup usual_voice(Figure figure, std::string_view name) {
  Random random(0, name);
  const BaseVoice of_a_man = random.uniform() < 0.5f ? BaseVoice::rms : BaseVoice::awb;
  return {.base = figure == Figure::man ? of_a_man : BaseVoice::slt,
          .pitch = random.uniform(0.94f, 1.16f),
          .pace = random.uniform(0.96f, 1.06f),
          .timbre = random.uniform(0.96f, 1.05f)};
}

}  // namespace umwelt
