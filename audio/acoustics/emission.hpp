#pragma once

#include "audio/acoustics/waveform.hpp"
#include "core/pooled.hpp"
#include "core/time.hpp"
#include "world/sound.hpp"

namespace umwelt {

/// A sound in the air. Its age is the time since it began, at its source.
struct Emission {
  std::uint64_t serial = 0;  ///< Counts them in the order in which they began.
  SoundKind kind = SoundKind::impact;
  EntityId source = EntityId::none;
  std::shared_ptr<const Waveform> waveform;
  float power = 0;  ///< At one metre, when it is loudest, over that of 0 dB.
  Tick began = 0;
  double seconds = 0;  ///< Infinite for a loop that nothing has ended yet.
  bool follows = false;
  /// Where its source has been in the last few seconds, a tick apart, from the age `trail_from`.
  pooled::Deque<Vec3> trail;
  Tick trail_from = 0;

  [[nodiscard]] Vec3 position_at(double age_s) const;
  /// The age of what reaches an ear at a moment, by a way that much longer than the straight line.
  /// It is negative until the sound arrives.
  [[nodiscard]] double age_heard(const Vec3& ear, Tick now, float detour_m = 0) const;
  /// From 0 to 1. It lingers for a tick, so that the briefest sound is heard.
  [[nodiscard]] float loudness_at(double age_s) const;
};

}  // namespace umwelt
