#pragma once
#include <fmt/format.h>

#include "actors/intent.hpp"
#include "core/random.hpp"
#include "perception/percepts.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt::test {

/// A yard of screens, in which Ada has an errand. The seed decides all of that. The `variant`
/// decides where one or two things are or go, which look-alike is which, and where Ben walks.
inline std::string yard_scene(std::uint64_t seed, std::uint64_t variant) {
  Random shared(seed, "yard");
  Random own(seed, fmt::format("variant {}", variant));
  const auto place = [](Random& random, float y) {
    const float away_m = random.uniform(2.5f, 6);
    const Vec3 at = heading(random.uniform(-pi, pi)) * away_m;
    return fmt::format("[{}, {}, {}]", at.x(), y, at.z());
  };
  const auto varied = [&](std::uint64_t what, float y) {
    const std::string usual = place(shared, y);
    return seed % 5 == what ? place(own, y) : usual;
  };
  std::string things;
  for (int i = 0; i < 5; ++i) {
    const float yaw_rad = shared.uniform(-pi, pi);
    const Vec3 at = heading(yaw_rad) * shared.uniform(1.2f, 2.2f);
    things += fmt::format("  - {{name: screen{}, box: [1.3, 2, 0.1], at: [{}, 1, {}], yaw: {}}}\n",
                          i, at.x(), at.z(), degrees(yaw_rad));
  }
  const std::array tasks{"find: toy",         "fetch: {what: toy}", "wait: 9",
                         "find: ben",         "hide: {from: ben}",  "walk_to: twin0",
                         "walk_to: [5, 0, 5]"};
  const char* task = tasks[shared.next() % tasks.size()];
  const std::array twins{place(shared, 0.1f), place(shared, 0.1f)};
  const std::size_t swapped = seed % 5 == 0 ? variant : 0;
  const std::array<std::string, 5> at{varied(1, 0.05f), varied(2, 0.4f), place(shared, 0),
                                      varied(3, 0), varied(4, 0.05f)};
  return fmt::format(R"(format: 1
seed: {}
floor: [14, 14]
things:
{}  - {{name: toy, sphere: 0.05, mass: 0.1, at: {}}}
  - {{name: crate, box: [0.8, 0.8, 0.8], at: {}}}
  - {{name: twin0, box: [0.2, 0.2, 0.2], mass: 1, looks_like: twin, at: [8, 9, 8]}}
  - {{name: twin1, box: [0.2, 0.2, 0.2], mass: 1, looks_like: twin, at: [-8, 9, 8]}}
actors:
  - {{name: ada, senses: {{vision: {{size: [48, 36], rate: 10, fovea: {}, miss_rate: 0.1}}}}, do: [{}]}}
  - {{name: ben, at: {}, senses: false, knows: all, do: [walk_to: {}]}}
timeline:
  - {{time: 0, move: twin{}, to: {}}}
  - {{time: 0, move: twin{}, to: {}}}
  - {{time: 0.5, move: toy, to: {}}}
)",
                     seed, things, at[0], at[1], seed % 2 == 0, task, at[2], at[3], swapped,
                     twins[0], 1 - swapped, twins[1], at[4]);
}

inline void add_percepts(Hash& hash, const Percepts& percepts, const Feeling& feeling) {
  for (const Transform& frame : feeling.pose.joints) hash.add(frame);
  for (const FeltHand& hand : feeling.hands) {
    hash.add(hand.load_n).add(static_cast<std::uint64_t>(hand.held));
    for (const SensorContact& touch : hand.touches) hash.add(touch.at.position);
  }
  for (const Heard& heard : percepts.heard)
    hash.add(heard.what).add(heard.direction).add(heard.level_db).add(heard.above_noise_db);
  for (const Touched& touched : percepts.touched) hash.add(touched.name).add(touched.position);
  if (!percepts.glance) return;
  for (const View* view : percepts.glance->views()) {
    for (std::size_t i = 0; i < view->ids.size(); ++i)
      hash.add(std::uint64_t{view->ids[i]}).add(view->depth_m[i]);
  }
  for (const Sighting& sighting : percepts.glance->sightings) {
    hash.add(sighting.name);
    if (sighting.thing) hash.add(sighting.thing->pose);
    if (!sighting.body) continue;
    hash.add(sighting.body->ground);
    for (const Transform& frame : sighting.body->pose.joints) hash.add(frame);
  }
}

inline std::uint64_t decision_of(const Simulation& simulation) {
  const Intent& intent = simulation.intent(0);
  Hash hash;
  hash.add(simulation.reason(0)).add(intent.face.value_or(up())).add(intent.gaze.value_or(up()));
  if (intent.stride)
    hash.add(intent.stride->toward).add(intent.stride->speed_mps).add(intent.stride->stop_in_m());
  for (const std::optional<Reach>& hand : intent.hands) {
    if (hand) hash.add(hand->wrist);
  }
  return hash.value();
}

/// The first tick at which each differs between the two variants of a yard, if it does in time.
struct Parting {
  std::optional<Tick> worlds;
  std::optional<Tick> percepts;
  std::optional<Tick> decisions;
};

inline Parting run_both_yards(std::uint64_t seed, double seconds) {
  std::array runs{Scenario(yard_scene(seed, 0)), Scenario(yard_scene(seed, 1))};
  std::array<Hash, 2> sensed;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    runs[i].simulation().observe_percepts(
        [&sensed, i](std::size_t actor, const Percepts& percepts, const Feeling& feeling) {
          if (actor == 0) add_percepts(sensed[i], percepts, feeling);
        });
  }
  Parting parting;
  // A second after her percepts part is time enough to see whether her decisions follow.
  for (Tick tick = 1;
       tick <= std::min(ticks_in(seconds),
                        parting.percepts.value_or(ticks_in(seconds)) + ticks_per_second) &&
       !parting.decisions;
       ++tick) {
    for (Scenario& run : runs) run.step();
    const auto note = [&](std::optional<Tick>& first, bool differ) {
      if (differ && !first) first = tick;
    };
    note(parting.worlds, runs[0].simulation().hash() != runs[1].simulation().hash());
    note(parting.percepts, sensed[0].value() != sensed[1].value());
    note(parting.decisions, decision_of(runs[0].simulation()) != decision_of(runs[1].simulation()));
  }
  return parting;
}

}  // namespace umwelt::test
