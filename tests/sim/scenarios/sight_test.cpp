#include <fmt/format.h>

#include "core/random.hpp"
#include "perception/memory/belief.hpp"
#include "perception/vision/eye.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt {
namespace {

using test::Scenario;

/// Ada stands at the origin and stares along -Z.
std::string staring_at(std::string_view things, std::string_view vision = "true",
                       std::string_view rest = "") {
  return fmt::format(R"(format: 1
floor: [60, 60]
things: [{}]
actors: [{{name: ada, senses: {{vision: {}}}, do: [watch: {{at: [0, 1, -6], seconds: 100}}]}}]
{})",
                     things, vision, rest);
}

const Sighting* sighting_of(const Glance& glance, std::string_view name) {
  const auto found = std::ranges::find(glance.sightings, name, &Sighting::name);
  return found == glance.sightings.end() ? nullptr : &*found;
}

int pixels_of(const Glance& glance, EntityId id) {
  int pixels = 0;
  for (const View* view : glance.views())
    pixels += static_cast<int>(std::ranges::count(view->ids, surface_id(id)));
  return pixels;
}

TEST_CASE("A thing is seen exactly when it has pixels, and made out exactly when it has enough") {
  Snapshot world = Scenario(staring_at("{name: post, box: [0.5, 2, 0.2], at: [0.4, 1, -2]}, "
                                       "{name: toy, sphere: 0.08, mass: 1}"))
                       .world();
  const EntityId toy = world.thing("toy")->thing->id;
  Eye eye({}, world.people[0].person->id, Random(1));
  VisibleWorld visible;
  Glance glance;
  Random random(2);
  std::array<int, 3> unseen_glimpsed_known{};
  for (int pose = 0; pose < 1000; ++pose) {
    const Vec3 place = heading(random.uniform(-1.3f, 1.3f)) * random.uniform(0.5f, 6) +
                       up() * random.uniform(0.1f, 2);
    world.put({world.thing(toy)->thing, {place}});
    visible.update(world);
    eye.look(world, visible, glance);
    const int pixels = pixels_of(glance, toy);
    const Sighting* sighting = sighting_of(glance, "toy");
    REQUIRE((sighting != nullptr) == (pixels > 0));
    if (sighting != nullptr) {
      REQUIRE(sighting->pixels == pixels);
      REQUIRE(sighting->thing.has_value() == (pixels >= pixels_to_recognise));
    }
    ++unseen_glimpsed_known[(pixels > 0 ? 1 : 0) + (pixels >= pixels_to_recognise ? 1 : 0)];
  }
  CHECK(std::ranges::min(unseen_glimpsed_known) > 100);
}

TEST_CASE("Dim light shortens sight, except under a lamp") {
  const std::string boxes =
      "{name: near, box: [1, 1, 1], at: [-1, 0.5, -3]}, "
      "{name: far, box: [1, 1, 1], at: [2, 0.5, -12]}";
  const auto sees = [&](std::string_view light) {
    Scenario run(staring_at(boxes, "true", light));
    run.run_for(0.5);
    return std::pair(run.event("ada", "saw", "near") != nullptr,
                     run.event("ada", "saw", "far") != nullptr);
  };
  CHECK(sees("") == std::pair(true, true));
  CHECK(sees("light: {sun: {brightness: 0}, ambient: {brightness: 0.02}}") ==
        std::pair(true, false));
  CHECK(sees("light: {sun: {brightness: 0}, ambient: {brightness: 0}}") == std::pair(false, false));
  CHECK(sees("light: {sun: {brightness: 0}, ambient: {brightness: 0}, "
             "lamps: [{at: [2, 1, -11], brightness: 0.2}]}") == std::pair(false, true));
}

TEST_CASE("The dark is not taken for empty space") {
  Scenario run(staring_at("{name: wall, box: [8, 3, 0.2], at: [0, 1.5, -8]}", "true",
                          "light: {sun: {brightness: 0}, ambient: {brightness: 0.01}}"));
  run.run_for(1);
  const Octree& space = run.simulation().belief(0).space();
  CHECK(space.at({0, 1.2f, -2}) == Occupancy::free);
  CHECK(space.at({0, 1.2f, -7.95f}) == Occupancy::unknown);
}

TEST_CASE("Noise and misses are as large as they are set") {
  Scenario run(staring_at("{name: crate, box: [1, 1, 1], at: [0, 0.5, -4.5], mass: 9}",
                          "{noise: 0.01, miss_rate: 0.3, rate: 90, size: [32, 24]}"));
  constexpr int glances = 600;
  int noticed = 0;
  float squares_m2 = 0;
  for (int i = 0; i < glances; ++i) {
    run.step();
    const Sighting* crate = sighting_of(run.simulation().glance(0), "crate");
    if (crate == nullptr) continue;
    ++noticed;
    squares_m2 += (crate->thing->centre() - run.world().thing("crate")->centre()).squaredNorm() / 3;
  }
  CHECK(std::abs(static_cast<float>(noticed) / glances - 0.7f) < 0.06f);
  CHECK(std::abs(std::sqrt(squares_m2 / static_cast<float>(noticed)) - 0.044f) < 0.005f);
  // What she fails to notice is still not built into her map, nor taken to be gone.
  CHECK(run.simulation().belief(0).space().at({0, 0.5f, -4.05f}) != Occupancy::occupied);
  CHECK(run.simulation().belief(0).find("crate") != nullptr);
}

TEST_CASE("What is seen is believed one reaction later") {
  const float reaction_s = GENERATE(0.0f, 0.2f, 0.9f);
  Scenario run(parse_scene(
      staring_at("", "true",
                 "timeline: [{time: 1, add: {name: toy, sphere: 0.2, mass: 1, at: [0, 0.2, -4]}}]"),
      ".", {.overrides = {fmt::format("actors.ada.reaction={}", reaction_s)}}));
  while (run.simulation().belief(0).find("toy") == nullptr && run.world().tick < 300) run.step();
  REQUIRE(run.event("ada", "saw", "toy"));
  CHECK(run.event("ada", "saw", "toy")->tick - ticks_in(1) < 7);
  CHECK(run.world().tick == run.event("ada", "saw", "toy")->tick + ticks_in(reaction_s));
}

}  // namespace
}  // namespace umwelt
