#pragma once
#include <memory>
#include <string>
#include <vector>

#include "audio/acoustics/bands.hpp"

namespace umwelt {

struct Utterance;

/// What a sound sounds like: samples for the user, and a summary of them for the actors.
struct Waveform {
  std::string name;
  /// One channel, scaled so that the loudest 125 ms have a mean square of 1. That is how long a
  /// sound level meter listens.
  std::vector<float> samples;
  float rate_hz = 0;
  std::vector<float> loudness;     ///< For each tick, the power then, from 0 to 1.
  Bands spectrum = Bands::Zero();  ///< The share of its power in each band.
  bool seamless = false;           ///< Its end runs on into its start without a click.
  /// Of speech. Its samples are then blank, and `sound_of` makes the real ones for whoever plays
  /// it.
  std::shared_ptr<const Utterance> utterance;

  [[nodiscard]] double seconds() const { return static_cast<double>(samples.size()) / rate_hz; }
};

/// There must be at least one sample.
Waveform make_waveform(std::string name, std::vector<float> samples, float rate_hz);

}  // namespace umwelt
