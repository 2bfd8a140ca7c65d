#pragma once
#include <optional>

#include "actors/demeanour.hpp"
#include "actors/motion/demeanour/manner.hpp"
#include "core/spring.hpp"

namespace umwelt {

/// How emotions, a startle and a nod or shake show over time. The face is quick to show a feeling
/// and slow to let it go, and the body is slower at both.
class Mood {
 public:
  /// One tick.
  void step(const Demeanour& demeanour);

  /// Of all the emotions together.
  [[nodiscard]] const Manner& feeling() const { return feeling_; }
  /// Of the flinch and the head's sign, which go on top of anything else.
  [[nodiscard]] const Manner& impulse() const { return impulse_; }

 private:
  void follow(const Emotions& emotions);
  void flinch(float startle);
  void sign_with_head(HeadSign asked);

  /// The intensity that the face shows, and that the body does.
  struct Shown {
    Spring<float> face{0};
    Spring<float> body{0};
  };

  std::array<Shown, emotion_count> shown_;
  float startle_ = 0;
  float startled_s_ = 0;
  Spring<float> flinch_{0};
  HeadSign sign_ = HeadSign::none;
  float signed_s_ = 0;
  Manner feeling_;
  Manner impulse_;
};

/// As Spring::follow, but it comes to rest at exactly 0, so that what has passed leaves no trace.
float fade(Spring<float>& spring, float goal, float settle_s);

}  // namespace umwelt
