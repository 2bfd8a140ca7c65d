#include "xr/tracking/tracker.hpp"

#include "tests/support/catch.hpp"

using namespace umwelt;

namespace {

constexpr double frame_s = 1.0 / 90;

Readings standing(double time_s, const Vec3& hand, const Transform& space_from_room = {}) {
  Readings readings{time_s,
                    space_from_room * Transform{{0.5f, 1.6f, 1}, about_y(0.4f) * about_x(-0.5f)}};
  readings.hands[right].controller = ControllerReading{space_from_room * Transform{hand}};
  return readings;
}

}  // namespace

TEST_CASE("The runtime's space is shifted to where the user stands in the scene") {
  Tracker tracker(make_skeleton({}), {2, 0.25f, -3});
  const Input input = tracker.track(standing(0, {0, 1, 0}));
  CHECK(input.tracking.head.position.isApprox(Vec3(2.5f, 1.85f, -2)));
  CHECK(input.tracking.hands[right].tracked);
  CHECK_FALSE(input.tracking.hands[left].tracked);
}

TEST_CASE("The room stays put however a recentring is announced") {
  const int notices = GENERATE(1, 3);
  const bool measured = GENERATE(true, false);
  const bool moves = GENERATE(true, false);
  CAPTURE(notices, measured, moves);
  const Transform old_from_new{{0.5f, 0, 1}, about_y(2)};
  const Vec3 hand{0.7f, 1.1f, 0.6f};

  Tracker tracker(make_skeleton({}), {1, 0, 1});
  const Tracking first = tracker.track(standing(0, hand)).tracking;
  for (int i = 0; i < notices; ++i) {
    tracker.expect({9.5 * frame_s, measured ? std::optional(old_from_new) : std::nullopt});
  }
  for (int frame = 1; frame < 30; ++frame) {
    const Transform space_from_room = moves && frame >= 10 ? old_from_new.inverse() : Transform{};
    const Input input = tracker.track(standing(frame * frame_s, hand, space_from_room));
    CHECK(input.recentred == (frame == 10));
    REQUIRE(input.tracking.hands[right].tracked);
    CHECK((input.tracking.hands[right].wrist.position - first.hands[right].wrist.position).norm() <
          1e-4f);
    CHECK(input.tracking.head.rotation.angularDistance(first.head.rotation) < 1e-3f);
  }
}

TEST_CASE("A move while the headset is off is believed if measured, and else loses the room") {
  const bool measured = GENERATE(true, false);
  const Transform old_from_new{{0.5f, 0, 1}, about_y(2)};
  Tracker tracker(make_skeleton({}), Vec3::Zero());
  tracker.track(standing(0, {0, 1, 0}));
  tracker.expect({30, measured ? std::optional(old_from_new) : std::nullopt});
  const Transform walked{{2, 0, 0}};
  const Input input = tracker.track(standing(60, {0, 1, 0}, old_from_new.inverse() * walked));
  CHECK(tracker.has_lost_room() == !measured);
  if (measured) CHECK(input.tracking.head.position.isApprox(Vec3(2.5f, 1.6f, 1)));

  tracker.place(old_from_new);
  CHECK_FALSE(tracker.has_lost_room());
  tracker.track(standing(60 + frame_s, {0, 1, 0}, old_from_new.inverse() * walked));
  CHECK(tracker.pointers()[right].value_or(Pointer{Vec3::Zero()}).tip.isApprox(Vec3(2, 1, 0)));
}

TEST_CASE("A press clicks once, and a hand that is found pinching does not") {
  Clicker clicker;
  const auto clicks_in = [&](std::initializer_list<float> presses) {
    return std::ranges::count_if(
        presses, [&](float press) { return clicker.clicks(Pointer{Vec3::Zero(), press}); });
  };
  CHECK(clicks_in({0, 0.5f, 0.9f, 0.6f, 0.9f, 1, 0}) == 1);
  CHECK_FALSE(clicker.clicks(std::nullopt));
  CHECK(clicks_in({1, 1}) == 0);
  CHECK(clicks_in({0, 1, 0, 1}) == 2);
}

TEST_CASE("A hand that flashes elsewhere is not tracked, but one that stays there is") {
  Tracker tracker(make_skeleton({}), Vec3::Zero());
  int frame = 0;
  const auto tracked_at = [&](const Vec3& hand) {
    return tracker.track(standing(frame++ * frame_s, hand)).tracking.hands[right].tracked;
  };
  const Vec3 at_the_hip{0.8f, 1, 0.8f};
  const Vec3 at_the_face{0.5f, 1.6f, 0.95f};
  CHECK(tracked_at(at_the_hip));
  for (int i = 0; i < 9; ++i) CHECK_FALSE(tracked_at(at_the_face));
  CHECK(tracked_at(at_the_hip));
  CHECK_FALSE(tracked_at({std::nanf(""), 0, 0}));
  for (int i = 0; i < 18; ++i) tracked_at(at_the_face);
  CHECK(tracked_at(at_the_face));
}

TEST_CASE("A punch at 12 m/s is no jump") {
  Tracker tracker(make_skeleton({}), Vec3::Zero());
  for (int frame = 0; frame < 8; ++frame) {
    const double time_s = frame * frame_s;
    const Vec3 fist{0, 1.4f, static_cast<float>(-12 * time_s)};
    CHECK(tracker.track(standing(time_s, fist)).tracking.hands[right].tracked);
  }
}
