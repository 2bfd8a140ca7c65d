#include <random>
#include <thread>

#include "assets/primitives.hpp"
#include "body/figure/looks.hpp"
#include "body/figure/skin_cache.hpp"
#include "render/gl/mesh_pool.hpp"
#include "render/patches.hpp"
#include "render/workshop.hpp"
#include "tests/render/studio.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

/// Rolling ground, a metre square for each ten cells.
Model hills(int cells) {
  ModelPart part{.material = {.casts_shadow = false}};
  const auto index = [&](int x, int z) { return static_cast<std::uint32_t>(z * (cells + 1) + x); };
  for (int z = 0; z <= cells; ++z) {
    for (int x = 0; x <= cells; ++x) {
      const Vec2 at = Eigen::Vector2i(x - cells / 2, z - cells / 2).cast<float>() / 10;
      part.mesh.positions.emplace_back(at.x(), 0.2f * (std::sin(at.x()) + std::sin(at.y())),
                                       at.y());
      part.normals.push_back(
          Vec3(-0.2f * std::cos(at.x()), 1, -0.2f * std::cos(at.y())).normalized());
      if (x == cells || z == cells) continue;
      part.mesh.triangles.push_back({index(x, z), index(x, z + 1), index(x + 1, z)});
      part.mesh.triangles.push_back({index(x + 1, z), index(x, z + 1), index(x + 1, z + 1)});
    }
  }
  return {{part}};
}

/// While it lasts, no skin has been kept.
class ScratchCache {
 public:
  ScratchCache() {
    if (const char* folder = std::getenv(variable)) usual_ = folder;
    setenv(variable, folder_.c_str(), 1);
  }
  ~ScratchCache() {
    setenv(variable, usual_.c_str(), 1);
    std::filesystem::remove_all(folder_);
  }

 private:
  static constexpr const char* variable = "XDG_CACHE_HOME";
  std::filesystem::path folder_ = std::filesystem::temp_directory_path() /
                                  ("umwelt-cache-" + std::to_string(std::random_device()()));
  std::string usual_;
};

DrawingCost steady_cost(Studio& studio, const Viewpoint& viewpoint, int size = 64) {
  studio.shoot(viewpoint, size);  // With the scenery's shadows.
  studio.shoot(viewpoint, size);
  return studio.renderer.cost();
}

}  // namespace

