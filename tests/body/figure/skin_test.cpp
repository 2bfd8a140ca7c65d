#include "body/figure/skin.hpp"

#include <fstream>
#include <functional>
#include <numeric>
#include <span>

#include "body/figure/looks.hpp"
#include "body/figure/skin_cache.hpp"
#include "body/morphs.hpp"
#include "body/skeleton.hpp"
#include "core/random.hpp"
#include "core/shape.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

using namespace umwelt;
namespace fs = std::filesystem;

namespace {

const Skin& skin_of(Figure figure) {
  static const std::array<Skin, 2> skins{make_skin({Figure::woman}), make_skin({Figure::man})};
  return skins.at(static_cast<std::size_t>(figure));
}

Mesh mesh_of(const Skin& skin, const std::vector<Triangle>& triangles,
             const Drivers& drivers = {}) {
  Mesh mesh{.triangles = triangles};
  for (const SkinVertex& vertex : skin.vertices) {
    Vec3& position = mesh.positions.emplace_back(vertex.position);
    for (const Shift& shift :
         std::span(skin.shifts).subspan(vertex.first_shift, vertex.shift_count)) {
      position += shift.position * drivers.at(shift.driver);
    }
  }
  return mesh;
}

std::uint64_t hash_of(const Skin& skin) {
  Hash hash;
  const auto add = [&](const auto& items) {
    const auto bytes = std::as_bytes(std::span(items));
    hash.add(std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size()));
  };
  add(skin.vertices);
  add(skin.levels[0]);
  add(skin.forearms);
  add(skin.shifts);
  return hash.value();
}

bool is_sound(const SkinVertex& vertex) {
  const auto& [joints, weights] = vertex.binding;
  return std::abs(std::accumulate(weights.begin(), weights.end(), 0.0f) - 1) < 1e-5f &&
         std::ranges::min(weights) >= 0 && std::ranges::max(joints) < joint_count &&
         std::abs(vertex.normal.norm() - 1) < 0.02f && vertex.position.allFinite() &&
         vertex.openness >= 0 && vertex.openness <= 1;
}

}  // namespace

