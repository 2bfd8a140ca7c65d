#include "core/random.hpp"
#include "perception/percepts.hpp"
#include "tests/perception/memory/watcher.hpp"
#include "tests/support/catch.hpp"

namespace umwelt::test {

TEST_CASE("A thing that grows or shrinks is corrected when she looks, and only then") {
  const auto [before_m, after_m] = GENERATE(table<float, float>({{1.0f, 0.4f}, {0.4f, 1.0f}}));
  Watcher she;
  she.add_floor();
  const Vec3 eye(0, 1.6f, 0), place(0, 0, -2.5f);
  const auto top_m = [&] {
    float top = 0;
    for (const Vec3& cell : she.occupied_in(round(place, 1.5f))) top = std::max(top, cell.y());
    return top + 0.05f;
  };
  const SurfaceId box = she.add_box(Vec3::Constant(before_m), place + up() * before_m / 2);
  she.glance(eye, place);
  REQUIRE(top_m() == Approx(before_m));

  she.remove(box);
  she.add_box(Vec3::Constant(after_m), place + up() * after_m / 2);
  she.drawables.back().id = box;
  she.glance(eye, -place);
  CHECK(top_m() == Approx(before_m));
  she.glance(eye, place);
  CHECK(top_m() == Approx(after_m));
}

TEST_CASE("Of many things on a floor, just those taken away are cleared") {
  Random random(GENERATE(1, 2, 3, 4, 5, 6));
  Watcher she;
  she.add_floor();
  std::vector<SurfaceId> things;
  for (int i = 0; i < 9; ++i) {
    const float size_m = random.uniform(0.25f, 0.5f);
    const Vec3 at =
        CellIndex(i % 3 - 1, 0, i / 3 - 1).cast<float>() * 1.1f + up() * (size_m / 2 + 0.1f);
    things.push_back(
        she.add(i % 2 == 0 ? box_mesh(Vec3::Constant(size_m)) : sphere_mesh(size_m / 2),
                {at, about_y(random.uniform(0, pi))}));
  }
  const auto walk_round = [&] {
    for (int i = 0; i < 8; ++i)
      she.glance(heading(random.uniform(-pi, pi)) * 2.5f + up() * 1.6f, Vec3::Zero());
  };
  const auto cells_of = [&](SurfaceId id) {
    return std::ranges::count(she.map.occupied_cubes(), entity_of(id), &Octree::Cube::label);
  };
  walk_round();
  std::vector<std::ptrdiff_t> before;
  for (std::size_t i = 0; i < things.size(); ++i) {
    before.push_back(cells_of(things[i]));
    if (i % 3 != 1) she.remove(things[i]);
  }
  REQUIRE(std::ranges::min(before) > 5);
  walk_round();
  for (std::size_t i = 0; i < things.size(); ++i) {
    CAPTURE(i);
    if (i % 3 != 1) CHECK(cells_of(things[i]) == 0);
    if (i % 3 == 1) CHECK(cells_of(things[i]) >= before[i]);
  }
}

TEST_CASE("Glass that was bumped into stays while she looks through it, but not for ever") {
  Watcher she;
  she.add_floor();
  const Vec3 eye(0, 1.6f, 0), glass(0.05f, 1.05f, -0.55f);
  she.glance(eye, glass);
  REQUIRE(she.map.at(glass) == Occupancy::free);
  she.map.mark(glass, EntityId{7});
  she.map.mark({0.05f, -0.05f, -0.85f}, EntityId::none);  // The floor, which she has seen.
  for (int second = 0; second < Octree::bump_lasts_s; second += 10) {
    she.map.age_to(ticks_in(second));
    she.glance(eye, glass);
    REQUIRE(she.map.label_at(glass) == EntityId{7});
  }
  she.map.age_to(ticks_in(Octree::bump_lasts_s + 1));
  CHECK(she.map.at(glass) == Occupancy::occupied);
  she.glance(eye, glass);
  CHECK(she.map.at(glass) == Occupancy::free);
  CHECK(she.map.label_at({0.05f, -0.05f, -0.85f}) == EntityId{1});
}

TEST_CASE("A wall that is known to be glass is not disproved by seeing through it") {
  Watcher she;
  she.map.add_glass(box_mesh({3, 2, 0.02f}), {{0, 0, -2.05f}}, EntityId{5});
  she.glance(Vec3::Zero(), forward());
  CHECK(she.map.label_at({0.05f, 0.05f, -2.05f}) == EntityId{5});
  CHECK(she.map.at({0.05f, 0.05f, -3}) == Occupancy::free);
}

TEST_CASE("Her own body frees the space before it, and marks no obstacle") {
  Watcher she;
  const SurfaceId arm = she.add_box({2, 0.3f, 0.1f}, {0, 0, -0.6f});
  View view = she.look(eye_at(Vec3::Zero(), forward()));
  view.viewer = entity_of(arm);
  she.map.fuse(view, {});
  CHECK(she.map.occupied_cubes().empty());
  CHECK(she.map.at({0.05f, 0.05f, -0.35f}) == Occupancy::free);
  CHECK(she.map.at({0.05f, 0.05f, -2}) == Occupancy::unknown);
}

TEST_CASE("In the dark, what shows beyond her range is a hit, and the rest frees only that far") {
  Watcher she;
  const SurfaceId lamp = she.add_box({2, 2, 0.2f}, {0, 0, -6.15f});
  View view = she.look(eye_at(Vec3::Zero(), forward()));
  view.camera.range_m = 2;
  she.map.fuse(view, {});
  CHECK(she.map.label_at({0.05f, 0.05f, -6.05f}) == entity_of(lamp));
  CHECK(she.map.at({0.05f, 0.05f, -5}) == Occupancy::free);
  CHECK(she.map.at({1.05f, 0.05f, -1.85f}) == Occupancy::free);
  CHECK(she.map.at({1.05f, 0.05f, -2.15f}) == Occupancy::unknown);
}

TEST_CASE("A glance's fovea finds a rod that its wide view misses, and its flanks count too") {
  Watcher she;
  const SurfaceId rod = she.add(cylinder_mesh(0.012f, 1), {{0.01f, 0, -5.05f}});
  Glance glance;
  glance.wide = she.look(eye_at(Vec3::Zero(), forward()));
  glance.fovea = she.look(eye_at(Vec3::Zero(), forward(), 64, 64, 16));
  glance.flanks[left] = she.look(eye_at(Vec3::Zero(), {-1, 0, 0}, 15, 40, 35));
  REQUIRE(pixels_of(glance.wide, rod) == 0);
  she.map.fuse(glance, {});
  CHECK(she.map.occupied_cubes().size() == 10);
  CHECK(she.map.at({-3, 0, 0}) == Occupancy::free);
  glance.fovea = {};
  she.map.fuse(glance, {});
  CHECK(she.map.occupied_cubes().size() == 10);
}

TEST_CASE("A bounded memory keeps within its bound, and loses first what was seen longest ago") {
  const std::size_t most_bytes = GENERATE(std::size_t{150'000}, std::size_t{400'000});
  Watcher she;
  she.map = Octree({.most_bytes = most_bytes});
  she.add_box({400, 0.2f, 400}, {0, -0.1f, 0});
  const auto spot = [](int i) { return Vec3(0.05f, -0.05f, 0.05f - 3.0f * static_cast<float>(i)); };
  const auto look_at = [&](int i) { she.glance(spot(i) + Vec3(0, 1.6f, 1), spot(i)); };
  constexpr int steps = 60;
  for (int i = 0; i < steps; ++i) {
    she.map.age_to(ticks_in(i));
    look_at(i);
    look_at(0);  // As if she kept going home.
    REQUIRE(she.map.bytes() <= most_bytes);
  }
  std::vector<bool> known;
  for (int i = 4; i < steps; ++i) known.push_back(she.map.at(spot(i)) == Occupancy::occupied);
  CHECK_FALSE(known.front());
  CHECK(known.back());
  CHECK(std::ranges::is_sorted(known));
  CHECK(she.map.label_at(spot(0)) == EntityId{1});
}

TEST_CASE("A bound too small for one view keeps what is nearest") {
  Watcher she;
  she.map = Octree({.most_bytes = 20'000});
  she.add_floor();
  she.glance({0, 1.6f, 0}, {0, 0, -2});
  CHECK(she.map.bytes() <= 20'000);
  CHECK(she.map.at({0, -0.05f, -0.7f}) == Occupancy::occupied);
  she.map = Octree({.most_bytes = 0});
  she.glance({0, 1.6f, 0}, {0, 0, -2});
  CHECK(she.map.free_cubes().empty());
}

TEST_CASE("With forgetting, places fade unless they are seen again") {
  const bool forgets = GENERATE(false, true);
  Watcher she;
  she.map = Octree({.forget_after_s = forgets ? std::optional(10.0f) : std::nullopt});
  she.add(box_mesh({8, 2.7f, 8}), {{0, 1.35f, 0}});
  const Vec3 eye(0, 1.6f, 0), north(0.05f, 1.5f, -4.05f), south(0.05f, 1.5f, 4.05f);
  she.glance(eye, north);
  for (int second = 0; second <= 11; ++second) {
    she.map.age_to(ticks_in(second));
    she.glance(eye, south);
    if (second < 10) REQUIRE(she.map.at(north) == Occupancy::occupied);
  }
  CHECK((she.map.at(north) == Occupancy::unknown) == forgets);
  CHECK((she.map.at(mix(eye, north, 0.7f)) == Occupancy::unknown) == forgets);
  she.map.age_to(ticks_in(20));
  CHECK(she.map.at(south) == Occupancy::occupied);
  CHECK(she.map.at(mix(eye, south, 0.5f)) == Occupancy::free);
  she.map.age_to(ticks_in(22));
  CHECK((she.map.bytes() < 2000) == forgets);
}

}  // namespace umwelt::test
