#include "bench/measure.hpp"
#include "tests/support/bout_trial.hpp"
#include "tests/support/linkage_trial.hpp"

namespace umwelt::bench {

using namespace test;

namespace {

void measure_drills(std::string_view varied,
                    const std::vector<std::pair<std::string, Drill>>& drills) {
  constexpr int punches = 200;
  std::string shares;
  for (auto [label, drill] : drills) {
    drill.seed = 1000;
    shares += fmt::format("{}{}: {:.0f} %", shares.empty() ? "" : "; ", label,
                          100.0 * punches_stopped(drill, punches) / punches);
  }
  row(fmt::format("Punches that she stops, by {}", varied), shares);
}

}  // namespace

void measure_sparring(const std::optional<std::filesystem::path>& /*data*/) {
  std::vector<std::pair<std::string, Drill>> drills;
  for (const float reaction_s : {0.1f, 0.2f, 0.25f, 0.3f, 0.45f})
    drills.push_back({fmt::format("{} s", reaction_s), {.reaction_s = reaction_s}});
  measure_drills("reaction time", drills);
  measure_drills(
      "field of view",
      {{"110°", {}}, {"40°", {.fov_deg = 40}}, {"20°", {.fov_deg = 20}}, {"10°", {.fov_deg = 10}}});
  measure_drills("bearing",
                 {{"0°", {}}, {"50°", {.bearing_deg = 50}}, {"90°", {.bearing_deg = 90}}});
  measure_drills("what goes before", {{"nothing", {}}, {"a feint", {.feints = true}}});
}

void measure_dynamics(const std::optional<std::filesystem::path>& /*data*/) {
  double drift = 0;
  double round_trip = 0;
  double from_bullet = 0;
  for (std::uint64_t seed = 100; seed < 120; ++seed) {
    const RandomLinkage chain(seed, 5, false);
    drift = std::max(drift, energy_drift(chain.linkage, chain.state, 0.001));
    const RandomLinkage tree(seed, 12, true);
    const dynamics::Loads loads = loads_for(tree.linkage, tree.state, tree.wanted);
    const dynamics::Acceleration ours = accelerate(tree.linkage, tree.state, loads);
    round_trip = std::max(round_trip, difference(ours, tree.wanted));
    from_bullet =
        std::max(from_bullet, difference(by_bullet(tree.linkage, tree.state, loads), ours));
  }
  row("An unpowered chain's energy over 10 s, at worst",
      fmt::format("Strays by {:.4f} %", 100 * drift));
  row("Inverse and then forward dynamics, against the motion asked for; against Bullet's multibody",
      fmt::format("Out by {:.0e}; {:.0e}", round_trip, from_bullet));
}

}  // namespace umwelt::bench
