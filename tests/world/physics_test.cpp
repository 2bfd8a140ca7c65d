#include "world/physics.hpp"

#include "core/random.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/things.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

void run(Physics& physics, Snapshot& world, double seconds, std::span<Grip* const> grips = {}) {
  for (Tick left = ticks_in(seconds); left > 0; --left) {
    ++world.tick;
    physics.step(grips, world);
  }
}

}  // namespace

TEST_CASE("A thing set on a surface stays there, and then does not move at all") {
  const Solid top = GENERATE(Solid::box, Solid::mesh);
  const auto [mesh, solid] = GENERATE(std::pair(box_mesh({0.08f, 0.1f, 0.05f}), Solid::box),
                                      std::pair(sphere_mesh(0.05f), Solid::sphere),
                                      std::pair(cylinder_mesh(0.035f, 0.1f), Solid::cylinder),
                                      std::pair(cylinder_mesh(0.035f, 0.1f), Solid::mesh));
  CAPTURE(top, solid);
  Snapshot world;
  add_thing(world, box_mesh({1, 1, 1}), top, 0, {{0, -0.5f, 0}});
  const Transform start{{0.1f, 0.05f, 0.2f}, about_y(0.4f)};
  const EntityId id = add_thing(world, mesh, solid, 0.2f, start);
  Physics physics(world.things);
  run(physics, world, 1);
  const Transform settled = world.thing(id)->pose;
  CHECK((settled.position - start.position).norm() < 0.001f);
  run(physics, world, 5);
  CHECK(world.thing(id)->pose.position == settled.position);
  CHECK(world.sounds.empty());
}

TEST_CASE("A thing falls as gravity has it, and is heard to land") {
  Snapshot world;
  add_floor(world);
  const EntityId id = add_thing(world, box_mesh({0.1f, 0.1f, 0.1f}), Solid::box, 0.2f, {{0, 2, 0}});
  Physics physics(world.things);
  run(physics, world, 0.5);
  CHECK(2 - world.thing(id)->pose.position.y() == Approx(gravity_mps2 / 8).epsilon(0.02));
  CHECK(world.sounds.empty());
  run(physics, world, 2);
  CHECK(world.thing(id)->pose.position.y() == Approx(0.05).margin(0.002));
  REQUIRE_FALSE(world.sounds.empty());
  CHECK(world.sounds.front().position.y() < 0.1f);
}

TEST_CASE("Nothing small and fast goes through a thin wall") {
  const Solid wall = GENERATE(Solid::box, Solid::mesh);
  const Solid shot = GENERATE(Solid::sphere, Solid::box);
  Random random(5);
  for (int trial = 0; trial < 25; ++trial) {
    Snapshot world;
    add_thing(world, box_mesh({4, 4, 0.004f}), wall, 0, {});
    const Mesh mesh = shot == Solid::box ? box_mesh(Vec3::Constant(0.03f)) : sphere_mesh(0.015f);
    const EntityId id = add_thing(world, mesh, shot, 0.05f, {{0.3f, 0, random.uniform(0.5f, 1)}});
    Physics physics(world.things);
    const float speed_mps = random.uniform(10, 30);
    physics.push(id, forward() * (0.05f * speed_mps / tick_s));
    run(physics, world, 0.25);
    CAPTURE(wall, shot, speed_mps);
    CHECK(world.thing(id)->pose.position.z() > 0);
  }
}

TEST_CASE("What stood on a thing falls when it is taken away") {
  Snapshot world;
  add_floor(world);
  const EntityId table = add_thing(world, box_mesh({1, 1, 1}), Solid::box, 0, {{0, 0.5f, 0}});
  const EntityId ball = add_thing(world, sphere_mesh(0.05f), Solid::sphere, 0.1f, {{0, 1.05f, 0}});
  Physics physics(world.things);
  run(physics, world, 2);
  physics.remove(table);
  run(physics, world, 5);
  CHECK(world.thing(ball)->pose.position.y() == Approx(0.05).margin(0.002));
}

TEST_CASE("A grip feels weight and tug, and has its limit") {
  const float mass_kg = GENERATE(0.005f, 0.2f, 2.0f);
  CAPTURE(mass_kg);
  Snapshot world;
  add_floor(world);
  const Transform start{{0, 1, 0}};
  const EntityId id = add_thing(world, box_mesh({0.06f, 0.1f, 0.06f}), Solid::box, mass_kg, start);
  Physics physics(world.things);
  Grip mine{id, start, start};
  Grip theirs = mine;

  SECTION("One hand carries the weight") {
    run(physics, world, 1, std::array{&mine});
    CHECK(mine.load_n.y() == Approx(-mass_kg * gravity_mps2).epsilon(0.02));
    CHECK((world.thing(id)->pose.position - start.position).norm() < 0.02f);
  }
  SECTION("Two hands feel each other") {
    theirs.from.position.x() = theirs.to.position.x() = 0.03f;
    run(physics, world, 1, std::array{&mine, &theirs});
    CHECK(mine.load_n.x() > 5);
    CHECK(mine.load_n.x() == Approx(-theirs.load_n.x()).epsilon(0.02));
    CHECK(world.thing(id)->pose.position.x() == Approx(0.015).margin(0.005));
  }
  SECTION("The floor stops a thing that the hand would take through it") {
    for (int tick = 0; tick < 90; ++tick) {
      mine.from = mine.to;
      mine.to.position.y() -= 0.0115f;
      run(physics, world, tick_s, std::array{&mine});
    }
    mine.from = mine.to;
    run(physics, world, 0.3, std::array{&mine});
    CHECK(world.thing(id)->pose.position.y() == Approx(0.05).margin(0.004));
    CHECK(mine.load_n.y() > 0);
    CHECK(mine.load_n.norm() < 61);
  }
}
