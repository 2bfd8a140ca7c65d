#pragma once
#include "actors/mind/behaviours/draw_away.hpp"
#include "actors/mind/behaviours/let_go.hpp"
#include "actors/mind/behaviours/reach_for.hpp"
#include "actors/mind/behaviours/walk.hpp"
#include "actors/mind/hands/grasp_search.hpp"

namespace umwelt {

/// Take a thing that she has made out, from where it lies or from someone's hand: walk to a good
/// stance, choosing a grasp on the way; reach; close by touch; and draw the thing away.
class Take {
 public:
  /// She would rather stand on that `side` of it.
  explicit Take(std::string name, GraspWish wish = {}, Vec3 side = Vec3::Zero())
      : name_(std::move(name)), wish_(std::move(wish)), stance_side_(std::move(side)) {}

  /// Takes a tool by the handle that this finds on it, for that hand.
  using HandleFinder = Handle (*)(const Recognition&, Side);
  Take(std::string name, HandleFinder find_handle) : Take(std::move(name)) {
    find_handle_ = find_handle;
  }

  Decision operator()(const Me& me);

  /// Whether the fingers have begun to close.
  [[nodiscard]] bool is_committed() const { return draw_ || (reach_ && reach_->is_closing()); }
  /// Whether the thing does not need looking at just now.
  [[nodiscard]] bool has_eyes_to_spare() const { return draw_.has_value(); }

 private:
  /// Where on the thing her hands are going.
  [[nodiscard]] Vec3 target_on(const Track& thing) const;
  [[nodiscard]] Destination stance(const Me& me, const Track& thing) const;
  /// Running while she walks, and with the body turned to the thing once she has arrived.
  Decision step_up(const Me& me, const Track& thing);
  void think(const Me& me, const Track& thing);
  Decision come_to(const Me& me, const Track& thing);
  Decision reach(const Me& me, const Track& thing);
  Decision draw(const Me& me, const Track& thing);

  std::string name_;
  GraspWish wish_;
  Vec3 stance_side_;
  HandleFinder find_handle_ = nullptr;

  Walk walk_;
  std::optional<Vec3> will_stand_at_;
  Stopwatch holding_;
  Stopwatch fumbling_;
  Stopwatch watching_;
  Stopwatch standing_;
  std::optional<GraspSearch> search_;
  std::optional<ReachFor> reach_;
  std::optional<DrawAway> draw_;
  std::optional<LetGo> let_go_;
  Decision after_letting_go_;
};

/// Find, make out and take the named thing, trying again after a miss.
Behaviour pick_up(const std::string& name, const GraspWish& wish = {});

}  // namespace umwelt
