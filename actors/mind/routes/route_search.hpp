#pragma once
#include <queue>

#include "actors/mind/routes/floor_map.hpp"

namespace umwelt {

/// Somewhere to stand.
struct Destination {
  Vec3 centre = Vec3::Zero();
  float best_m = 0;      ///< How far from the centre she would like to be...
  float furthest_m = 0;  ///< ...and may be.
  /// She means to reach the centre with a hand, so nothing may be between.
  bool to_reach = false;
  /// The side of the centre on which she would rather be; zero if she does not mind.
  Vec3 side = Vec3::Zero();
};

/// A* over a floor map, a few cells each tick. Unknown cells are taken to be passable, at a price:
/// the walker looks before she treads on them, and plans again if she was wrong.
class RouteSearch {
 public:
  enum class State : std::uint8_t { searching, found, no_way };

  RouteSearch(FloorMap map, const Vec3& from, Destination to);

  State advance(const Octree& space);
  /// The centres of the cells from start to end, once found.
  [[nodiscard]] std::vector<Vec3> route() const;

 private:
  struct Node {
    Tread tread;
    Square parent;
    float cost_m = 0;
    bool closed = false;
  };
  struct Open {
    float estimate_m;
    Square cell;
    bool ends_here;

    friend bool operator>(const Open& a, const Open& b) {
      return std::tie(a.estimate_m, a.cell, a.ends_here) >
             std::tie(b.estimate_m, b.cell, b.ends_here);
    }
  };

  void expand(const Octree& space, const Tread& tread, float cost_m);
  [[nodiscard]] std::optional<float> cost_of_ending(const Octree& space, const Tread& tread) const;

  FloorMap map_;
  Tread start_;
  Square end_;
  Destination to_;
  std::unordered_map<std::uint64_t, Node> nodes_;
  std::priority_queue<Open, std::vector<Open>, std::greater<>> open_;
};

}  // namespace umwelt
