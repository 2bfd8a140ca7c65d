#include "assets/rooms/furniture.hpp"
#include "assets/rooms/outline.hpp"
#include "core/random.hpp"
#include "tests/support/catch.hpp"
#include "xr/room/realignment.hpp"
#include "xr/room/room_of_planes.hpp"
#include "xr/room/tracing.hpp"

using namespace umwelt;

namespace {

using Kind = Plane::Kind;
using Step = RoomTracing::Step;
using enum SurveyCommand;

std::vector<Vec2> l_shape() { return {{-2, -2}, {3, -2}, {3, 1}, {1, 1}, {1, 2.5f}, {-2, 2.5f}}; }
constexpr float l_shape_m2 = 19.5f;

void touch_all(Survey& survey, const std::vector<Vec3>& points) {
  for (const Vec3& point : points) survey.touch(point);
}

RealRoom room_of(const RoomTracing& tracing) { return tracing.room().value_or(RealRoom{}); }

RoomTracing with_walls() {
  RoomTracing tracing;
  tracing.touch({0, 0.02f, 0});
  for (const Vec2& corner : l_shape()) tracing.touch(at_height(corner, 1.2f));
  tracing.touch({-1.95f, 1.5f, -2});
  return tracing;
}

/// A couch against the wall at z = -2.
void trace_couch(RoomTracing& tracing) {
  touch_all(tracing, {{0, 0.45f, -1.1f}, {2, 0.45f, -1.1f}, {0.7f, 0.87f, -2}});
}

Plane level(Kind kind, const Vec3& centre, float x_m, float z_m) {
  const Vec3 x(x_m / 2, 0, 0);
  const Vec3 z(0, 0, z_m / 2);
  return {kind,
          kind == Kind::ceiling ? Vec3(-up()) : up(),
          {centre - x - z, centre + x - z, centre + x + z, centre - x + z}};
}

Plane upright(Kind kind, const Wall& foot, float low_m, float high_m) {
  return {kind,
          foot.inward(),
          {foot.from + up() * low_m, foot.to + up() * low_m, foot.to + up() * high_m,
           foot.from + up() * high_m}};
}

/// Each wall is in two fragments, which stop short of the corners and of each other.
std::vector<Plane> furnished_planes() {
  std::vector<Plane> planes{level(Kind::floor, {0.5f, 0.03f, 0}, 3, 2),
                            level(Kind::ceiling, {0, 2.73f, 0}, 2, 2),
                            level(Kind::platform, {-1.2f, 0.77f, 1}, 0.8f, 1.4f),
                            level(Kind::platform, {-1.2f, 0.3f, 1}, 0.5f, 1),
                            level(Kind::platform, {1, 0.48f, -1.4f}, 2, 0.6f),
                            upright(Kind::unknown, {{2, 0, -1.75f}, {0, 0, -1.75f}}, 0.5f, 0.9f)};
  for (const Wall& wall : walls_of(l_shape())) {
    const auto at = [&](float share) { return mix(wall.from, wall.to, share); };
    planes.push_back(upright(Kind::wall, {at(0.06f), at(0.4f)}, 0.3f, 2.2f));
    planes.push_back(upright(Kind::wall, {at(0.55f), at(0.92f)}, 1, 2.4f));
  }
  return planes;
}

float farthest_corner_m(const std::vector<Vec2>& outline, const std::vector<Vec2>& from) {
  float farthest_m = 0;
  for (const Vec2& corner : outline) {
    const auto gap_m = [&](const Vec2& other) { return (other - corner).norm(); };
    farthest_m = std::max(farthest_m, gap_m(std::ranges::min(from, {}, gap_m)));
  }
  return farthest_m;
}

}  // namespace

