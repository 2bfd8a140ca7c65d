#include "perception/gestures/recogniser.hpp"

namespace umwelt {

const GestureReading& Recogniser::see(const Glimpse& glimpse) {
  reading_.showing.clear();
  reading_.news.clear();
  if (seen_s_ && glimpse.time_s <= *seen_s_) return reading_;
  seen_s_ = glimpse.time_s;

  for (HandWatch& hand : hands_) hand.step(glimpse, networks_->hand, reading_);
  if (!sketcher_.add(glimpse)) return reading_;
  for (StrikeWatch& limb : limbs_) limb.step(sketcher_, *networks_, reading_);
  arms_.step(sketcher_.now(), glimpse, hands_, reading_);
  dips_.step(sketcher_.now(), glimpse, reading_);
  for (TaughtWatch& taught : taught_) taught.step(sketcher_, reading_);
  return reading_;
}

std::vector<Gesture> recognise_all(std::span<const Glimpse> glimpses, Recogniser recogniser) {
  std::vector<Gesture> all;
  for (const Glimpse& glimpse : glimpses) {
    const std::vector<Gesture>& news = recogniser.see(glimpse).news;
    all.insert(all.end(), news.begin(), news.end());
  }
  return all;
}

}  // namespace umwelt
