#pragma once
#include <cstdint>
#include <string_view>

#include "body/appearance.hpp"

namespace umwelt {

/// The people whose speech flite's voices were made from: an American woman, an American man and a
/// Scottish man.
enum class BaseVoice : std::uint8_t { slt, rms, awb };

/// What someone sounds like. Each number is a factor.
struct VoiceSetup {
  BaseVoice base = BaseVoice::slt;
  float pitch = 1;
  float pace = 1;
  float timbre = 1;      ///< On the resonances: above 1, a smaller throat.
  float liveliness = 1;  ///< On the rise and fall of the pitch.

  bool operator==(const VoiceSetup&) const = default;
};

/// One that suits the figure, and differs a little from name to name.
VoiceSetup usual_voice(Figure figure, std::string_view name);

}  // namespace umwelt
