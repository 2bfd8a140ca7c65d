#pragma once
#include "perception/gestures/gesture.hpp"
#include "perception/gestures/glimpse.hpp"
#include "perception/gestures/network.hpp"

namespace umwelt {

enum class HandSign : std::uint8_t { none, open, fist, point, pinch, thumbs_up, victory };
constexpr std::array<std::string_view, 7> hand_sign_names{"",      "open",      "fist",   "point",
                                                          "pinch", "thumbs_up", "victory"};

/// How the built-in hand makes it. For none, it is relaxed.
HandShape shape_of(HandSign sign);

/// The points in axes of the hand's own, alike for any size and side. It needs no joint's axes.
HandPoints upright(Side side, const HandPoints& points);
/// What the network is told of an `upright` hand.
Signs signs_of(const HandPoints& hand);

struct HandGuess {
  HandSign sign = HandSign::none;
  float odds = 0;
};
HandGuess guess_sign(const Network& network, const HandPoints& upright_hand);

/// Watches one hand's fingers.
class HandWatch {
 public:
  explicit HandWatch(Side side) : side_(side) {}

  void step(const Glimpse& glimpse, const Network& network, GestureReading& reading);

  // As of the last step. Nothing if the fingers did not show.
  [[nodiscard]] std::optional<HandSign> sign() const { return sign_; }
  /// Of the four fingers: 1 if all are straight, and about 0.4 in a fist.
  [[nodiscard]] std::optional<float> straightness() const;

 private:
  Side side_;
  std::optional<double> seen_s_;
  HandPoints mean_;
  std::optional<HandSign> sign_;
  std::array<Spell, hand_sign_names.size()> spells_;
};

}  // namespace umwelt
