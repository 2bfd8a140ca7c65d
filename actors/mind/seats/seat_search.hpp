#pragma once
#include <set>

#include "actors/mind/seats/seat_fit.hpp"
#include "core/pooled.hpp"

namespace umwelt {

/// A perch, and how to get to it.
struct ChosenSeat {
  Perch perch;
  EntityId thing;
  std::string name;  ///< Of that thing.
  Transform thing_pose;
  Brink brink;
  Vec3 approach;  ///< Where a walk ends. From there she sidles to the stance.
};

/// Looks in thought for the best place to sit, a little each tick.
class SeatSearch {
 public:
  /// On the named thing, or without a name on any fixture that she has made out. She has found no
  /// way to the `shunned` stances.
  SeatSearch(const Me& me, std::string name, std::vector<Vec3> shunned);

  /// True while she knows of nothing more to try.
  bool advance(const Me& me);
  [[nodiscard]] const std::optional<ChosenSeat>& best() const { return best_; }
  /// If there is none.
  [[nodiscard]] std::string why_not() const;

 private:
  /// The nearest that is untried, and near enough to be worth it. Null if there is none.
  [[nodiscard]] const Track* next_thing(const Me& me) const;
  void consider(const Me& me, const Track& thing, const Brink& brink);
  void reject(Unfit why, std::string_view occupant = {});

  std::string name_;
  std::vector<Vec3> shunned_;
  SeatedBuild build_;
  std::set<EntityId> tried_;
  EntityId trying_ = EntityId::none;
  std::optional<BrinkFinder> finder_;
  pooled::Vector<Brink> brinks_;  ///< Of that thing, still to try.

  std::optional<ChosenSeat> best_;
  float least_cost_ = std::numeric_limits<float>::infinity();
  Unfit unfit_ = Unfit::too_low;
  std::string occupant_;
};

}  // namespace umwelt
