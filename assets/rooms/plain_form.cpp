#include "assets/rooms/plain_form.hpp"

#include <fmt/format.h>

#include "assets/rooms/furniture.hpp"
#include "assets/rooms/outline.hpp"
#include "assets/rooms/scan.hpp"
#include "assets/yaml.hpp"

namespace umwelt {
namespace {

using Piece = RealRoom::Piece;

constexpr Range place_m{-11 * widest_room_m, 11 * widest_room_m};
constexpr float thinnest_m = 0.01f;

std::vector<Vec2> read_outline(const Field& field) {
  if (field.key == "size") {
    const Vec2 half = field.pair({1, widest_room_m}) / 2;
    return {-half, {half.x(), -half.y()}, half, {-half.x(), half.y()}};
  }
  std::vector<Vec2> outline;
  for (const Field& corner : field.items(most_room_corners))
    outline.push_back(corner.pair(place_m));
  if (crosses_itself(outline))
    field.fail("the outline crosses itself; list its corners in order round the room");
  if (area_m2(outline) < least_floor_m2) {
    field.fail(fmt::format(
        "the outline needs three or more [x, z] corners round at least {} square metres",
        least_floor_m2));
  }
  return outline;
}

Piece read_piece(const Field& field, float floor_y) {
  field.allow({"label", "box", "at", "yaw", "seat", "facing", "fitted"});
  Piece piece{.label = as_label(field["label"].text()),
              .size_m = field["box"].triple({0, widest_room_m}).cwiseMax(thinnest_m),
              .fitted = field.boolean_or("fitted", false)};
  if (piece.label == "user" || piece.label == "all")
    field["label"].fail(fmt::format("the name `{}` is reserved", piece.label));
  const Field& at = field["at"];
  piece.world_from_box = {at.children.size() == 2
                              ? at_height(at.pair(place_m), floor_y + piece.size_m.y() / 2)
                              : at.triple(place_m),
                          about_y(radians(field.number_or("yaw", 0, {-3600, 3600})))};
  if (const Field* seat = field.find("seat"))
    piece.seat_m = seat->number({thinnest_m, piece.size_m.y()});
  if (const Field* facing = field.find("facing"))
    piece.facing = facing->children.size() == 3 ? on_plan(facing->triple()) : facing->pair();
  return piece;
}

std::string written(float value) {
  return fmt::format("{}", std::round(value * 1000) / 1000 + 0.0f);
}
std::string written(const Vec2& v) {
  return fmt::format("[{}, {}]", written(v.x()), written(v.y()));
}
std::string written(const Vec3& v) {
  return fmt::format("[{}, {}, {}]", written(v.x()), written(v.y()), written(v.z()));
}

std::string written(const Piece& piece) {
  std::string text =
      fmt::format("{{label: {}, box: {}, at: {}, yaw: {}", as_label(piece.label),
                  written(piece.size_m), written(piece.world_from_box.position),
                  written(degrees(yaw_of(piece.world_from_box.rotation * forward()))));
  if (piece.seat_m) text += ", seat: " + written(*piece.seat_m);
  if (piece.facing) text += ", facing: " + written(*piece.facing);
  return text + (piece.fitted ? ", fitted: true}" : "}");
}

template <class Item>
std::string written(std::string_view key, const std::vector<Item>& items) {
  std::string text = fmt::format("  {}:{}\n", key, items.empty() ? " []" : "");
  for (const Item& item : items) text += fmt::format("    - {}\n", written(item));
  return text;
}

}  // namespace

void read_plain_form(const Field& map, RealRoom& room) {
  map.allow({"size", "outline", "floor", "height", "pieces", "marks", "scan", "scale", "up"});
  const Field* scan = map.find("scan");
  for (const char* key : {"scale", "up"}) {
    if (const Field* stray = map.find(key); stray != nullptr && scan == nullptr)
      stray->fail(
          fmt::format("`{0}` goes with a scan, as in `room: {{scan: FILE, {0}: ...}}`", key));
  }
  if (map.find("size") != nullptr || map.find("outline") != nullptr) {
    room.outline = read_outline(map.one_of({"size", "outline"}));
  } else if (scan == nullptr) {
    map.fail("a room needs a `size`, an `outline` or a `scan`");
  }
  if (scan != nullptr && map.find("floor") == nullptr) find_floor_and_height(room, scan->origin);
  room.floor_y = map.number_or("floor", room.floor_y, place_m);
  room.height_m = map.number_or("height", room.height_m, {lowest_ceiling_m, widest_room_m});
  if (bounds_of(room).sizes().maxCoeff() > widest_room_m + 1)
    map.fail(
        fmt::format("the room is over the limit of {} m; lengths are in metres", widest_room_m));

  for (const Field& piece : map.items_of("pieces", most_room_pieces))
    room.pieces.push_back(read_piece(piece, room.floor_y));
  if (map.find("pieces") == nullptr) find_furniture(room);
  for (const Field& mark : map.items_of("marks")) room.marks.push_back(mark.triple(place_m));
  if (!room.marks.empty() && room.marks.size() != 2) map["marks"].fail_expecting("two points");
}

std::string to_plain_form(const RealRoom& room, const std::string& scan_file) {
  std::string text = "room:\n";
  if (!scan_file.empty())
    text += "  scan: " + to_yaml({.kind = Field::Kind::scalar, .scalar = scan_file});
  text += fmt::format("  floor: {}\n  height: {}\n", written(room.floor_y), written(room.height_m));
  if (!room.outline.empty()) text += written("outline", room.outline);
  text += written("pieces", room.pieces);
  if (!room.marks.empty()) text += written("marks", room.marks);
  return text;
}

}  // namespace umwelt
