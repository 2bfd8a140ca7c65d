#pragma once
#include <memory>
#include <span>
#include <string>

namespace umwelt {

template <class Device>
class Pluggable;

/// Plays a mix on the sound card. Without one, it does nothing.
class Speakers {
 public:
  Speakers();
  Speakers(const Speakers&) = delete;
  Speakers& operator=(const Speakers&) = delete;
  ~Speakers();

  [[nodiscard]] bool is_open() const;
  /// Whether the card has gone. It is looked for again each second.
  [[nodiscard]] bool is_unplugged() const;
  [[nodiscard]] std::string name() const;

  /// The next tick of sound: 48 kHz, left and right in turn.
  void play(std::span<const float> stereo);

 private:
  struct Device;
  std::unique_ptr<Pluggable<Device>> card_;
};

}  // namespace umwelt
