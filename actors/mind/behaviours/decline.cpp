#include "actors/mind/behaviours/decline.hpp"

#include <fmt/format.h>

#include "actors/mind/manners.hpp"

namespace umwelt {
namespace {

constexpr float shaking_s = 1.6f;
constexpr float shakes_per_s = 2;

Reach palm_up_and_out(const Me& me, Side side) {
  const Transform local{Vec3(sign(side) * 0.17f, 1.2f, -0.3f) * me.skeleton.scale,
                        about_z(sign(side) * radians(8)) * about_x(radians(68))};
  return {me.belief.self().ground * local, mix(HandShape{}, relaxed_hand(), 0.3f), 0.45f};
}

}  // namespace

Behaviour decline(const std::string& person) {
  return [person, shaking = Stopwatch()](const Me& me) mutable {
    const Track* other = me.belief.find(person);
    if (other == nullptr || shaking.tick() > shaking_s)
      return succeed(fmt::format("refused what {} offered", person));
    Intent intent{.face = other->position, .gaze = face_of(*other), .warmth = 0.3f};
    intent.head_turn_rad = radians(14) * std::sin(pi * shaking.seconds() / shaking_s) *
                           std::sin(2 * pi * shakes_per_s * shaking.seconds());
    const Side side = me.belief.holding(right) ? left : right;
    if (!me.belief.holding(side)) intent.hands[side] = palm_up_and_out(me, side);
    return act(intent, phrase("refusing what {} offers", person));
  };
}

}  // namespace umwelt
