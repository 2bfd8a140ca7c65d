#include "app/headset/stage.hpp"

#include "sim/scene/scene_file.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;

TEST_CASE("The stage is shifted by the user's place only if the scene gives one") {
  const auto origin_in = [](const char* text) { return stage_origin(parse_scene(text)); };
  CHECK(origin_in("user: {at: [1, 0, 2]}").isApprox(Vec3(1, 0, 2)));
  CHECK(origin_in("{room: {size: [6, 6]}, user: {at: [1, 0, 2]}}").isApprox(Vec3(1, 0, 2)));
  CHECK(origin_in("{room: {outline: [[-1, -1], [5, -1], [5, 5], [-1, 5]], floor: -1}, user: {}}")
            .isApprox(Vec3(0, -1, 0)));
  CHECK(origin_in("{room: {size: [6, 6], marks: [[0, 1, 0], [2, 1, 0]]}, user: {at: [1, 0, 2]}}")
            .isZero());
}

TEST_CASE("Nobody starts outside a room that lies far from its origin") {
  const Vec3 origin =
      stage_origin(parse_scene("{room: {outline: [[5, 5], [9, 5], [9, 9], [5, 9]]}, user: {}}"));
  CHECK(Box(Vec3(5, -0.01f, 5), Vec3(9, 0.01f, 9)).contains(origin));
}
