#include "assets/primitives.hpp"
#include "core/random.hpp"
#include "render/closed_pieces.hpp"
#include "render/projection.hpp"
#include "tests/render/studio.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

Material glowing(const Vec3& colour) {
  return {.colour = Vec3::Zero(), .roughness = 1, .emission = colour};
}

/// A metre square in the XY plane.
Model card(const Material& material) {
  return {{{.mesh = {{{-0.5f, 0.5f, 0}, {0.5f, 0.5f, 0}, {0.5f, -0.5f, 0}, {-0.5f, -0.5f, 0}},
                     {{0, 2, 1}, {0, 3, 2}}},
            .normals = std::vector<Vec3>(4, Vec3::UnitZ()),
            .uvs = {{0, 0}, {1, 0}, {1, 1}, {0, 1}},
            .material = material}}};
}

/// Red, green; blue, and a hole.
std::shared_ptr<const Image> quarters() {
  return std::make_shared<const Image>(
      Image{2, 2, {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 0, 0, 0, 0}});
}

Viewpoint from_the_front() { return looking({0, 0, 2}, Vec3::Zero()); }

}  // namespace

TEST_CASE("Mid-grey is encoded once, whatever the target") {
  const auto [format, encoding] =
      GENERATE(table<GLenum, Encoding>({{GL_SRGB8_ALPHA8, Encoding::srgb},
                                        {GL_RGBA8, Encoding::srgb},
                                        {GL_RGBA8, Encoding::linear},
                                        {GL_RGBA16F, Encoding::linear}}));
  const int samples = GENERATE(1, 4);
  Studio studio({samples, 256});
  studio.snapshot.lighting = {
      .sun = Vec3::Zero(), .ambient = Vec3::Zero(), .sky = {0.05f, 0.2f, 0.5f}};
  studio.add(card(glowing(Vec3::Constant(0.216f))), Vec3::Zero());

  const Canvas canvas(32, 32, format);
  Target target = canvas.target();
  target.encoding = encoding;
  glEnable(GL_FRAMEBUFFER_SRGB);
  studio.renderer.prepare(studio.snapshot);
  studio.renderer.draw(from_the_front(), target);

  const Photo photo{from_the_front(), read_image(target)};
  CHECK(photo.brightness_at(Vec3::Zero()) == Approx(128).margin(1));
  CHECK((photo.pixel(0, 0) - Vec3(63, 124, 188)).cwiseAbs().maxCoeff() <= 1);
  std::array<std::uint8_t, 4> stored{};
  glGetTextureSubImage(canvas.texture(), 0, 16, 16, 0, 1, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, 4,
                       stored.data());
  CHECK(stored[1] == Approx(encoding == Encoding::srgb ? 128 : 55).margin(1));
  CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("A view touches only its viewport, and follows a lopsided field") {
  Studio studio;
  studio.add(sphere_model(0.1f, glowing({0.7f, 0, 0})), {0.6f, 0.3f, 0});
  studio.snapshot.lighting.sky = Vec3::Zero();
  studio.renderer.prepare(studio.snapshot);
  const Canvas canvas(128, 64);
  studio.renderer.draw(looking({0.6f, 0.3f, 0.15f}, {0.6f, 0.3f, 0}, 20), canvas.target());

  Viewpoint lopsided = from_the_front();
  lopsided.field = {-0.1f, 0.5f, -0.4f, 0.3f};
  const Target right_half{canvas.target().framebuffer, {64, 0, 64, 64}};
  studio.renderer.draw(lopsided, right_half);

  const Photo photo{lopsided, read_image(right_half)};
  CHECK(photo.at({0.6f, 0.3f, 0}).x() > 200);
  CHECK(photo.at({0.6f, 0.1f, 0}).x() == 0);
  CHECK(Photo{{}, read_image(canvas.target())}.pixel(63, 60).x() > 200);
}

TEST_CASE("A texture is upright, has holes, and shows on both sides") {
  Studio studio;
  studio.snapshot.lighting.sky = Vec3::Ones();
  studio.add(card({.colour = Vec3::Ones(), .texture = quarters(), .alpha_cutoff = 0.5f}),
             Vec3::Zero());
  const Photo photo = studio.shoot(looking({0, 0, GENERATE(2.0f, -2.0f)}, Vec3::Zero()));
  const auto strongest = [&](float x, float y) {
    int channel = 0;
    CHECK(photo.at({x, y, 0}).maxCoeff(&channel) > 120);
    return channel;
  };
  CHECK(strongest(-0.25f, 0.25f) == 0);
  CHECK(strongest(0.25f, 0.25f) == 1);
  CHECK(strongest(-0.25f, -0.25f) == 2);
  CHECK(photo.brightness_at({0.25f, -0.25f, 0}) == 255);
}

TEST_CASE("A closed box shows from outside and from inside, however it is wound") {
  Model box = box_model(Vec3::Ones(), glowing({0.5f, 0, 0}));
  const std::ptrdiff_t turned = GENERATE(0, 5, 12);
  Mesh& mesh = box.parts.at(0).mesh;
  std::for_each_n(mesh.triangles.begin(), turned, [](Triangle& t) { std::swap(t[0], t[1]); });
  CHECK(find_closed_pieces(mesh).closed.size() == (turned == 0 ? 12U : 0U));

  Studio studio(draft_quality);
  studio.add(box, Vec3::Zero());
  studio.add(sphere_model(0.1f, glowing({0, 0, 0.5f})), Vec3::Zero());
  CHECK(studio.shoot(from_the_front()).at(Vec3::Zero()).z() < 30);
  const Photo inside = studio.shoot(looking({0, 0, 0.4f}, Vec3::Zero()));
  CHECK(inside.at(Vec3::Zero()).z() > 150);
  CHECK(inside.pixel(0, 0).z() < 30);
}

TEST_CASE("Glass lets through its share of the light behind it") {
  Studio studio;
  studio.snapshot.lighting = {.sun = Vec3::Zero(), .ambient = Vec3::Zero()};
  studio.add(card({.opacity = 0.5f}), {0, 0, 0.5f});
  studio.add(card(glowing(Vec3::Constant(0.432f))), Vec3::Zero());
  CHECK(studio.shoot(from_the_front()).brightness_at(Vec3::Zero()) == Approx(128).margin(2));
}

TEST_CASE("Bright light rolls off instead of clipping") {
  Studio studio;
  studio.snapshot.lighting = {.sun = Vec3::Zero(), .ambient = Vec3::Zero()};
  studio.add(card(glowing(Vec3::Constant(1))), {-0.5f, 0, 0});
  studio.add(card(glowing(Vec3::Constant(2))), {0.5f, 0, 0});
  const Photo photo = studio.shoot(from_the_front());
  CHECK(photo.brightness_at({-0.5f, 0, 0}) + 5 < photo.brightness_at({0.5f, 0, 0}));
  CHECK(photo.brightness_at({0.5f, 0, 0}) < 255);
}

TEST_CASE("A box with a corner in the picture is never culled, and one behind the eye is") {
  Random random(1);
  for (int i = 0; i < 500; ++i) {
    const Viewpoint viewpoint = looking(random.normal_vector(), random.normal_vector() * 5);
    const Vec3 in_view(random.uniform(-0.45f, 0.45f), random.uniform(-0.45f, 0.45f), -1);
    const Vec3 corner = viewpoint.world_from_eye * Vec3(in_view * random.uniform(0.1f, 20));
    CHECK(
        may_show(clip_from_world(viewpoint), Box(corner).extend(corner + random.normal_vector())));
    CHECK_FALSE(
        may_show(clip_from_world(viewpoint), Box(viewpoint.world_from_eye * Vec3(-in_view))));
  }
}
