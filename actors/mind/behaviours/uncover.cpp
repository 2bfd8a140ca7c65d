#include "actors/mind/behaviours/uncover.hpp"

#include <fmt/format.h>

#include "actors/mind/behaviours/put_down.hpp"
#include "actors/mind/behaviours/take.hpp"
#include "actors/mind/hands/free_spot.hpp"
#include "actors/mind/hands/holding.hpp"

namespace umwelt {
namespace {

constexpr float peek_s = 1.4f;

/// Straight up, so as not to sweep along what is under it, and then out of the line of sight.
struct Peek {
  std::string cover;
  Vec3 place;
  std::optional<Transform> wrist;
  Stopwatch peeking;

  Decision operator()(const Me& me) {
    const std::optional<Side> side = hand_holding(me.belief, cover);
    if (!side || peeking.tick() > peek_s) return succeed(fmt::format("looked under {}", cover));
    if (!wrist) wrist = me.belief.wrist(*side);
    const Vec3 outward = me.belief.self().ground.rotation * Vec3(sign(*side), 0, 0);
    const Vec3 shift = up() * 0.12f + outward * (0.12f * smoothstep(0.3f, 0.7f, peeking.seconds()));
    Intent intent{.gaze = place};
    intent.hands[*side] = {{wrist->position + shift, wrist->rotation}, std::nullopt, 0.45f};
    return act(intent, phrase("looking under {}", cover));
  }
};

Behaviour look_under(const Belief& belief, const Track& cover) {
  const std::string name(cover.name);
  std::vector<Behaviour> steps{pick_up(name), Peek{name, cover.position}};
  if (const Track* support = support_of(belief, cover)) {
    steps.push_back(put_down(name, std::string(support->name)));
  }
  return sequence(std::move(steps));
}

}  // namespace

Behaviour uncover(const std::string& name) {
  return [name, looking = Behaviour()](const Me& me) mutable {
    if (!looking) {
      const Track* thing = me.belief.find(name);
      const bool is_under = thing != nullptr && thing->covered && !thing->covered->carried;
      const Track* cover = is_under ? me.belief.find(thing->covered->by) : nullptr;
      if (cover == nullptr ||
          horizontal(cover->position - thing->position).norm() > cover->radius_m()) {
        return succeed(phrase("nothing is over {}", name));
      }
      looking = look_under(me.belief, *cover);
    }
    Decision decision = looking(me);
    if (decision.status != Status::running) looking = nullptr;
    // There may be another to look under.
    if (decision.status == Status::succeeded) decision.status = Status::running;
    return decision;
  };
}

}  // namespace umwelt
