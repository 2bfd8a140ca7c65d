#include "perception/gestures/strike_watch.hpp"

namespace umwelt {
namespace {

constexpr float cue_odds = 0.4f;
constexpr float lasting_odds = 0.2f;
constexpr float punch_evidence_s = 0.035f;
constexpr float kick_evidence_s = 0.05f;
/// One glimpse counts for no more, however few there are.
constexpr float longest_step_s = 0.05f;
constexpr float plain_share = 0.9f;
constexpr double longest_doubt_s = 0.1;
// No limb strikes again sooner.
constexpr double next_punch_s = 0.2;
constexpr double next_kick_s = 0.7;

/// When the limb's end was last at rest.
double start_of(const Sketcher& sketcher, StrikingLimb limb) {
  constexpr float step_s = 0.05f;
  const auto end_at = [&](int steps) -> Vec3 {
    return sketcher.ago(step_s * static_cast<float>(steps)).col(limb.end());
  };
  const float still_m = 0.06f * limb.length_m(sketcher.now());
  int steps = 1;
  while (steps < 10 && (end_at(steps) - end_at(steps + 1)).norm() > still_m) ++steps;
  return sketcher.now().time_s - double{step_s} * steps;
}

}  // namespace

void StrikeWatch::step(const Sketcher& sketcher, const GestureNetworks& networks,
                       GestureReading& reading) {
  const Sketch& now = sketcher.now();
  const bool astir = is_astir(sketcher, limb_);
  const Network& network = limb_.is_leg ? networks.kick : networks.punch;
  const Signs said = astir ? network(signs_of(sketcher, limb_)) : Signs();
  const Signs odds = astir ? odds_of(said.head(said.size() - 3)) : Signs::Ones(1);
  const float likely = 1 - odds[0];

  if (suspicion_ && now.time_s - suspicion_->likely_s > 0.2) suspicion_.reset();
  const bool rested =
      !confirmed_s_ || now.time_s - *confirmed_s_ > (limb_.is_leg ? next_kick_s : next_punch_s);
  const bool begins = !suspicion_ && likely > cue_odds && rested;
  if (begins) {
    suspicion_ = {{.sort = Gesture::Sort::cue,
                   .side = limb_.side,
                   .start_s = start_of(sketcher, limb_),
                   .cued_s = now.time_s}};
  }
  if (!suspicion_) return;

  if (likely > lasting_odds) weigh(now, odds, said.tail<3>());
  Gesture& gesture = suspicion_->gesture;
  gesture.time_s = now.time_s;
  if (begins) reading.news.push_back(gesture);
  const bool confirms = gesture.sort == Gesture::Sort::cue && can_confirm(now, likely);
  if (confirms) {
    gesture.sort = Gesture::Sort::strike;
    confirmed_s_ = now.time_s;
  }
  if (confirms || now.time_s - suspicion_->likely_s < 0.045) {
    reading.add(gesture, confirms);
  } else {
    suspicion_.reset();
  }
}

void StrikeWatch::weigh(const Sketch& now, const Signs& odds, const Vec3& to_go) {
  auto& [gesture, likely_s, evidence_s, sure_s, kinds] = *suspicion_;
  const float likely = 1 - odds[0];
  likely_s = now.time_s;
  evidence_s += smoothstep(0.4f, 1, likely) * std::min(now.step_s, longest_step_s);
  if (!sure_s && evidence_s >= (limb_.is_leg ? kick_evidence_s : punch_evidence_s) - 1e-3f)
    sure_s = now.time_s;
  gesture.confidence = std::max(gesture.confidence, likely);
  gesture.place =
      now.marks.col(limb_.end()) + now.from_own(limb_.side, to_go) * limb_.length_m(now);
  if (gesture.sort == Gesture::Sort::strike) return;

  int kind = static_cast<int>(Strike::kick);
  if (!limb_.is_leg) {
    kinds = mix(kinds, odds.tail<3>(), catch_up(now.step_s, 0.015f));
    kinds.maxCoeff(&kind);
  }
  gesture.strike = static_cast<Strike>(kind);
  gesture.name = name_of(gesture.strike);
}

bool StrikeWatch::can_confirm(const Sketch& now, float odds) const {
  const auto& [gesture, likely_s, evidence_s, sure_s, kinds] = *suspicion_;
  if (!sure_s) return false;
  // A hook and an uppercut begin alike.
  const bool plain = gesture.strike == Strike::straight && kinds[0] > plain_share * kinds.sum();
  return limb_.is_leg || plain || odds < cue_odds || now.time_s - *sure_s >= longest_doubt_s - 1e-3;
}

}  // namespace umwelt
