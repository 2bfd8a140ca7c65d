#include "assets/primitives.hpp"
#include "tests/render/studio.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

constexpr int side_px = 160;

/// The colour as it is stored, and alpha as a grey picture.
struct Layer {
  Photo colour;
  Photo alpha;
};

Layer shoot(Studio& studio, Viewpoint viewpoint, Reality reality = Reality::see_through,
            const RecordedDepth& recorded = {}) {
  viewpoint.reality = reality;
  const Canvas canvas(side_px, side_px);
  studio.renderer.prepare(studio.snapshot);
  studio.renderer.draw(viewpoint, canvas.target(), recorded);
  Layer layer{{viewpoint, read_see_through(canvas.target())}, {}};
  layer.alpha = layer.colour;
  std::vector<std::uint8_t>& grey = layer.alpha.image.rgba;
  for (std::size_t i = 0; i < grey.size(); ++i) grey[i] = grey[i / 4 * 4 + 3];
  return layer;
}

void add_real_floor(Studio& studio) {
  studio.add(box_model({8, 0.1f, 8}), {0, -0.05f, 0}, 0, true);
  studio.snapshot.lighting.toward_sun = Vec3(-1, 1, 0).normalized();
}

}  // namespace

TEST_CASE("A see-through picture is clear on real things, opaque on others, and dark in shadow") {
  Studio studio(GENERATE(RenderQuality{4, 2048}, draft_quality));
  add_real_floor(studio);
  studio.add(sphere_model(0.2f), {0, 0.6f, 0}, GENERATE(0.0f, 1.0f));
  studio.add(box_model({0.3f, 0.6f, 0.3f}), {0, 0.3f, 1.2f}, 0, true);
  const Viewpoint above = looking({0.3f, 5, 0.4f}, {0.3f, 0, 0.5f});

  const Layer layer = shoot(studio, above);
  CHECK(layer.alpha.brightness_at({0, 0.8f, 0}) == 255);
  CHECK(layer.colour.brightness_at({0, 0.8f, 0}) > 100);
  CHECK(layer.alpha.brightness_at({0.6f, 0, 0}) > 100);
  CHECK(layer.alpha.brightness_at({0.6f, 0, 0}) < 200);
  CHECK(layer.colour.brightness_at({0.6f, 0, 0}) == 0);
  // The real box has a shadow of its own already.
  for (const Vec3& clear : {Vec3(0, 0.6f, 1.2f), Vec3(0.45f, 0, 1.2f), Vec3(-1.2f, 0, -1)}) {
    CHECK(layer.alpha.brightness_at(clear) == 0);
    CHECK(layer.colour.brightness_at(clear) == 0);
  }
  CHECK(shoot(studio, above, Reality::unshadowed).alpha.brightness_at({0.6f, 0, 0}) == 0);
  CHECK(shoot(studio, above, Reality::shadows_only).colour.brightness_at({0, 0.8f, 0}) == 0);

  const Layer opaque = shoot(studio, above, Reality::stand_ins);
  CHECK(opaque.alpha.brightness_at({-1.2f, 0, -1}) == 255);
  CHECK(opaque.colour.brightness_at({0.45f, 0, 1.2f}) <
        opaque.colour.brightness_at({-1.2f, 0, -1}) - 30);
}

TEST_CASE("An edge's light is in proportion to its alpha") {
  Studio studio;
  studio.add(
      sphere_model(0.5f, {.colour = Vec3::Zero(), .roughness = 1, .emission = {0.5f, 0.5f, 0.5f}}),
      Vec3::Zero());
  studio.snapshot.lighting.sun.setZero();
  const Layer layer = shoot(studio, looking({0, 0, 2}, Vec3::Zero()));
  int edges = 0;
  for (int i = 0; i < side_px * side_px; ++i) {
    const float alpha = layer.alpha.pixel(i % side_px, i / side_px).x() / 255;
    const float light = std::pow(layer.colour.pixel(i % side_px, i / side_px).x() / 255, 2.2f);
    if (alpha > 0 && alpha < 1) ++edges;
    REQUIRE(light == Approx(0.5f * alpha).margin(0.03));
  }
  CHECK(edges > 100);
}

TEST_CASE("A shadow on something real blurs as its caster gets farther") {
  const auto edge_width = [](float height_m) {
    Studio studio({1, 2048, false});
    add_real_floor(studio);
    studio.snapshot.lighting.toward_sun = up();
    studio.add(box_model({1, 0.02f, 2}), {-0.5f, height_m, 0}, 1);
    const Layer layer =
        shoot(studio, looking({0, 3, 0.01f}, Vec3::Zero(), 20), Reality::shadows_only);
    const float full = layer.alpha.pixel(2, side_px / 2).x();
    int partial = 0;
    for (int x = 0; x < side_px; ++x) {
      const float alpha = layer.alpha.pixel(x, side_px / 2).x();
      partial += alpha > 0.1f * full && alpha < 0.9f * full ? 1 : 0;
    }
    return partial;
  };
  CHECK(edge_width(1.2f) > 5 * edge_width(0.1f));
}

TEST_CASE("Real things, recorded depth and the viewer's hands hide what is behind them") {
  Studio studio;
  studio.add(box_model({4, 4, 0.1f}), {0, 1, -2});
  Viewpoint view = looking({0, 1, 0}, {0, 1, -1});

  SECTION("a real thing") {
    studio.add(box_model({0.3f, 0.3f, 0.3f}), {-0.25f, 1, -1}, 0, true);
    const Layer layer = shoot(studio, view, Reality::unshadowed);
    CHECK(layer.alpha.brightness_at({-0.25f, 1, -1}) == 0);
    CHECK(layer.alpha.brightness_at({0.25f, 1, -1}) == 255);
  }
  SECTION("depth, whose top row comes first") {
    std::vector<float> metres(std::size_t{side_px} * side_px, 2.0f);
    std::fill_n(metres.begin(), side_px * side_px / 3, 1.9f);
    std::fill_n(metres.rbegin(), side_px * side_px / 3, 0.0f);
    const Layer layer = shoot(studio, view, Reality::unshadowed, {side_px, side_px, metres});
    CHECK(layer.alpha.pixel(40, 10).x() == 0);
    CHECK(layer.alpha.pixel(40, side_px / 2).x() == 255);
    CHECK(layer.alpha.pixel(40, side_px - 10).x() == 255);
  }
  SECTION("a hand") {
    const PersonState& viewer = studio.add(Appearance{});
    const Vec3 palm = viewer.pose[joint(right, middle_finger, 0)].position;
    view = looking(palm + Vec3(0.2f, 0.2f, 0.3f), palm, 40);
    view.seen_by = viewer.person->id;
    studio.add(box_model({9, 0.1f, 9}), {0, 0, 0});
    CHECK(shoot(studio, view, Reality::unshadowed).alpha.brightness_at(palm) == 0);
    CHECK(shoot(studio, view, Reality::unshadowed).alpha.pixel(2, side_px - 2).x() == 255);
  }
}
