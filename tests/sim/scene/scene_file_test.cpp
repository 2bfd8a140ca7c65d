#include "sim/scene/scene_file.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/random.hpp"
#include "sim/scene/placing.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/test_data.hpp"

namespace umwelt::test {
namespace {

const ThingState& thing(const Scene& scene, std::string_view name) {
  const auto found = std::ranges::find_if(
      scene.things, [&](const ThingState& state) { return state.thing->name == name; });
  REQUIRE(found != scene.things.end());
  return *found;
}

Box bounds(const Scene& scene, std::string_view name) {
  return world_bounds({&thing(scene, name), 1});
}

bool near(const Vec3& a, const Vec3& b) { return (a - b).norm() < 1e-4f; }

/// A square top at y = 0.7, and a taller, thinner post at one corner.
constexpr std::string_view desk_obj =
    "o top\nv -1 .7 -1\nv -1 .7 1\nv 1 .7 1\nv 1 .7 -1\nf 1 2 3 4\n"
    "o post\nv .9 0 1\nv 1 0 1\nv 1 2 1\nf 5 6 7\n";

}  // namespace

TEST_CASE("Every key of a scene arrives, in the simulation's units") {
  const Scene scene = parse_scene(R"(
format: 1
seed: 12
floor: [12, 8]
things:
  - {name: table, box: [1.2, 0.74, 0.7], at: [2, 0.37, -1], yaw: 90, colour: [1, 0, 0]}
  - {name: can, cylinder: [0.03, 0.1], mass: 0.3, rests_on: table}
actors:
  - name: ada
    at: [1, 0.2, 1]
    facing: [0, 5, 1]
    height: 1.6
    figure: man
    walk_speed: 0.8
    reaction: 0.3
    knows: [can]
    senses: {vision: {fov: 90, size: [64, 48], range: 9, rate: 10, fovea: false}, hearing: false}
    repeat: true
    do:
      - walk_to: [3, 0, 2]
      - fetch: {what: can, to: bob}
      - watch: {at: user, seconds: 2}
      - wait: 1.5
  - {name: bob, at: [2, 3], knows: all, senses: {vision: false}}
user: {at: [0, 0, 1.5], do: [{pick_up: can}], tracking: {noise: 0.01, delay: 0.04, dropouts: 0.1}}
timeline:
  - {time: 6, remove: can}
  - {time: 4, move: table, to: [0, 1, 3]}
record: {rate: 10, joints: true}
light: {sun: {from: [0, 2, 0], colour: "#ffffff", brightness: 0.5}, lamps: [{at: [0, 2, 0]}]}
camera: {at: [0, 1, 4], facing: [4, 1, 4], fov: 30}
)");
  CHECK(scene.seed == 12);
  REQUIRE(scene.things.size() == 3);
  CHECK(thing(scene, "floor").thing->id == EntityId{1});
  CHECK(near(bounds(scene, "floor").max(), {6, 0, 4}));
  CHECK(near(bounds(scene, "table").sizes(), {0.7f, 0.74f, 1.2f}));
  CHECK(near(thing(scene, "table").thing->model->parts[0].material.colour, {1, 0, 0}));
  CHECK(near(thing(scene, "can").pose.position, {2, 0.79f, -1}));
  CHECK(thing(scene, "can").thing->solid == Solid::cylinder);
  CHECK(thing(scene, "can").thing->mass_kg == 0.3f);

  const ActorSetup& ada = scene.actors.at(0);
  CHECK(ada.ground.position == Vec3(1, 0, 1));
  CHECK(near(ada.ground.rotation * forward(), {-1, 0, 0}));
  CHECK(ada.appearance.figure == Figure::man);
  CHECK(ada.appearance.height_m == 1.6f);
  CHECK(ada.walk_speed_mps == 0.8f);
  CHECK(ada.reaction_s == 0.3f);
  CHECK(ada.knows == std::vector{EntityId{3}});
  CHECK(ada.senses.vision->fov_rad == Approx(pi / 2));
  CHECK(ada.senses.vision->height == 48);
  CHECK((!ada.senses.vision->fovea && !ada.senses.hearing && ada.senses.touch && ada.repeats));
  CHECK(std::get<Vec3>(ada.tasks.at(0).arguments.begin()->second) == Vec3(3, 0, 2));
  CHECK(std::get<std::string>(ada.tasks.at(1).arguments.at("to")) == "bob");
  CHECK(std::get<float>(ada.tasks.at(3).arguments.at("seconds")) == 1.5f);
  CHECK(scene.actors.at(1).knows == std::vector{EntityId{1}, EntityId{2}});
  CHECK_FALSE(scene.actors.at(1).senses.vision);

  CHECK(scene.user->tasks.at(0).task == "pick_up");
  CHECK(scene.user->faults.delay_s == 0.04f);
  CHECK(scene.timeline.at(0).tick == 360);
  CHECK(std::get<TimelineEntry::Move>(scene.timeline.at(0).change).to == Vec3(0, 1, 3));
  CHECK(std::holds_alternative<TimelineEntry::Remove>(scene.timeline.at(1).change));
  CHECK((scene.record.rate_hz == 10 && scene.record.joints));
  CHECK(near(scene.lighting.toward_sun + scene.lighting.sun, {0.5f, 1.5f, 0.5f}));
  CHECK(scene.lighting.lamps.size() == 1);
  CHECK(near(scene.camera->world_from_eye * forward(), {1, 1, 4}));
}

TEST_CASE("A stack rests, in whatever order it is listed") {
  const Scene scene = parse_scene(R"(things:
  - {name: ball, sphere: 0.05, mass: 1, rests_on: tray, at: [3.1, 9, 1]}
  - {name: tray, box: [0.6, 0.02, 0.6], mass: 1, rests_on: post}
  - {name: post, cylinder: [0.05, 1], rests_on: floor, at: [3, 1]}
  - {name: dome, sphere: 1, at: [-3, 0, 0]}
  - {name: lid, box: [0.5, 0.1, 0.5], rests_on: dome, at: [-3.2, 0]})");
  CHECK(near(thing(scene, "post").pose.position, {3, 0.5f, 1}));
  CHECK(near(thing(scene, "tray").pose.position, {3, 1.01f, 1}));
  CHECK(near(thing(scene, "ball").pose.position, {3.1f, 1.07f, 1}));
  CHECK(bounds(scene, "lid").min().y() == Approx(1));
}

TEST_CASE("Things rest on the surface of a model, and not on its bounds") {
  Random random(1);
  for (const char* prop : {"mug", "apple", "bottle", "ball"}) {
    const Scene scene =
        parse_scene(fmt::format(R"(things:
      - {{name: sofa, prop: sofa, at: [1, 0, 2], yaw: 90}}
      - {{name: it, prop: {}, mass: 1, yaw: {}, rests_on: sofa, at: [1.3, {}]}})",
                                prop, random.uniform(0, 360), random.uniform(1.4f, 2.6f)));
    const ThingState& sofa = thing(scene, "sofa");
    const ThingState& it = thing(scene, "it");
    float gap_m = 1;
    for (const Vec3& vertex : it.thing->shape->mesh().positions) {
      const Vec3 point = sofa.pose.inverse() * (it.pose * vertex);
      gap_m = std::min(gap_m, sofa.thing->shape->cast(point + up(), -up(), 2)->distance_m - 1);
    }
    CHECK(gap_m == Approx(0).margin(0.001));
    CHECK(bounds(scene, "it").min().y() < 0.55f);
  }
}

