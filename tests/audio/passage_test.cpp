#include "audio/acoustics/passage.hpp"

#include "audio/acoustics/room.hpp"
#include "core/random.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sound_world.hpp"

namespace umwelt {
namespace {

using test::degrees_between;
using test::SoundWorld;

Vec3 at(float x, float z) { return {x, 1.6f, z}; }

/// Across X and upright, as a scan has a wall.
Mesh sheet(float z) {
  return {{{-10, 0, z}, {10, 0, z}, {10, 3, z}, {-10, 3, z}}, {{0, 1, 2}, {0, 2, 3}}};
}

Mesh sheets(std::initializer_list<float> places) {
  Mesh all;
  for (const float z : places) append(all, sheet(z));
  return all;
}

/// A wall at z = 0, open from x = 2 to 2.9.
void add_doorway(SoundWorld& world) {
  world.wall(0, -10, 2);
  world.wall(0, 2.9f, 10);
  world.box({2, 2.05f, -0.05f}, {2.9f, 3, 0.05f});
}

TEST_CASE("In the open, sound loses 6 dB each time that the distance doubles") {
  SoundWorld world(500);
  for (const float distance_m : {1.0f, 2.0f, 8.0f, 64.0f}) {
    const Passage passage = world.passage(at(distance_m, 0), at(0, 0));
    CHECK(std::abs(decibels(passage.gain()[1]) + 20 * std::log10(distance_m)) < 0.4f);
    CHECK(degrees_between(passage.open.direction, {1, 0, 0}) < 0.01f);
  }
  CHECK(world.loss_db({5, 0, 0}, at(0, 0)) < 0.1f);  // From right on the floor.
}

TEST_CASE("A wall takes about 33 dB however it is modelled, and high tones most") {
  SoundWorld world;
  SECTION("a box") { world.wall(0); }
  SECTION("a thick box") { world.box({-10, 0, -0.6f}, {10, 3, 0.6f}); }
  SECTION("one sheet") { world.add(sheet(0), Solid::mesh, Vec3::Zero()); }
  SECTION("two sheets") { world.add(sheets({0, 0.25f}), Solid::mesh, Vec3::Zero()); }
  SECTION("two sheets that are two things") {
    world.add(sheet(0), Solid::mesh, Vec3::Zero());
    world.add(sheet(0.25f), Solid::mesh, Vec3::Zero());
  }
  SECTION("a box with a panel on it") {
    world.wall(0);
    world.box({-2, 1, 0.05f}, {2, 2, 0.08f}, Stuff::wood);
  }
  for (const float x : {0.0f, 3.0f}) CHECK(std::abs(world.loss_db(at(-x, -2), at(x, 2)) - 33) < 2);
  const Bands gain = world.passage(at(0, -2), at(0, 2)).gain();
  CHECK(decibels(gain[0] / gain[2]) > 12);
}

TEST_CASE("Two walls lose twice what one does") {
  SoundWorld world;
  SECTION("as boxes") {
    world.wall(0);
    world.wall(0.4f);
  }
  SECTION("as one mesh") { world.add(sheets({-1, -0.9f, 1, 1.1f}), Solid::mesh, Vec3::Zero()); }
  CHECK(std::abs(world.loss_db(at(0, -2), at(0, 2)) - 66) < 3);
}

TEST_CASE("The denser the wall, the more it takes") {
  float last_db = 0;
  for (const Stuff stuff :
       {Stuff::cloth, Stuff::wood, Stuff::glass, Stuff::plaster, Stuff::brick}) {
    SoundWorld world;
    world.wall(0, -10, 10, stuff);
    const float loss_db = world.loss_db(at(0, -2), at(0, 2));
    CHECK(loss_db > last_db + 2);
    last_db = loss_db;
  }
}

TEST_CASE("A mug, a post and a table are no walls") {
  SoundWorld world;
  world.add(cylinder_mesh(0.04f, 0.1f), Solid::cylinder, at(0, -1));
  CHECK(world.loss_db(at(0, -2), at(0, 2)) < 0.1f);

  world.box({-0.1f, 0, 0.9f}, {0.1f, 3, 1.1f});
  CHECK(world.loss_db(at(0, -2), at(0, 2)) < 1.5f);
  world.box({3, 0, -0.4f}, {5, 0.75f, 0.4f});
  CHECK(world.loss_db({4, 0.07f, -0.8f}, at(4, 2)) < 5);

  world.wall(0);
  CHECK(std::abs(world.loss_db(at(0, -2), at(0, 2)) - 35) < 4);
}

TEST_CASE("A thing is not in the way of its own sound") {
  SoundWorld world;
  const EntityId door = world.wall(0);
  for (const float z : {-2.0f, 2.0f}) {
    CHECK(std::abs(decibels(world.passage(at(0, 0), at(0, z), door).gain()[1]) + 6) < 0.5f);
  }
}

TEST_CASE("Walking past a doorway changes the level smoothly, and the sound comes from it") {
  SoundWorld world;
  add_doorway(world);
  const Vec3 source = at(GENERATE(-4.0f, 1.0f, 2.5f, 7.0f), GENERATE(-0.7f, -3.0f));
  const float z = GENERATE(0.4f, 1.5f, 4.0f);
  std::optional<float> last_db;
  for (int step = -50; step < 90; ++step) {
    const Vec3 ear = at(0.1f * static_cast<float>(step), z);
    CAPTURE(source.x(), source.z(), ear.x(), z);
    const Passage passage = world.passage(source, ear);
    const float level_db = decibels(passage.gain()[1]);
    REQUIRE(std::abs(level_db - last_db.value_or(level_db)) < 3);
    last_db = level_db;
    if (passage.open.gain[1] < passage.through.gain[1]) continue;
    const Vec3& toward = passage.open.direction;
    const Vec3 in_wall = ear + toward * (-z / toward.z());
    const float spare_deg =
        degrees_between(toward, at(std::clamp(in_wall.x(), 2.0f, 2.9f), 0) - ear);
    REQUIRE(spare_deg < 15);
  }
}

TEST_CASE("Closing a door never raises the level, and opening it again brings the level back") {
  SoundWorld world;
  add_doorway(world);
  const Vec3 open{3.4f, 1.025f, 0};
  const Vec3 shut{2.45f, 1.025f, 0};
  const EntityId door = world.add(box_mesh({0.9f, 2.05f, 0.04f}), Solid::box, open,
                                  GENERATE(Stuff::wood, Stuff::cloth));
  Random random(1);
  for (int pair = 0; pair < 40; ++pair) {
    const Vec3 source = at(random.uniform(-1, 6), random.uniform(-5, -0.5f));
    const Vec3 ear = at(random.uniform(-1, 6), random.uniform(0.5f, 5));
    CAPTURE(pair);
    const float open_db = world.loss_db(source, ear);
    float last_db = open_db;
    for (int step = 1; step <= 10; ++step) {
      world.move(door, mix(open, shut, static_cast<float>(step) / 10));
      const float loss_db = world.loss_db(source, ear);
      CHECK(loss_db > open_db - 0.5f);
      last_db = loss_db;
    }
    CHECK(last_db > open_db + 2);
    world.move(door, open);
    CHECK(world.loss_db(source, ear) == open_db);
  }
}

TEST_CASE("Walls that come and go leave the same passages as if they had always been so") {
  const auto put_up = [](SoundWorld& world, std::uint64_t seed) {
    Random random(seed);
    const Vec3 corner{random.uniform(-6, 3), 0, random.uniform(-6, 3)};
    return world.box(corner, corner + (seed % 2 == 0 ? Vec3(5, 3, 0.1f) : Vec3(0.1f, 3, 5)));
  };
  SoundWorld changing;
  std::vector<EntityId> walls;
  for (std::uint64_t round = 0; round < 12; ++round) {
    walls.push_back(put_up(changing, round));
    const std::uint64_t oldest = round < 5 ? 0 : round - 4;
    if (oldest > 0) changing.remove(walls[oldest - 1]);
    SoundWorld fresh;
    for (std::uint64_t seed = oldest; seed <= round; ++seed) put_up(fresh, seed);
    Random random(round);
    for (int pair = 0; pair < 10; ++pair) {
      const Vec3 source = at(random.uniform(-7, 7), -7);
      const Vec3 ear = at(random.uniform(-7, 7), random.uniform(0, 7));
      REQUIRE(changing.loss_db(source, ear) == fresh.loss_db(source, ear));
    }
  }
}

TEST_CASE("Sound winds along a corridor, and takes the time for it") {
  SoundWorld world;
  world.wall(-2, -10, 1);
  world.wall(0, -1, 10);
  world.wall(2, -10, 1);
  const Way way = world.passage(at(0, -4), at(0, 4)).open;
  const float shortest_m = 2 * std::hypot(1.0f, 2.0f) + 2 * std::hypot(2.0f, 2.0f);
  CHECK(std::abs(8 + way.detour_m - shortest_m) < 0.3f);
  CHECK(degrees_between(way.direction, {1, 0, -2}) < 5);
}

TEST_CASE("Sound climbs a stairwell, and else has to go through the floor") {
  SoundWorld world(10);
  world.room({10, 9, 10});
  for (const float y : {2.8f, 5.8f}) world.box({-5, y, -5}, {3, y + 0.2f, 5});
  const Vec3 source{0, 1.6f, 0};
  const Vec3 ear{0, 4.6f, 0};
  CHECK(world.loss_db(source, ear) < 25);
  CHECK(world.passage(source, ear).open.direction.x() > 0.7f);

  world.box({3, 2.8f, -5}, {5, 3, 5});
  CHECK(std::abs(world.loss_db(source, ear) - 33) < 2);
}

TEST_CASE("A bare hall echoes longer than a room, a draped room less, and a field not at all") {
  const auto room_of = [](const Vec3& size, Stuff stuff) {
    SoundWorld world(60);
    if (size.y() > 0) world.room(size, stuff);
    world.step();
    return room_at(at(0.5f, 0.3f), world.soundscape().barriers());
  };
  const RoomEcho room = room_of({5, 2.5f, 4}, Stuff::plaster);
  CHECK(std::abs(room.decay_s - 0.55f) < 0.2f);  // Sabine's formula gives about 0.6 s.
  CHECK(room_of({30, 10, 20}, Stuff::brick).decay_s > 3 * room.decay_s);
  CHECK(room_of({5, 2.5f, 4}, Stuff::cloth).decay_s < room.decay_s / 2);
  CHECK(room_of(Vec3::Zero(), Stuff::plaster).echo < room.echo / 1000);
}

}  // namespace
}  // namespace umwelt
