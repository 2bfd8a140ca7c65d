#pragma once
#include <deque>

#include "actors/mind/behaviour.hpp"
#include "core/random.hpp"

namespace umwelt {

/// Each share goes from 0 to 1.
struct Temperament {
  float aggression = 0.5f;
  float feints = 0.25f;  ///< The share of her attacks that open with one.
  float kicks = 0.12f;   ///< Likewise.
  float wind_up_s = 0.32f;
};

/// Picks her moments, and throws combinations at what she sees to be open. It tires her.
class Offence {
 public:
  enum class Chance : std::uint8_t { open, under_attack, none };

  explicit Offence(const Temperament& temperament) : temperament_(temperament) {}

  /// Each tick of a round. She goes on with a blow that is out in any case, and follows up a feint
  /// even under attack.
  void step(const Me& me, const Track& opponent, Chance chance, Random& random, Fighting& fighting);
  /// She would come back at once, if she is so minded.
  void counter(Random& random);
  /// Each tick between rounds.
  void rest();

  /// How near she has to be for the next blow; nothing if she has none in mind.
  [[nodiscard]] std::optional<float> range_m(const Me& me) const;
  /// Empty if nothing.
  [[nodiscard]] Phrase doing() const;

 private:
  struct Planned {
    Strike strike;
    Side side;
    bool is_low = false;
    bool pulled = false;
  };

  void plan(const Track& opponent, Random& random);
  void begin(const Me& me, const Track& opponent);

  Temperament temperament_;
  float weariness_ = 0;
  float pause_s_ = 1.2f;
  std::deque<Planned> planned_;
  Stopwatch closing_in_;
  std::optional<Attack> attack_;
  bool is_low_ = false;
  float attack_left_s_ = 0;
};

}  // namespace umwelt
