#include "xr/room/tracing.hpp"

#include <fmt/format.h>

#include <utility>

#include "assets/rooms/furniture.hpp"
#include "assets/rooms/outline.hpp"
#include "assets/rooms/scan.hpp"
#include "xr/room/labels.hpp"

namespace umwelt {
namespace {

using Piece = RealRoom::Piece;
using Step = RoomTracing::Step;

/// The headset's own floor is not so wrong as this, even if it was guessed for someone seated.
constexpr float highest_floor_m = 0.6f;
constexpr float same_corner_m = 0.2f;
constexpr float least_side_m = 0.1f;
constexpr float least_back_m = 0.15f;
/// A centimetre's error in a touch then turns the room by under a degree.
constexpr float least_marks_apart_m = 1;

/// From the ends of its top's front edge and any point of the back edge. If that is well above
/// them, they are a seat's.
Piece piece_of(const Vec3& a, const Vec3& b, const Vec3& rear, float floor_y) {
  const Vec3 across = up().cross(b - a).normalized();
  const Vec3 depth = across * across.dot(rear - a);
  const Vec3 front = -depth.normalized();
  const float front_m = (a.y() + b.y()) / 2 - floor_y;
  const float rear_m = rear.y() - floor_y;
  const bool has_back = rear_m > front_m + least_back_m;
  const float height_m = has_back ? rear_m : std::max(front_m, (2 * front_m + rear_m) / 3);
  const Vec3 centre = horizontal(a + b + depth) / 2 + up() * (floor_y + height_m / 2);
  Piece piece{.world_from_box = {centre, about_y(yaw_of(front))},
              .size_m = {span_m(a, b), height_m, depth.norm()}};
  if (has_back) {
    piece.seat_m = front_m;
    piece.facing = on_plan(centre + front);
  }
  piece.label = guess_label(piece);
  return piece;
}

/// How far along the head's line of sight the piece begins, if it is on it.
std::optional<float> met_at_m(const Piece& piece, const Transform& head) {
  const Transform seen = piece.world_from_box.inverse() * head;
  const Eigen::Array3f pace = Vec3(seen.rotation * forward()).array().inverse();
  const Eigen::Array3f low = Vec3(-piece.size_m / 2 - seen.position).array() * pace;
  const Eigen::Array3f high = Vec3(piece.size_m / 2 - seen.position).array() * pace;
  const float enters_m = low.min(high).maxCoeff();
  const float leaves_m = low.max(high).minCoeff();
  return enters_m <= leaves_m && leaves_m > 0 ? std::optional(enters_m) : std::nullopt;
}

Prompt furniture_prompt(std::size_t pieces, std::size_t points) {
  constexpr std::array words{
      "Touch one front corner of the top of a table or cupboard, or of a seat.",
      "Touch its other front corner.",
      "Touch the back edge of its top. On a seat, touch the top of the back, at the rear."};
  return {fmt::format("Piece {}: point {} of 3", pieces + 1, points + 1),
          words[points],
          {points == 0 ? "No more pieces" : ""}};
}

}  // namespace

std::string RoomTracing::State::touch(const Vec3& point) {
  if (step == Step::corners) return add_corner(point);
  if (step == Step::furniture) return add_to_piece(point);
  if (step == Step::marks) return add_mark(point);
  if (step != Step::floor) return "There is nothing to touch now.";
  if (point.y() > highest_floor_m)
    return fmt::format("That is {:.2f} m above the headset's own floor.", point.y());
  room.floor_y = point.y();
  return go_on();
}

std::string RoomTracing::State::go_on() {
  if (step == Step::corners) return close_outline();
  if (step == Step::marks) return "Touch the two marks first.";
  if (!path.empty()) return "Finish this piece, or undo it.";
  if (step == Step::detecting && room.outline.empty()) return "No room has been found yet.";
  if (step == Step::detecting) step = Step::corners;
  if (step != Step::done) step = static_cast<Step>(static_cast<int>(step) + 1);
  return {};
}

std::string RoomTracing::State::add_corner(const Vec3& point) {
  if (path.size() >= 3 && span_m(path.front(), point) < same_corner_m) return close_outline();
  if (!path.empty() && span_m(path.back(), point) < least_side_m)
    return "That corner is in already.";
  if (path.size() == most_room_corners) return "A room can have no more corners.";
  path.push_back(point);
  return {};
}

std::string RoomTracing::State::close_outline() {
  if (path.size() < 3) return "A room needs three corners or more.";
  for (const Vec3& corner : std::exchange(path, {})) {
    room.outline.push_back(on_plan(corner));
    room.height_m = std::max(room.height_m, corner.y() - room.floor_y);
  }
  if (crosses_itself(room.outline)) return "The walls cross. Undo, and go round the room in order.";
  if (area_m2(room.outline) < 2 * least_floor_m2) return "Those corners have no room between them.";
  step = Step::furniture;
  return {};
}

std::string RoomTracing::State::add_to_piece(const Vec3& point) {
  if (room.pieces.size() == most_room_pieces) return "A room can have no more pieces.";
  if (path.size() < 2 && point.y() < room.floor_y + least_side_m)
    return "That is on the floor. Touch the piece's top.";
  if (path.size() == 1 && span_m(path[0], point) < least_side_m)
    return "That corner is in already.";
  path.push_back(point);
  if (path.size() < 3) return {};
  chosen = room.pieces.size();
  room.pieces.push_back(piece_of(path[0], path[1], path[2], room.floor_y));
  path.clear();
  return room.pieces.back().size_m.z() < least_side_m / 2 ? "That is still on its front edge." : "";
}

std::string RoomTracing::State::add_mark(const Vec3& point) {
  if (!room.marks.empty() && span_m(room.marks[0], point) < least_marks_apart_m)
    return fmt::format("The marks must be {} m apart, side to side.", least_marks_apart_m);
  room.marks.push_back(point);
  if (room.marks.size() == 2) step = Step::review;
  return {};
}

void RoomTracing::State::relabel() {
  if (!chosen) return;
  std::string& label = new_labels.try_emplace(*chosen, room.pieces[*chosen].label).first->second;
  const auto* const found = std::ranges::find(labels, label);
  label = labels.end() - found > 1 ? found[1] : labels.front();
}

RealRoom RoomTracing::State::labelled_room() const {
  RealRoom labelled = room;
  for (const auto& [index, label] : new_labels) {
    Piece& piece = labelled.pieces[index];
    if (piece.label != label && !is_seat({label})) piece.seat_m.reset();
    piece.label = label;
  }
  return labelled;
}

RoomTracing::RoomTracing(RealRoom room, Step step)
    : scan_(std::exchange(room.scan, {})),
      scan_colours_(std::exchange(room.scan_colours, {})),
      old_marks_(std::exchange(room.marks, {})),
      now_{step, std::move(room)} {}

void RoomTracing::offer(RealRoom detected) {
  if (now_.step != Step::detecting) return;
  now_ = {Step::detecting, std::move(detected)};
  if (!now_.room.outline.empty()) trouble_.clear();
}

void RoomTracing::touch(const Vec3& point) {
  State changed = now_;
  std::string trouble = changed.touch(point);
  adopt(std::move(changed), std::move(trouble));
}

void RoomTracing::obey(SurveyCommand command) {
  trouble_.clear();
  if (command == SurveyCommand::label) {
    now_.relabel();
  } else if (command == SurveyCommand::next) {
    State changed = now_;
    std::string trouble = changed.go_on();
    adopt(std::move(changed), std::move(trouble));
  } else if (!earlier_.empty()) {
    // Labels outlast an undo, as long as their pieces do.
    auto kept = std::move(now_.new_labels);
    now_ = std::move(earlier_.back());
    earlier_.pop_back();
    kept.erase(kept.lower_bound(now_.room.pieces.size()), kept.end());
    now_.new_labels = std::move(kept);
  }
}

void RoomTracing::adopt(State changed, std::string trouble) {
  trouble_ = std::move(trouble);
  if (trouble_.empty()) earlier_.push_back(std::exchange(now_, std::move(changed)));
}

void RoomTracing::look(const Transform& head) {
  if (now_.step == Step::detecting) return;
  float nearest_m = widest_room_m;
  for (std::size_t i = 0; i < now_.room.pieces.size(); ++i) {
    const std::optional<float> met_m = met_at_m(now_.room.pieces[i], head);
    if (!met_m || *met_m >= nearest_m) continue;
    nearest_m = *met_m;
    now_.chosen = i;
  }
}

Prompt RoomTracing::prompt() const {
  const RealRoom& room = now_.room;
  const std::size_t points = now_.path.size();
  Prompt prompt{"Check the room", "Do the lines lie on your walls and furniture?", {"Save"}};
  if (now_.step == Step::detecting) {
    prompt = {"Look round the room", "Look at the floor, each wall and the furniture."};
    if (!room.outline.empty()) {
      prompt.words +=
          fmt::format(" Walls so far: {}. Pieces: {}.", room.outline.size(), room.pieces.size());
      prompt.commands[0] = "That is all";
    }
  } else if (now_.step == Step::floor) {
    prompt = {"The floor", "Touch the floor anywhere.", {"Keep the headset's floor"}};
  } else if (now_.step == Step::corners) {
    prompt = {fmt::format("Corner {}", points + 1),
              "Go round the room either way, and touch each corner of the walls, at any height.",
              {points >= 3 ? "No more corners" : ""}};
  } else if (now_.step == Step::furniture) {
    prompt = furniture_prompt(room.pieces.size(), points);
  } else if (now_.step == Step::marks) {
    prompt = {fmt::format("Mark {} of 2", room.marks.size() + 1),
              "Touch a point that you can find on another day, such as a light switch. The farther "
              "apart the two are, the better."};
  }
  prompt.commands[1] = earlier_.empty() ? "" : "Undo";
  prompt.commands[2] = now_.chosen ? "Change label" : "";
  prompt.trouble = trouble_;
  return prompt;
}

SurveySketch RoomTracing::sketch(const std::optional<Vec3>& tip) const {
  State shown = now_;
  if (tip && !shown.path.empty()) {
    if (!shown.touch(*tip).empty()) shown = now_;
  }
  return {shown.labelled_room(), shown.chosen, shown.path};
}

std::optional<RealRoom> RoomTracing::room() const {
  if (now_.room.outline.empty() && scan_.triangles.empty()) return std::nullopt;
  RealRoom room = now_.labelled_room();
  std::erase_if(room.pieces, [](const Piece& piece) { return piece.label == no_label; });
  if (room.marks.size() < 2) room.marks = old_marks_;
  room.scan = scan_;
  room.scan_colours = scan_colours_;
  return room;
}

}  // namespace umwelt
