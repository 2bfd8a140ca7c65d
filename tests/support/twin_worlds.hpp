#pragma once
#include <fmt/format.h>

#include "core/random.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt::test {

/// Two actors each fetch something past a box with walls 1 cm thick. The seed places all that is
/// outside it; `contents` fills it with up to four things that tumble about.
inline std::string sealed_box_scene(std::uint64_t seed, std::uint64_t contents,
                                    bool has_lid = true) {
  Random inside(contents, "contents");
  std::string things;
  for (std::uint64_t i = 0; i < contents % 5; ++i) {
    const Vec3 at{inside.uniform(-0.2f, 0.2f), 0.15f + 0.16f * static_cast<float>(i),
                  inside.uniform(-0.2f, 0.2f)};
    things += fmt::format("  - {{name: secret{}, {}, mass: 0.3, at: [{}, {}, {}]}}\n", i,
                          i % 2 == 0 ? "box: [0.14, 0.14, 0.14]" : "sphere: 0.07", at.x(), at.y(),
                          at.z());
  }
  if (has_lid) things += "  - {name: lid, box: [0.81, 0.01, 0.81], at: [0, 0.8, 0]}\n";
  Random outside(seed, "outside");
  const std::array x{outside.uniform(-1, 1), outside.uniform(-1, 1), outside.uniform(-1, 1)};
  return fmt::format(R"(format: 1
seed: {}
things:
{}  - {{name: north, box: [0.81, 0.8, 0.01], at: [0, 0.4, -0.4]}}
  - {{name: south, box: [0.81, 0.8, 0.01], at: [0, 0.4, 0.4]}}
  - {{name: east, box: [0.01, 0.8, 0.81], at: [0.4, 0.4, 0]}}
  - {{name: west, box: [0.01, 0.8, 0.81], at: [-0.4, 0.4, 0]}}
  - {{name: shelf, box: [2.4, 0.9, 0.4], at: [0, 0.45, -2]}}
  - {{name: table, box: [2, 0.74, 0.7], at: [{}, 0.37, 2.5]}}
  - {{name: can, cylinder: [0.03, 0.1], mass: 0.2, rests_on: shelf, at: [-0.9, 0, -2]}}
  - {{name: ball, sphere: 0.035, mass: 0.06, rests_on: shelf, at: [0.9, 0, -2]}}
actors:
  - {{name: ada, at: [{}, 0, 1.2], do: [fetch: {{what: can, to: table}}]}}
  - {{name: ben, figure: man, at: [2.5, 0, {}], do: [fetch: {{what: ball, to: table}}]}}
)",
                     seed, things, x[0], x[1], x[2]);
}

/// Steps both to the end, and gives the first tick at which any joint of any person differs by so
/// much as a bit.
inline std::optional<Tick> first_difference(Scenario& one, Scenario& other) {
  const auto poses = [](const Scenario& run) {
    Hash hash;
    for (const PersonState& person : run.world().people) {
      for (const Transform& frame : person.pose.joints) hash.add(frame);
    }
    return hash.value();
  };
  while (!one.ended() && one.world().tick < ticks_in(60)) {
    one.step();
    other.step();
    if (poses(one) != poses(other)) return one.world().tick;
  }
  return std::nullopt;
}

}  // namespace umwelt::test
