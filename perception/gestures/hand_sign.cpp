#include "perception/gestures/hand_sign.hpp"

namespace umwelt {
namespace {

/// Most shapes of a hand mean nothing, so a sign has to be more than likely.
constexpr float sure_odds = 0.7f;
constexpr float hold_s = 0.12f;
constexpr float steadying_s = 0.06f;

}  // namespace

HandShape shape_of(HandSign sign) {
  HandShape shape = curled_hand(1);
  const auto put = [&](Finger finger, float spread_deg, float base, float middle, float tip) {
    shape[finger] = {radians(spread_deg), {radians(base), radians(middle), radians(tip)}};
  };
  switch (sign) {
    case HandSign::none:
      return relaxed_hand();
    case HandSign::open:
      return {};
    case HandSign::fist:
      break;
    case HandSign::point:
      put(index_finger, -4, 4, 3, 2);
      break;
    case HandSign::pinch:
      shape = curled_hand(0.08f);
      put(thumb, 45, 10, 14, 14);
      put(index_finger, -4, 48, 50, 24);
      break;
    case HandSign::thumbs_up:
      put(thumb, -5, -18, -8, -8);
      break;
    case HandSign::victory:
      put(index_finger, 6, 2, 2, 0);
      put(middle_finger, -9, 2, 2, 0);
      break;
  }
  return shape;
}

HandPoints upright(Side side, const HandPoints& points) {
  // Many points share in each axis, so that the noise of one does not turn the hand.
  Vec3 along = -4 * points.col(0);
  Vec3 across = Vec3::Zero();
  for (const Finger finger : {index_finger, middle_finger, ring_finger, little_finger}) {
    along += points.col(hand_point(finger, 0));
    across += points.col(hand_point(finger, 0)) * (2.5f - static_cast<float>(finger));
  }
  along.normalize();
  across = (across - along * along.dot(across)).normalized();
  Eigen::Matrix3f axes;
  axes << across, along.cross(across) * sign(side), along;
  const HandPoints centred = points.colwise() - points.rowwise().mean();
  const float size = std::max(std::sqrt(centred.colwise().squaredNorm().mean()), 1e-6f);
  return axes.transpose() * centred / size;
}

Signs signs_of(const HandPoints& hand) {
  Signs signs(hand.size() + 18);
  signs.head(hand.size()) = hand.reshaped();
  auto count = hand.size();
  const auto put = [&](int a, int b) { signs[count++] = (hand.col(a) - hand.col(b)).norm(); };
  for (const Finger finger : fingers) {
    put(0, hand_point(finger, 3));
    if (finger == thumb) continue;
    put(hand_point(thumb, 3), hand_point(finger, 3));
    put(hand_point(thumb, 3), hand_point(finger, 1));
    put(hand_point(finger, 3), hand_point(static_cast<Finger>(finger % 4 + 1), 3));
  }
  put(hand_point(thumb, 3), hand_point(little_finger, 0));
  return signs;
}

HandGuess guess_sign(const Network& network, const HandPoints& upright_hand) {
  int best = 0;
  const float odds = odds_of(network(signs_of(upright_hand))).maxCoeff(&best);
  return {odds > sure_odds ? static_cast<HandSign>(best) : HandSign::none, odds};
}

void HandWatch::step(const Glimpse& glimpse, const Network& network, GestureReading& reading) {
  const std::optional<HandPoints>& points = glimpse.hands[side_].points;
  sign_.reset();
  if (!points) return;
  const HandPoints seen = upright(side_, *points);
  if (seen_s_) {
    mean_ += (seen - mean_) * catch_up(static_cast<float>(glimpse.time_s - *seen_s_), steadying_s);
  } else {
    mean_ = seen;
  }
  seen_s_ = glimpse.time_s;
  const HandGuess guess = guess_sign(network, mean_);
  sign_ = guess.sign;
  for (std::size_t i = 1; i < spells_.size(); ++i) {
    spells_[i].step({Gesture::Sort::hand, hand_sign_names[i], side_, glimpse.time_s, glimpse.time_s,
                     guess.sign == static_cast<HandSign>(i) ? guess.odds : 0},
                    hold_s, reading);
  }
}

std::optional<float> HandWatch::straightness() const {
  if (!sign_) return std::nullopt;
  float tips = 0;
  float knuckles = 0;
  for (const Finger finger : {index_finger, middle_finger, ring_finger, little_finger}) {
    tips += (mean_.col(hand_point(finger, 3)) - mean_.col(0)).norm();
    knuckles += (mean_.col(hand_point(finger, 0)) - mean_.col(0)).norm();
  }
  return tips / std::max(1.95f * knuckles, 1e-6f);
}

}  // namespace umwelt
