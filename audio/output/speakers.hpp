#pragma once
#include <memory>
#include <string>
#include <vector>

#include "world/snapshot.hpp"

namespace umwelt {

/// Plays the world's sounds as the user would hear them, through OpenAL Soft with HRTF.
/// Normal speech at a metre, 60 dB, comes out near -20 dBFS. Without a device, it does nothing.
class Speakers {
 public:
  enum class Output : std::uint8_t {
    sound_card,
    memory  ///< Time passes only in `render`.
  };

  explicit Speakers(Output output = Output::sound_card);
  Speakers(const Speakers&) = delete;
  Speakers& operator=(const Speakers&) = delete;
  ~Speakers();

  [[nodiscard]] bool is_open() const { return device_ != nullptr; }
  /// Names the device, and says whether HRTF is on.
  [[nodiscard]] std::string description() const;

  void listen_from(const Transform& head);
  void play(const Sound& sound);
  /// Of the memory output: the next frames at 48 kHz, left and right in turn.
  std::vector<float> render(int frames);

 private:
  class Device;
  std::unique_ptr<Device> device_;
};

}  // namespace umwelt
