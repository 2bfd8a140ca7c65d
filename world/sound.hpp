#pragma once
#include <cstdint>
#include <memory>

#include "core/geometry.hpp"
#include "core/ids.hpp"

namespace umwelt {

struct Utterance;
struct Waveform;

enum class SoundKind : std::uint8_t {
  footstep,
  impact,
  bell,
  bang,
  clap,
  knock,
  alarm,
  click,
  thud,   ///< A blow, or a body that falls.
  voice,  ///< The user's, of which only the loudness is known.
  speech,
  file
};

/// A sound as it begins.
struct Sound {
  SoundKind kind = SoundKind::impact;
  EntityId source = EntityId::none;  ///< Who or what makes it, if anything does.
  Vec3 position = Vec3::Zero();
  float level_db = 0;  ///< Sound pressure level at one metre, when it is loudest.

  /// It stays at its source's centre or mouth, and stops if the source is removed.
  bool follows = false;
  bool loops = false;
  float seconds = 0;                           ///< When it is cut off; 0 for never.
  std::shared_ptr<const Waveform> waveform;    ///< A file's. The other kinds have their own.
  std::shared_ptr<const Utterance> utterance;  ///< Of speech: its words, and when each falls.
};

}  // namespace umwelt