TEST_CASE("Touches make a floor, walls, furniture and marks") {
  RoomTracing tracing = with_walls();
  REQUIRE(tracing.step() == Step::furniture);
  trace_couch(tracing);
  touch_all(tracing, {{-1, 0.76f, 0}, {-1.6f, 0.76f, 0.8f}, {-1.64f, 0.76f, -0.48f}});
  tracing.obey(next);
  touch_all(tracing, {{-2, 1.1f, 0}, {3, 1.4f, 0}});
  CHECK_FALSE(tracing.is_done());
  tracing.obey(next);
  CHECK(tracing.is_done());

  const RealRoom room = room_of(tracing);
  CHECK(room.floor_y == 0.02f);
  CHECK(room.outline == l_shape());
  CHECK(room.marks.size() == 2);
  REQUIRE(room.pieces.size() == 2);
  const RealRoom::Piece& couch = room.pieces[0];
  CHECK(couch.label == "couch");
  CHECK(couch.size_m.isApprox(Vec3(2, 0.85f, 0.9f), 1e-4f));
  CHECK(couch.world_from_box.position.isApprox(Vec3(1, 0.445f, -1.55f), 1e-4f));
  CHECK(couch.seat_m.value_or(0) == Approx(0.43));
  CHECK(couch.facing.value_or(Vec2::Zero()).isApprox(Vec2(1, -0.55f), 1e-4f));
  const RealRoom::Piece& table = room.pieces[1];
  CHECK(table.label == "table");
  CHECK(table.size_m.isApprox(Vec3(1, 0.74f, 0.8f), 1e-4f));
  CHECK(distance_m(table, {-2.24f, 0.76f, 0.32f}) < 1e-4f);
}

TEST_CASE("A touch that makes no sense is refused with a reason, and changes nothing") {
  RoomTracing tracing;
  const auto refuses = [&](const auto& act) {
    const std::string title = tracing.prompt().title;
    act();
    return !tracing.prompt().trouble.empty() && tracing.prompt().title == title;
  };
  CHECK(refuses([&] { tracing.touch({0, 1.1f, 0}); }));
  tracing.obey(next);
  touch_all(tracing, {{0, 1, 0}, {3, 1, 3}});
  CHECK(refuses([&] { tracing.obey(next); }));
  CHECK(refuses([&] { tracing.touch({3, 2, 3.02f}); }));
  touch_all(tracing, {{3, 1, 0}, {0, 1, 3}});
  CHECK(refuses([&] { tracing.obey(next); }));
  CHECK_FALSE(tracing.room());

  tracing = with_walls();
  CHECK(refuses([&] { tracing.touch({0, 0.03f, 0}); }));
  touch_all(tracing, {{0, 0.7f, 0}, {1, 0.7f, 0}});
  CHECK(refuses([&] { tracing.touch({0.5f, 0.7f, 0}); }));
  CHECK(refuses([&] { tracing.obey(next); }));
  tracing.touch({0.5f, 0.7f, 0.5f});
  tracing.obey(next);
  tracing.touch({0, 0.5f, 0});
  CHECK(refuses([&] { tracing.touch({0.2f, 2, 0}); }));
  CHECK(room_of(tracing).marks.empty());

  RealRoom marked = room_of(tracing);
  marked.marks = {{0, 1, 0}, {2, 1, 0}};
  CHECK(room_of(RoomTracing(marked, RoomTracing::Step::furniture)).marks == marked.marks);
}

TEST_CASE("Undo takes back one touch at a time, as far as the floor") {
  RoomTracing tracing = with_walls();
  trace_couch(tracing);
  tracing.obey(label);
  tracing.obey(undo);
  CHECK(room_of(tracing).pieces.empty());
  CHECK(tracing.sketch(Vec3(1, 0.45f, -1.6f)).room.pieces.at(0).size_m.z() == Approx(0.5));
  tracing.touch({1, 0.45f, -1.6f});
  CHECK(room_of(tracing).pieces.at(0).label == "table");
  for (int i = 0; i < 4; ++i) tracing.obey(undo);
  CHECK(tracing.sketch(std::nullopt).path.size() == l_shape().size());
  for (int i = 0; i < 20; ++i) tracing.obey(undo);
  CHECK(tracing.prompt() == RoomTracing().prompt());
}

TEST_CASE("The piece that is looked at takes each label in turn, or is left out") {
  RoomTracing tracing = with_walls();
  trace_couch(tracing);
  touch_all(tracing, {{-2, 1.8f, 1}, {-1, 1.8f, 1}, {-1, 1.8f, 1.5f}});
  tracing.look({{0, 1.6f, 0}, look_along({1, -1.1f, -1.5f})});
  std::vector<std::string> seen;
  for (int i = 0; i < 7; ++i) {
    tracing.obey(label);
    const RealRoom room = room_of(tracing);
    CHECK(room.pieces.back().label == "storage");
    seen.push_back(room.pieces.size() == 1 ? "gone" : room.pieces[0].label);
    CHECK(is_seat(room.pieces[0]) == (seen.back() == "couch" || seen.back() == "chair"));
  }
  CHECK(seen ==
        std::vector<std::string>{"chair", "bed", "storage", "other", "gone", "table", "couch"});
  CHECK(room_of(tracing).pieces[0].seat_m);
}