TEST_CASE("A static model's nodes are things, and its name stands for them") {
  Scratch folder;
  folder.write("desk.obj", desk_obj);
  const Scene scene = parse_scene(R"(things:
  - {name: desk, model: desk.obj, at: [5, 0, 0]}
  - {name: toy, model: desk.obj, mass: 1, scale: 0.1, up: z, at: [0, 3, 0]}
  - {name: cup, box: [0.1, 0.1, 0.1], mass: 1, rests_on: desk}
actors: [{name: ada, knows: [desk], do: [{fetch: {what: cup, to: desk}}, {walk_to: desk/post}]}]
timeline: [{time: 1, remove: desk}])",
                                  folder.path());
  CHECK(scene.things.size() == 5);
  CHECK(near(bounds(scene, "desk/post").max(), {6, 2, 1}));
  CHECK(near(bounds(scene, "toy").min(), {-0.1f, 2.9f, -0.2f}));
  CHECK(near(thing(scene, "cup").pose.position, {5, 0.75f, 0}));
  CHECK(scene.actors[0].knows.size() == 2);
  CHECK(std::get<std::string>(scene.actors[0].tasks[0].arguments.at("to")) == "desk/top");
  CHECK(scene.timeline.size() == 2);
}

TEST_CASE("People stand on the ground that is under them") {
  const Scene scene = parse_scene(R"(floor: false
things:
  - {name: deck, box: [4, 0.2, 4], at: [0, 0.9, 0]}
  - {name: roof, box: [4, 0.2, 4], at: [0, 4, 0]}
  - {name: crate, box: [1, 0.2, 1], mass: 5, rests_on: deck}
actors: [{name: a, at: [0, 2.5, 0]}, {name: b, at: [1, 4.1, 1]}, {name: c, at: [1, 0, 1]}, {name: d, at: [9, 7, 9]}])");
  CHECK(scene.actors[0].ground.position.y() == Approx(1));
  CHECK(scene.actors[1].ground.position.y() == Approx(4.1));
  CHECK(scene.actors[2].ground.position.y() == Approx(1));
  CHECK(scene.actors[3].ground.position.y() == 7);
}

