#pragma once
#include <fmt/format.h>

#include <deque>

#include "core/random.hpp"
#include "sim/user/played_user.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt::test {

/// Ada only defends, and the user throws one punch at her every two seconds.
struct Drill {
  float reaction_s = 0.2f;
  float fov_deg = 110;
  /// If not 0, she faces a partner who throws nothing, and the user keeps this far to her side.
  float bearing_deg = 0;
  bool feints = false;           ///< Each punch follows a pulled one by the other hand.
  std::optional<Attack> always;  ///< The same punch every time, and not any.
  std::uint64_t seed = 0;

  /// 1 for her left and -1 for her right, by turns.
  [[nodiscard]] float side() const { return seed % 2 == 0 ? 1 : -1; }
  [[nodiscard]] std::string scene() const {
    constexpr const char* forever = "rounds: 1, seconds: 9999, aggression: 0";
    const bool is_aside = bearing_deg != 0;
    return fmt::format(
        R"(format: 1
seed: {}
floor: [60, 60]
actors:
  - {{name: ada, knows: all, reaction: {}, senses: {{vision: {{fov: {}, range: 3}}, hearing: false}}, dynamics: false,
     do: [spar: {{with: {}, {}}}]}}
{}user: {{at: [{}, 0, -1.3], facing: [0, 0, 0], height: 1.7}}
)",
        seed, reaction_s, fov_deg, is_aside ? "ben" : "user", forever,
        is_aside ? fmt::format("  - {{name: ben, at: [0, 0, -1.4], facing: [0, 0, 0], knows: all, "
                               "senses: {{vision: {{range: 3}}}}, "
                               "do: [spar: {{with: ada, {}}}]}}\n",
                               forever)
                 : "",
        is_aside ? -1.2f * side() : 0);
  }
};

/// Plays the user of a drill, who leads her as she moves, but is 0.2 s behind her head.
class Puncher {
 public:
  Puncher(const Drill& drill, Scenario& run)
      : drill_(drill), run_(&run), user_(run.world()), random_(drill.seed, "puncher") {
    stand_off(3);
  }

  /// Whether it landed.
  bool punch() {
    const auto strike = static_cast<Strike>(std::array{0, 0, 1, 2}[random_.next() % 4]);
    const Side side = random_.uniform() < 0.5f ? left : right;
    Attack attack = drill_.always.value_or(Attack{.strike = strike, .side = side});
    const float range_m = attack.strike == Strike::straight ? 0.92f : 0.72f;
    while (apart_m() > range_m + 0.2f && run_->world().tick % 200 != 0) step(range_m);
    const std::size_t before = run_->events().size();
    if (drill_.feints) throw_one({0, Strike::hook, other(attack.side), {}, 0, 0, true}, range_m);
    throw_one(attack, range_m);
    stand_off(1);
    return std::ranges::any_of(std::span(run_->events()).subspan(before), [](const Event& event) {
      return event.kind == "hit" && event.actor == "user" && event.what == "ada";
    });
  }

 private:
  [[nodiscard]] const PersonState& ada() const { return run_->world().people.front(); }
  [[nodiscard]] float apart_m() const {
    return (ada().ground.position - run_->world().user()->ground.position).norm();
  }

  void throw_one(Attack attack, float range_m) {
    attack.number = static_cast<int>(run_->world().tick);
    attack.wind_up_s = 0.32f;
    attack.delivery_s = 0.14f;
    for (Tick left_to_go = ticks_in(attack.pulled ? 0.19 : 0.5); left_to_go > 0; --left_to_go) {
      attack.target =
          ada().ground.position + going_mps_ * attack.delivery_s + faces_.front() - up() * 0.04f;
      step(range_m, attack);
    }
  }

  void stand_off(double seconds) {
    for (Tick left_to_go = ticks_in(seconds); left_to_go > 0; --left_to_go) step(1.15f);
  }

  void step(float range_m, const std::optional<Attack>& attack = std::nullopt) {
    faces_.emplace_back(between_eyes(ada().pose).position - ada().ground.position);
    if (faces_.size() > 18) faces_.pop_front();
    const Vec3 here = user_.observe(run_->world()).belief.here();
    const Transform hers = ada().ground;
    const Vec3 out =
        drill_.bearing_deg != 0
            ? Vec3(hers.rotation * heading(radians(drill_.bearing_deg) * drill_.side()))
            : Vec3((here - hers.position).normalized());
    const Vec3 velocity_mps =
        clamp_length(going_mps_ / 2 + 6 * (hers.position + out * range_m - here), 1.2f);
    const Intent intent{
        .gaze = hers.position + faces_.back(),
        .fighting =
            Fighting{.opponent = hers.position, .velocity_mps = velocity_mps, .attack = attack}};
    run_->step({user_.perform(intent, run_->world())});
    going_mps_ = mix(going_mps_, (ada().ground.position - hers.position) / tick_s, 0.06f);
  }

  Drill drill_;
  Scenario* run_;
  PlayedUser user_;
  Random random_;
  std::deque<Vec3> faces_;  ///< Over her ground point.
  Vec3 going_mps_ = Vec3::Zero();
};

/// How many of so many punches do not land. A new bout starts after every ten.
inline int punches_stopped(Drill drill, int punches) {
  int stopped = 0;
  for (int thrown = 0; thrown < punches; ++drill.seed) {
    Scenario run(drill.scene());
    Puncher puncher(drill, run);
    for (int i = 0; i < 10 && thrown < punches; ++i, ++thrown) stopped += puncher.punch() ? 0 : 1;
  }
  return stopped;
}

}  // namespace umwelt::test
