#pragma once
#include <queue>
#include <tuple>

#include "actors/mind/routes/links.hpp"
#include "actors/mind/routes/route.hpp"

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

/// Finds the shortest route at any angle (Lazy Theta*, after Nash, Koenig and Tovey), a little each
/// tick. Its nodes are *regions*: the squares of one tile and level that she can walk between. So
/// it strides 0.8 m at a time, and still finds a gap that is one square wide.
///
/// Unknown space is taken to be open and level: she looks before she treads, and plans again if she
/// was wrong. That gets her to no other storey, so for one she makes for the most promising
/// frontier.
///
/// Regions are also joined by links, each with a toll. These are looked for only once the search
/// has found no way that is cheaper than the least toll.
class RouteSearch {
 public:
  enum class State : std::uint8_t { searching, tracing, found, no_way };

  RouteSearch(const Me& me, Destination to, std::span<const Sphere> shunned);

  State advance();
  /// Once found.
  Route take_route();
  /// Once there is no way.
  [[nodiscard]] std::string why_not() const;

 private:
  struct Region {
    int sheet = 0;
    Squares squares = 0;
    Squares hub = 0;  ///< The square that stands for it.
    Vec3 at;          ///< Of the hub.
    int parent = -1;  ///< The region that she comes from.
    int corner = 0;   ///< The region from whose hub she comes in a straight line.
    float length_m = std::numeric_limits<float>::infinity();
    float toll_m = 0;  ///< For what is awkward on the way.
    bool closed = false;
    int next_on_sheet = -1;
    bool is_perch = false;     ///< Too small to walk on: only a link leads to it.
    bool past_link = false;    ///< The way to it has one.
    std::optional<Link> link;  ///< By which she comes from the parent's hub.
  };
  struct Open {
    float estimate_m;
    int region;
    Squares ends_on = 0;  ///< Not 0 for a route that stops in the region.
    Route::End end = Route::End::destination;

    friend bool operator>(const Open& a, const Open& b) {
      return std::tie(a.estimate_m, a.region, a.ends_on) >
             std::tie(b.estimate_m, b.region, b.ends_on);
    }
  };

  /// Gets her out of a tight spot, and starts from there.
  void set_out(const Vec3& from);
  int region_with(int sheet, Squares square);
  void take_next();
  void expand(int index);
  void relax(int from, int to, int rise);
  [[nodiscard]] float estimate_m(const Region& region) const;
  void try_links(int index);
  void offer_ending(int index);
  [[nodiscard]] bool is_on_its_storey(const Vec3& stance) const;
  /// Adds the squares of one more region to the route, going backward.
  void trace();
  [[nodiscard]] Vec3 point_of(const Region& region, Squares square) const;

  const Octree* space_;
  FloorMap map_;
  LinkFinder links_;
  Destination to_;
  Box bounds_;  ///< Outside it there is nothing to go round.
  State state_ = State::searching;
  std::deque<Region> regions_;
  std::deque<int> first_on_sheet_;
  std::priority_queue<Open, std::vector<Open>, std::greater<>> open_;
  int spent_ = 0;  ///< Steps, in this tick.
  bool met_bounds_ = false;
  bool met_other_storey_ = false;

  std::vector<Vec3> way_out_;  ///< Backward, like `points_`.
  Open traced_to_{};
  std::vector<Vec3> points_;
  std::size_t points_past_link_ = 0;  ///< The first link, which is traced last.
  Vec3 obstacle_ = Vec3::Zero();
};

}  // namespace umwelt