TEST_CASE("The scene as run gives the same scene from any folder, and tells of changed files") {
  Scratch folder;
  const auto model = folder.write("my: \"models\"/desk.obj", desk_obj);
  const auto file = folder.write("scenes/a.yaml",
                                 R"(things: [{name: "Tür, #1", model: '../my: "models"/desk.obj'}]
actors: [{name: ada, senses: {vision: true}}])");
  const Scene scene =
      load_scene(file.string(),
                 {.overrides = {"actors.ada.senses.vision.fov=60", "things.Tür, #1.at=[1, 0, 0]"},
                  .seed = 7,
                  .add_user = true});
  const auto recorded = folder.write("far/away/scene.yaml", scene.as_run);

  const Scene again = load_scene(recorded.string());
  CHECK(again.as_run == scene.as_run);
  CHECK(again.seed == 7);
  CHECK(again.user);
  CHECK(again.actors[0].senses.vision->fov_rad == radians(60));
  CHECK(thing(again, "Tür, #1/top").pose.position.x() == 1);
  CHECK(changed_files(recorded).empty());
  folder.write("my: \"models\"/desk.obj", std::string(desk_obj) + "# Touched.\n");
  CHECK(changed_files(recorded) == std::vector{std::filesystem::canonical(model).string()});
}

