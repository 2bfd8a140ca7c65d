#include <fmt/format.h>

#include <utility>

#include "core/random.hpp"
#include "sim/user/faulty_tracker.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/tracked_user.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

const std::string counter = "  - {name: counter, box: [1, 0.9, 0.5], at: [0, 0.45, -0.55]}\n";
const std::string can_on_counter =
    counter + "  - {name: can, cylinder: [0.035, 0.12], mass: 0.3, at: [0.2, 0.96, -0.45]}\n";
const Vec3 can_at(0.2f, 0.96f, -0.45f);
const std::string rod_on_counter =
    counter + "  - {name: rod, cylinder: [0.012, 0.5], mass: 0.15, at: [0.2, 1.15, -0.45]}\n";

/// A ball of 7 cm on a post, for a user who is turned so far.
std::string ball_on_post(const Vec3& at, const Quat& turn) {
  const Vec3 turned = turn * at;
  return fmt::format(
      "  - {{name: post, cylinder: [0.01, {1}], at: [{0}, {3}, {2}]}}\n"
      "  - {{name: ball, sphere: 0.035, mass: 0.1, rests_on: post}}\n",
      turned.x(), at.y() - 0.035f, turned.z(), (at.y() - 0.035f) / 2);
}

Vec3 velocity_of(TrackedUser& user, std::string_view thing) {
  const Vec3 before = user.place_of(thing);
  user.step();
  return (user.place_of(thing) - before) / tick_s;
}

const Vec3 thrown_mps(0, 3, -4);

/// The ball's velocity as it leaves a hand that opens at the height of a swing of 0.4 s.
Vec3 throw_ball(float yaw_rad, std::function<Tracking(Tracking)> tracker = {}) {
  const Vec3 at(0.3f, 0.9f, -0.3f);
  TrackedUser user(ball_on_post(at, about_y(yaw_rad)));
  user.turn = about_y(yaw_rad);
  user.take(right, at);
  const Vec3 back(0.15f, 0.8f, 0.3f);
  user.move({right, at + up() * 0.1f, 1}, 0.2);
  user.tracker = std::move(tracker);
  user.move({right, back, 1}, 0.6);
  REQUIRE(user.holds(right));

  constexpr float swing_s = 0.4f;
  int flown = 0;
  for (float t = tick_s; flown < 12; t += tick_s) {
    const float phase = 2 * pi * saturate(t / swing_s);
    const Vec3 hollow = back + thrown_mps * (swing_s * (phase - std::sin(phase)) / (4 * pi));
    user.hands[right] = HandGoal{right, hollow, smoothstep(0.23f, 0.13f, t)}.hand();
    user.step();
    REQUIRE(t < 1);
    flown += user.holds(right) ? 0 : 1;
  }
  return velocity_of(user, "ball") + up() * (9.81f * tick_s * (static_cast<float>(flown) + 0.5f));
}

/// Along -Z, up to 12 m/s and on at that speed until the hollow is at `to_z`. `phase` is the share
/// of a tick by which it is late.
void swing(TrackedUser& user, HandGoal from, float to_z, float phase) {
  constexpr float top_mps = 12;
  constexpr float rising_s = 0.1f;
  const float from_z = from.hollow.z();
  for (float t = (1 - phase) * tick_s; from.hollow.z() > to_z; t += tick_s) {
    const float gone_m = top_mps * (t < rising_s ? t * t / (2 * rising_s) : t - rising_s / 2);
    from.hollow.z() = std::max(from_z - gone_m, to_z);
    user.hands[from.side] = from.hand();
    user.step();
  }
}

}  // namespace

