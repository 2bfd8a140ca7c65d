#include <ctime>

#include "bench/measure.hpp"
#include "core/random.hpp"
#include "sim/contact/soft_contact.hpp"
#include "tests/support/hertz.hpp"
#include "tests/support/soft_trial.hpp"

namespace umwelt::bench {

using namespace test;

namespace {

/// Of the processor's time, which other programs do not lengthen.
template <class Work>
double ms_of(int times, Work work) {
  const std::clock_t start = std::clock();
  for (int i = 0; i < times; ++i) work(i);
  return 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / times;
}

void measure_hertz() {
  for (const float deepest : {0.01f, 0.03f}) {
    float least = flat;
    float most = 0;
    for (const float poisson : {0.0f, 0.2f, 0.3f, 0.4f, 0.49f}) {
      const auto [low, high] = ratios_to_hertz(poisson, deepest);
      least = std::min(least, low);
      most = std::max(most, high);
    }
    row(fmt::format("A soft ball's force against Hertz's, for dents up to {:.0f} % of its radius",
                    100 * deepest),
        fmt::format("{:+.1f} to {:+.1f} %", 100 * (least - 1), 100 * (most - 1)));
  }
}

/// The user makes a fist on balls of any size that a hand takes and any stuff, from any side above.
void measure_hard_squeezes() {
  constexpr int trials = 100;
  int held = 0;
  int steady = 0;
  int recovered = 0;
  float deepest = 0;
  for (int trial = 0; trial < trials; ++trial) {
    Random random(trial, "squeeze");
    const float radius_m = random.uniform(0.02f, 0.045f);
    const float modulus_pa = 5000 * std::pow(2000.0f, random.uniform(0, 1));
    SoftBench bench(radius_m, fmt::format("{{modulus: {}, poisson: {}}}", modulus_pa,
                                          random.uniform(0, 0.49f)));
    bench.right_turn = from_rotation_vector(random.normal_vector() * radians(12));
    bench.pick_up(1);
    bench.stay(1);
    if (bench.hand().held == EntityId::none) continue;
    ++held;
    steady += tremor_m(bench) < 1e-4f ? 1 : 0;
    deepest = std::max(deepest, deepest_m(bench) / radius_m);
    bench.move_right(bench.raised(), 0, 0.2);
    bench.stay(0.5);
    recovered += bench.run.world().dented.empty() ? 1 : 0;
  }
  row("Soft balls squeezed in a fist that stay steady, and that spring back",
      fmt::format("{} and {} of {}, dented by up to {:.0f} % of the radius", steady, recovered,
                  held, 100 * deepest));
}

/// Two hands cup a ball from either side, and tighten and ease all ten fingers twice a second.
void measure_cost() {
  SoftBench bench(0.055f);
  const auto cupped = [&](float aside_m, float curl) {
    const auto hand = [&](Side side) {
      return SoftBench::hand_at(bench.home + Vec3(sign(side) * aside_m, 0.01f, 0),
                                about_z(-sign(side) * pi / 2), curl);
    };
    return std::array{hand(left), hand(right)};
  };
  bench.move(cupped(0.15f, 0), 0.5);
  bench.move(cupped(0.02f, 0), 0.6);
  bench.move(cupped(0.02f, 0.35f), 0.6);

  SoftContact soft;
  std::vector<Event> events;
  Snapshot world;
  std::size_t dents = 0;
  const double tick_ms = ms_of(2000, [&](int tick) {
    world = bench.run.world();
    const float curl = 0.7f + 0.3f * std::sin(4 * pi * tick_s * static_cast<float>(tick));
    soft.want(0, {.pose = world.user()->pose, .hands = {curled_hand(curl), curled_hand(curl)}});
    soft.step(world, events);
    dents = std::max(dents, world.dented.empty() ? 0 : world.dented.front().dents.size());
  });
  row("A tick of soft contact, with two hands kneading a ball",
      fmt::format("{:.2f} ms, with up to {} dents", tick_ms, dents));
  row("Solving a soft ball's elements, once at load",
      fmt::format("{:.0f} ms", ms_of(5, [](int) { return DentTable(0.4f); })));
}

}  // namespace

void measure_soft(const std::optional<std::filesystem::path>& /*data*/) {
  measure_hertz();
  measure_hard_squeezes();
  measure_cost();
}

}  // namespace umwelt::bench
