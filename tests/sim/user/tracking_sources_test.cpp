#include <utility>

#include "core/tracking.hpp"
#include "sim/user/faulty_tracker.hpp"
#include "sim/user/motion_file.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;

namespace {

/// Walking along +X at 1 m/s and facing that way, with the right hand half a metre ahead.
Tracking walking(double time_s) {
  const Vec3 head{static_cast<float>(time_s), 1.6f, 7};
  Tracking tracking{true, {head, about_y(-pi / 2) * about_x(-1.2f)}};
  tracking.hands[right] = {true, {head + Vec3(0.5f, -0.4f, 0)}, curled_hand(0.5f)};
  tracking.body[hips_spot] = Transform{head - up() * 0.7f};
  return tracking;
}

Vec3 hips_of(const Tracking& tracking) {
  return tracking.body[hips_spot].value_or(Transform{}).position;
}

}  // namespace

TEST_CASE("Without faults, tracking is untouched") {
  FaultyTracker tracker({}, 1);
  for (Tick tick = 0; tick < 10; ++tick) {
    const TrackingSample truth{0, walking(seconds_at(tick))};
    CHECK(user_csv_row({0, tracker.track(truth.tracking)}) == user_csv_row(truth));
  }
}

TEST_CASE("Without body tracking, only head and hands are left") {
  const Tracking tracking = FaultyTracker({.body = false}, 1).track(walking(0));
  CHECK_FALSE(tracking.body[hips_spot]);
  CHECK(tracking.head_tracked);
  CHECK(tracking.hands[right].tracked);
}

TEST_CASE("Delay is as long as asked, even between ticks") {
  FaultyTracker tracker({.delay_s = 0.045f}, 1);
  Tracking late;
  for (Tick tick = 0; tick <= 90; ++tick) late = tracker.track(walking(seconds_at(tick)));
  CHECK(late.head.position.x() == Approx(1 - 0.045).margin(1e-5));
  CHECK(hips_of(late).x() == Approx(1 - 0.045).margin(1e-5));
}

TEST_CASE("Noise has the size asked for, drifts smoothly, and follows the seed") {
  const TrackingFaults faults{.noise_m = 0.011f};
  FaultyTracker tracker(faults, 1);
  FaultyTracker twin(faults, 1);
  FaultyTracker stranger(faults, 2);
  const auto error_of = [](FaultyTracker& faulty) -> Vec3 {
    return faulty.track(walking(0)).hands[right].wrist.position -
           walking(0).hands[right].wrist.position;
  };
  constexpr int ticks = 9000;
  float squares = 0;
  float fastest_mps = 0;
  Vec3 last = Vec3::Zero();
  for (int tick = 0; tick < ticks; ++tick) {
    const Vec3 error = error_of(tracker);
    REQUIRE(error_of(twin) == error);
    REQUIRE((error_of(stranger) != error) == (tick > 0));
    squares += error.squaredNorm();
    fastest_mps = std::max(fastest_mps, (error - std::exchange(last, error)).norm() / tick_s);
  }
  CHECK(std::sqrt(squares / ticks) == Approx(0.011).epsilon(0.1));
  CHECK(fastest_mps < 0.35f);
  const float hips_off_m = (hips_of(tracker.track(walking(0))) - hips_of(walking(0))).norm();
  CHECK(hips_off_m == Approx(0.02).margin(0.019));
}

TEST_CASE("Dropouts come at the rate asked for, and carry junk") {
  FaultyTracker tracker({.dropouts_per_s = 0.5f}, 1);
  int dropouts = 0;
  bool was_tracked = true;
  for (int tick = 0; tick < 400 * ticks_per_second; ++tick) {
    const TrackedHand hand = tracker.track(walking(0)).hands[right];
    if (was_tracked && !hand.tracked) {
      ++dropouts;
      CHECK(hand.wrist.position.norm() < 1);
    }
    was_tracked = hand.tracked;
  }
  CHECK(dropouts == Approx(100).margin(25));
}

TEST_CASE("A motion starts where the user stands, turned as they face, at any rate") {
  std::vector<TrackingSample> samples;
  for (int i = 0; i <= 40; ++i) samples.push_back({100 + i / 20.0, walking(3 + i / 20.0)});
  samples[30].tracking.hands[right] = {};
  RecordedMotion motion(samples);
  motion.place({{-2, 0.5f, 1}, about_y(pi)}, {-2, 2.1f, 1});

  CHECK(motion.duration_s() == Approx(2));
  CHECK((motion.at(1.01).head.position - Vec3(-2, 2.1f, 2.01f)).norm() < 1e-4f);
  CHECK((hips_of(motion.at(1.01)) - Vec3(-2, 1.4f, 2.01f)).norm() < 1e-4f);
  CHECK(std::abs(facing_of(motion.at(0).head.rotation)) == Approx(pi).margin(1e-4));
  CHECK((motion.at(60).hands[right].wrist.position - Vec3(-2, 1.7f, 3.5f)).norm() < 1e-4f);
  for (Tick tick = 0; tick < 180; ++tick) {
    const TrackedHand hand = motion.at(seconds_at(tick)).hands[right];
    if (hand.tracked) CHECK(hand.wrist.position.y() == Approx(1.7));
  }
  CHECK_FALSE(motion.at(1.5).hands[right].tracked);
}
