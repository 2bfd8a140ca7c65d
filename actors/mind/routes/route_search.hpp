#pragma once
#include <tuple>

#include "actors/mind/routes/tracing.hpp"
#include "core/pooled.hpp"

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
  /// Half the size of a box round the centre, any side of which will do. Distances are then to
  /// that.
  Vec3 half_size_m = Vec3::Zero();
  Quat turn = Quat::Identity();  ///< Of that box.
  /// If not, she climbs onto nothing to get there, unless it is on another storey.
  bool is_worth_a_climb = true;

  /// The point of it that counts for someone at `place`, at the centre's height.
  [[nodiscard]] Vec3 nearest_to(const Vec3& place) const;
};

/// Finds the shortest route at any angle (Lazy Theta*, after Nash, Koenig and Tovey), a little each
/// tick. Its nodes are regions, so it strides 0.8 m at a time, and still finds a gap that is one
/// square wide.
///
/// Unknown space is taken to be open and level: she looks before she treads, and plans again if she
/// was wrong. That gets her to no other storey, so for one she makes for the most promising
/// frontier.
///
/// Regions are also joined by links, each with a toll. These are looked for only once the search
/// has found no way that is cheaper than the least toll.
class RouteSearch {
 public:
  enum class State : std::uint8_t {
    searching,
    has_a_start,  ///< A route that she can set off along, while the search goes on.
    found,
    no_way,
  };

  RouteSearch(const Me& me, Destination to, std::span<const Sphere> shunned);

  /// She may walk meanwhile. If she `is_waiting` for long, she is given a start.
  State advance(const Vec3& here, bool is_waiting);
  /// Once it is found, or has a start.
  Route take_route();
  /// Once there is no way.
  [[nodiscard]] std::string why_not() const;

 private:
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
  void push(const Open& open);
  /// False if there is nothing left to try.
  bool take_next();
  void trace_a_start();
  void expand(int index);
  void relax(int from, int to, int rise);
  [[nodiscard]] float estimate_m(const Region& region) const;
  void offer_frontier(int index);
  void offer_links(int index);
  void try_links(int index);
  [[nodiscard]] bool will_take(const Link& link) const;
  void offer_ending(int index);
  [[nodiscard]] bool can_reach_from(const Vec3& stance) const;
  [[nodiscard]] bool is_on_its_storey(const Vec3& stance) const;

  const Octree* space_;
  Regions regions_;
  LinkFinder links_;
  Destination to_;
  pooled::Vector<Surface> round_target_;  ///< The fixtures, if she means to reach it.
  Box bounds_;                            ///< Outside it there is nothing to go round.
  bool is_in_the_offing_;      ///< The goal is so near that she may see a way to any storey of it.
  pooled::Vector<Open> open_;  ///< A heap.
  std::optional<Tracing> tracing_;
  int spent_ = 0;  ///< Steps, in this tick.
  Stopwatch waiting_;
  bool met_bounds_ = false;
  bool met_other_storey_ = false;

  pooled::Vector<Vec3> way_in_;  ///< To the first region.
  pooled::Vector<Vec3> trail_;   ///< Where she has been since it began, a square apart.
};

}  // namespace umwelt
