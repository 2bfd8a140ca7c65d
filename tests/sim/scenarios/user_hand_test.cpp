#include "core/random.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenario.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

const Vec3 can_at(0.2f, 0.96f, -0.45f);

/// A user whose right hand the test moves, before a can on a counter.
struct Bench {
  Bench() { move_to({0.2f, 1.2f, -0.1f}, 0, 0.2); }

  /// Brings the middle of the hand's hollow to `hollow`.
  void move_to(const Vec3& hollow, float curl, double seconds) {
    const Transform to{hollow - rotation * Vec3(0, -0.045f, -0.1f), rotation};
    const TrackedHand from = hand.tracked ? hand : TrackedHand{true, to, curled_hand(curl)};
    const Tick ticks = ticks_in(seconds);
    for (Tick tick = 1; tick <= ticks; ++tick) {
      const float t = smoothstep(0, static_cast<float>(ticks), static_cast<float>(tick));
      hand = {true, mix(from.wrist, to, t), mix(from.shape, curled_hand(curl), t)};
      step(hand);
    }
  }
  void step(const TrackedHand& tracked) {
    run.step({{true, {{0, 1.6f, 0}}, {TrackedHand{}, tracked}}});
  }
  [[nodiscard]] bool holds() const {
    return run.world().user()->hands[right].held != EntityId::none;
  }
  [[nodiscard]] Vec3 can() const { return run.world().thing("can")->centre(); }

  Scenario run{std::string(R"(format: 1
things:
  - {name: counter, box: [1, 0.9, 0.5], at: [0, 0.45, -0.55]}
  - {name: can, cylinder: [0.035, 0.12], mass: 0.3, at: [0.2, 0.96, -0.45]}
user: {}
)")};
  Quat rotation = about_z(-pi / 2);  ///< Thumb up.
  TrackedHand hand;
};

}  // namespace

TEST_CASE("A hand that closes roughly round a thing holds it, and it does not move meanwhile") {
  Random random(7);
  int held = 0;
  constexpr int trials = 30;
  for (int trial = 0; trial < trials; ++trial) {
    Bench bench;
    bench.rotation = from_rotation_vector(random.normal_vector() * radians(15)) * bench.rotation;
    const Vec3 near = can_at + clamp_length(random.normal_vector() * 0.02f, 0.04f);
    bench.move_to(near + Vec3(0.08f, 0.03f, 0.12f), 0, 0.5);
    bench.move_to(near, 0, 0.4);
    bench.move_to(near, 1, 0.15);
    bench.move_to(near, 1, 0.5);
    CHECK((bench.can() - can_at).norm() < 0.01f);
    bench.move_to(near + up() * 0.2f, 1, 0.5);
    held += bench.can().y() > can_at.y() + 0.15f ? 1 : 0;
  }
  CHECK(held >= trials - 1);
}

TEST_CASE("A hand that closes short of a thing holds nothing") {
  Bench bench;
  bench.move_to(can_at + Vec3(0.13f, 0, 0.05f), 0, 0.5);
  bench.move_to(can_at + Vec3(0.13f, 0, 0.05f), 1, 0.6);
  CHECK_FALSE(bench.holds());
}

TEST_CASE("A held thing") {
  Bench bench;
  bench.move_to(can_at + Vec3(0.08f, 0, 0.1f), 0, 0.5);
  bench.move_to(can_at, 0, 0.3);
  bench.move_to(can_at, 1, 0.5);
  const Vec3 raised = can_at + up() * 0.2f;
  bench.move_to(raised, 1, 0.5);
  REQUIRE(bench.holds());

  SECTION("falls when the hand opens") {
    bench.move_to(raised, 0, 0.2);
    bench.move_to(raised + Vec3(0.2f, 0, 0), 0, 1);
    CHECK(bench.run.event("user", "released", "can") != nullptr);
    CHECK(bench.can().y() < 0.97f);
  }
  SECTION("stays in the hand while tracking is lost") {
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick) bench.step({false, {}, curled_hand(0)});
    CHECK(bench.holds());
    CHECK((bench.can() - raised).norm() < 0.05f);
  }
  SECTION("is stopped by the counter, and stops the drawn hand") {
    bench.move_to(can_at - up() * 0.15f, 1, 0.8);
    CHECK(bench.can().y() > 0.95f);
    CHECK(bench.run.world().user()->pose[joint(right, Limb::hand)].position.y() > 0.9f);
  }
}