TEST_CASE("A hand that closes roughly round a thing holds it, and it does not move meanwhile") {
  Random random(7);
  int held = 0;
  constexpr int trials = 30;
  for (int trial = 0; trial < trials; ++trial) {
    TrackedUser user(can_on_counter);
    user.move({right, {0.2f, 1.2f, -0.1f}, 0}, 0.2);
    const Quat rotation =
        from_rotation_vector(random.normal_vector() * radians(15)) * about_z(-pi / 2);
    const Vec3 near = can_at + clamp_length(random.normal_vector() * 0.02f, 0.04f);
    user.move({right, near + Vec3(0.08f, 0.03f, 0.12f), 0, rotation}, 0.5);
    user.move({right, near, 0, rotation}, 0.4);
    user.move({right, near, 1, rotation}, 0.15);
    user.move({right, near, 1, rotation}, 0.5);
    CHECK((user.place_of("can") - can_at).norm() < 0.01f);
    user.move({right, near + up() * 0.2f, 1, rotation}, 0.5);
    held += user.place_of("can").y() > can_at.y() + 0.15f ? 1 : 0;
  }
  CHECK(held >= trials - 1);
}

TEST_CASE("A hand that closes short of a thing holds nothing") {
  TrackedUser user(can_on_counter);
  user.take(right, can_at + Vec3(0.13f, 0, 0.05f));
  CHECK_FALSE(user.holds(right));
}

TEST_CASE("A held thing") {
  TrackedUser user(can_on_counter);
  user.take(right, can_at);
  const Vec3 raised = can_at + up() * 0.2f;
  user.move({right, raised, 1}, 0.5);
  REQUIRE(user.holds(right));

  SECTION("falls when the hand opens") {
    user.move({right, raised, 0}, 0.2);
    user.move({right, raised + Vec3(0.2f, 0, 0), 0}, 1);
    CHECK(user.count("released", "can") == 1);
    CHECK(user.place_of("can").y() < 0.97f);
  }
  SECTION("stays in the hand while tracking is lost") {
    user.hands[right] = {false, {}, curled_hand(0)};
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick) user.step();
    CHECK(user.holds(right));
    CHECK((user.place_of("can") - raised).norm() < 0.05f);
  }
  SECTION("is carried through a dropout of 300 ms with junk joints, and nothing else happens") {
    Random random(3);
    const Tick lost_at = user.run.world().tick + 20;
    user.tracker = [&](Tracking tracking) {
      const Tick lost_for = user.run.world().tick - lost_at;
      if (lost_for < 0 || lost_for >= ticks_in(0.3)) return tracking;
      for (TrackedHand& hand : tracking.hands) {
        hand = {
            false,
            {can_at + random.normal_vector() * 0.3f, from_rotation_vector(random.normal_vector())},
            curled_hand(random.uniform())};
      }
      return tracking;
    };
    Vec3 last = user.place_of("can");
    user.each_tick = [&] {
      CHECK((user.place_of("can") - std::exchange(last, user.place_of("can"))).norm() < 0.04f);
    };
    const std::size_t events = user.run.events().size();
    const Vec3 across = raised - Vec3(0.4f, 0, 0);
    user.move({right, across, 1}, 0.8);
    user.move({right, across, 1}, 0.4);
    CHECK(user.run.events().size() == events);
    CHECK((user.place_of("can") - across).norm() < 0.04f);
  }
  SECTION("is stopped by the counter, and stops the drawn hand") {
    user.move({right, can_at - up() * 0.15f, 1}, 0.8);
    CHECK(user.place_of("can").y() > 0.95f);
    CHECK(user.run.world().user()->pose[joint(right, Limb::hand)].position.y() > 0.9f);
  }
  SECTION("is not taken by an open hand that is pressed against it") {
    user.move({left, raised + Vec3(-0.2f, 0.06f, 0), 0}, 0.1);
    user.each_tick = [&] { REQUIRE_FALSE(user.holds(left)); };
    user.move({left, raised + Vec3(0.03f, 0.06f, 0), 0}, 0.6);
    CHECK_FALSE(user.run.world().user()->hands[left].contacts.empty());
  }
}