TEST_CASE("Fragments of planes make a room, labelled or not, whichever way it lies") {
  const bool labelled = GENERATE(true, false);
  const Transform turned{{1, 0, -2}, about_y(GENERATE(0.0f, 0.6f, 2.5f))};
  std::vector<Plane> planes = furnished_planes();
  for (Plane& plane : planes) {
    if (!labelled) plane.kind = Kind::unknown;
    plane.normal = turned.rotation * plane.normal;
    for (Vec3& point : plane.contour) point = turned * point;
  }
  const RealRoom room = moved(room_of_planes(planes), turned.inverse());
  CHECK(room.floor_y == Approx(0.03));
  CHECK(room.height_m == Approx(2.7));
  CHECK(room.outline.size() == 6);
  CHECK(farthest_corner_m(room.outline, l_shape()) < 1e-3f);
  CHECK(area_m2(room.outline) == Approx(l_shape_m2).margin(0.01));
  REQUIRE(room.pieces.size() == 2);
  CHECK(room.pieces[0].label == "couch");
  CHECK(room.pieces[0].size_m.isApprox(Vec3(2, 0.87f, 0.8f), 0.01f));
  CHECK(room.pieces[0].seat_m.value_or(0) == Approx(0.45));
  CHECK(room.pieces[1].label == "table");
  CHECK(room.pieces[1].size_m.prod() == Approx(0.8 * 0.74 * 1.4).epsilon(0.02));
}

TEST_CASE("Without all its walls a room is a rectangle round what was found") {
  CHECK(room_of_planes({}).outline.empty());
  std::vector<Plane> planes = furnished_planes();
  planes.resize(planes.size() - 6);
  const RealRoom room = room_of_planes(planes);
  REQUIRE(room.outline.size() == 4);
  CHECK(room.pieces.size() == 2);

  RoomTracing tracing({}, Step::detecting);
  tracing.obey(next);
  CHECK(tracing.step() == Step::detecting);
  tracing.offer(room);
  tracing.obey(next);
  tracing.offer({});
  CHECK(tracing.step() == Step::furniture);
  CHECK(room_of(tracing).outline == room.outline);
}

TEST_CASE("Two touches, each a centimetre out, put every corner within five") {
  RealRoom room{l_shape()};
  const bool marked = GENERATE(true, false);
  const std::vector<Vec3> marks{{-2, 1.1f, 0}, {3, 1.4f, 0.5f}};
  const std::vector<Vec3> wall_ends{{-2, 1.3f, -2}, {3, 0.9f, -2}};
  if (marked) room.marks = marks;
  Random random(1, "touches");
  for (int day = 0; day < 50; ++day) {
    const Transform stage_from_room{
        {random.uniform(-3, 3), marked ? 0.2f : 0, random.uniform(-3, 3)},
        about_y(random.uniform(-pi, pi))};
    Realignment realignment(room);
    for (const Vec3& point : marked ? marks : wall_ends)
      realignment.touch(stage_from_room * point + random.normal_vector().normalized() * 0.01f);
    realignment.obey(next);
    REQUIRE(realignment.is_done());
    const RealRoom found = moved(room, realignment.room_from_touched() * stage_from_room);
    CHECK(farthest_corner_m(found.outline, room.outline) < 0.05f);
    CHECK(found.floor_y == Approx(0).margin(0.01));
  }
}

TEST_CASE("Points that are not the marks are refused") {
  const RealRoom room{.marks = {{-2, 0.8f, 0}, {2, 1.4f, 0}}};
  Realignment realignment(room);
  touch_all(realignment, {room.marks[1], room.marks[0]});
  CHECK(realignment.prompt().trouble.ends_with("the other way round?"));
  realignment.touch({-1, 2, 0});
  CHECK(realignment.prompt().trouble ==
        "That is 3.00 m from the first point, and should be 4.00 m.");
  realignment.obey(next);
  CHECK_FALSE(realignment.is_done());
  CHECK_FALSE(Realignment::is_possible({.marks = {{0, 0, 0}, {0, 2, 0}}}));
}
