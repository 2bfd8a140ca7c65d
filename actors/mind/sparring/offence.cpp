#include "actors/mind/sparring/offence.hpp"

#include <fmt/format.h>

#include "actors/mind/manners.hpp"
#include "actors/mind/psyche.hpp"

namespace umwelt {
namespace {

constexpr float recovering_per_s = 0.022f;
/// She starts her wind-up this far short of her range, and steps in during it.
constexpr float stepping_in_m = 0.22f;
constexpr float longest_closing_s = 1.5f;

struct Cost {
  float range_m;  ///< Between the two bodies, for a figure of scale 1.
  float delivery_s;
  float gap_s;  ///< From its landing to the next wind-up.
  float effort;
};

Cost cost_of(Strike strike) {
  constexpr std::array<Cost, 4> costs{{{0.97f, 0.14f, 0.03f, 0.022f},
                                       {0.72f, 0.16f, 0.06f, 0.034f},
                                       {0.7f, 0.16f, 0.06f, 0.034f},
                                       {1.12f, 0.2f, 0.5f, 0.06f}}};
  return costs[static_cast<std::size_t>(strike)];
}

Vec3 target_on(const Track& opponent, Strike strike, bool is_low) {
  const Vec3 face = face_of(opponent);
  // What she last saw of them is a moment old, and the blow will take another.
  const Vec3 since = opponent.position - opponent.course.at(opponent.sensed_at) +
                     opponent.course.velocity_mps * cost_of(strike).delivery_s;
  const float height_m = face.y() - opponent.position.y();
  if (strike == Strike::kick) return opponent.position + up() * (0.67f * height_m);
  if (is_low) return mix(Vec3(face + since), opponent.position, 0.31f);
  return face + since - up() * (strike == Strike::uppercut ? 0.07f : 0.03f);
}

/// Anger shortens the pauses between her attacks, and fear draws them out.
float eagerness_of(const Me& me) {
  if (me.psyche == nullptr) return 1;
  const Feelings& felt = me.psyche->feelings;
  return std::exp2(3 * (felt[Emotion::anger] - felt[Emotion::fear]));
}

bool guards_high(const Track& opponent) {
  return std::ranges::all_of(sides, [&](Side side) {
    const auto wrist = opponent.joint_seen(joint(side, Limb::hand), opponent.sensed_at - 20);
    return wrist && face_of(opponent).y() - wrist->position.y() < 0.25f;
  });
}

}  // namespace

void Offence::step(const Me& me, const Track& opponent, Chance chance, Random& random,
                   Fighting& fighting) {
  weariness_ = std::max(weariness_ - recovering_per_s * tick_s, 0.0f);
  attack_left_s_ -= tick_s;
  const bool may_begin =
      chance == Chance::open || (chance == Chance::under_attack && attack_ && attack_->pulled);
  if (attack_left_s_ <= 0) attack_.reset();
  if (!attack_ && planned_.empty()) pause_s_ -= tick_s * eagerness_of(me);
  if (!attack_ && (!may_begin || closing_in_.seconds() > longest_closing_s)) planned_.clear();
  if (!attack_ && planned_.empty() && pause_s_ <= 0 && may_begin && temperament_.aggression > 0)
    plan(opponent, random);
  if (!attack_ && !planned_.empty()) {
    closing_in_.tick();
    const float apart_m = horizontal(opponent.position - me.belief.here()).norm();
    const float too_far_m = apart_m - *range_m(me);
    // On one leg there is no stepping in, nor back.
    const bool is_kick = planned_.front().strike == Strike::kick;
    if (is_kick ? std::abs(too_far_m) < 0.08f : too_far_m < stepping_in_m) begin(me, opponent);
  }

  if (attack_) attack_->target = target_on(opponent, attack_->strike, is_low_);
  fighting.attack = attack_;
  if (attack_ && is_low_) fighting.head_shift_m = up() * (-0.16f * me.skeleton.scale);
  fighting.weariness = weariness_;
  fighting.guard = 1 - 0.45f * weariness_ * weariness_;
}

void Offence::plan(const Track& opponent, Random& random) {
  using enum Strike;
  static const std::vector<std::vector<Planned>> combinations{
      {{straight, left}},
      {{straight, right}},
      {{straight, left}, {straight, right}},
      {{straight, left}, {straight, right}, {hook, left}},
      {{straight, left}, {hook, right}},
      {{straight, right}, {hook, left}, {straight, right}},
      {{straight, left}, {uppercut, right}, {hook, left}},
      {{straight, right}, {uppercut, left}}};
  const std::vector<Planned>& chosen = combinations[random.next() % combinations.size()];
  planned_.assign(chosen.begin(), chosen.end());
  if (random.uniform() < weariness_) planned_.resize(1, planned_.front());
  const float low_share = guards_high(opponent) ? 0.35f : 0.1f;
  for (Planned& blow : planned_)
    blow.is_low = blow.strike != uppercut && random.uniform() < low_share;
  if (random.uniform() < temperament_.kicks) planned_.assign(1, {kick, right});
  if (random.uniform() < temperament_.feints)
    planned_.push_front({hook, other(planned_.front().side), false, true});
  closing_in_.restart();
  pause_s_ = mix(6, 0.6f, std::sqrt(temperament_.aggression)) * (1 + 1.5f * weariness_) *
             random.uniform(0.5f, 1.5f);
}

void Offence::begin(const Me& me, const Track& opponent) {
  const auto [strike, side, meant_low, pulled] = planned_.front();
  const bool is_low =
      meant_low || face_of(opponent).y() - me.belief.here().y() > 1.15f * me.height_m();
  planned_.pop_front();
  const Cost cost = cost_of(strike);
  const float slowness = 1 + 0.35f * weariness_;
  attack_ = {static_cast<int>(me.belief.now()),
             strike,
             side,
             target_on(opponent, strike, is_low),
             temperament_.wind_up_s * slowness * (strike == Strike::kick ? 1.3f : 1),
             cost.delivery_s * slowness,
             pulled};
  is_low_ = is_low;
  attack_left_s_ =
      pulled ? 0.6f * attack_->wind_up_s : attack_->wind_up_s + attack_->delivery_s + cost.gap_s;
  weariness_ = std::min(weariness_ + (pulled ? cost.effort / 3 : cost.effort), 1.0f);
  closing_in_.restart();
}

void Offence::counter(Random& random) {
  if (random.uniform() < 0.6f * temperament_.aggression * (1 - weariness_)) pause_s_ = 0;
}

void Offence::rest() {
  weariness_ = std::max(weariness_ - 2 * recovering_per_s * tick_s, 0.0f);
  planned_.clear();
  attack_.reset();
  pause_s_ = 1.2f;
}

std::optional<float> Offence::range_m(const Me& me) const {
  const bool is_thrown = attack_ && !attack_->pulled;
  if (!is_thrown && planned_.empty()) return std::nullopt;
  const auto real = std::ranges::find(planned_, false, &Planned::pulled);
  return cost_of(is_thrown ? attack_->strike : real->strike).range_m * me.skeleton.scale;
}

Phrase Offence::doing() const {
  if (!attack_) return planned_.empty() ? "" : "closing in";
  return phrase("{} a {} {}", attack_->pulled ? "feinting" : "throwing",
                attack_->side == left ? "left" : "right", name_of(attack_->strike));
}

}  // namespace umwelt
