#pragma once
#include "actors/mind/behaviours/walk.hpp"
#include "actors/mind/hands/grasp_search.hpp"

namespace umwelt {

/// Take a thing that she has made out, from where it lies or from someone's hand: walk to it,
/// choose a grasp, bring the open hand on, close it by touch, and draw the thing away once
/// nothing else holds it.
class Take {
 public:
  /// She would rather stand on that `side` of it.
  explicit Take(std::string name, Vec3 side = Vec3::Zero())
      : name_(std::move(name)), stance_side_(std::move(side)) {}

  /// Takes a tool by the handle that this finds on it, for that hand.
  using HandleFinder = Handle (*)(const Recognition&, Side);
  Take(std::string name, HandleFinder find_handle)
      : name_(std::move(name)), stance_side_(Vec3::Zero()), find_handle_(find_handle) {}

  Decision operator()(const Me& me);

  /// Whether the hand is already on its way.
  [[nodiscard]] bool reaching() const { return phase_ != Phase::walking; }
  /// Whether the thing does not need looking at just now.
  [[nodiscard]] bool has_eyes_to_spare() const { return phase_ == Phase::drawing; }

 private:
  enum class Phase : std::uint8_t { walking, lining_up, coming_on, closing, drawing };

  /// Where on the thing her hand is going.
  [[nodiscard]] Vec3 target_on(const Track& thing) const;
  Decision walk_up(const Me& me, const Track& thing);
  void think_about_grasp(const Me& me, const Track& thing);
  Decision reach(const Me& me, const Track& thing);
  Decision draw(const Me& me, const Track& thing);
  void enter(Phase phase);

  std::string name_;
  Vec3 stance_side_;
  HandleFinder find_handle_ = nullptr;
  std::optional<Handle> handle_;
  Phase phase_ = Phase::walking;
  Stopwatch in_phase_;
  Side side_ = right;
  Walk walk_;
  std::optional<GraspSearch> search_;
  Transform thing_from_wrist_;
  Transform hold_;  ///< Where the hand was when the fingers closed.
  Stopwatch slack_;
  Stopwatch standing_;
};

/// Find, make out and take the named thing, trying again after a miss.
Behaviour pick_up(const std::string& name);

}  // namespace umwelt
