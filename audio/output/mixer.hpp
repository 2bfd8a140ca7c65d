#pragma once
#include <future>
#include <map>
#include <optional>
#include <vector>

#include "audio/acoustics/soundscape.hpp"
#include "audio/output/binaural.hpp"
#include "audio/output/limiter.hpp"
#include "audio/output/voice.hpp"

namespace umwelt {

/// What a soundscape sounds like from a head. The same run gives the same samples.
class Mixer {
 public:
  enum class Use : std::uint8_t {
    file,
    onlooker,  ///< Leaves out speech whose samples are late, rather than wait for them.
    player     ///< Also leaves out the listener's own words, which they have just said or typed.
  };

  void use_for(Use use) { use_ = use; }

  /// Call once a tick, after the soundscape's update. Gives the tick that ends `now`: 48 kHz, left
  /// and right in turn, within full scale.
  std::vector<float> render(const Soundscape& soundscape, const Transform& head, Tick now);

  [[nodiscard]] bool has_hrtf() const { return binaural_.has_hrtf(); }

 private:
  struct Playing {
    std::uint64_t serial;  ///< Of the emission.
    Way Passage::* way;
    Voice voice;
  };
  struct Wanted {
    const Emission* emission;
    Way Passage::* which;
    Way way;
    float power;
  };

  [[nodiscard]] std::vector<Wanted> loudest_ways(const Soundscape& soundscape, const Vec3& ear,
                                                 Tick now);
  void cast_voices(std::vector<Wanted> wanted, const Vec3& ear_before, Tick now);
  /// Those of speech are made on another thread, during the breath before it.
  const Waveform& samples_of(const Emission& emission, Tick now);

  Use use_ = Use::file;
  std::map<std::uint64_t, std::shared_future<Waveform>> speech_;  ///< By serial.
  std::optional<Vec3> ear_;
  std::map<std::uint64_t, Passage> passages_;  ///< By serial.
  std::map<std::uint64_t, Playing> playing_;   ///< By the order in which they began.
  std::uint64_t voices_begun_ = 0;
  Binaural binaural_;
  Limiter limiter_;
};

}  // namespace umwelt
