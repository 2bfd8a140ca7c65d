#pragma once
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "audio/acoustics/room.hpp"

namespace umwelt {

/// Puts sounds round a head and in a room, by OpenAL Soft's HRTF and reverb, with no sound card.
class Binaural {
 public:
  /// The next samples of one sound.
  struct Block {
    std::uint64_t voice;  ///< The same for as long as the sound goes on.
    std::vector<float> samples;
    Vec3 direction;    ///< In the head's frame.
    float distance_m;  ///< The farther off it is, the more of what is heard is echo.
  };

  /// Throws std::runtime_error if OpenAL cannot.
  Binaural();
  Binaural(const Binaural&) = delete;
  Binaural& operator=(const Binaural&) = delete;
  ~Binaural();

  [[nodiscard]] bool has_hrtf() const;
  void set_room(const RoomEcho& room);
  /// Left and right in turn. Each block has `frames` samples; a voice that has none has ended.
  std::vector<float> render(std::span<Block> blocks, int frames);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace umwelt
