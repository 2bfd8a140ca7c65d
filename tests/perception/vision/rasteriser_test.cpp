#include <set>
#include <utility>

#include "assets/model_file.hpp"
#include "core/random.hpp"
#include "tests/perception/stage.hpp"
#include "tests/support/catch.hpp"

namespace umwelt::test {
namespace {

Quat any_rotation(Random& random) { return from_rotation_vector(random.normal_vector() * 2); }

/// Solids and open sheets of many sizes, some through one another, on a floor.
void add_clutter(Stage& stage, Random& random) {
  stage.add_floor();
  for (int i = 0; i < 60; ++i) {
    const float size = random.uniform(0.05f, 1.5f);
    Mesh mesh = i % 3 == 0 ? box_mesh({size, 2 * size, 0.1f}) : sphere_mesh(size / 2);
    if (i % 5 == 0) mesh.triangles.resize(mesh.triangles.size() / 2);
    stage.add(mesh, {Vec3{random.uniform(-5, 5), random.uniform(0, 2), random.uniform(-5, 5)},
                     any_rotation(random)});
  }
}

EyeCamera any_eye(Random& random) {
  const Vec3 from{random.uniform(-4, 4), random.uniform(0.02f, 2), random.uniform(-4, 4)};
  const auto width = static_cast<int>(random.uniform(1, 150));
  const auto height = static_cast<int>(random.uniform(1, 110));
  return eye_at(from, from + random.normal_vector(), width, height, random.uniform(10, 130));
}

bool same(const View& a, const View& b) { return a.ids == b.ids && a.depth_m == b.depth_m; }

}  // namespace

TEST_CASE("A wall's depths unproject to a plane, from an image that is not square") {
  Stage stage;
  const SurfaceId wall = stage.add_box({60, 60, 0.2f}, {0, 0, -3.1f});
  const View view = stage.look(eye_at({0, 1.6f, 0}, {0.6f, 1.2f, -3}, 101, 57, 90));
  REQUIRE(pixels_of(view, wall) == 101 * 57);
  float worst_m = 0;
  for (int pixel = 0; pixel < 101 * 57; ++pixel) {
    const Vec3 point = view.camera.world_from_eye *
                       Vec3(view.camera.ray(pixel % 101, pixel / 101) * view.depth_m[pixel]);
    worst_m = std::max(worst_m, std::abs(point.z() + 3));
  }
  CHECK(worst_m < 1e-4f);
}

TEST_CASE("Row 0 is the top, column 0 the left, and empty pixels are infinitely deep") {
  Stage stage;
  const SurfaceId box = stage.add_box({10, 10, 1}, {-5, 5, -2.5f});
  const View view = stage.look(eye_at(Vec3::Zero(), forward(), 2, 2, 60));
  CHECK(view.ids == std::vector<SurfaceId>{box, 0, 0, 0});
  CHECK(view.depth_m[0] == Approx(2));
  CHECK(std::isinf(view.depth_m[3]));
}

TEST_CASE("Where two things meet there is no third id and no gap") {
  Stage stage;
  stage.add_box({20, 20, 1}, {-10, 0, -3});
  stage.add_box({20, 20, 1}, {10, 0, -3});
  stage.drawables[1].id = surface_id(EntityId{9}, 200);
  const View view =
      stage.look(eye_at(Vec3::Zero(), forward(), 129, 97));  // A column is on the seam.
  CHECK(std::set(view.ids.begin(), view.ids.end()) ==
        std::set<SurfaceId>{1, stage.drawables[1].id});
}

TEST_CASE("As a screen slides across a target, its pixels fall steadily to none") {
  Stage stage;
  const SurfaceId target = stage.add(sphere_mesh(0.5f), {{0, 0, -3}});
  const SurfaceId screen = stage.add_box({2, 2, 0.02f}, Vec3::Zero());
  std::vector<std::ptrdiff_t> counts;
  for (int step = 0; step <= 80; ++step) {
    stage.pose(screen).position = {-1.5f + 0.0125f * static_cast<float>(step), 0, -2};
    counts.push_back(pixels_of(stage.look(eye_at(Vec3::Zero(), forward())), target));
  }
  CHECK(counts.front() > 150);
  CHECK(counts.back() == 0);
  CHECK(std::ranges::is_sorted(counts, std::greater()));
  CHECK(std::set(counts.begin(), counts.end()).size() > 12);
}

TEST_CASE("Nothing is seen nearer than the near plane or beyond the range") {
  Stage stage;
  const SurfaceId wall = stage.add_box({100, 100, 0.01f}, Vec3::Zero());
  const auto pixels_at = [&](float depth_m) {
    stage.pose(wall).position.z() = -depth_m;
    return pixels_of(stage.look(eye_at(Vec3::Zero(), forward(), 16, 16)), wall);
  };
  CHECK(pixels_at(0.02f) == 0);
  CHECK(pixels_at(0.04f) == 256);
  CHECK(pixels_at(19.9f) == 256);
  CHECK(pixels_at(20.1f) == 0);
}

TEST_CASE("No ray gets into a closed surface, or out of one") {
  Random random(1);
  for (const Mesh& shell : {box_mesh({1, 1, 1}), sphere_mesh(0.5f), cylinder_mesh(0.5f, 1)}) {
    Stage stage;
    const SurfaceId outer = stage.add(shell);
    Mesh lining = shell;
    for (Vec3& position : lining.positions) position *= 0.99f;
    const SurfaceId inner = stage.add(lining);
    for (int trial = 0; trial < 150; ++trial) {
      // With odd sizes, the middle ray is aimed right at a vertex.
      const Vec3 aim = shell.positions[random.next() % shell.positions.size()];
      const Vec3 outside = random.normal_vector().normalized() * random.uniform(1, 6);
      REQUIRE(pixels_of(stage.look(eye_at(outside, aim, 65, 49, random.uniform(5, 110))), inner) ==
              0);
      const View within = stage.look(eye_at(outside / 20, aim, 65, 49));
      REQUIRE(pixels_of(within, outer) + pixels_of(within, 0) == 0);
    }
  }
}

TEST_CASE("No ray gets out of a room, however large it is and however near its walls are") {
  Random random(6);
  for (int trial = 0; trial < 400; ++trial) {
    const float size_m = std::pow(10.0f, random.uniform(-0.3f, 2.3f));
    Stage stage;
    const Transform pose{random.normal_vector() * 30,
                         trial % 4 == 0 ? Quat::Identity() : any_rotation(random)};
    const SurfaceId room = stage.add(box_mesh(Vec3::Constant(size_m)), pose);
    const Vec3 place = (random.normal_vector() * size_m / 2)
                           .cwiseMin(size_m / 2 - 0.15f)
                           .cwiseMax(0.15f - size_m / 2);
    const Vec3 corner = stage.meshes[0].positions[trial % 8];
    EyeCamera eye = eye_at(pose * place, pose * corner, 65, 49, random.uniform(2, 130));
    eye.range_m = 1000;
    REQUIRE(pixels_of(stage.look(eye), room) == 65 * 49);
  }
}

TEST_CASE("Only a closed mesh that faces outward counts as solid; any other blocks from behind") {
  Mesh inside_out = box_mesh({1, 1, 1});
  for (Triangle& triangle : inside_out.triangles) std::swap(triangle[0], triangle[1]);
  Mesh mixed = sphere_mesh(2);
  append(mixed, inside_out);
  const Mesh sheet{{{-9, -9, 0}, {9, -9, 0}, {0, 9, 0}}, {{0, 1, 2}}};
  CHECK(ClusteredMesh(mesh_of(box_model({1, 2, 3}))).solid());
  CHECK(ClusteredMesh(capsule_mesh({0, 0, 0}, 0.1f, {1, 1, 0}, 0.05f)).solid());
  CHECK_FALSE(ClusteredMesh(inside_out).solid());
  CHECK_FALSE(ClusteredMesh(mixed).solid());

  Stage stage;
  stage.add(Mesh{});
  const SurfaceId id = stage.add(sheet);
  CHECK(pixels_of(stage.look(eye_at({0, 0, 1}, Vec3::Zero(), 8, 8)), id) == 64);
  CHECK(pixels_of(stage.look(eye_at({0, 0, -1}, Vec3::Zero(), 8, 8)), id) == 64);
}

TEST_CASE("A view depends on neither the order of things nor those that it does not show") {
  Random random(2);
  Stage stage;
  add_clutter(stage, random);
  stage.add_floor();  // A second, at the very same depths.
  const std::vector<Drawable> everything = stage.drawables;
  for (int trial = 0; trial < 200; ++trial) {
    const EyeCamera eye = any_eye(random);
    stage.drawables = everything;
    const View full = stage.look(eye);
    std::erase_if(stage.drawables, [&](const Drawable& d) { return pixels_of(full, d.id) == 0; });
    std::ranges::reverse(stage.drawables);
    REQUIRE(same(stage.look(eye), full));
  }
}

TEST_CASE("Culling changes nothing: a view is the nearest of each thing drawn alone") {
  Random random(3);
  Stage stage;
  add_clutter(stage, random);
  const std::vector<Drawable> everything = stage.drawables;
  for (int trial = 0; trial < 30; ++trial) {
    const EyeCamera eye = any_eye(random);
    stage.drawables.clear();
    View merged = stage.look(eye);
    for (const Drawable& drawable : everything) {
      stage.drawables = {drawable};
      const View alone = stage.look(eye);
      for (std::size_t i = 0; i < alone.ids.size(); ++i) {
        if (alone.ids[i] == 0 || alone.depth_m[i] > merged.depth_m[i]) continue;
        merged.ids[i] = alone.ids[i];
        merged.depth_m[i] = alone.depth_m[i];
      }
    }
    stage.drawables = everything;
    REQUIRE(same(stage.look(eye), merged));
  }
}

TEST_CASE("Nor does it matter how a mesh falls into clusters") {
  Random random(7);
  Stage stage;
  add_clutter(stage, random);
  Mesh whole;
  for (const Drawable& drawable : stage.drawables) {
    Mesh mesh = stage.meshes[drawable.id - 1];
    for (Vec3& position : mesh.positions) position = drawable.world_from_mesh * position;
    append(whole, mesh);
  }
  Stage merged;
  merged.add(whole);
  Stage dealt;  // Like cards, into meshes whose clusters are scattered all over.
  for (std::size_t first = 0; first < 23; ++first) {
    Mesh hand{whole.positions, {}};
    for (std::size_t i = first; i < whole.triangles.size(); i += 23)
      hand.triangles.push_back(whole.triangles[i]);
    dealt.add(hand);
    dealt.drawables.back().id = 1;
  }
  for (int trial = 0; trial < 200; ++trial) {
    const EyeCamera eye = any_eye(random);
    REQUIRE(same(merged.look(eye), dealt.look(eye)));
  }
}

TEST_CASE("A rough mesh stands in only far off, where it covers about as many pixels") {
  constexpr float radius_m = 0.08f;
  const Vec3 half(0, 0.2f, 0);
  const Mesh limb = capsule_mesh(-half, radius_m, half, radius_m);
  const ClusteredMesh both(limb, rough_capsule_mesh(-half, radius_m, half, radius_m),
                           rough_capsule_error * radius_m);
  Stage exact;
  const SurfaceId id = exact.add(limb);
  Stage cheap;
  cheap.rasteriser = Rasteriser(0.4f);
  cheap.drawables.push_back({&both, {}, id});
  Random random(9);
  double exact_px = 0;
  double cheap_px = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const Vec3 way = random.normal_vector().normalized();
    const EyeCamera near = eye_at(way * 2, random.normal_vector() * 0.1f);
    REQUIRE(same(exact.look(near), cheap.look(near)));
    const EyeCamera far = eye_at(way * 4, random.normal_vector() * 0.1f);
    exact_px += static_cast<double>(pixels_of(exact.look(far), id));
    cheap_px += static_cast<double>(pixels_of(cheap.look(far), id));
  }
  CHECK(cheap_px != exact_px);
  CHECK(cheap_px == Approx(exact_px).epsilon(0.1));
}

TEST_CASE("Every instruction set draws the same bits") {
  Random random(4);
  Stage stage;
  add_clutter(stage, random);
  std::vector<View> expected(100);
  for (View& view : expected) view = stage.look(any_eye(random));

  const int targets = on_each_instruction_set([&] {
    CHECK(std::ranges::all_of(
        expected, [&](const View& view) { return same(stage.look(view.camera), view); }));
  });
  CHECK(targets >= 2);
}

}  // namespace umwelt::test