TEST_CASE("Both eyes take the calls of one, and get the pictures that each would alone") {
  Studio studio;
  studio.renderer.compile_shaders();
  studio.add(box_model({8, 0.1f, 8}, {.roughness = 1}), {0, -0.05f, 0}, 0, true);
  studio.add(sphere_model(0.2f, {.colour = {1, 0, 0}, .roughness = 0.2f}), {0.6f, 0.2f, 0}, 1);
  studio.add(box_model({1, 1, 0.02f}, {.colour = {0, 0, 1}, .opacity = 0.4f}), {-0.6f, 0.5f, 1});
  // It runs out of both pictures, where each borders on the other.
  studio.add(box_model({9, 0.1f, 0.1f}, {.colour = {0, 1, 0}}), {0, 1.8f, 0});
  studio.add(Appearance{});
  Viewpoint middle = looking({0, 1.2f, 3}, {0, 0.9f, 0});
  middle.reality = GENERATE(Reality::stand_ins, Reality::see_through);
  const std::array<Photo, 2> together = studio.shoot_in_stereo(middle);
  for (const Photo& eye : together)
    CHECK(eye.share_unlike(studio.shoot(eye.viewpoint), 6) < 0.002f);
  CHECK(together[left].share_unlike(together[right], 6) > 0.03f);

  studio.shoot_in_stereo(middle);
  const std::int64_t for_two = studio.renderer.cost().draw_calls;
  CHECK(for_two == steady_cost(studio, middle).draw_calls + 1);  // Each eye's copy to its target.
  CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("A hundred things take as few calls as one, and those out of view send nothing") {
  Studio studio(draft_quality);
  const Viewpoint viewpoint = looking({0, 0, 8}, {0, 0, 0});
  const auto add_box = [&](const Vec3& at, float red) {
    studio.add(box_model(Vec3::Constant(0.3f), {.colour = {red, 0, 1 - red}}), at);
  };
  add_box({0, 3, 0}, 0);
  const DrawingCost one = steady_cost(studio, viewpoint);
  for (int i = 0; i < 100; ++i) add_box({0.1f * static_cast<float>(i), 0, 9}, 0);
  CHECK(steady_cost(studio, viewpoint).triangles == one.triangles);

  const auto place_of = [](int i) -> Vec3 {
    return Eigen::Vector3i(i % 10 - 5, i / 10 - 5, 0).cast<float>() / 2;
  };
  for (int i = 0; i < 100; ++i) add_box(place_of(i), static_cast<float>(i % 2));
  const DrawingCost many = steady_cost(studio, viewpoint);
  CHECK(many.draw_calls == one.draw_calls);
  CHECK(many.triangles == one.triangles + 100 * 12);
  const Photo photo = studio.shoot(viewpoint);
  for (int i = 0; i < 100; ++i) {
    const Vec3 pixel = photo.at(place_of(i));
    CHECK((pixel.x() > pixel.z()) == (i % 2 == 1));
  }
}

TEST_CASE("Things that share a call keep their own contact shadows") {
  Studio studio;
  studio.snapshot.lighting.sun = Vec3::Zero();
  constexpr int count = 16;  // More than can darken one surface.
  const auto place_of = [](int i) -> Vec3 {
    return Eigen::Vector3i(2 * (i % 4) - 3, 0, 2 * (i / 4) - 3).cast<float>();
  };
  for (int i = 0; i < count; ++i) {
    studio.add(box_model({1.4f, 0.1f, 1.4f}, {.roughness = 1}), place_of(i) - 0.05f * up());
    studio.add(sphere_model(0.15f, {}), place_of(i) + 0.15f * up(), 1);
  }
  const Photo photo = studio.shoot(looking({0, 40, 1}, {0, 0, 0}, 12), 400);
  for (int i = 0; i < count; ++i) {
    CHECK(photo.brightness_at(place_of(i) + Vec3(0, 0, 0.19f)) <
          photo.brightness_at(place_of(i) + Vec3(0, 0, 0.6f)) - 8);
    CHECK(photo.brightness_at(place_of(i) + 0.3f * up()) ==
          Approx(photo.brightness_at(place_of(0) + 0.3f * up())).margin(6));
  }
  CHECK(studio.renderer.cost().draw_calls < count / 2);
}

TEST_CASE("A large model is culled in patches and coarsened with distance, with no change to see") {
  Studio studio(draft_quality);
  const Model whole = hills(200);
  const auto all = static_cast<std::int64_t>(whole.parts[0].mesh.triangles.size());
  studio.add(whole, Vec3::Zero());
  CHECK(steady_cost(studio, looking({2.5f, 2, 2.5f}, {2.5f, 0, 2.4f})).triangles <= all / 8);

  const Viewpoint afar = looking({0, 20, 30}, {0, 0, 0});
  CHECK(steady_cost(studio, afar, 200).triangles < all / 4);
  const Photo coarse = studio.shoot(afar);

  // Parts as small as these are left as they are.
  Model strips;
  for (std::size_t first = 0; first < whole.parts[0].mesh.triangles.size(); first += 320) {
    ModelPart& strip = strips.parts.emplace_back(ModelPart{.material = whole.parts[0].material});
    for (const Triangle& triangle : std::span(whole.parts[0].mesh.triangles).subspan(first, 320)) {
      const auto base = static_cast<std::uint32_t>(strip.normals.size());
      strip.mesh.triangles.push_back({base, base + 1, base + 2});
      for (const std::uint32_t corner : triangle) {
        strip.mesh.positions.push_back(whole.parts[0].mesh.positions[corner]);
        strip.normals.push_back(whole.parts[0].normals[corner]);
      }
    }
  }
  studio.snapshot.things.clear();
  studio.add(strips, Vec3::Zero());
  CHECK(steady_cost(studio, afar, 200).triangles > all);
  CHECK(coarse.share_unlike(studio.shoot(afar), 8) < 0.003f);
}

TEST_CASE("Colours that are painted on vertices hold their triangles longer") {
  ModelPart part = hills(40).parts[0];
  const float plain_m = as_one_patch(part).patches[0].levels.at(1).pixel_m;
  for (const Vec3& position : part.mesh.positions) part.colours.emplace_back(position.cwiseAbs());
  CHECK(as_one_patch(part).patches[0].levels.at(1).pixel_m > 2 * plain_m);
}

TEST_CASE("A person is posed and drawn only as finely as she shows") {
  Studio studio(draft_quality);
  studio.add(Appearance{});
  const DrawingCost near = steady_cost(studio, looking({0, 1.5f, -0.4f}, {0, 1.5f, 0}), 200);
  const DrawingCost far = steady_cost(studio, looking({0, 1.5f, -20}, {0, 1.5f, 0}), 200);
  CHECK(far.triangles < near.triangles / 4);
  CHECK(far.posed_vertices < near.posed_vertices / 3);

  // Out of view, and beyond the reach of shadows.
  studio.add(Appearance{}, {{60, 0, -40}});
  const DrawingCost with_another = steady_cost(studio, looking({0, 1.5f, -20}, {0, 1.5f, 0}), 200);
  CHECK(with_another.triangles == far.triangles);
  CHECK(with_another.posed_vertices == far.posed_vertices);
}

TEST_CASE("A frame that does not wait has a mannequin, and in the end is as one that waited") {
  Looks looks = looks_of({});
  looks.top.colour = Vec3::UnitX();
  const Appearance appearance{.looks = std::make_shared<Looks>(looks)};
  Studio studio(draft_quality);
  const ScratchCache empty;
  studio.add(hills(100), {0, -0.4f, 0});
  studio.add(appearance);
  const Viewpoint viewpoint = looking({0, 1.2f, -3}, {0, 0.9f, 0});
  const Vec3 chest(0, 1.25f, -0.1f);

  studio.wait = Wait::for_nothing;
  const Photo first = studio.shoot(viewpoint);
  CHECK_FALSE(studio.renderer.is_whole());
  CHECK(first.at({1, -0.3f, 1}) == first.pixel(0, 0));

  studio.wait = Wait::for_things;
  const Photo second = studio.shoot(viewpoint);
  CHECK(second.at({1, -0.3f, 1}) != second.pixel(0, 0));
  CHECK(second.at(chest).x() > 2 * second.at(chest).y());
  CHECK_FALSE(studio.renderer.is_whole());

  while (!studio.renderer.is_whole()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    studio.renderer.prepare(studio.snapshot, {}, Wait::for_nothing);
  }
  CHECK(kept_skin(appearance).has_value());
  studio.wait = Wait::for_nothing;
  const Photo last = studio.shoot(viewpoint);
  CHECK(last.share_unlike(second, 20) > 0.01f);
  studio.wait = Wait::for_all;
  CHECK(last.image.rgba == studio.shoot(viewpoint).image.rgba);
}

TEST_CASE("Slow work holds up neither the frame nor quick work, and dropped work is never done",
          "[threads]") {
  std::promise<void> gate;
  std::atomic<bool> dropped_was_done = false;
  Workshop workshop;
  workshop.begin_frame(Wait::for_nothing);
  const auto awaited = [&](Workshop::Order<int>& order) {
    while (workshop.collect(order) == nullptr) std::this_thread::yield();
    return *workshop.collect(order);
  };
  const auto after_gate = [open = gate.get_future().share()] { return open.wait(), 1; };
  Workshop::Order<int> slow(Workshop::slow, after_gate);
  Workshop::Order<int> quick(Workshop::quick, [] { return 2; });
  CHECK(workshop.collect(slow) == nullptr);
  CHECK(awaited(quick) == 2);

  Workshop::Order<int> blocking(Workshop::quick, after_gate);
  CHECK(workshop.collect(blocking) == nullptr);
  {
    Workshop::Order<bool> dropped(Workshop::quick, [&] { return dropped_was_done = true; });
    CHECK(workshop.collect(dropped) == nullptr);
  }
  gate.set_value();
  Workshop::Order<int> failing(Workshop::quick, []() -> int { throw std::runtime_error("no"); });
  CHECK_THROWS_AS(awaited(failing), std::runtime_error);
  CHECK(awaited(slow) == 1);
  CHECK_FALSE(dropped_was_done);
}

TEST_CASE("A frame uploads only so much, but always something") {
  Workshop workshop;
  workshop.begin_frame(Wait::for_nothing);
  CHECK(workshop.affords(1'000'000'000));
  CHECK_FALSE(workshop.is_behind());
  CHECK_FALSE(workshop.affords(1'000'000));
  CHECK(workshop.is_behind());
  workshop.begin_frame(Wait::for_nothing);
  CHECK((workshop.affords(1'000'000) && workshop.affords(1'000'000)));
}

TEST_CASE("A heap keeps what it holds as it grows, and uses again what is given back") {
  const OffscreenContext context;
  gl::Heap heap(sizeof(int));
  const std::vector<int> ones(40'000, 1);
  const std::vector<int> twos(80'000, 2);
  const std::array firsts{heap.add(ones.data(), ones.size()), heap.add(ones.data(), ones.size()),
                          heap.add(twos.data(), twos.size())};
  const auto read = [&](std::size_t at) {
    int value = 0;
    glGetNamedBufferSubData(heap.buffer().name(), static_cast<GLintptr>(at * sizeof value),
                            sizeof value, &value);
    return value;
  };
  CHECK((read(firsts[0]) == 1 && read(firsts[2] - 1) == 1 && read(firsts[2]) == 2));
  heap.remove(firsts[0], ones.size());
  heap.remove(firsts[1], ones.size());
  CHECK(heap.add(twos.data(), twos.size()) == firsts[0]);
}
