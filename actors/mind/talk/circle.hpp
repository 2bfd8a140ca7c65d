#pragma once
#include "actors/mind/behaviours/walk.hpp"

namespace umwelt {

/// Those who stand and talk together: Kendon's F-formation, as one of them sees it. Each keeps to
/// the middle of her own gap, so the ring opens evenly for whoever steps up to it.
class Circle {
 public:
  explicit Circle(std::string first) : members_{std::move(first)} {}

  /// Each tick, first. `has_joined` is whether she is one of them yet.
  void update(const Me& me, bool has_joined);
  /// A walk or a side step to her place; nothing once she is near enough to it.
  std::optional<Decision> take_place(const Me& me);

  /// The others, as long as she knows where they are.
  [[nodiscard]] const std::vector<std::string>& members() const { return members_; }
  [[nodiscard]] const Vec3& middle() const { return middle_; }  ///< Of the others.

 private:
  [[nodiscard]] Vec3 place_for(const Me& me) const;

  std::vector<std::string> members_;
  Vec3 middle_ = Vec3::Zero();
  std::optional<Walk> walk_;
  bool is_stepping_ = false;
  Stopwatch misplaced_;
  float patience_s_ = 0;  ///< With being out of place. It grows if moving does not help.
};

}  // namespace umwelt
