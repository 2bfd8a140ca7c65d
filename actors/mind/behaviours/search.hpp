#pragma once
#include <map>

#include "actors/mind/behaviours/look_round.hpp"
#include "actors/mind/behaviours/walk.hpp"
#include "actors/mind/routes/hiding_spots.hpp"

namespace umwelt {

/// Find a thing or person of whom she has no idea: look all round, then go and look on top of
/// things and behind them, nearest first, or toward a noise. Succeeds at once if she knows where it
/// is.
class Search {
 public:
  /// What she last sensed before `since` she no longer trusts.
  explicit Search(std::string name, Tick since = 0) : name_(std::move(name)), since_(since) {}

  Decision operator()(const Me& me);

 private:
  struct Progress {
    Stopwatch elapsed;
    LookRound look_round;
    std::optional<Tick> began;
    Tick last_glance = -1;
    Tick surveyed = 0;
    std::vector<HidingSpot> spots;
    std::map<HidingSpot::Key, Vec3> inspected;
    std::optional<Heard> clue;
    std::optional<HidingSpot> place;
    Stopwatch on_place;
    Stopwatch staring;
    Walk walk;
  };

  void listen(const Me& me);
  /// Brings the spots that are left up to date.
  void survey(const Me& me);
  void cross_off_what_is_in_view(const Me& me);
  [[nodiscard]] float cost_m(const Me& me, const HidingSpot& spot) const;
  Decision inspect(const Me& me, const HidingSpot& spot);

  std::string name_;
  Tick since_;
  Progress progress_;
};

}  // namespace umwelt
