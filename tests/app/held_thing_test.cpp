#include "app/live/pacer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/tracked_user.hpp"
#include "xr/predicted_hands.hpp"
#include "xr/tracking/hand_reader.hpp"
#include "xr/tracking/resampler.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

const std::string counter = "  - {name: counter, box: [1, 0.9, 0.5], at: [0, 0.45, -0.55]}\n";

}  // namespace

TEST_CASE("At any frame rate, a thing that is carried at 1.4 m/s is drawn still in the hand") {
  const int frames_per_s = GENERATE(72, 90, 120);
  TrackedUser user(counter +
                   "  - {name: mug, prop: mug, mass: 0.3, rests_on: counter, yaw: 180}\n");
  const Vec3 mug = user.place_of("mug");
  user.take(right, mug);
  user.move({right, mug + up() * 0.2f, 1}, 0.4);
  REQUIRE(user.holds(right));

  Pacer pacer;
  Resampler resampler;
  Snapshot earlier = user.run.world();
  Box offsets;
  for (int frame = 0; frame < 2 * frames_per_s; ++frame) {
    const float t = static_cast<float>(frame) / static_cast<float>(frames_per_s);
    Tracking newest{true, {{1.4f * t, 1.6f, 0}}, user.hands};
    newest.hands[right].wrist.position.x() += 1.4f * t;
    resampler.add_frame({newest});
    for (const float fraction : pacer.advance(1.0 / frames_per_s)) {
      earlier = user.run.world();
      user.run.step(resampler.take(fraction));
    }
    Snapshot drawn = mix(earlier, user.run.world(), pacer.blend());
    predict_hands(drawn, resampler.taken(pacer.blend()), newest);
    if (t > 1.5f)
      offsets.extend(Vec3(drawn.thing("mug")->centre() - newest.hands[right].wrist.position));
  }
  CHECK(offsets.diagonal().norm() < 0.001f);
  CHECK(offsets.center().norm() < 0.15f);
}

TEST_CASE("A controller's trigger picks up a die and a mug") {
  const std::string thing =
      GENERATE("box: [0.016, 0.016, 0.016], mass: 0.005", "prop: mug, mass: 0.3");
  const float roll_rad = GENERATE(0.0f, radians(-45), radians(-90));
  CAPTURE(thing, roll_rad);
  TrackedUser user(counter + "  - {name: thing, rests_on: counter, " + thing + "}\n");
  HandReader reader(right);
  user.tracker = [&](Tracking tracking) {
    TrackedHand& hand = tracking.hands[right];
    const ControllerReading controller{.grip = hand.wrist * wrist_from_grip(right),
                                       .trigger = closure_of(hand.shape)};
    hand = reader.read(user.run.world().user()->person->skeleton, {.controller = controller});
    return tracking;
  };
  const Vec3 lay_at = user.place_of("thing");
  const Vec3 near = lay_at + Vec3(0.015f, 0.02f, 0.01f);
  const Quat rotation = about_z(roll_rad);
  user.move({right, near + rotation * Vec3(0, 0.12f, 0.12f), 0, rotation}, 0.2);
  user.move({right, near, 0, rotation}, 0.5);
  user.move({right, near, 1, rotation}, 0.08);
  user.move({right, near, 1, rotation}, 0.4);
  CHECK((user.place_of("thing") - lay_at).norm() < 0.01f);
  user.move({right, near + up() * 0.3f, 1, rotation}, 0.5);
  CHECK(user.place_of("thing").y() > lay_at.y() + 0.2f);
  user.move({right, near + up() * 0.3f, 0, rotation}, 0.08);
  CHECK_FALSE(user.holds(right));
}
