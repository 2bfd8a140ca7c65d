#include "xr/room/realignment.hpp"

#include <fmt/format.h>

#include "assets/rooms/outline.hpp"

namespace umwelt {
namespace {

/// Marks that are nearer than this on the plan give no direction.
constexpr float least_span_m = 0.3f;

bool has_usable_marks(const RealRoom& room) {
  return room.marks.size() == 2 && span_m(room.marks[0], room.marks[1]) >= least_span_m;
}

/// Left and then right, to someone in the room who faces it.
std::vector<Vec3> ends_of_longest_wall(const RealRoom& room) {
  const Wall wall = std::ranges::max(walls_of(room.outline), {},
                                     [](const Wall& one) { return span_m(one.from, one.to); });
  return {wall.to + up() * room.floor_y, wall.from + up() * room.floor_y};
}

}  // namespace

RealRoom moved(RealRoom room, const Transform& new_from_old) {
  const auto move_on_plan = [&](Vec2& point) {
    point = on_plan(new_from_old * at_height(point, 0));
  };
  std::ranges::for_each(room.outline, move_on_plan);
  room.floor_y += new_from_old.position.y();
  for (RealRoom::Piece& piece : room.pieces) {
    piece.world_from_box = new_from_old * piece.world_from_box;
    if (piece.facing) move_on_plan(*piece.facing);
  }
  for (Vec3& position : room.scan.positions) position = new_from_old * position;
  for (Vec3& mark : room.marks) mark = new_from_old * mark;
  return room;
}

bool Realignment::is_possible(const RealRoom& room) {
  return has_usable_marks(room) || !room.outline.empty();
}

Realignment::Realignment(const RealRoom& room)
    : room_{room.outline, room.floor_y, room.height_m, room.pieces},
      uses_wall_(!has_usable_marks(room)) {
  room_.marks = uses_wall_ ? ends_of_longest_wall(room) : room.marks;
}

void Realignment::touch(const Vec3& point) {
  trouble_.clear();
  if (touched_.size() == 2) return;
  if (!touched_.empty()) {
    const float saved_m = span_m(room_.marks[0], room_.marks[1]);
    const float touched_m = span_m(touched_[0], point);
    const float rise_m = (point - touched_[0]).y() - (room_.marks[1] - room_.marks[0]).y();
    const float leeway_m = 0.08f + 0.03f * saved_m;
    if (std::abs(touched_m - saved_m) > leeway_m) {
      trouble_ = fmt::format("That is {:.2f} m from the first point, and should be {:.2f} m.",
                             touched_m, saved_m);
    } else if (!uses_wall_ && std::abs(rise_m) > leeway_m) {
      trouble_ = fmt::format("That is {:.2f} m too {}. Are the marks the other way round?",
                             std::abs(rise_m), rise_m > 0 ? "high" : "low");
    }
  }
  if (trouble_.empty()) touched_.push_back(point);
}

void Realignment::obey(SurveyCommand command) {
  trouble_.clear();
  if (command == SurveyCommand::undo && !touched_.empty()) touched_.pop_back();
  is_done_ = is_done_ || (command == SurveyCommand::next && touched_.size() != 1);
}

Prompt Realignment::prompt() const {
  if (touched_.size() == 2) {
    return {"Check the room", "Do the lines lie on your walls and furniture?", {"Yes", "Undo"}};
  }
  const bool is_first = touched_.empty();
  Prompt prompt{fmt::format("Find the room: point {} of 2", touched_.size() + 1),
                {},
                {is_first ? "Leave as it is" : "", is_first ? "" : "Undo"},
                trouble_};
  prompt.words = uses_wall_
                     ? fmt::format(
                           "Face the wall at the top of the map, {:.1f} m long. Touch its "
                           "{} end, at any height.",
                           span_m(room_.marks[0], room_.marks[1]), is_first ? "left" : "right")
                     : fmt::format(
                           "Touch the mark that the map shows as {}, {:.2f} m above the "
                           "floor.",
                           touched_.size() + 1, room_.marks[touched_.size()].y() - room_.floor_y);
  return prompt;
}

SurveySketch Realignment::sketch(const std::optional<Vec3>& tip) const {
  if (touched_.size() == 2) return {moved(room_, room_from_touched().inverse())};
  SurveySketch sketch{.path = touched_, .plan = room_};
  if (tip && !touched_.empty()) sketch.path.push_back(*tip);
  return sketch;
}

Transform Realignment::room_from_touched() const {
  if (touched_.size() < 2) return {};
  const std::vector<Vec3>& marks = room_.marks;
  const Quat turn = about_y(yaw_of(marks[1] - marks[0]) - yaw_of(touched_[1] - touched_[0]));
  const Vec3 shift = mix(marks[0], marks[1], 0.5f) - turn * mix(touched_[0], touched_[1], 0.5f);
  return {uses_wall_ ? horizontal(shift) : shift, turn};
}

}  // namespace umwelt
