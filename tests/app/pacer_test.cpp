#include "app/live/pacer.hpp"

#include "core/time.hpp"
#include "tests/support/catch.hpp"
#include "xr/tracking/resampler.hpp"

using namespace umwelt;

TEST_CASE("At any frame rate, ticks keep real time and a steady hand moves steadily") {
  const int frames_per_s = GENERATE(10, 60, 72, 90, 120, 144);
  Pacer pacer;
  Resampler resampler;
  std::vector<Input> ticks;
  for (int frame = 0; frame <= 10 * frames_per_s; ++frame) {
    Input input{{true}};
    const float x = 1.4f * static_cast<float>(frame) / static_cast<float>(frames_per_s);
    input.tracking.hands[right] = {true, {{x, 1, 0}}};
    resampler.add_frame(input);
    for (const float fraction : pacer.advance(frame == 0 ? 0 : 1.0 / frames_per_s)) {
      ticks.push_back(resampler.take(fraction));
    }
  }
  CHECK(std::ssize(ticks) == Approx(10 * ticks_per_second).margin(12));
  CHECK(ticks.front().recentred);
  CHECK(std::ranges::count(ticks, true, &Input::recentred) == 1);
  for (std::size_t tick = ticks_per_second; tick < ticks.size(); ++tick) {
    const Vec3 step = ticks[tick].tracking.hands[right].wrist.position -
                      ticks[tick - 1].tracking.hands[right].wrist.position;
    REQUIRE(step.x() / tick_s == Approx(1.4).margin(0.005));
  }
}

TEST_CASE("After a stall a few ticks are caught up, and the rest slips") {
  Pacer pacer;
  for (int frame = 0; frame < 90; ++frame) pacer.advance(1.0 / 90);
  CHECK(pacer.advance(3).size() == Approx(5).margin(1));
  CHECK(pacer.advance(1.0 / 90).size() <= 2);
  CHECK(pacer.advance(-1).empty());
}
