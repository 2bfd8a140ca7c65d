#include "assets/rooms/furniture.hpp"

#include <cctype>

#include "assets/text.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

constexpr std::size_t longest_label = 40;
constexpr float clutter_height_m = 0.4f;

bool is_one_of(const RealRoom::Piece& piece, std::initializer_list<std::string_view> labels) {
  return std::ranges::find(labels, piece.label) != labels.end();
}

}  // namespace

std::string as_label(std::string_view word) {
  word = trimmed(word);
  std::string label(word.empty() ? "other" : word.substr(0, longest_label));
  for (char& c : label) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < 0x80) c = std::isalnum(byte) != 0 ? static_cast<char>(std::tolower(byte)) : '_';
  }
  return printable(label);
}

bool is_table(const RealRoom::Piece& piece) { return is_one_of(piece, {"table", "desk"}); }

bool is_seat(const RealRoom::Piece& piece) {
  return piece.seat_m || is_one_of(piece, {"couch", "sofa", "chair", "armchair"});
}

bool is_flat(const RealRoom::Piece& piece) {
  return is_one_of(piece, {"door_frame", "window_frame", "wall_art", "opening", "inner_wall_face",
                           "other_room_face"});
}

float distance_m(const RealRoom::Piece& piece, const Vec3& point) {
  const Vec3 local =
      piece.world_from_box.rotation.conjugate() * (point - piece.world_from_box.position);
  return (local.cwiseAbs() - piece.size_m / 2).cwiseMax(0).norm();
}

RealRoom::Piece box_round(std::span<const Vec3> points, const Quat& turn, float floor_y) {
  const Eigen::Matrix3f unturn = turn.conjugate().toRotationMatrix();
  Box box;
  for (const Vec3& point : points) box.extend(unturn * point);
  box.min().y() = floor_y;
  return {.world_from_box = {turn * Vec3(box.center()), turn}, .size_m = box.sizes()};
}

RealRoom::Piece tightest_box(std::span<const Vec3> points, float floor_y) {
  constexpr int turns = 180;
  const auto ground_m2 = [](const RealRoom::Piece& box) { return box.size_m.x() * box.size_m.z(); };
  RealRoom::Piece best = box_round(points, Quat::Identity(), floor_y);
  for (int i = 1; i < turns; ++i) {
    RealRoom::Piece box =
        box_round(points, about_y(pi / 2 * static_cast<float>(i) / turns), floor_y);
    if (ground_m2(box) < ground_m2(best)) best = std::move(box);
  }
  return best;
}

float distance_to_own_m(const RealRoom::Piece& piece, const Vec3& point) {
  const float above_m = std::clamp(point.y() - top_y(piece), 0.0f, clutter_height_m);
  if (above_m == 0 || !is_table(piece)) return distance_m(piece, point);
  // A lamp's own box, which is at no distance, still comes first.
  constexpr float yielding_m = 0.04f;
  return std::min(distance_m(piece, point), distance_m(piece, point - up() * above_m) + yielding_m);
}

}  // namespace umwelt
