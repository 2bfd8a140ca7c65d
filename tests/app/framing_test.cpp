#include "app/headless/framing.hpp"

#include <fmt/format.h>

#include "core/random.hpp"
#include "sim/scene/scene_file.hpp"
#include "sim/simulation.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;

TEST_CASE("In a closed room the camera stays inside, with every head in the picture") {
  Random random(5);
  for (int trial = 0; trial < 8; ++trial) {
    const Simulation simulation(
        parse_scene(fmt::format(R"(
format: 1
things:
  - {{name: north, box: [5, 2.5, 0.1], at: [0, 1.25, -2.55]}}
  - {{name: south, box: [5, 2.5, 0.1], at: [0, 1.25, 2.55]}}
  - {{name: west, box: [0.1, 2.5, 5], at: [-2.55, 1.25, 0]}}
  - {{name: east, box: [0.1, 2.5, 5], at: [2.55, 1.25, 0]}}
  - {{name: ceiling, box: [5, 0.1, 5], at: [0, 2.55, 0]}}
actors:
  - {{name: ada, at: [{}, 0, -0.6]}}
user: {{at: [{}, 0, 1]}}
)",
                                random.uniform(-2, 2), random.uniform(-2, 2))),
        1);
    constexpr float aspect = 16.0f / 9;
    const CameraSetup camera = Framing(aspect).follow(simulation.snapshot());

    CHECK(Box(Vec3(-2.45f, 0.5f, -2.45f), Vec3(2.45f, 2.45f, 2.45f))
              .contains(camera.world_from_eye.position));
    for (const PersonState& state : simulation.snapshot().people) {
      const Vec3 seen = camera.world_from_eye.inverse() * state.pose[Joint::head].position;
      const float half_height_m = -seen.z() * std::tan(camera.vertical_fov_rad / 2);
      CHECK(std::abs(seen.y()) < half_height_m);
      CHECK(std::abs(seen.x()) < half_height_m * aspect);
    }
  }
}
