#pragma once
#include <memory>
#include <span>
#include <string>

namespace umwelt {

/// Plays a mix on the sound card. Without one, it does nothing.
class Speakers {
 public:
  Speakers();
  Speakers(const Speakers&) = delete;
  Speakers& operator=(const Speakers&) = delete;
  ~Speakers();

  [[nodiscard]] bool is_open() const { return device_ != nullptr; }
  [[nodiscard]] std::string name() const;

  /// The next tick of sound: 48 kHz, left and right in turn.
  void play(std::span<const float> stereo);

 private:
  struct Device;
  std::unique_ptr<Device> device_;
};

}  // namespace umwelt
