#include <fmt/format.h>

#include "actors/mind/hands/holding.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

constexpr float raising_s = 1;
constexpr float sipping_s = 1.1f;
/// A hand that points across her mouth, and not away from it, leaves the elbow low.
constexpr float across_rad = radians(78);
constexpr float tilt_rad = radians(38);

/// Bring the rim of what she holds to her lips, tip it, and lower it.
struct Sip {
  Stopwatch elapsed;

  Decision operator()(const Me& me) {
    const std::optional<Side> side = full_hand(me.belief);
    if (!side) return fail("holds nothing to drink from");
    const Track& cup = *me.belief.find(me.belief.holding(*side)->thing);
    const float elapsed_s = elapsed.tick();
    if (elapsed_s > 2 * raising_s + sipping_s)
      return succeed(fmt::format("sipped from {}", cup.name));

    const Transform& ground = me.belief.self().ground;
    const Vec3 ahead = ground.rotation * forward();
    Intent intent{.gaze = ground * Vec3(0, 0.8f * me.height_m(), -3)};
    if (elapsed_s < raising_s + sipping_s) {
      const Vec3 size = cup.form->shape->bounds().sizes();
      const Vec3 lips = between_eyes(me.belief.self().pose) * Vec3(0, -0.085f, -0.035f);
      const Quat tilt = about(ground.rotation * Vec3::UnitX(),
                              tilt_rad * smoothstep(0.7f * raising_s, raising_s + 0.3f, elapsed_s));
      const Vec3 centre = lips +
                          ahead * (std::min(size.x(), size.z()) / 2 +
                                   0.15f * smoothstep(0.7f * raising_s, 0, elapsed_s)) -
                          up() * (size.y() / 2);
      Reach reach = hold_at(me, *side, centre, yaw_of(ahead) + sign(*side) * across_rad);
      reach.wrist = {lips + tilt * Vec3(reach.wrist.position - lips), tilt * reach.wrist.rotation};
      reach.settle_s = 0.6f;
      intent.hands[*side] = reach;
    }
    return act(intent, phrase("sipping from {}", cup.name));
  }
};

}  // namespace

Task sip_task() {
  return {{"sip", {}}, [](const TaskOrder&) -> Behaviour { return Sip{}; }};
}

}  // namespace umwelt
