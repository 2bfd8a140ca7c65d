#pragma once
#include <map>

#include "xr/room/survey.hpp"

namespace umwelt {

/// Makes a room of touches: the floor, each corner, three points on each piece, and two marks.
class RoomTracing : public Survey {
 public:
  enum class Step : std::uint8_t { detecting, floor, corners, furniture, marks, review, done };

  /// Goes on from `step` with what `room` has already. Its marks last until there are two new ones.
  explicit RoomTracing(RealRoom room = {}, Step step = Step::floor);

  /// While it is `detecting`: the room as the runtime now has it.
  void offer(RealRoom detected);
  void touch(const Vec3& point) override;
  void obey(SurveyCommand command) override;
  /// Chooses the piece in the line of sight, if there is one.
  void look(const Transform& head) override;

  [[nodiscard]] Prompt prompt() const override;
  [[nodiscard]] SurveySketch sketch(const std::optional<Vec3>& tip) const override;
  [[nodiscard]] bool is_done() const override { return now_.step == Step::done; }
  [[nodiscard]] Step step() const { return now_.step; }

  /// All that is complete. Nothing until there are walls or a scan.
  [[nodiscard]] std::optional<RealRoom> room() const;

 private:
  /// What an undo goes back to. Its functions give the reason if they refuse, and else nothing.
  struct State {
    std::string touch(const Vec3& point);
    std::string go_on();
    std::string add_corner(const Vec3& point);
    std::string close_outline();
    std::string add_to_piece(const Vec3& point);
    std::string add_mark(const Vec3& point);
    void relabel();
    [[nodiscard]] RealRoom labelled_room() const;

    Step step;
    RealRoom room;  ///< Without the scan.
    std::vector<Vec3> path;
    std::optional<std::size_t> chosen;
    /// By piece. They are kept apart, so that trying labels in turn loses no seat.
    std::map<std::size_t, std::string> new_labels;
  };

  /// Takes the changed state unless there is trouble.
  void adopt(State changed, std::string trouble);

  Mesh scan_;
  std::vector<Vec3> scan_colours_;
  std::vector<Vec3> old_marks_;
  State now_;
  std::vector<State> earlier_;
  std::string trouble_;
};

}  // namespace umwelt