TEST_CASE("Every vertex has a unit normal and weights that sum to 1") {
  const Skin& skin = skin_of(GENERATE(Figure::woman, Figure::man));
  CHECK(skin.vertices.size() > 10'000);
  CHECK(std::ranges::count_if(skin.vertices, std::not_fn(is_sound)) == 0);
}

TEST_CASE("A figure stands on the ground, as tall as asked") {
  const Figure figure = GENERATE(Figure::woman, Figure::man);
  const float height_m = GENERATE(1.4f, 2.0f);
  const Box bounds = bounds_of(mesh_of(skin_of(figure), skin_of(figure).levels[0]));
  const float scale = make_skeleton({figure, height_m}).scale;
  CHECK(bounds.max().y() * scale == Approx(height_m).margin(0.01));
  CHECK(bounds.min().y() * scale == Approx(0).margin(0.006));
}

TEST_CASE("Each finger's bones lie inside its skin, and carry it") {
  const Figure figure = GENERATE(Figure::woman, Figure::man);
  const Skin& skin = skin_of(figure);
  const Shape shape(mesh_of(skin, skin.levels[0]));
  const Pose rest = make_skeleton({figure, 1.70f}).rest;
  Random random(1);
  for (const Side side : sides) {
    for (const Finger finger : fingers) {
      const Joint link = joint(side, finger, 1);
      const Vec3 middle = rest[link] * Vec3(0, 0, -0.011f);
      for (int ray = 0; ray < 20; ++ray) {
        const float angle = random.uniform(0, 2 * pi);
        CHECK(shape.cast(middle, rest[link].rotation * about_z(angle) * up(), 0.014f));
      }
      const SkinVertex nearest = std::ranges::min(
          skin.vertices, {}, [&](const SkinVertex& v) { return (v.position - middle).norm(); });
      CHECK(joint_at(nearest.binding.joints[0]) == link);
    }
  }
}

TEST_CASE("A blink covers the eyes, and an open jaw parts the lips") {
  const Figure figure = GENERATE(Figure::woman, Figure::man);
  const Skin& skin = skin_of(figure);
  const Pose rest = make_skeleton({figure, 1.70f}).rest;
  // How far behind the eyes' centres the face is, down a line seen from the front.
  const auto profile = [&](const Vec3& top, const Drivers& face) {
    const Shape shape(mesh_of(skin, skin.levels[0], face));
    Eigen::ArrayXf depths(60);
    for (int mm = 0; mm < depths.size(); ++mm) {
      const Vec3 from = top + Vec3(0, -0.001f * static_cast<float>(mm), -0.1f);
      depths[mm] = shape.cast(from, -forward(), 1).value().distance_m - 0.1f;
    }
    return depths;
  };
  Drivers blinking{};
  blinking[blink] = 1;
  const Vec3 over_pupil = rest[joint(right, Limb::eye)].position + Vec3(0, 0.004f, 0);
  CHECK(((profile(over_pupil, {}) - profile(over_pupil, blinking)).head(9) > 0.001f).all());

  Drivers gaping{};
  gaping[jaw_open] = 1;
  const Vec3 nose = between_eyes(rest).position + Vec3(0.001f, -0.025f, 0);
  CHECK(profile(nose, {}).maxCoeff() < -0.01f);
  CHECK(profile(nose, gaping).maxCoeff() > 0);
}

TEST_CASE("What one sees of oneself is two forearms, closed toward the elbows") {
  const Figure figure = GENERATE(Figure::woman, Figure::man);
  const Skin& skin = skin_of(figure);
  const Shape forearms(mesh_of(skin, skin.forearms));
  const Pose rest = make_skeleton({figure, 1.70f}).rest;
  CHECK_FALSE(forearms.nearest(rest[Joint::hips].position, 0.3f));
  for (const Side side : sides) {
    const Transform& elbow = rest[joint(side, Limb::lower_arm)];
    CHECK(forearms.cast(elbow * Vec3(0.003f, 0.002f, 0), elbow.rotation * forward(), 0.06f));
    CHECK(forearms.nearest(rest[joint(side, little_finger, 2)].position, 0.01f));
  }
}

TEST_CASE("The biceps is thicker with the elbow bent, and only on that arm") {
  const Figure figure = GENERATE(Figure::woman, Figure::man);
  const Skin& skin = skin_of(figure);
  const Skeleton skeleton = make_skeleton({figure});
  Pose bent = skeleton.rest;
  attach_turned(skeleton, bent, joint(left, Limb::lower_arm), about_y(radians(-120)));
  const Shape relaxed(mesh_of(skin, skin.levels[0]));
  const Shape flexed(mesh_of(skin, skin.levels[0], drivers_of(skeleton, bent, {})));
  const auto growth_m = [&](Side side) {
    const Vec3 before_arm =
        skeleton.rest[joint(side, Limb::upper_arm)] * Vec3(0, 0, -0.165f) + 0.2f * forward();
    return relaxed.cast(before_arm, -forward(), 0.2f).value().distance_m -
           flexed.cast(before_arm, -forward(), 0.2f).value().distance_m;
  };
  CHECK(growth_m(left) > 0.005f);
  CHECK(growth_m(right) == Approx(0).margin(1e-4));
}

TEST_CASE("The coarsest level has a few hundred triangles, and keeps the silhouette") {
  const Skin& skin = skin_of(GENERATE(Figure::woman, Figure::man));
  CHECK(std::ranges::is_sorted(skin.levels, std::greater(), &std::vector<Triangle>::size));
  CHECK(skin.levels.back().size() < 600);
  const Shape finest(mesh_of(skin, skin.levels.front()));
  const Shape coarsest(mesh_of(skin, skin.levels.back()));
  for (const Quat& view : {about_y(0), about_y(pi / 2)}) {
    Random random(1);
    int in_both = 0;
    int in_either = 0;
    for (int ray = 0; ray < 20'000; ++ray) {
      const Vec3 from = view * Vec3{random.uniform(-0.7f, 0.7f), random.uniform(0, 1.8f), 1};
      const bool in_finest = finest.cast(from, view * forward(), 2).has_value();
      const bool in_coarsest = coarsest.cast(from, view * forward(), 2).has_value();
      in_both += in_finest && in_coarsest ? 1 : 0;
      in_either += in_finest || in_coarsest ? 1 : 0;
    }
    CHECK(in_both > 0.8 * in_either);
  }
}

TEST_CASE("Clothes cover the trunk and the hips of any build, and hair the crown") {
  const auto [figure, fat, hair, top, bottom] =
      GENERATE(table<Figure, float, const char*, const char*, const char*>(
          {{Figure::woman, 1.0f, "curls", "polo", "shorts"},
           {Figure::man, 1.0f, "long", "jumper", "skirt"},
           {Figure::man, -1.0f, "ponytail", "t_shirt", "trousers"}}));
  Looks looks = looks_from_seed(1, figure);
  looks.build = {fat, fat};
  looks.hair.style = hair;
  looks.top.style = top;
  looks.bottom.style = bottom;
  const Skin skin = make_skin({.figure = figure, .looks = std::make_shared<Looks>(looks)});
  CHECK(std::ranges::count_if(skin.vertices, std::not_fn(is_sound)) == 0);
  CHECK(skin.springs.size() <= most_springs);

  std::vector<Triangle> worn = skin.levels[0];
  std::erase_if(worn,
                [&](const Triangle& t) { return skin.vertices[t[0]].finish == Finish::skin; });
  const Shape whole(mesh_of(skin, skin.levels[0]));
  const Shape covering(mesh_of(skin, worn));
  // The outermost surface, on the way out from a point within.
  const auto is_covered = [&](const Vec3& within, const Vec3& outward) {
    const auto outermost = whole.cast(within + outward * 0.26f, -outward, 0.26f);
    const auto cover = covering.cast(within + outward * 0.26f, -outward, 0.26f);
    return outermost && cover && cover->distance_m < outermost->distance_m + 1e-5f;
  };
  Random random(1);
  int bare = 0;
  for (int ray = 0; ray < 2000; ++ray) {
    const Vec3 round = heading(random.uniform(0, 2 * pi));
    const Vec3 on_spine(0, random.uniform(0.86f, 1.12f), 0);
    const Vec3 in_shoulder{random.uniform(0.075f, 0.11f), random.uniform(1.2f, 1.38f), 0};
    bare += is_covered(in_shoulder, forward()) ? 0 : 1;
    bare += is_covered(on_spine, round) ? 0 : 1;
    bare +=
        is_covered({0, 1.58f, 0}, (up() + random.uniform(0, 0.6f) * round).normalized()) ? 0 : 1;
  }
  CHECK(bare == 0);
}

TEST_CASE("The cache gives back what was made, and survives damage") {
  test::Scratch scratch;
  const fs::path folder = scratch.path() / "not" / "yet";
  const std::uint64_t made = hash_of(skin_of(Figure::woman));
  REQUIRE(hash_of(cached_skin({Figure::woman}, folder)) == made);
  const std::vector<fs::path> files(fs::directory_iterator(folder), {});
  REQUIRE(files.size() == 1);

  const fs::file_time_type long_ago = fs::last_write_time(files[0]) - std::chrono::hours(1);
  fs::last_write_time(files[0], long_ago);
  CHECK(hash_of(cached_skin({Figure::woman}, folder)) == made);
  CHECK(fs::last_write_time(files[0]) == long_ago);

  const std::uintmax_t size = fs::file_size(files[0]);
  std::fstream(files[0], std::ios::in | std::ios::out | std::ios::binary).seekp(1000) << "damage";
  CHECK(hash_of(cached_skin({Figure::woman}, folder)) == made);
  fs::resize_file(files[0], 5);
  CHECK(hash_of(cached_skin({Figure::woman}, folder)) == made);
  CHECK(fs::file_size(files[0]) == size);
}

TEST_CASE("A cache that cannot be written is harmless") {
  test::Scratch scratch;
  const fs::path under_a_file = scratch.write("file", "") / "cache";
  CHECK(hash_of(cached_skin({Figure::man}, under_a_file)) == hash_of(skin_of(Figure::man)));
}
