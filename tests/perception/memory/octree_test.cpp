#include "perception/memory/octree.hpp"

#include "core/random.hpp"
#include "core/shape.hpp"
#include "tests/perception/memory/watcher.hpp"
#include "tests/support/catch.hpp"

namespace umwelt::test {

TEST_CASE("Space is free before a wall, occupied at it and unknown behind it") {
  const Vec3 origin = GENERATE(Vec3(0, 0, 0), Vec3(-812, 35, 407));
  Watcher she;
  const SurfaceId wall = she.add_box({6, 4, 0.5f}, origin + Vec3(0, 0, -3.25f));
  she.glance(origin, origin + forward());
  const auto at = [&](float z) { return she.map.at(origin + Vec3(0.05f, 0.05f, z)); };
  CHECK(at(-0.55f) == Occupancy::free);
  CHECK(at(-2.95f) == Occupancy::free);
  CHECK(at(-3.05f) == Occupancy::occupied);
  CHECK(at(-3.15f) == Occupancy::unknown);
  CHECK(at(-5) == Occupancy::unknown);
  CHECK(at(0.5f) == Occupancy::unknown);
  CHECK(she.map.label_at(origin + Vec3(0.05f, 0.05f, -3.05f)) == entity_of(wall));
  CHECK(she.map.label_at(origin + Vec3(0.05f, 0.05f, -2.95f)) == EntityId::none);
}

TEST_CASE("Open sky is free as far as the eye and the map reach") {
  Watcher she;
  EyeCamera eye = eye_at(Vec3::Zero(), forward());
  eye.range_m = 4;
  she.map.fuse(she.look(eye), {});
  CHECK(she.map.at({0, 0, -3.8f}) == Occupancy::free);
  CHECK(she.map.at({0, 0, -4.2f}) == Occupancy::unknown);
  she.glance(Vec3::Zero(), forward());
  CHECK(she.map.at({0, 0, 0.2f - Octree::reach_m}) == Occupancy::free);
  CHECK(she.map.at({0, 0, -1 - Octree::reach_m}) == Occupancy::unknown);
}

TEST_CASE("A floor lies in cell -1, and stays there when seen at a grazing angle") {
  Watcher she;
  she.add_floor();
  she.glance({0, 1.6f, 0}, {0, 0, -0.5f});
  const Box patch(Vec3(-0.95f, -0.05f, -0.95f), Vec3(0.95f, 0.15f, -0.05f));
  const std::vector<Vec3> seen = she.occupied_in(patch);
  REQUIRE(seen.size() == 200);
  Random random(1);
  for (int i = 0; i < 40; ++i) {
    she.glance(
        heading(random.uniform(-pi, pi)) * random.uniform(3, 9) + up() * random.uniform(0.1f, 1.6f),
        Vec3::Zero());
  }
  CHECK(she.occupied_in(patch) == seen);
  int free_underground = 0;
  for (int x = -100; x < 100; ++x) {
    for (int z = -100; z < 100; ++z)
      free_underground += she.map.column(x, z, -32).free != 0 ? 1 : 0;
  }
  CHECK(free_underground == 0);
}

TEST_CASE("Rays that slip past thin legs, poles and screens do not erase them") {
  Watcher she;
  she.add_floor();
  Mesh table = box_mesh({1.2f, 0.02f, 0.7f});
  for (const Vec3& foot : {Vec3(0.55f, 0, 0.3f), Vec3(-0.55f, 0, 0.3f), Vec3(0.55f, 0, -0.3f),
                           Vec3(-0.55f, 0, -0.3f)}) {
    append(table, capsule_mesh(foot, 0.012f, foot - up() * 0.73f, 0.012f));
  }
  she.add(table, {{0, 0.73f, 0}, about_y(0.3f)});
  she.add(cylinder_mesh(0.01f, 2), {{1.23f, 1, 0.84f}});
  she.add_box({1.5f, 1.8f, 0.01f}, {-1.3f, 0.9f, -0.9f}, 37);

  const Box region(Vec3(-2.2f, 0.15f, -2), Vec3(2, 2, 2));
  Random random(2);
  std::vector<Vec3> before;
  for (int i = 0; i < 120; ++i) {
    const Vec3 from = heading(random.uniform(-pi, pi)) * random.uniform(1.8f, i < 30 ? 2.2f : 8) +
                      up() * random.uniform(0.6f, 1.8f);
    she.glance(from, random.normal_vector() * 0.5f);
    if (i % 10 != 9) continue;
    REQUIRE(std::ranges::all_of(
        before, [&](const Vec3& p) { return she.map.at(p) == Occupancy::occupied; }));
    before = she.occupied_in(region);
  }
  CHECK(she.occupied_in({Vec3(1.23f, 0.15f, 0.84f), Vec3(1.23f, 1.95f, 0.84f)}).size() == 19);
}

TEST_CASE("A box removed against open sky clears when looked at, and stays when not") {
  const float size_m = GENERATE(0.25f, 0.5f, 1.5f);
  const float distance_m = GENERATE(2.0f, 4.0f);
  const bool told_of_it = GENERATE(false, true);
  CAPTURE(size_m, distance_m, told_of_it);
  Watcher she;
  const Vec3 eye(0, 1.6f, 0);
  const Vec3 place(0.13f, 1.52f, -distance_m);
  const SurfaceId box = she.add_box(Vec3::Constant(size_m), place, 20);
  if (told_of_it) {
    she.map.add_surface(she.meshes[0], she.pose(box), entity_of(box));
  } else {
    she.glance(eye, place);
  }
  const std::vector<Vec3> remembered = she.occupied_in(round(place, size_m));
  REQUIRE(remembered.size() >= 6);

  she.remove(box);
  she.glance(eye, eye - forward());
  CHECK(she.occupied_in(round(place, size_m)) == remembered);
  she.glance(eye, place);
  CHECK(she.occupied_in(round(place, size_m)).empty());
  CHECK(she.map.at(place) == Occupancy::free);
}

TEST_CASE("A box that is moved leaves no ghost, and takes none of the floor with it") {
  const Vec3 shift = GENERATE(Vec3(1, 0, 0), Vec3(0, 0, -1));
  Watcher she;
  she.add_floor();
  const Vec3 place(0, 0.3f, -2);
  const SurfaceId box = she.add_box({0.6f, 0.6f, 0.6f}, place, 10);
  she.glance({0, 1.6f, 0}, place);
  const std::vector<Vec3> floor = she.occupied_in({Vec3(-1, -0.05f, -3), Vec3(1, -0.05f, -1)});
  she.pose(box).position += shift;
  she.glance({0.2f, 1.6f, 0.3f}, place);

  CHECK(she.occupied_in({Vec3(-0.45f, 0.05f, -2.45f), Vec3(0.45f, 1, -1.5f)}).empty());
  CHECK(she.occupied_in(round(place + shift + up() * 0.1f, 0.39f)).size() > 30);
  CHECK(std::ranges::all_of(floor,
                            [&](const Vec3& p) { return she.map.at(p) == Occupancy::occupied; }));
}

TEST_CASE("A door that was only known of is found to be gone") {
  Watcher she;
  she.add_floor();
  she.add_box({3, 2.5f, 0.1f}, {-2, 1.25f, -3});
  she.add_box({3, 2.5f, 0.1f}, {2, 1.25f, -3});
  she.map.add_surface(box_mesh({1, 2.1f, 0.04f}), {{0, 1.05f, -3}}, EntityId{99});
  const Box doorway(Vec3(-0.45f, 0.05f, -3.2f), Vec3(0.45f, 2.2f, -2.8f));
  REQUIRE(she.occupied_in(doorway).size() > 400);
  she.glance({0, 1.6f, 0}, {0, 1, -3});
  CHECK(she.occupied_in(doorway).empty());
}

TEST_CASE("A pole too thin to see well clears on a close look") {
  Watcher she;
  const Vec3 place(0.03f, 0, -2);
  const SurfaceId pole = she.add(cylinder_mesh(0.015f, 1), {place});
  she.glance(Vec3::Zero(), forward());
  REQUIRE(she.occupied_in(round(place, 0.6f)).size() >= 9);
  she.remove(pole);
  she.map.fuse(she.look(eye_at(Vec3::Zero(), place + up() * 0.3f, 64, 64, 16)), {});
  she.glance(Vec3::Zero(), forward());
  CHECK(she.occupied_in(round(place, 0.6f)).empty());
}

TEST_CASE("A watched doorway stays open while someone walks through it") {
  Watcher she;
  she.add_floor();
  she.add_box({3, 2.5f, 0.1f}, {-2, 1.25f, -3});
  she.add_box({3, 2.5f, 0.1f}, {2, 1.25f, -3});
  const SurfaceId walker = she.add(capsule_mesh({0, 0.25f, 0}, 0.25f, {0, 1.5f, 0}, 0.25f));
  she.drawables.back().id = surface_id(entity_of(walker), 7);
  she.transient = {entity_of(walker)};
  for (int step = 0; step < 30; ++step) {
    she.drawables.back().world_from_mesh.position.z() = -1.5f - 0.1f * static_cast<float>(step);
    she.glance({0, 1.6f, 0}, {0, 1, -3});
    REQUIRE(she.occupied_in({Vec3(-0.35f, 0.05f, -5), Vec3(0.35f, 2, -1)}).empty());
  }
  CHECK(she.map.at({0, 1, -3}) == Occupancy::free);
  CHECK(she.map.at({0, 1, -4.4f}) == Occupancy::unknown);  // Where the walker now stands.
}

TEST_CASE("A known box fills the cells of its faces and no others") {
  Watcher she;
  she.map.add_surface(box_mesh({1, 0.6f, 0.4f}), {{0.5f, 0.3f, -0.2f}}, EntityId{4});
  CHECK(she.occupied_in(round(Vec3::Zero(), 1.5f)).size() == 10 * 6 * 4 - 8 * 4 * 2);
  CHECK(she.map.label_at({0.55f, 0.55f, -0.15f}) == EntityId{4});
  CHECK(she.map.at({0.55f, 0.65f, -0.15f}) == Occupancy::unknown);
}

TEST_CASE("What is remembered of a cluttered room is true, and columns agree with cells") {
  const float cell_m = GENERATE(0.1f, 0.05f);
  Random random(3);
  Watcher she;
  she.map = Octree({.cell_m = cell_m});
  she.add_floor();
  std::vector<Box> boxes;
  Mesh surfaces = she.meshes[0];
  for (Vec3& position : surfaces.positions) position.y() -= 0.1f;
  for (int i = 0; i < 12; ++i) {
    const Vec3 size{random.uniform(0.3f, 1), random.uniform(0.3f, 1.4f), random.uniform(0.3f, 1)};
    const Vec3 at{random.uniform(-2, 2), size.y() / 2, random.uniform(-2, 2)};
    Mesh mesh = box_mesh(size);
    for (Vec3& position : mesh.positions) position += at;
    she.add(mesh);
    append(surfaces, mesh);
    boxes.emplace_back(at - size / 2 + Vec3::Constant(cell_m),
                       at + size / 2 - Vec3::Constant(cell_m));
  }
  for (int i = 0; i < 12; ++i)
    she.glance(heading(static_cast<float>(i)) * 3 + up() * 1.6f, Vec3::Zero());

  const Shape truth(surfaces);
  const Octree copy = she.map;
  std::array<int, 3> seen{};
  int wrong = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const auto x = static_cast<int>(random.uniform(-2.5f, 2.5f) / cell_m);
    const auto z = static_cast<int>(random.uniform(-2.5f, 2.5f) / cell_m);
    const int lowest = trial % 9 - 8;
    const Octree::Column column = copy.column(x, z, lowest);
    for (unsigned bit = 0; bit < 32; ++bit) {
      const Vec3 middle =
          (Vec3(x, lowest + static_cast<int>(bit), z) + Vec3::Constant(0.5f)) * cell_m;
      const Occupancy state = she.map.at(middle);
      ++seen[static_cast<std::size_t>(state)];
      const bool occupied = (column.occupied >> bit & 1U) != 0;
      const bool free = (column.free >> bit & 1U) != 0;
      const bool buried =
          std::ranges::any_of(boxes, [&](const Box& box) { return box.contains(middle); });
      if (occupied != (state == Occupancy::occupied) || free != (state == Occupancy::free) ||
          (occupied && !truth.nearest(middle, cell_m)) || (free && buried)) {
        ++wrong;
      }
    }
  }
  CHECK(wrong == 0);
  CHECK(std::ranges::min(seen) > 500);
}

TEST_CASE("Looking round the same room again takes no more memory") {
  Watcher she;
  she.add(box_mesh({6, 2.7f, 7}), {{0, 1.35f, 0}});
  const auto look_round = [&] {
    for (int i = 0; i < 12; ++i) she.glance({0, 1.6f, 0}, heading(static_cast<float>(i)));
    return she.map.bytes();
  };
  const std::size_t bytes = look_round();
  CHECK(bytes < 1'000'000);
  CHECK(look_round() == bytes);
}

}  // namespace umwelt::test
