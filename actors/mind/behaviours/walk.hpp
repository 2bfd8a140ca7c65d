#pragma once
#include "actors/mind/behaviour.hpp"
#include "actors/mind/behaviours/cross.hpp"
#include "actors/mind/people/courtesy.hpp"
#include "actors/mind/routes/route_search.hpp"
#include "core/pooled.hpp"

namespace umwelt {

/// Walk to a destination, which may move, by a route from memory. Look at the floor before
/// treading on it, plan again on seeing a change, give way to people, and go round what is bumped
/// into unseen.
class Walk {
 public:
  /// `what` names the destination in reasons. She keeps her eyes on `watching` when she can.
  Decision operator()(const Me& me, const Destination& to, std::string_view what,
                      const std::optional<Vec3>& watching = std::nullopt);

  /// Someone there will not give way, so she takes a way round them if there is one.
  void go_round(const Vec3& ground) { blocker_ = {ground, 0.45f}; }

  /// How far there still is to go, if there is a route all the way.
  [[nodiscard]] std::optional<float> left_m() const;
  /// Where the route ends. There must be one.
  [[nodiscard]] const Vec3& end() const { return route_.last(); }

 private:
  [[nodiscard]] bool needs_plan(const Destination& to) const;
  /// False if there is no way.
  bool plan(const Me& me, const Destination& to);
  void survey(const Me& me);
  void read_the_ground(FloorMap& floor, const Vec3& here);
  [[nodiscard]] Decision stride(const Me& me, const Destination& to, std::string_view what,
                                const std::optional<Vec3>& watching) const;
  bool is_stuck(const Me& me);
  /// What becomes of the walk when someone stands in the way for long; nothing while it goes on.
  std::optional<Decision> put_up_with_blocker(const Me& me, const Destination& to,
                                              std::string_view what);
  [[nodiscard]] pooled::Vector<Sphere> places_to_avoid() const;
  /// Nothing while walking will do.
  std::optional<Decision> cross(const Me& me, const Destination& to, std::string_view what);

  // Likewise, with a door in hand, and on coming to a door or a mover.
  std::optional<Decision> keep_opening(const Me& me, std::string_view what);
  std::optional<Decision> meet_doors(const Me& me, const Destination& to, std::string_view what);
  /// She gives up, unless it may be a mover that is in the way.
  Decision without_a_way(const Me& me, std::string_view what);

  Tick last_glance_ = 0;
  bool resting_ = false;
  Destination planned_for_;
  std::optional<RouteSearch> search_;
  Stopwatch since_plan_;
  int fruitless_plans_ = 0;

  Route route_;

  Stopwatch since_survey_;
  std::optional<Vec3> unseen_;  ///< The first point ahead that is not known to hold her.
  float ahead_y_ = 0;           ///< Of the floor a few steps on.
  float left_m_ = 0;
  float steepness_ = 0;  ///< Of the next steps: 0 on the level, 1 on stairs.

  Vec3 last_progress_ = Vec3::Zero();
  Stopwatch since_progress_;
  pooled::Vector<Sphere> shunned_;

  Courtesy courtesy_;
  pooled::Vector<Sphere> taken_;   ///< By people, near where she would stand.
  std::optional<Sphere> blocker_;  ///< Someone for whom she is trying another way.
  bool is_detour_ = false;         ///< The route was planned round them.
  Stopwatch since_detour_;

  std::optional<Cross> cross_;
  int refusals_ = 0;
  Vec3 headway_from_ = Vec3::Zero();
  Stopwatch since_headway_;
  bool wades_ = false;  ///< Stones in a dip have let her down.

  Behaviour door_;          ///< While she opens one.
  Tick held_up_since_ = 0;  ///< By movers; 0 until she is.
};

}  // namespace umwelt
