#include "assets/rooms/capture.hpp"

#include <fmt/format.h>
#include <yaml-cpp/binary.h>

#include <algorithm>
#include <cstring>
#include <nlohmann/json.hpp>

#include "assets/field.hpp"
#include "assets/json_nesting.hpp"
#include "assets/rooms/furniture.hpp"
#include "assets/rooms/outline.hpp"
#include "assets/rooms/scan.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

using Json = nlohmann::json;
using Piece = RealRoom::Piece;

constexpr std::size_t largest_capture_mb = 128;
constexpr float flat_thickness_m = 0.05f;

/// A rectangle, which has no depth, or a box.
struct Entity {
  std::string label;
  Transform world_from_local;
  Box local;

  [[nodiscard]] Vec3 centre() const { return world_from_local * Vec3(local.center()); }
  [[nodiscard]] bool is_level() const {
    return std::abs((world_from_local.rotation * up()).y()) > 0.7f;
  }
};

float number(const Json& owner, const char* key) {
  const auto value = owner.at(key).get<double>();
  if (std::abs(value) > any_place_m.high)
    throw std::range_error(fmt::format("`{}` is over the limit of {}", key, any_place_m.high));
  return static_cast<float>(value);
}

Vec3 point(const Json& json) { return {number(json, "x"), number(json, "y"), number(json, "z")}; }

Transform pose_of(const Json& entity) {
  const Json& place = entity.at("locatable_META");
  const Vec3 axis = point(place.at("orientation"));
  const Quat rotation(number(place.at("orientation"), "w"), axis.x(), axis.y(), axis.z());
  if (rotation.norm() < 0.5f) throw std::range_error("its `orientation` is no rotation");
  return {point(place.at("position")), rotation.normalized()};
}

Box box_from(const Vec3& corner, const Vec3& extent) {
  return Box(corner).extend(Vec3(corner + extent));
}

template <class Triple>
std::vector<Triple> decoded(const Json& mesh, const char* key) {
  const auto& text = mesh.at(key).get_ref<const std::string&>();
  // yaml-cpp reads outside its table for any other byte.
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
  const auto bytes = is_ascii ? YAML::DecodeBase64(text) : std::vector<unsigned char>();
  if (bytes.empty() != text.empty() || bytes.size() % sizeof(Triple) != 0)
    throw std::range_error(fmt::format("`{}` is not base64 of whole threes of numbers", key));
  std::vector<Triple> triples(bytes.size() / sizeof(Triple));
  if (!bytes.empty()) std::memcpy(static_cast<void*>(triples.data()), bytes.data(), bytes.size());
  return triples;
}

Mesh scan_of(const Json& json, const Transform& world_from_local) {
  Mesh mesh{decoded<Vec3>(json, "vertices"), decoded<Triangle>(json, "indices")};
  for (Vec3& position : mesh.positions) {
    if (!position.allFinite()) throw std::range_error("a vertex is not a finite number");
    position = world_from_local * position;
  }
  for (const Triangle& triangle : mesh.triangles) {
    if (std::ranges::max(triangle) >= mesh.positions.size())
      throw std::range_error("a triangle names a vertex that does not exist");
  }
  return mesh;
}

/// The upright box round it, turned as its own X axis is.
Piece piece_of(const Entity& entity) {
  const Vec3 along = entity.world_from_local.rotation * Vec3::UnitX();
  const Quat turn = about_y(yaw_of(along) + pi / 2);
  const Box box =
      transformed({.rotation = turn.conjugate() * entity.world_from_local.rotation}, entity.local);
  return {entity.label, {entity.centre(), turn}, box.sizes().cwiseMax(flat_thickness_m)};
}

class Capture {
 public:
  void add(const Json& json) {
    Entity entity{as_label(json.value("semanticLabel_META", "other"))};
    if (const auto mesh = json.find("triangleMesh_META"); mesh != json.end())
      append(room_.scan, scan_of(*mesh, pose_of(json)));
    if (const auto box = json.find("bounded3D_META"); box != json.end()) {
      const Json& size = box->at("extent");
      entity.world_from_local = pose_of(json);
      entity.local =
          box_from(point(box->at("offset")),
                   {number(size, "width"), number(size, "height"), number(size, "depth")});
      room_.pieces.push_back(piece_of(entity));
    }
    if (const auto plane = json.find("bounded2D_META"); plane != json.end()) {
      const Json& corner = plane->at("offset");
      const Json& size = plane->at("extent");
      entity.world_from_local = pose_of(json);
      entity.local = box_from({number(corner, "x"), 0, number(corner, "y")},
                              {number(size, "width"), 0, number(size, "height")});
      planes_.push_back(entity);
    }
  }

