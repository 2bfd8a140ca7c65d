#pragma once
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace umwelt {

/// Turns a microphone's samples into the level of its wearer's voice. It keeps none of them.
class VoiceMeter {
 public:
  static constexpr int rate_hz = 16'000;

  void add(std::span<const std::int16_t> samples);
  /// Of the last whole tenth of a second, in whole dB at one metre, with -30 dBFS taken for normal
  /// speech, 60 dB. What would be under 40 dB is the room's hum, and reads 0.
  [[nodiscard]] float level_db() const { return level_db_; }

 private:
  double sum_ = 0;
  double sum_of_squares_ = 0;
  int count_ = 0;
  float level_db_ = 0;
};

template <class Device>
class Pluggable;

/// The system's default microphone.
class Microphone {
 public:
  /// Throws std::runtime_error if there is none.
  Microphone();
  Microphone(const Microphone&) = delete;
  Microphone& operator=(const Microphone&) = delete;
  ~Microphone();

  /// All that has come in since the last call.
  std::vector<std::int16_t> take_samples();
  /// As VoiceMeter's, with all that has come in by now.
  float level_db();
  /// It is then silent, and is looked for again each second.
  [[nodiscard]] bool is_unplugged() const;

 private:
  struct Device;
  std::unique_ptr<Pluggable<Device>> device_;
  VoiceMeter meter_;
};

}  // namespace umwelt
