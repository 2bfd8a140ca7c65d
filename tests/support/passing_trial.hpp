#pragma once
#include "tests/support/fetch_trial.hpp"

namespace umwelt::test {

enum class Way : std::uint8_t { to_her, from_her };

/// The giver picks an object off a counter and offers it to the taker, who stands 1.3 to 2.5 m off.
/// The user is the stand-in, tracked as badly as a headset tracks bare hands. The seed counts
/// through the objects.
inline std::string passing_scene(const std::filesystem::path& objects, std::uint64_t seed, Way way,
                                 std::span<const ScannedObject> of = one_hand_objects) {
  Random random(seed, "passing");
  const ScannedObject& object = of[seed % of.size()];
  const float counter_rad = random.uniform(0, 2 * pi);
  const Vec3 counter = heading(counter_rad) * 0.6f;
  const float taker_rad = counter_rad + radians(random.uniform(80, 280));
  const Vec3 taker = heading(taker_rad) * random.uniform(1.3f, 2.5f);
  const std::string giving =
      fmt::format("at: [0, 0, 0], facing: [{}, 0, {}]", counter.x(), counter.z());
  const std::string taking =
      fmt::format("at: [{}, 0, {}], facing: [0, 0, 0]", taker.x(), taker.z());
  return fmt::format(
      R"(format: 1
seed: {}
things:
  - {{name: counter, box: [0.8, 0.9, 0.4], at: [{}, 0.45, {}], yaw: {}}}
  - {{name: object, model: "{}", mass: {}, rests_on: counter, yaw: {}}}
actors:
  - {{name: ada, {}}}
user: {{{}, tracking: {{noise: 0.011, delay: 0.045, dropouts: 0.1}}}}
)",
      seed, counter.x(), counter.z(), degrees(counter_rad),
      (objects / object.name).string() + ".glb", object.mass_kg, random.uniform(0, 360),
      way == Way::to_her ? taking + ", do: [receive: user]"
                         : giving + ", do: [fetch: {what: object, to: user}]",
      way == Way::to_her ? giving + ", do: [pick_up: object, offer: ada]"
                         : taking + ", do: [receive: ada]");
}

struct Passing {
  enum class End : std::uint8_t { passed, hand_contact, drop, time_out };

  End end = End::time_out;
  /// From when the offer was first within 0.8 m of the taker to the giver's letting go.
  std::optional<double> seconds;
  float least_gap_m = 1;  ///< Between any sensors of the two people's hands.
  Tick nearest_at = 0;
};

/// Judged from the world. `step` runs one tick. It lasts until a second after the giver has let go
/// of what was offered, or 30 s.
template <class Step>
Passing try_passing(Scenario& run, Way way, Step step) {
  const std::size_t giver = way == Way::to_her ? 1 : 0;
  const auto person = [&](std::size_t i) -> const PersonState& { return run.world().people[i]; };
  const auto object = [&]() -> const ThingState& { return *run.world().thing("object"); };
  const auto holds = [&](std::size_t i) {
    return std::ranges::count(person(i).hands, object().thing->id, &HandState::held) > 0;
  };
  Passing passing;
  std::optional<Tick> in_reach;
  std::optional<Tick> let_go;
  while (run.world().tick < (let_go ? *let_go + ticks_per_second : ticks_in(30))) {
    step();
    const Tick now = run.world().tick;
    for (const Side mine : sides) {
      for (const Side theirs : sides) {
        const float gap_m =
            gap_between_m(sensors_of(person(0), mine), sensors_of(person(1), theirs));
        if (gap_m < passing.least_gap_m)
          std::tie(passing.least_gap_m, passing.nearest_at) = std::pair(gap_m, now);
      }
    }
    if (run.event(person(giver).person->name, "offered", "object") == nullptr) continue;
    const float apart_m = horizontal(object().centre() - person(1 - giver).ground.position).norm();
    if (!in_reach && apart_m < 0.8f) in_reach = now;
    if (!let_go && in_reach && !holds(giver)) let_go = now;
    if (object().centre().y() < 0.4f || (let_go && !holds(1 - giver))) {
      passing.end = Passing::End::drop;
      return passing;
    }
  }
  if (!let_go) return passing;
  passing.seconds = seconds_at(*let_go - *in_reach);
  passing.end = passing.least_gap_m < 0 ? Passing::End::hand_contact : Passing::End::passed;
  return passing;
}

inline Passing try_passing(Scenario& run, Way way) {
  return try_passing(run, way, [&] { run.step(); });
}

}  // namespace umwelt::test
