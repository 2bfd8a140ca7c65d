#pragma once
#include <set>

#include "actors/mind/behaviours/walk.hpp"

namespace umwelt {

/// Find a thing or person of whom she has no idea: look all round, then go and look on top of
/// things and behind them, nearest first. Succeeds at once if she knows where it is.
class Search {
 public:
  explicit Search(std::string name) : name_(std::move(name)) {}

  Decision operator()(const Me& me);

 private:
  struct Place {
    Square patch;
    Vec3 point;
    float cost_m;
  };
  struct Progress {
    Stopwatch elapsed;
    std::optional<float> start_yaw_rad;
    Tick last_glance = -1;
    std::set<Square> inspected;
    std::optional<Place> place;
    Stopwatch on_place;
    Stopwatch staring;
    Walk walk;
  };

  /// The places within `within_m` that have not been inspected.
  [[nodiscard]] std::vector<Place> places(const Me& me, float within_m) const;
  void cross_off_what_is_in_view(const Me& me);
  Decision inspect(const Me& me, const Place& place);

  std::string name_;
  Progress progress_;
};

}  // namespace umwelt