TEST_CASE("A bad scene is refused with its line and the cause") {
  const std::string start = "things:\n  - {name: mug, sphere: 1, mass: 1}\n";
  const std::string ada = start + "actors:\n  - name: ada\n    ";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "the scene is empty"},
      {"just words", "the file must be keys and values"},
      {"format: 2\nnew_key: 1", ":1: this program reads scenes of format 1, not 2"},
      {"format: 1\nthigns: []", ":2: unknown key `thigns`; did you mean `things`?"},
      {"crows: []", "unknown key `crows`"},
      {"floor: [0, 5]", "`floor` must be a number from 0.1"},
      {"seed: -1", "`seed` must be a whole number"},
      {start + "  - {name: mug, sphere: 1}", ":3: the name `mug` is already taken"},
      {start + "  - {name: user, sphere: 1}", "reserved"},
      {start + "  - {name: a/b, sphere: 1}", "no `/`"},
      {start + "  - {sphere: 1}", ":3: `name` is missing"},
      {start + "  - {name: a}", "one of these keys is needed: box"},
      {start + "  - {name: a, sphere: 1, box: [1, 1, 1]}", "`sphere` cannot go with `box`"},
      {start + "  - {name: a, box: [1, -1, 1]}", "not `-1`"},
      {start + "  - {name: a, sphere: 1, mass: .inf}", "`mass` must be a number"},
      {start + "  - {name: a, sphere: 999, scale: 999}", "need a `scale`"},
      {start + "  - {name: a, model: lost.glb}", ":3: there is no file `lost.glb`"},
      {start + "  - {name: a, prop: sopha}", "did you mean `sofa`?"},
      {start + "  - {name: a, sphere: 1, rests_on: mugg}", "did you mean `mug`?"},
      {start + "  - {name: a, sphere: 1, rests_on: mug, at: [5, 5]}", "`a` is not over `mug`"},
      {start + "  - {name: a, sphere: 1, rests_on: b}\n  - {name: b, sphere: 1, rests_on: a}",
       ":4: `a` would end up resting on itself"},
      {start + "timeline: [{time: 1, move: mug}]", "`to` is missing"},
      {start + "user: {motion: boxing.bvh}", "there is no file `boxing.bvh`"},
      {start + "user: {do: [{fly: mug}]}", "`user` has no task `fly`"},
      {ada + "height: 170", ":5: `height` must be a number from 1 to 2.3"},
      {ada + "knows: [table]", "no thing is named `table`"},
      {ada + "senses: {vison: false}", "did you mean `vision`?"},
      {ada + "do: [{fecth: mug}]", "did you mean `fetch`?"},
      {ada + "do: [{fetch: {to: mug}}]", "`fetch` needs `what`"},
      {ada + "do: [{fetch: mug, to: floor}]", "must be one task"},
      {ada + "do: [{receive: {from: mug}}]", "`from` needs a person, but `mug` is a thing"},
      {ada + "do: [{receive: {from: user}}]", "this scene has no user"},
      {ada + "do: [{walk_to: ada}]", "someone other than `ada`"},
      {ada + "do: [{wait: soon}]", "`wait` must be a number"},
  };
  for (const auto& bad : cases) check_refused([&] { return parse_scene(bad.first); }, bad.second);
  check_refused([] { return load_scene("livingroom"); }, "did you mean `living_room`?");
  check_refused([] { return load_scene("lost.yaml"); }, "lost.yaml: there is no such file");
  check_refused([] { return parse_scene("format: 1", ".", {{"recrod.rate=1"}}); },
                "--set recrod.rate=1: unknown key");
}

TEST_CASE("Each shipped scene is small, has a user, and gives people room to stand") {
  const std::vector<ShippedScene> shipped = shipped_scenes();
  CHECK(std::ranges::count(shipped, default_scene, &ShippedScene::name) == 1);
  for (const ShippedScene& entry : shipped) {
    const Scene scene = load_scene(entry.name);
    std::size_t triangles = 0;
    for (const ThingState& state : scene.things) {
      CAPTURE(entry.name, state.thing->name);
      triangles += state.thing->shape->mesh().triangles.size();
      for (const Vec3& ground :
           {scene.user.value().ground.position, scene.actors.at(0).ground.position}) {
        CHECK_FALSE(
            state.thing->shape->nearest(state.pose.inverse() * Vec3(ground + up() * 0.95f), 0.4f));
      }
    }
    CAPTURE(entry.name);
    CHECK(triangles < 60'000);
  }
}

TEST_CASE("A scanned mug rests on a table of a real house", "[data]") {
  const auto places = data_file("places");
  if (!places) return;
  const Scene scene = parse_scene(R"(floor: false
things:
  - {name: house, model: scenes/small_house.glb}
  - {name: mug, model: objects/mug.glb, mass: 0.118, rests_on: house/KitchenTable_01_001}
actors: [{name: ada, at: [0, 1, 0], knows: house}])",
                                  *places);
  CHECK(scene.things.size() == 86);
  CHECK(scene.actors[0].knows.size() == 85);
  CHECK(scene.actors[0].ground.position.y() == Approx(0).margin(0.03));
  CHECK(bounds(scene, "mug").min().y() ==
        Approx(bounds(scene, "house/KitchenTable_01_001").max().y()).margin(0.002));
}

}  // namespace umwelt::test
