#include "perception/gestures/strike_watch.hpp"

namespace umwelt {
namespace {

constexpr float cue_odds = 0.5f;
constexpr float sure_odds = 0.93f;
constexpr float lasting_odds = 0.2f;
constexpr float punch_evidence_s = 0.035f;
constexpr float kick_evidence_s = 0.05f;
/// One glimpse counts for no more, however few there are.
constexpr float longest_step_s = 0.05f;
/// In lengths of the limb. A fist that only rides on the turning body has gone less far.
constexpr float least_travel = 0.27f;
constexpr float least_extension = 0.72f;
constexpr float least_sweep = 0.24f;
constexpr float plain_share = 0.9f;
constexpr double longest_doubt_s = 0.3;
/// The arms fly about in a kick.
constexpr double after_kick_s = 0.25;
// No limb strikes again sooner.
constexpr double next_punch_s = 0.2;
constexpr double next_kick_s = 0.7;

bool is_kick(const Gesture& gesture) { return gesture.is_blow() && gesture.strike == Strike::kick; }

/// How far the limb's end has lately gone from the middle of the trunk.
float travel_of(const Sketcher& sketcher, StrikingLimb limb) {
  const int twin = StrikingLimb{other(limb.side), limb.is_leg}.root();
  float most_m = 0;
  for (const float lag_s : {0.1f, 0.2f}) {
    const Marks moved = sketcher.now().marks - sketcher.ago(lag_s);
    most_m = std::max(
        most_m, (moved.col(limb.end()) - (moved.col(limb.root()) + moved.col(twin)) / 2).norm());
  }
  return most_m / limb.length_m(sketcher.now());
}

/// What a fist has done in the last fifteenth of a second, in arm lengths.
struct FistPath {
  float reach;   ///< The most, from the shoulder.
  Vec3 sweep;    ///< Away from the trunk, up, and round inward.
  float thrust;  ///< How much it has grown.
  bool is_rising;
};

FistPath path_of(const Sketcher& sketcher, Side side) {
  using enum Landmark;
  const Sketch& now = sketcher.now();
  Sketch then = now;
  then.marks = sketcher.ago(0.067f);
  const Vec3 out = now.at(side, wrist) - now.between(shoulder);
  const Vec3 moved = (out - then.at(side, wrist) + then.between(shoulder)) / now.arm_m;
  const Vec3 away = horizontal(out).normalized();
  const Vec3 sweep(moved.dot(away), moved.y(), moved.dot(up().cross(away)) * sign(side));
  const float upright = (now.at(side, wrist) - now.at(side, elbow)).normalized().y();
  const float reach = now.reach(side).norm();
  const float reach_then = then.reach(side).norm();
  return {std::max(reach, reach_then), sweep, reach - reach_then,
          sweep.y() >
              sweep.z() *
                  (now.shows(side, elbow) ? mix(1.4f, 0.65f, smoothstep(0.2f, 0.7f, upright)) : 1)};
}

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
  if (std::ranges::any_of(reading.showing, is_kick)) kicked_s_ = now.time_s;
  const bool astir = is_astir(sketcher, limb_);
  const Network& network = limb_.is_leg ? networks.kick : networks.punch;
  const Signs said = astir ? network(signs_of(sketcher, limb_)) : Signs();
  const Signs odds = astir ? odds_of(said.head(said.size() - 3)) : Signs::Ones(1);
  const float likely = 1 - odds[0];

  if (suspicion_ && now.time_s - suspicion_->likely_s > 0.2) suspicion_.reset();
  if (suspicion_ && suspicion_->gesture.sort == Gesture::Sort::strike && !limb_.is_leg &&
      path_of(sketcher, limb_.side).sweep.x() < -0.13f)
    suspicion_.reset();  // It is on its way back, perhaps for another.
  const bool rested =
      !confirmed_s_ || now.time_s - *confirmed_s_ > (limb_.is_leg ? next_kick_s : next_punch_s);
  const bool begins =
      !suspicion_ && likely > cue_odds && rested && travel_of(sketcher, limb_) > least_travel / 3;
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
  const auto kind = gesture.sort == Gesture::Sort::cue ? verdict(sketcher, likely) : std::nullopt;
  const bool confirms = kind.has_value();
  if (confirms) {
    gesture.strike = *kind;
    gesture.name = name_of(*kind);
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

std::optional<Strike> StrikeWatch::verdict(const Sketcher& sketcher, float odds) const {
  const auto& [gesture, likely_s, evidence_s, sure_s, kinds] = *suspicion_;
  if (!sure_s || travel_of(sketcher, limb_) < least_travel) return std::nullopt;
  if (limb_.is_leg) return Strike::kick;
  if (gesture.confidence < sure_odds || sketcher.now().time_s - kicked_s_ < after_kick_s)
    return std::nullopt;
  const FistPath path = path_of(sketcher, limb_.side);
  const bool is_thrust = path.thrust > 0.04f && path.thrust > 0.15f * path.sweep.norm();
  if (is_thrust && kinds[0] > plain_share * kinds.sum()) return Strike::straight;

  // A hook and an uppercut begin alike, and show what they are as they come round.
  const bool has_arrived = path.sweep.x() < 0.4f * path.sweep.norm() || odds < lasting_odds ||
                           sketcher.now().time_s - *sure_s > longest_doubt_s;
  const bool is_wound_down = sketcher.now().reach(limb_.side).y() < -0.4f;
  if (!has_arrived || is_wound_down) return std::nullopt;
  // A straight that is cut short is bent too. With no shoulder, how bent is only a guess.
  const Sketch& now = sketcher.now();
  const float round = path.sweep.tail<2>().maxCoeff();
  const bool is_swung = round > (kinds[0] < kinds.sum() / 2 ? 1.0f : 2.0f) * least_sweep;
  if (is_swung && (path.reach < 0.88f || kinds[0] < 0.2f * kinds.sum() ||
                   !now.shows(limb_.side, Landmark::shoulder)))
    return path.is_rising ? Strike::uppercut : Strike::hook;
  return path.reach > least_extension ? std::optional(Strike::straight) : std::nullopt;
}

}  // namespace umwelt
