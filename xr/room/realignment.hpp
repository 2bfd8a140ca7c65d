#pragma once
#include "xr/room/survey.hpp"

namespace umwelt {

/// The same room in another frame, which has the same up.
RealRoom moved(RealRoom room, const Transform& new_from_old);

/// Finds where a saved room really is, from touches of its two marks. A room without marks is found
/// by the two ends of its longest wall.
class Realignment : public Survey {
 public:
  static bool is_possible(const RealRoom& room);
  explicit Realignment(const RealRoom& room);

  void touch(const Vec3& point) override;
  void obey(SurveyCommand command) override;

  [[nodiscard]] Prompt prompt() const override;
  [[nodiscard]] SurveySketch sketch(const std::optional<Vec3>& tip) const override;
  [[nodiscard]] bool is_done() const override { return is_done_; }

  /// False if it was left as it is.
  [[nodiscard]] bool is_found() const { return touched_.size() == 2; }
  /// A shift and a turn about Y. None until both marks have been touched.
  [[nodiscard]] Transform room_from_touched() const;

 private:
  RealRoom room_;
  bool uses_wall_;
  std::vector<Vec3> touched_;
  std::string trouble_;
  bool is_done_ = false;
};

}  // namespace umwelt
