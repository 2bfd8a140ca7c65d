#include "sim/scene/room_file.hpp"

#include "assets/ply.hpp"
#include "assets/rooms/outline.hpp"
#include "core/surfaces.hpp"
#include "sim/scene/scene_file.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/test_data.hpp"
#include "tests/support/toy_room.hpp"

namespace umwelt::test {
namespace {

/// The name of what a ray meets first, and how far off that is.
std::pair<std::string, float> met(const Scene& scene, const Vec3& from, const Vec3& direction) {
  std::vector<Surface> surfaces;
  surfaces.reserve(scene.things.size());
  for (const auto& [thing, pose] : scene.things)
    surfaces.push_back({thing->id, thing->shape.get(), pose});
  const auto hit = cast(surfaces, from, direction, 20);
  if (!hit) return {"", 0};
  return {scene.things[static_cast<std::size_t>(hit->id) - 1].thing->name, hit->gap_m};
}

void check_top(const Scene& scene, const Vec2& place, const std::string& name, float y) {
  const auto [what, below_m] = met(scene, at_height(place, 2), -up());
  CHECK(what == name);
  CHECK(2 - below_m == Approx(y).margin(0.005));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

TEST_CASE("A room that is written out has its floor, its walls and pieces named by label") {
  const Scene scene = parse_scene(R"(room:
  outline: [[0, 0], [4, 0], [4, 2], [2, 2], [2, 4], [0, 4]]
  floor: -0.2
  pieces:
    - {label: Table, box: [1, 0.7, 0.6], at: [3, 1]}
    - {label: table, box: [0.5, 0.4, 0.5], at: [0.5, 0.5]}
    - {label: couch, box: [1.6, 0.9, 0.9], at: [1, 3.5], seat: 0.42}
things: [{name: mug, prop: mug, mass: 0.2, rests_on: table}]
actors: [name: ada]
user: {})");
  check_top(scene, {1.5f, 1.5f}, "floor", -0.2f);
  check_top(scene, {3.3f, 1}, "table", 0.5f);
  check_top(scene, {0.5f, 0.5f}, "table.1", 0.2f);
  // Its back is toward the wall.
  check_top(scene, {0.7f, 3.3f}, "couch", 0.22f);
  check_top(scene, {0.7f, 3.85f}, "couch", 0.7f);
  CHECK(met(scene, {1, 1.5f, 3}, Vec3::UnitX()).second == Approx(1));
  for (const ThingState& state : scene.things)
    CHECK(state.thing->real == (state.thing->name != "mug"));

  const Vec3& ada = scene.actors[0].ground.position;
  CHECK((ada - scene.user->ground.position).norm() > 0.8f);
  for (const Vec3& ground : {ada, scene.user->ground.position}) {
    CHECK(encloses(scene.room->outline, on_plan(ground)));
    check_top(scene, on_plan(ground), "floor", ground.y());
  }
}

TEST_CASE("An `at` in a piece is moved to clear floor, and one outside the walls is warned of") {
  const Scene scene =
      parse_scene(R"(room: {size: [4, 4], pieces: [{label: table, box: [1, 0.7, 1], at: [1, 1]}]}
actors: [{name: ada, at: [1, 0.8]}, {name: ben, at: [3, -1]}, {name: cy, at: [1, 0.7, 1]}])");
  CHECK((scene.actors[0].ground.position - Vec3(1, 0, 0.1f)).norm() < 0.15f);
  CHECK(scene.actors[1].ground.position.x() == 3);
  CHECK(scene.actors[2].ground.position.y() == Approx(0.7));
  REQUIRE(scene.warnings.size() == 2);
  CHECK(scene.warnings[0].find("is in the room's table") != std::string::npos);
  CHECK(
      scene.warnings[1].ends_with("outside the room's walls; there is clear floor at [1.6, -1.0]"));
}

TEST_CASE("A model's names are labels, and a capture may lack its labels or its floor") {
  Scratch folder;
  const auto has = [](const RealRoom& room, std::string_view label) {
    return std::ranges::count(room.pieces, label, &RealRoom::Piece::label) == 1;
  };
  const std::string cupboard =
      "o Storage.001\nv 1 0.3 -1\nv 1.5 0.3 -1\nv 1.5 1.3 -1.4\nv 1 1.3 -1.4\nf -4 -3 -2 -1\n";
  const RealRoom named = read_room_file(folder.write("named.obj", to_obj(toy_scan()) + cupboard));
  CHECK((has(named, "storage") && has(named, "table") && has(named, "couch")));
  CHECK(has(read_room_file(folder.write("one.json", toy_capture())), "couch"));
  CHECK(has(read_room_file(folder.write("none.json", replaced(toy_capture(), "TABLE", "OTHER"))),
            "table"));

  std::string walls = replaced(toy_capture(), "triangleMesh_META", "unread");
  walls.replace(walls.find("bounded2D_META"), 1, "un");
  const RealRoom floorless = read_room_file(folder.write("walls.json", walls));
  CHECK(floorless.floor_y == Approx(toy_floor_y));
  CHECK(area_m2(floorless.outline) == Approx(20));
}

TEST_CASE("The plain floor and stand-ins are real, and nothing that moves can be") {
  const Scene scene =
      parse_scene("things: [{name: a, box: [1, 1, 1], real: true}, {name: b, sphere: 1}]");
  CHECK((scene.things[0].thing->real && scene.things[1].thing->real));
  CHECK_FALSE(scene.things[2].thing->real);
  check_refused([] { return parse_scene("things: [{name: a, sphere: 1, mass: 1, real: true}]"); },
                "only a fixed thing can be `real`");
}

TEST_CASE("A scan without labels gives its floor, its table and its couch") {
  Scratch folder;
  Mesh on_its_side = toy_scan();
  for (Vec3& p : on_its_side.positions) p = Vec3(p.x(), -p.z(), p.y()) * 100;
  folder.write("scan.obj", to_obj(toy_scan()));
  folder.write("scan.ply", to_ply(toy_scan(), {}));
  folder.write("cm.ply", to_ply(on_its_side, {}));
  for (const char* room : {"scan.obj", "scan.ply", "{scan: cm.ply, up: z, scale: 0.01}"}) {
    CAPTURE(room);
    const Scene scene = parse_scene(fmt::format("room: {}", room), folder.path());
    CHECK(scene.room->height_m == Approx(2.5).margin(0.01));
    check_top(scene, {0, 0}, "floor", toy_floor_y);
    check_top(scene, {-1.3f, -1.3f}, "table", toy_floor_y + 0.75f);
    check_top(scene, {0.6f, 1.5f}, "couch", toy_floor_y + 0.45f);
  }
  check_refused([&] { return parse_scene("room: cm.ply", folder.path()); },
                "does it need a `scale`?");
}

TEST_CASE("A PLY of text reads without its last newline, and a label keeps its accents") {
  Scratch folder;
  folder.write(
      "floor.ply",
      "ply\r\nformat ascii 1.0\r\nelement vertex 4\r\nproperty float x\r\nproperty float y\r\n"
      "property float z\r\nelement face 1\r\nproperty list uchar int "
      "vertex_indices\r\nend_header\r\n"
      "-2 0.1 -2\r\n2 0.1 -2\r\n2 0.1 2\r\n-2 0.1 2\r\n4 0 1 2 3");
  const Scene scene = parse_scene(
      "room: {scan: floor.ply, pieces: [{label: Große Truhe, box: [1, 0.5, 1], at: [1, 1]}]}",
      folder.path());
  check_top(scene, {-1, 1}, "floor", 0.1f);
  check_top(scene, {1, 1}, "große_truhe", 0.6f);
}

TEST_CASE("A capture's piece owns the scan's triangles near it, and leaves the air under it") {
  Scratch folder;
  folder.write("room.json", "\xef\xbb\xbf" + toy_capture());
  const Scene scene = parse_scene("room: room.json", folder.path());
  CHECK(area_m2(scene.room->outline) == Approx(20));
  check_top(scene, {-1.3f, -1.3f}, "table", toy_floor_y + 0.75f);
  CHECK(met(scene, {-1, 0.6f, 0}, forward()).first == "table");
  CHECK(met(scene, {-1.3f, 0.6f, 0}, forward()).first.starts_with("wall_face"));
  // What nobody labelled is still in the way.
  CHECK(met(scene, {0.6f, 2, 1.5f}, -up()).second == Approx(2 - toy_floor_y - 0.45f));
}

TEST_CASE("A saved room reads back the same, as a visit, and overwrites nothing") {
  Scratch folder;
  RealRoom room = read_room_file(folder.write("room.json", toy_capture()));
  room.marks = {{1, 1, 2}, {-1, 0.5f, 2}};
  const auto file = folder.path() / "saved" / "my: room.yaml";
  save_room_scene(room, file);
  const Scene scene = load_scene(file.string());
  const RealRoom& back = *scene.room;
  CHECK(back.scan.positions.size() == room.scan.positions.size());
  CHECK(back.scan.triangles == room.scan.triangles);
  CHECK(back.marks == room.marks);
  CHECK(area_m2(back.outline) == Approx(20));
  REQUIRE(back.pieces.size() == room.pieces.size());
  for (std::size_t i = 0; i < room.pieces.size(); ++i) {
    const RealRoom::Piece& piece = room.pieces[i];
    CHECK(back.pieces[i].label == piece.label);
    CHECK((back.pieces[i].world_from_box * back.pieces[i].size_m -
           piece.world_from_box * piece.size_m)
              .norm() < 0.003f);
  }
  CHECK_FALSE(scene.actors.at(0).tasks.empty());
  CHECK(load_scene("visit", {{fmt::format("room='{}'", file.string())}}).things.size() ==
        scene.things.size());
  check_refused(
      [&] {
        save_room_scene(room, file);
        return 0;
      },
      "never overwritten");
}

TEST_CASE("A list of names takes the first that the room has, or skips the task") {
  const Scene scene =
      parse_scene(R"(room: {size: [4, 4], pieces: [{label: desk, box: [1, 0.7, 1], at: [1, 1]}]}
actors: [{name: ada, do: [walk_to: [couch, skip], find: {what: [table, desk, skip]}]}])");
  REQUIRE(scene.actors[0].tasks.size() == 1);
  CHECK(std::get<std::string>(scene.actors[0].tasks[0].arguments.at("what")) == "desk");
  check_refused([] { return parse_scene("actors: [{name: ada, do: [walk_to: [couch, bed]]}]"); },
                "no thing or person is named `bed`");
}

TEST_CASE("A room that makes no sense is refused with its cause") {
  Scratch folder;
  const std::string capture = toy_capture();
  const std::string ply = to_ply(toy_scan(), {});
  folder.write("cut.json", capture.substr(0, 500));
  folder.write("other.json", "[1]");
  folder.write("wide.json", replaced(capture, R"("width": 1.2)", R"("width": "wide")"));
  folder.write("garbled.json",
               replaced(capture, R"("indices": ")", R"("indices": "////////////////)"));
  folder.write("cut.ply", ply.substr(0, ply.size() * 9 / 10));
  folder.write("cloud.ply", to_ply({toy_scan().positions, {}}, {}));
  folder.write("loop.yaml", "room: loop.yaml");
  folder.write("room.txt", "");
  const std::array<std::pair<const char*, const char*>, 12> cases{
      {{"cut.json", "cut.json: this is not JSON"},
       {"other.json", "no list of `spatialEntities`"},
       {"wide.json", "item 7 of `spatialEntities`"},
       {"garbled.json", "a vertex that does not exist"},
       {"cut.ply", "cut short"},
       {"cloud.ply", "a point cloud must be meshed first"},
       {"loop.yaml", "never to a room"},
       {"room.txt", "a room must be"},
       {"{height: 2}", "needs a `size`, an `outline` or a `scan`"},
       {"{outline: [[0, 0], [3, 3], [3, 0], [0, 3]]}", "crosses itself"},
       {"{outline: [[0, 0], [400, 0], [0, 300]]}", "lengths are in metres"},
       {"{size: [3, 3], marks: [[0, 0, 0]]}", "two points"}}};
  for (const auto& bad : cases)
    check_refused([&] { return parse_scene(fmt::format("room: {}", bad.first), folder.path()); },
                  bad.second);
}

TEST_CASE("A Quest's living room has the furniture that was labelled in it", "[data]") {
  const auto rooms = data_file("places/rooms");
  if (!rooms) return;
  const Scene scene = parse_scene("room: living_room.json", *rooms);
  CHECK(scene.room->height_m == Approx(3.887).margin(0.002));
  check_top(scene, {0, 0}, "floor", -0.004f);
  check_top(scene, {-1.6f, 0}, "table", 0.789f);
  CHECK(met(scene, {2.3f, 2, -0.2f}, -up()).first == "couch");
  CHECK(met(scene, {1.26f, 2, -0.4f}, -up()).first == "table.1");
  CHECK(met(scene, {-1.34f, 2, 0.67f}, -up()).first == "lamp");
}

}  // namespace
}  // namespace umwelt::test
