#include "actors/mind/behaviours/look_round.hpp"

#include <set>

#include "actors/mind/behaviours/walk.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

constexpr float strolling_mps = 0.8f;
constexpr float admiring_s = 1.3f;
constexpr float interest_m = 8;

/// Floors, walls and ceilings are too large to be a sight.
bool is_a_sight(const Track& track) {
  return track.kind == Kind::fixture && track.form && track.radius_m() > 0.25f &&
         track.radius_m() < 1.35f;
}

/// What hangs on a wall is seen from the floor below it.
Destination view_of(const Track& sight, const Vec3& here) {
  constexpr float ceiling_m = 2.5f;
  Destination to{sight.position, sight.radius_m() + 0.5f, sight.radius_m() + 1.5f};
  if (to.centre.y() > here.y() && to.centre.y() < here.y() + ceiling_m) to.centre.y() = here.y();
  to.is_worth_a_climb = false;
  return to;
}

/// Turn once round, and then stroll from one thing to the next that she has not been near.
class Browse {
 public:
  explicit Browse(float duration_s) : duration_s_(duration_s) {}

  Decision operator()(const Me& me) {
    if (elapsed_.tick() > duration_s_) return succeed("looked round");
    if (const std::optional<Intent> look = look_round_(me)) return act(*look, "looking round");
    if (me.belief.find(sight_) == nullptr || admired_.seconds() > admiring_s) choose(me);
    const Track* sight = me.belief.find(sight_);
    if (sight == nullptr) return succeed("looked round");

    const Vec3& at = sight->position;
    const bool is_there = admired_.seconds() > 0;
    Decision walking =
        is_there ? succeed("") : walk_(me, view_of(*sight, me.belief.here()), sight->name, at);
    if (walking.intent.stride)
      walking.intent.stride->speed_mps = std::min(walking.intent.stride->speed_mps, strolling_mps);
    if (walking.status == Status::running) return walking;
    admired_.tick();
    return act({.face = at, .gaze = at, .absorption = 0.4f, .warmth = 0.6f},
               phrase("looking at {}", sight->name));
  }

 private:
  /// The one furthest from all the places where she has stood to look.
  void choose(const Me& me) {
    stood_at_.push_back(me.belief.here());
    sight_ = EntityId::none;
    float furthest_m = 0;
    for (const auto& [id, track] : me.belief.tracks()) {
      if (!is_a_sight(track) || visited_.contains(id) ||
          apart_m(track.position, me.belief.here()) > interest_m)
        continue;
      float nearest_m = interest_m;
      for (const Vec3& place : stood_at_)
        nearest_m = std::min(nearest_m, apart_m(place, track.position));
      if (nearest_m <= furthest_m) continue;
      furthest_m = nearest_m;
      sight_ = id;
    }
    visited_.insert(sight_);
    walk_ = {};
    admired_.restart();
  }

  float duration_s_;
  Stopwatch elapsed_;
  LookRound look_round_;
  EntityId sight_ = EntityId::none;
  std::set<EntityId> visited_;
  std::vector<Vec3> stood_at_;
  Walk walk_;
  Stopwatch admired_;
};

}  // namespace

Task look_round_task() {
  return {{"look_round", {{"seconds", a_duration, false}}},
          [](const TaskOrder& order) -> Behaviour {
            return Browse(argument_or(order, "seconds", 15.0f));
          }};
}

}  // namespace umwelt