TEST_CASE("Two flat hands lift a box, and it falls when they part") {
  TrackedUser user(counter +
                   "  - {name: box, box: [0.3, 0.2, 0.25], mass: 2, at: [0, 1, -0.45]}\n");
  const auto hands_at = [&](float aside_m, float y, double seconds) {
    user.move({{left, {-aside_m, y, -0.45f}, 0}, {right, {aside_m, y, -0.45f}, 0}}, seconds);
  };
  hands_at(0.25f, 1.02f, 0.2);
  hands_at(0.11f, 1.02f, 0.6);
  hands_at(0.11f, 1.32f, 0.8);
  CHECK(user.place_of("box").y() > 1.25f);
  CHECK(user.run.world().thing("box")->pose.rotation.angularDistance(Quat::Identity()) <
        radians(8));
  hands_at(0.25f, 1.32f, 0.8);
  CHECK(user.place_of("box").y() < 1.05f);
  CHECK(user.count("grasped", "box") == 1);
  CHECK(user.count("released", "box") == 1);
}

TEST_CASE("A rod goes from hand to hand 100 times, with one holder after each and no jump") {
  // The giving hand opens after the other has closed, or while it does.
  const bool overlaps = GENERATE(true, false);
  CAPTURE(overlaps);
  TrackedUser user(rod_on_counter);
  const auto on_rod = [&](Side side) -> Vec3 {
    return user.run.world().thing("rod")->pose * Vec3(0, -0.07f * sign(side), 0);
  };
  user.take(right, on_rod(right));
  Side giver = right;
  Vec3 last = user.place_of("rod");
  user.each_tick = [&] {
    REQUIRE((user.place_of("rod") - std::exchange(last, user.place_of("rod"))).norm() < 0.015f);
  };
  for (int transfer = 0; transfer < 100; ++transfer) {
    CAPTURE(transfer);
    const Side taker = other(giver);
    const auto off = [](Side side) { return Vec3(0.07f * sign(side), 0, 0.07f); };
    // The rod is brought upright to the same place each time.
    const Transform held = user.run.world().thing("rod")->pose;
    const Transform wrist =
        Transform{{0.1f, 1.25f, -0.4f},
                  rotation_between(held.rotation * up(), up()) * held.rotation} *
        held.inverse() * user.hands[giver].wrist;
    HandGoal giving{giver, wrist * Vec3(0, -0.045f, -0.1f), 1, wrist.rotation};
    user.move({giving, {taker, Vec3(0.1f, 1.25f - 0.07f * sign(taker), -0.4f) + off(taker), 0}},
              0.25);
    HandGoal taking{taker, on_rod(taker), 0};
    user.move(taking, 0.15);
    taking.curl = 1;
    giving.curl = 0;
    if (overlaps) {
      user.move(taking, 0.25);
      user.move(giving, 0.1);
    } else {
      user.move({taking, giving}, 0.15);
    }
    user.move(giving, 0.05);
    REQUIRE(user.holds(taker));
    REQUIRE_FALSE(user.holds(giver));
    giver = taker;
  }
  if (overlaps) CHECK(user.count("released", "rod") == 0);
}

TEST_CASE("A throw leaves with the hand's velocity, whichever way the user faces") {
  const Vec3 ahead_mps = throw_ball(0);
  CHECK((ahead_mps - thrown_mps).norm() < 0.3f);
  for (const float yaw_rad : {pi / 2, pi, -2.0f})
    CHECK((throw_ball(yaw_rad) - ahead_mps).norm() < 0.05f);
}

TEST_CASE("A noisy throw of 5 m/s keeps its speed within 10 % and its direction within 5°") {
  const std::uint64_t seed = GENERATE(range(0U, 20U));
  CAPTURE(seed);
  FaultyTracker drift({.noise_m = 0.011f}, seed);
  Random jitter(seed);
  const Vec3 velocity_mps = throw_ball(0, [&](const Tracking& truth) {
    Tracking tracking = drift.track(truth);
    tracking.hands[right].wrist.position += jitter.normal_vector() * 0.003f;
    return tracking;
  });
  CHECK(velocity_mps.norm() == Approx(5).epsilon(0.1));
  CHECK(velocity_mps.normalized().dot(thrown_mps.normalized()) > std::cos(radians(5)));
}

