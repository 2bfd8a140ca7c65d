#include "actors/mind/behaviours/give.hpp"

#include <fmt/format.h>

#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/manners.hpp"
#include "core/spring.hpp"

namespace umwelt {
namespace {

/// Between two people who hand something over.
constexpr float giving_distance_m = 1.1f;
constexpr float patience_s = 20;
constexpr float taken_n = 4;

struct Give {
  std::string thing;
  std::string person;
  Walk walk;
  Side side = right;
  std::optional<float> yaw_rad;  ///< In which it is held out, once she has arrived.
  Stopwatch offering;
  Vec3 usual_load_n = Vec3::Zero();
  std::optional<Stopwatch> letting_go;

  Decision operator()(const Me& me) {
    const Track& taker = *me.belief.find(person);
    Intent intent{.face = taker.position, .gaze = face_of(taker), .warmth = 0.8f};
    if (letting_go) {
      if (letting_go->tick() > 0.5f) return succeed(fmt::format("gave {} to {}", thing, person));
      intent.hands[side] = {me.belief.wrist(side), curled_hand(0)};
      return act(intent, fmt::format("letting go of {}", thing));
    }
    const std::optional<Side> holder = hand_holding(me.belief, thing);
    if (!holder) return setback(fmt::format("lost hold of {}", thing));
    side = *holder;
    if (!yaw_rad) {
      Decision walking = walk(me, {taker.position, giving_distance_m, 1.5f}, person, intent.gaze);
      if (walking.status != Status::succeeded) return walking;
      yaw_rad = yaw_of(taker.position - me.belief.here());
    }

    const Vec3& load_n = me.belief.self().hands[side].load_n;
    if (offering.tick() > 1 && (load_n - usual_load_n).norm() > taken_n) letting_go.emplace();
    if (offering.seconds() < 1) usual_load_n = mix(usual_load_n, load_n, ease_per_tick(0.1f));
    if (offering.seconds() > patience_s)
      return fail(fmt::format("{} did not take {}", person, thing));
    intent.face = me.belief.here() + heading(*yaw_rad);
    intent.hands[side] = hold_out(me, side, *yaw_rad, 1.12f * me.skeleton.scale);
    return act(intent, fmt::format("offering {} to {}", thing, person));
  }
};

}  // namespace

Behaviour give(const std::string& thing, const std::string& person) {
  return priority(Search(person), Give{thing, person});
}

}  // namespace umwelt
