#pragma once
#include <optional>

#include "audio/acoustics/soundscape.hpp"
#include "core/pooled.hpp"
#include "core/random.hpp"
#include "perception/hearing/word_catcher.hpp"
#include "perception/percepts.hpp"
#include "perception/senses.hpp"

namespace umwelt {

/// One person's hearing. A sound that is not heard changes nothing that is: it masks no other, and
/// draws nothing from the random stream.
class Ears {
 public:
  Ears(const HearingParams& params, EntityId owner, Random random)
      : params_(params), owner_(owner), random_(random) {}

  /// Call once a tick. Gives each sound as it is first heard, and one that lasts again every two
  /// seconds or when it swells. The owner's own steps mask other sounds, and are not given; her own
  /// speech does neither. Speech is given once more as its end arrives, with the words that were
  /// made out.
  pooled::Vector<Heard> listen(const Soundscape& soundscape, const Transform& head, Tick now);
  /// The level that a sound had to rise above in the last tick.
  [[nodiscard]] float din_db() const { return decibels(din_); }

 private:
  /// Of a sound that has been loud and near enough to be worth tracing.
  struct Trace {
    std::uint64_t serial = 0;
    std::optional<Tick> made_at;
    Bands gain = Bands::Zero();
    Way loudest;
    std::optional<Tick> heard_at;
    float heard_power = 0;
    bool is_over = false;
    WordCatcher words;
  };
  /// A sound as it is at the ears now.
  struct Arrival {
    const Emission* emission;
    Trace* trace;
    double age_s;
    float loudness;
    float power;

    [[nodiscard]] bool is_news(Tick now) const;
  };
  struct Moment {
    const Soundscape& soundscape;
    const Transform& head;
    Tick now;
    float quietest;  ///< The least power that could be heard, were there no other sound.
  };

  static Arrival arrival_of(const Emission& emission, Trace& trace, float faintest,
                            const Moment& moment);
  Heard percept_of(const Arrival& arrival, float noise, const Moment& moment);
  /// Gives a percept if its end has come.
  std::optional<Heard> follow_words(const Arrival& arrival, float noise, const Moment& moment);

  HearingParams params_;
  EntityId owner_;
  Random random_;
  float din_ = 0;
  pooled::Vector<Trace> traces_;
};

}  // namespace umwelt
