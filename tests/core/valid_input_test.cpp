#include "core/valid_input.hpp"

#include "core/strokes.hpp"
#include "tests/support/catch.hpp"

namespace umwelt::test {

TEST_CASE("What is no number, or is out of the world, is taken out of an input") {
  const float bad = GENERATE(NAN, INFINITY, -1e30f);
  const Transform good{{0.1f, 1.5f, 0.3f}, about_y(0.7f)};
  Input input{{true, good, {{{true, good}, {true, good}}}, {good, good}}};
  input.tracking.head.position.x() = bad;
  input.tracking.hands[left].shape[thumb].bend_rad[1] = bad;
  input.tracking.body[chest_spot] = {good.position, Quat(bad, 0, 0, 0)};
  input.microphone_db = -std::abs(bad);
  input.play_area_m = Vec2(2, bad);
  input.strokes = std::make_shared<Strokes>(Strokes{{{{{0, 0}, {bad, 1}}}, {{{0, 0}, {1, 1}}}}});

  const Input valid = valid_part_of(input);
  const Tracking& tracking = valid.tracking;
  CHECK_FALSE(tracking.head_tracked);
  CHECK(tracking.head.position.allFinite());
  CHECK_FALSE(tracking.hands[left].tracked);
  CHECK(tracking.hands[left].shape[thumb].bend_rad[1] == 0);
  CHECK(tracking.hands[right].tracked);
  CHECK(tracking.hands[right].wrist.rotation.coeffs() == good.rotation.coeffs());
  CHECK(tracking.body[hips_spot]);
  CHECK_FALSE(tracking.body[chest_spot]);
  CHECK(valid.microphone_db == 0);
  CHECK_FALSE(valid.play_area_m);
  REQUIRE(valid.strokes->added.size() == 1);
  CHECK(valid.strokes->added[0].points[1] == Vec2(1, 1));
}

TEST_CASE("A rotation that was rounded is made whole once, and one of no length is none") {
  Input input{{true, {Vec3::Zero(), Quat(0.7f, 0, 0.7f, 0)}}};
  const Input once = valid_part_of(input);
  CHECK(once.tracking.head.rotation.norm() == Approx(1));
  CHECK(valid_part_of(once).tracking.head.rotation.coeffs() ==
        once.tracking.head.rotation.coeffs());
  input.tracking.head.rotation = Quat(0, 0, 0, 0);
  CHECK_FALSE(valid_part_of(input).tracking.head_tracked);
}

}  // namespace umwelt::test