TEST_CASE("A jab sends a ball the same way, whichever way the user faces") {
  const auto jab = [](float yaw_rad) {
    const Vec3 at(0.2f, 1.3f, -0.5f);
    TrackedUser user(ball_on_post(at, about_y(yaw_rad)));
    user.turn = about_y(yaw_rad);
    user.move({right, at + Vec3(-0.03f, 0, 0.45f), 1}, 0.4);
    user.move({right, at + Vec3(-0.03f, 0, -0.15f), 1}, 0.2);
    return velocity_of(user, "ball");
  };
  const Vec3 ahead_mps = jab(0);
  CHECK(ahead_mps.z() < -2.5f);
  for (const float yaw_rad : {pi / 2, pi, -2.0f}) CHECK((jab(yaw_rad) - ahead_mps).norm() < 0.3f);
}

TEST_CASE("A hand whose tracking jumps onto a ball does not hit it") {
  const float jump_m = GENERATE(0.1f, 0.18f, 0.5f);
  const Vec3 at(0.2f, 1.3f, -0.5f);
  TrackedUser user(ball_on_post(at, Quat::Identity()));
  user.move({right, at + Vec3(-0.03f, 0, jump_m + 0.02f), 1}, 0.3);
  user.hands[right].wrist.position.z() -= jump_m;
  for (int tick = 0; tick < 10; ++tick) CHECK(velocity_of(user, "ball").norm() < 1);
}

TEST_CASE("At 12 m/s a fist hits a target of 2 cm once, at any phase of the tick") {
  for (int phase = 0; phase < 100; ++phase) {
    CAPTURE(phase);
    TrackedUser user(
        "  - {name: shelf, box: [0.02, 0.01, 0.02], at: [0.2, 1.285, -0.5]}\n"
        "  - {name: target, box: [0.02, 0.02, 0.02], mass: 0.02, rests_on: shelf}\n");
    const HandGoal fist{right, {0.17f, 1.335f, 0.3f}, 1};
    user.move(fist, 0.2);
    swing(user, fist, -0.75f, static_cast<float>(phase) / 100);
    REQUIRE(velocity_of(user, "target").norm() > 3);
    REQUIRE(user.count("touched", "target") == 1);
  }
}

TEST_CASE("At 12 m/s a held rod goes through nothing 2 cm thick, at any phase of the tick") {
  const char* bar_on_two_pegs =
      "  - {name: peg, box: [0.02, 0.01, 0.02], at: [0.1, 1.385, -0.5]}\n"
      "  - {name: other_peg, box: [0.02, 0.01, 0.02], at: [0.28, 1.385, -0.5]}\n"
      "  - {name: target, box: [0.2, 0.02, 0.02], mass: 0.02, at: [0.19, 1.4, -0.5]}\n";
  const char* fixed_bar = "  - {name: target, box: [0.4, 0.02, 0.02], at: [0.2, 1.33, -0.5]}\n";
  const bool is_loose = GENERATE(true, false);
  for (int phase = 0; phase < 100; ++phase) {
    CAPTURE(is_loose, phase);
    TrackedUser user(
        "  - {name: stand, box: [0.04, 1, 0.04], at: [0.2, 0.5, 0.4]}\n"
        "  - {name: rod, cylinder: [0.012, 0.5], mass: 0.15, rests_on: stand}\n" +
        std::string(is_loose ? bar_on_two_pegs : fixed_bar));
    HandGoal hand{right, {0.2f, 1.15f, 0.4f}, 1};
    user.take(right, hand.hollow);
    hand.hollow.y() += 0.05f;
    user.move(hand, 0.15);
    REQUIRE(user.holds(right));
    swing(user, hand, is_loose ? -0.75f : -0.62f, static_cast<float>(phase) / 100);
    if (is_loose) {
      REQUIRE(velocity_of(user, "target").z() < -6);
    } else {
      const Transform rod = user.run.world().thing("rod")->pose;
      const Vec3 along = rod.rotation * up();
      REQUIRE((rod.position + along * ((1.33f - rod.position.y()) / along.y())).z() > -0.5f);
    }
  }
}
