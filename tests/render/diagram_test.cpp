#include "assets/primitives.hpp"
#include "render/diagram/layout.hpp"
#include "tests/render/studio.hpp"
#include "tests/support/catch.hpp"

namespace umwelt::test {
namespace {

Ink red() { return {{1, 0, 0}}; }
Viewpoint ahead() { return looking({0, 0, 3}, {0, 0, 0}); }
float redness(const Vec3& srgb) { return srgb.x() - srgb.y(); }

Form ball_at(const Vec3& place) {
  return {{{std::make_shared<const Shape>(sphere_mesh(0.2f)), {place}}}, red()};
}

/// The plates of labels, as a reader at the origin sees them.
std::vector<Rect> plates_of(const Page& page) {
  std::vector<Rect> plates;
  for (std::size_t i = 0; i < page.words.size(); i += 6) {
    const FlatVertex& first = page.words[i];
    if (first.fill != static_cast<float>(Fill::plate)) continue;
    const auto seen = [](const Vec3& point) -> Vec2 { return point.head<2>() / -point.z(); };
    plates.push_back(Rect(seen(first.position)).extend(seen(page.words[i + 5].position)));
  }
  return plates;
}

}  // namespace

TEST_CASE("A wall hides a solid, dims a line, and does nothing to a ghost", "[diagram]") {
  Studio studio(draft_quality);
  studio.add(box_model({2, 4, 0.1f}), {-1, 0, 1});
  Diagram diagram;
  for (const float x : {-0.6f, 0.6f}) {
    diagram.solids.push_back(ball_at({x, 0.7f, 0}));
    diagram.lines.push_back({{x - 0.3f, 0, 0}, {x + 0.3f, 0, 0}, red(), 16});
    diagram.ghosts.push_back(ball_at({x, -0.7f, 0}));
  }
  const Photo photo = studio.shoot(ahead(), 200, diagram);
  CHECK(redness(photo.at({0.6f, 0.7f, 0})) > 150);
  CHECK(redness(photo.at({-0.6f, 0.7f, 0})) < 20);
  CHECK(redness(photo.at({0.6f, 0, 0})) > 240);
  CHECK(redness(photo.at({-0.6f, 0, 0})) == Approx(90).margin(60));
  CHECK(redness(photo.at({-0.6f, -0.7f, 0})) > 60);

  CHECK(redness(studio.shoot(ahead()).at({0.6f, 0, 0})) < 20);
}

TEST_CASE("A backdrop replaces the world, and a cell shows only its own faces", "[diagram]") {
  Studio studio(draft_quality);
  studio.add(box_model({9, 9, 0.1f}), {0, 0, 1});
  const Cells cells{0.5f, {{{0.5f, 0, 0}, {255, 0, 0}, 5}, {{-0.5f, 0, 0}, {255, 0, 0}, 4}}};
  const Photo photo = studio.shoot(
      ahead(), 200, {.backdrop = Vec3::Zero(), .cells = std::make_shared<const Cells>(cells)});
  CHECK(redness(photo.at({0.5f, 0, 0.25f})) > 150);
  CHECK(photo.brightness_at({0.85f, 0, 0.25f}) == 0);
  CHECK(photo.brightness_at({-0.5f, 0, -0.25f}) == 0);
}

TEST_CASE("Letters have sharp edges however near they are", "[diagram]") {
  Studio studio(draft_quality);
  const Panel panel{{{-1.5f, 2, 0}}, 0.05f, 60, {Panel::Text{"H", {}, 40, true}}};
  const Photo photo = studio.shoot(ahead(), 400, {.backdrop = Vec3::Zero(), .panels = {panel}});
  int lit = 0;
  int blurred = 0;
  for (int x = 0; x < 400; ++x) {
    const float brightness = photo.pixel(x, 100).mean();
    lit += brightness > 240 ? 1 : 0;
    blurred += brightness > 60 && brightness <= 240 ? 1 : 0;
  }
  CHECK(lit > 80);
  CHECK(blurred <= 8);  // Two stems have four edges.
}

TEST_CASE("Labels of one place keep clear of each other, and stay put", "[diagram]") {
  const OffscreenContext context;
  Layout layout;
  Diagram diagram{Reader::at_screen(looking({0, 0, 0}, {0, 0, -1}), 720, 720)};
  for (const char* name : {"one", "two", "three", "four", "five"}) {
    diagram.labels.push_back({{0, 0, -2}, name, "a note"});
  }
  diagram.labels.push_back({{0, 0, 2}, "behind"});
  const std::vector<Rect> plates = plates_of(layout.lay_out(diagram));
  const std::vector<Rect> again = plates_of(layout.lay_out(diagram));
  REQUIRE(plates.size() == 5);
  REQUIRE(again.size() == 5);
  for (std::size_t i = 0; i < plates.size(); ++i) {
    CHECK(again[i].isApprox(plates[i]));
    for (std::size_t j = 0; j < i; ++j) CHECK_FALSE(plates[i].intersects(plates[j]));
  }
}

TEST_CASE("Any name is set as text, within its width", "[diagram]") {
  const OffscreenContext context;
  Lettering lettering;
  const auto lines = [&](std::string_view words) {
    return lettering.set(words, 12, false, 200).lines;
  };
  CHECK(lines("Zoë {} %s\n<b>") == std::vector<std::u32string>{U"Zoë {} %s <b>"});
  CHECK(lines("a\xff\xe2\x82") == std::vector<std::u32string>{U"a\ufffd\ufffd"});
  const Paragraph endless = lettering.set(std::string(5000, 'm'), 12, false, 200);
  CHECK(endless.lines.size() == 3);
  CHECK(endless.lines.back().ends_with(U'…'));
  CHECK(endless.width_pt < 205);
}

}  // namespace umwelt::test