  RealRoom finish(const Origin& origin) && {
    if (room_.pieces.size() + planes_.size() > most_room_pieces) {
      throw InputError(origin, fmt::format("the room is over the limit of {} planes and boxes",
                                           most_room_pieces));
    }
    const Entity* floor = plane("floor");
    const auto wall = std::ranges::find_if(planes_, is_wall);
    check_size(room_.scan, origin);
    if (floor != nullptr) {
      room_.floor_y = floor->centre().y();
    } else if (!room_.scan.triangles.empty()) {
      find_floor_and_height(room_, origin);
    } else if (wall != planes_.end()) {
      room_.floor_y = foot_y(piece_of(*wall));
      room_.height_m = std::max(piece_of(*wall).size_m.y(), lowest_ceiling_m);
    }
    if (const Entity* ceiling = plane("ceiling"))
      room_.height_m = std::max(ceiling->centre().y() - room_.floor_y, lowest_ceiling_m);
    raise_walls(floor);
    if (room_.outline.empty() && room_.scan.triangles.empty())
      throw InputError(origin, "the capture has no FLOOR, no loop of walls and no scan");
    for (const Entity& other : planes_) add_plane(other);
    if (bounds_of(room_).sizes().maxCoeff() > widest_room_m)
      throw InputError(origin, fmt::format("the room is over the limit of {} m", widest_room_m));
    find_furniture(room_);
    return std::move(room_);
  }

 private:
  [[nodiscard]] const Entity* plane(std::string_view label) const {
    const auto found = std::ranges::find(planes_, label, &Entity::label);
    return found != planes_.end() ? &*found : nullptr;
  }

  static bool is_wall(const Entity& plane) {
    return plane.label == "wall_face" || plane.label == "invisible_wall_face";
  }

  /// Without a loop of walls, the floor's rectangle is the outline.
  void raise_walls(const Entity* floor) {
    std::vector<Wall> walls;
    for (const Entity& wall : planes_) {
      if (!is_wall(wall)) continue;
      const Vec3 outward = wall.world_from_local.rotation * up();
      const Vec3 half = up().cross(outward).normalized() * (piece_of(wall).size_m.x() / 2);
      walls.push_back({horizontal(wall.centre() - half), horizontal(wall.centre() + half)});
      if (walls.back().inward().dot(outward) > 0) std::swap(walls.back().from, walls.back().to);
    }
    if (walls.size() > 2) room_.outline = take_loop(walls);
    if (area_m2(room_.outline) < least_floor_m2 || crosses_itself(room_.outline))
      room_.outline.clear();
    if (room_.outline.empty() && floor != nullptr) {
      for (const auto corner :
           {Box::BottomLeftFloor, Box::BottomRightFloor, Box::BottomRightCeil, Box::BottomLeftCeil})
        room_.outline.push_back(on_plan(floor->world_from_local * floor->local.corner(corner)));
    }
    for (const Wall& apart : walls) {
      room_.pieces.push_back(
          {"inner_wall_face",
           {(apart.from + apart.to) / 2 + up() * (room_.floor_y + room_.height_m / 2),
            about_y(yaw_of(apart.inward()))},
           {std::max((apart.to - apart.from).norm(), flat_thickness_m), room_.height_m,
            flat_thickness_m}});
    }
  }

  /// A level plane is a table's top or a couch's seat, which mostly has a box as well.
  void add_plane(const Entity& plane) {
    if (plane.label == "floor" || plane.label == "ceiling" || is_wall(plane)) return;
    Piece piece = piece_of(plane);
    if (plane.is_level()) {
      const bool is_overhead = plane.centre().y() > room_.floor_y + room_.height_m - 0.5f;
      if (is_overhead && plane.label == "other") return;
      const auto boxed = std::ranges::find_if(room_.pieces, [&](const Piece& box) {
        return box.label == plane.label && distance_m(box, plane.centre()) < 0.1f;
      });
      if (boxed != room_.pieces.end()) return seat(*boxed, plane.centre());
      piece.size_m.y() = std::max(plane.centre().y() - room_.floor_y, flat_thickness_m);
      piece.world_from_box.position.y() -= piece.size_m.y() / 2;
    }
    room_.pieces.push_back(piece);
  }

  /// The seat lies toward the front.
  static void seat(Piece& piece, const Vec3& middle) {
    if (!is_seat(piece)) return;
    const Vec3& centre = piece.world_from_box.position;
    piece.seat_m = std::clamp(middle.y() - foot_y(piece), flat_thickness_m, piece.size_m.y());
    const Vec3 ahead = horizontal(middle - centre);
    if (ahead.norm() > 0.05f) piece.facing = on_plan(centre + ahead.normalized());
  }

  RealRoom room_;
  std::vector<Entity> planes_;
};

/// Without the library's own number for it.
std::string cause_of(const std::exception& error) {
  const std::string_view text = error.what();
  return printable(text.substr(text.starts_with('[') ? text.find(']') + 2 : 0, 200));
}

}  // namespace

RealRoom read_capture(const std::filesystem::path& file) {
  const Origin origin{file.string()};
  const std::string text = read_user_text(file, largest_capture_mb);
  check_json_nesting(text, origin);
  Json json;
  try {
    json = Json::parse(text);
  } catch (const Json::exception& error) {
    throw InputError(origin, "this is not JSON: " + cause_of(error));
  }
  const auto entities = json.find("spatialEntities");
  if (entities == json.end() || !entities->is_array())
    throw InputError(origin, "this is not a room's capture: it has no list of `spatialEntities`");
  Capture capture;
  for (std::size_t i = 0; i < entities->size(); ++i) {
    try {
      capture.add((*entities)[i]);
    } catch (const std::exception& error) {
      throw InputError(origin,
                       fmt::format("item {} of `spatialEntities`: {}", i + 1, cause_of(error)));
    }
  }
  return std::move(capture).finish(origin);
}

}  // namespace umwelt
