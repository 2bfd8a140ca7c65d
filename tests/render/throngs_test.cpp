#include "core/strokes.hpp"
#include "sim/scene/scene_file.hpp"
#include "sim/simulation.hpp"
#include "tests/render/studio.hpp"
#include "tests/support/catch.hpp"
#include "world/crowd_view.hpp"
#include "world/flock_view.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

Snapshot after(double seconds, const std::string& scene) {
  Simulation simulation(parse_scene(scene), 1);
  while (simulation.snapshot().tick < ticks_in(seconds)) simulation.step({});
  return simulation.snapshot();
}

/// The share of pixels that plainly differ.
float difference(const Photo& one, const Photo& other) { return one.share_unlike(other, 40); }

}  // namespace

// One studio does for all, since it takes a while to dress a crowd.
TEST_CASE("Crowds, birds, smoke and strokes are drawn", "[crowd]") {
  Studio studio(draft_quality);
  const auto shoot = [&](const Snapshot& world, const Viewpoint& from) {
    studio.snapshot = world;
    return studio.shoot(from);
  };
  const Snapshot bare = after(0, "floor: [60, 60]");

  INFO("A member looks the same in the tick that an actor takes her over");
  const std::string one = R"(floor: [60, 60]
crowds: [{name: one, count: 1, detail: full, area: [[0, 0], [0.1, 0.1]]}])";
  const Snapshot member = after(0, one);
  const Snapshot actor = after(tick_s, one);
  REQUIRE(member.people.size() + 1 == actor.people.size());
  const Viewpoint close = looking((*member.crowd)[0].ground() * Vec3(0.5f, 1.2f, -2), {0, 0.9f, 0});
  const float covered = difference(shoot(member, close), shoot(bare, close));
  CHECK(covered > 0.06f);
  CHECK(difference(shoot(member, close), shoot(actor, close)) < covered / 10);

  INFO("From any distance, each is where she stands");
  const Snapshot many = after(1, R"(floor: [60, 60]
crowds: [{name: many, count: 60, area: [[-6, -6], [6, 6]], goal: [[25, -6], [28, 6]]}])");
  for (const float far_m : {16.0f, 40.0f}) {
    const Viewpoint above = looking({0, far_m * 0.6f, far_m * 0.8f}, {0, 0, 0});
    const Photo with = shoot(many, above);
    const Photo without = shoot(bare, above);
    int shown = 0;
    for (std::size_t i = 0; i < many.crowd->size(); ++i) {
      const Vec3 waist = (*many.crowd)[i].position + up();
      shown += (with.at(waist) - without.at(waist)).norm() > 20 ? 1 : 0;
    }
    CHECK(shown > 45);
  }

  INFO("A crowd takes the calls of one member, and sends nothing of those behind the viewer");
  const auto cost_of = [&](const Snapshot& world, const Viewpoint& from) {
    shoot(world, from);
    shoot(world, from);
    return studio.renderer.cost();
  };
  const Viewpoint toward = looking({0, 1.6f, 9}, {0, 1, 0});
  const Viewpoint away = looking({0, 1.6f, 9}, {0, 1, 18});
  CHECK(cost_of(many, toward).draw_calls == cost_of(member, toward).draw_calls);
  CHECK(cost_of(many, away).draw_calls == cost_of(bare, away).draw_calls + 1);  // Their shadows.

  const auto check_stereo = [&](const Snapshot& world, const Viewpoint& from) {
    studio.snapshot = world;
    for (const Photo& eye : studio.shoot_in_stereo(from))
      CHECK(difference(eye, shoot(world, eye.viewpoint)) < 0.004f);
  };
  check_stereo(many, toward);

  INFO("A stroke lies on the floor");
  Snapshot guided = member;
  const auto view = std::make_shared<CrowdView>(*member.crowd);
  view->strokes = std::make_shared<Strokes>(Strokes{{{{{-4, 3}, {4, 3}}}}});
  guided.crowd = view;
  const Photo marked = shoot(guided, looking({0, 10, 6}, {0, 0, 2}));
  CHECK(marked.at({1, 0, 3}).z() > marked.at({1, 0, 3}).x() + 15);
  CHECK(marked.at({1, 0, 5}).z() < marked.at({1, 0, 5}).x());

  INFO("A bird covers more with its wings spread, and they beat");
  Snapshot bird =
      after(0, "floor: [60, 60]\nflocks: [{name: one, count: 1, area: [[0, 0], [1, 1]]}]");
  const Viewpoint at_it = looking({0, 5.8f, 0.5f}, {0, 5.1f, 0});
  const auto posed = [&](float beat, float spread) {
    const Bird shown{{{0, 5, 0}}, beat, 1, spread};
    bird.flocks = std::make_shared<FlockView>(FlockView{bird.flocks->names, {shown}});
    return shoot(bird, at_it);
  };
  const Photo empty = shoot(bare, at_it);
  CHECK(difference(posed(0, 1), empty) > 1.5f * difference(posed(0, 0), empty));
  check_stereo(bird, at_it);
  CHECK(difference(posed(0.25f, 1), posed(0.75f, 1)) > 0.03f);

  INFO("Smoke hides what is behind it, and not what is before it");
  const std::string boxes = R"(floor: [20, 20]
things:
  - {name: far, box: [2, 2, 0.2], at: [-1.5, 1, -3], colour: "#ff0000"}
  - {name: near, box: [0.2, 0.2, 0.02], at: [0.2, 1.4, 8], colour: "#ff0000"}
smoke: [{at: [0, 0, 0], rate: 40}])";
  const Viewpoint through = looking({0, 1.4f, 9}, {0, 1.4f, 0});
  const Photo smoky = shoot(after(2, boxes), through);
  check_stereo(after(2, boxes), through);
  const auto redness = [](const Vec3& pixel) { return pixel.x() - pixel.y(); };
  CHECK(redness(shoot(after(0, boxes), through).at({-1, 1, -2.9f})) > 100);
  CHECK(redness(smoky.at({-1, 1, -2.9f})) < 20);
  CHECK(redness(smoky.at({0.2f, 1.4f, 8})) > 100);
}
