#pragma once
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

namespace umwelt {

constexpr int longest_sound_file_s = 600;

struct SoundFile {
  std::vector<float> samples;  ///< The mean of its channels. There is at least one.
  float rate_hz = 0;
};

/// Reads WAV, FLAC or Ogg. Throws InputError.
SoundFile read_sound_file(const std::filesystem::path& file);

/// A WAV file of 16-bit stereo. It is whole after each `append`, should the program be killed.
class WavWriter {
 public:
  /// Throws InputError.
  WavWriter(const std::filesystem::path& file, int rate_hz);
  WavWriter(const WavWriter&) = delete;
  WavWriter& operator=(const WavWriter&) = delete;
  ~WavWriter();

  /// Left and right in turn, from -1 to 1. Throws std::runtime_error, as when the disk is full.
  void append(std::span<const float> stereo);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace umwelt
