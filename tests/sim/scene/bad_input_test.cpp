#include <fmt/format.h>

#include "sim/scene/scene_file.hpp"
#include "sim/simulation.hpp"
#include "tests/support/refusal.hpp"

namespace umwelt::test {
namespace {

/// `count` items of a list in flow style. `#` in `item` stands for its number.
std::string list_of(int count, std::string_view item) {
  std::string list;
  for (int i = 0; i < count; ++i) {
    for (const char c : item) list += c == '#' ? std::to_string(i) : std::string(1, c);
    list += ',';
  }
  return '[' + list + ']';
}

}  // namespace

TEST_CASE("Tracking that is no number gives the run that lost tracking gives") {
  const float bad = GENERATE(NAN, INFINITY, 1e30f);
  const Scene scene = parse_scene(R"(
things: [{name: mug, box: [0.1, 0.1, 0.1], at: [0.3, 0.05, 0.6], mass: 0.2}]
actors: [{name: ada, facing: [0, 1], do: [{watch: {at: user, seconds: 5}}]}]
user: {at: [0, 1]})",
                                  ".");
  Simulation spoilt(scene, 1), lost(scene, 1);
  for (int tick = 0; tick < 30; ++tick) {
    Input input{{true, {{0, 1.6f, 1}}, {{{true, {{-0.3f, 1, 0.7f}}}, {true, {{0.3f, 1, 0.7f}}}}}}};
    Input junk = input;
    if (tick % 10 < 5) {
      junk.tracking.head.rotation.x() = junk.tracking.hands[right].wrist.position.y() = bad;
      junk.microphone_db = -bad;
      input.tracking.head_tracked = input.tracking.hands[right].tracked = false;
    }
    spoilt.step(junk);
    lost.step(input);
    REQUIRE(spoilt.hash() == lost.hash());
  }
  for (const PersonState& person : spoilt.snapshot().people) {
    for (const Transform& joint : person.pose.joints) CHECK(joint.position.allFinite());
  }
}

TEST_CASE("A scene's keys and words may be in any case, while its names keep theirs") {
  const Scene scene = parse_scene(R"(
THINGS: [{Name: Mug, PROP: Mug, Mass: 0.2}, {Name: mug, Box: [1, 1, 1], At: [3, 1, 0], Material: WOOD}]
Actors: [{NAME: Ada, Character: {Likes: {Mug: 1}}, DO: [{Fetch: {What: Mug, To: mug}}, Sip]}])",
                                  ".");
  REQUIRE(scene.things.size() == 3);
  CHECK(scene.things[1].thing->name == "Mug");
  CHECK(scene.things[1].thing->movable());
  CHECK(scene.things[2].thing->stuff == Stuff::wood);
  CHECK(parse_scene(scene.as_run, ".").as_run == scene.as_run);
  check_refused([] { return parse_scene("seed: 1\nSeed: 2", "."); },
                "scene.yaml:2: the key `seed` is given twice");
}

TEST_CASE("A scene past a limit is refused, with the limit") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"actors: " + list_of(1001, "{name: a#}"), "1000"},
      {"things: " + list_of(10'001, "0"), "10000"},
      {"light: {lamps: " + list_of(9, "{at: [#, 2, 0]}") + "}", "8"},
      {"actors: [{name: a, senses: {vision: {size: [2049, 96]}}}]", "2048"},
      {"actors: " + list_of(8, "{name: a#, senses: {vision: {size: [2048, 2048]}}}"),
       "128 million"},
      {"crowds: [{name: c, count: 200001, area: [[0, 0], [5, 5]]}]", "200000"},
      {"flocks: " + list_of(5, "{name: f#, count: 500, area: [[-9, -9], [9, 9]]}"), "2000"},
      {"grid: {maze: [341, 341]}", "520"},
      {"things: [{name: a, sphere: 1000, scale: 11}]", "10000 m"},
      {"timeline: [{time: 86401, sound: bell, at: [0, 0, 0]}]", "86400"}};
  for (const auto& past : cases)
    check_refused([&] { return parse_scene(past.first, "."); }, past.second);
}

}  // namespace umwelt::test
