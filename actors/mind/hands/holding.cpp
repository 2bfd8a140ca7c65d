#include "actors/mind/hands/holding.hpp"

#include "actors/mind/hands/build.hpp"

namespace umwelt {
namespace {

const std::array<Vec3, 6> ways_up{Vec3(0, 1, 0),  Vec3(0, -1, 0), Vec3(1, 0, 0),
                                  Vec3(-1, 0, 0), Vec3(0, 0, 1),  Vec3(0, 0, -1)};

float outside(float value, float low, float high) {
  return std::max({low - value, value - high, 0.0f});
}

/// A hand rests things easily from palm down to thumb up, with the fingers level or dipping.
float tilt_awkwardness(Side side, const Vec3& up_in_hand) {
  const float pitch_rad = std::asin(std::clamp(-up_in_hand.z(), -1.0f, 1.0f));
  const float roll_rad = std::atan2(-sign(side) * up_in_hand.x(), up_in_hand.y());
  return (outside(pitch_rad, radians(-50), radians(5)) +
          outside(roll_rad, radians(-10), radians(100))) /
         radians(15);
}

float body_yaw_rad(const Me& me) { return yaw_of(me.belief.self().ground.rotation * forward()); }

/// The fingers of a bent arm point a little across the body.
float inward_rad(const Belief& belief, Side side) {
  return holds_with_both(belief) ? 0 : sign(side) * radians(18);
}

const Track& held_in(const Belief& belief, Side side) {
  return *belief.find(belief.holding(side)->thing);
}

/// How the wrist is turned when two hands hold a thing level, side by side.
Quat level_in_both(const Belief& belief, Side side, float yaw_rad) {
  const Quat& now = held_in(belief, side).form->pose.rotation;
  const Vec3 upward =
      std::ranges::max(ways_up, {}, [&](const Vec3& way) { return (now * way).y(); });
  const Quat level = rotation_between(now * upward, up()) * now;
  const auto hand = [&](Side which) {
    return Transform{Vec3::Zero(), level} * belief.holding(which)->wrist_from_thing.inverse();
  };
  const Vec3 palm = forward() * 0.08f;
  // Hands that are close together say more by where they point than by the line between them.
  const Vec3 ahead = up().cross(hand(right) * palm - hand(left) * palm) +
                     hand(right).rotation * palm + hand(left).rotation * palm;
  const float facing_rad = yaw_of(ahead);
  return about_y(yaw_rad - facing_rad) * level *
         belief.holding(side)->wrist_from_thing.rotation.conjugate();
}

Quat level_in_one(const Me& me, Side side, float yaw_rad) {
  const Rest rest =
      best_rest({&me.skeleton, side}, me.belief.self().hands[side].shape,
                *held_in(me.belief, side).form->shape, me.belief.holding(side)->wrist_from_thing);
  const Quat level = rotation_between(rest.up_in_hand, up());
  return about_y(yaw_rad - yaw_of(level * forward())) * level;
}

/// Half of how far it reaches across, and up and down, as it is held.
Vec2 half_extent_m(const Track& thing) {
  const Vec3 size = transformed(thing.form->pose, thing.form->shape->bounds()).sizes();
  return Vec2(std::max(size.x(), size.z()), size.y()) / 2;
}

/// Where to head next, so that the thing's underside goes from `from` to `to` and meets nothing.
Vec3 way_round(Surfaces around, const Vec3& from, const Vec3& to, float radius_m) {
  constexpr float step_m = 0.025f;
  constexpr int most_steps = 12;
  const auto is_clear = [&](const Vec3& start, const Vec3& end) {
    for (int quarter = 0; quarter < 4 && (end - start).norm() > 1e-3f; ++quarter) {
      const Vec3 edge =
          heading(yaw_of(end - start) + pi / 2 * static_cast<float>(quarter)) * radius_m;
      if (cast(around, start + edge, (end - start).normalized(), (end - start).norm()))
        return false;
    }
    return true;
  };
  if (is_clear(from, to)) return to;
  for (int step = 0; step < most_steps; ++step) {
    const float y = std::max(from.y(), to.y()) + step_m * static_cast<float>(step);
    const Vec3 over_start(from.x(), y, from.z());
    const Vec3 over_end(to.x(), y, to.z());
    if (!is_clear(over_start, over_end)) continue;
    return y - from.y() < 0.01f ? over_end : Vec3(over_start + up() * step_m);
  }
  return to;
}

}  // namespace

std::optional<Side> hand_holding(const Belief& belief, std::string_view name) {
  for (const Side side : {right, left}) {
    const auto& holding = belief.holding(side);
    const Track* held = holding ? belief.find(holding->thing) : nullptr;
    if (held != nullptr && held->name == name) return side;
  }
  return std::nullopt;
}

std::optional<Side> full_hand(const Belief& belief) {
  if (belief.holding(right)) return right;
  return belief.holding(left) ? std::optional(left) : std::nullopt;
}

bool holds_with_both(const Belief& belief) {
  return belief.holding(left) && belief.holding(right) &&
         belief.holding(left)->thing == belief.holding(right)->thing;
}

Rest best_rest(const HandRig& rig, const HandShape& grip, const Shape& thing,
               const Transform& wrist_from_thing) {
  const HandSensors sensors = rig.sensors(wrist_from_thing.inverse(), grip);
  const float toppled = is_round(thing) ? 0 : 8;
  Rest best{up(), std::numeric_limits<float>::infinity()};
  for (const Vec3& upward : ways_up) {
    const float base_m =
        std::min(upward.dot(thing.bounds().min()), upward.dot(thing.bounds().max()));
    float under_m = 0;
    for (const auto& [centre, radius_m] : sensors) {
      under_m = std::max(under_m, base_m + 0.002f - (upward.dot(centre) - radius_m));
    }
    const Vec3 up_in_hand = wrist_from_thing.rotation * upward;
    const float awkwardness =
        (upward.y() > 0 ? 0 : toppled) + tilt_awkwardness(rig.side, up_in_hand) + under_m / 0.008f;
    if (awkwardness < best.awkwardness) best = {up_in_hand, awkwardness};
  }
  return best;
}

Reach hold_at(const Me& me, Side side, const Vec3& centre, float yaw_rad) {
  const Quat rotation = holds_with_both(me.belief) ? level_in_both(me.belief, side, yaw_rad)
                                                   : level_in_one(me, side, yaw_rad);
  const Vec3 centre_in_hand = me.belief.holding(side)->wrist_from_thing *
                              Vec3(held_in(me.belief, side).form->shape->bounds().center());
  return {{centre - rotation * centre_in_hand, rotation}, std::nullopt, 0.6f};
}

Reach bring_to(const Me& me, Side side, const Vec3& centre, float yaw_rad, float room_m) {
  const Track& thing = held_in(me.belief, side);
  const Vec2 half_m = half_extent_m(thing);
  const Vec3 down = up() * (0.004f - half_m.y());
  const Vec3 margin = Vec3::Constant(thing.radius_m() + room_m + 0.02f);
  const Box region = Box(thing.position).extend(centre);
  const Vec3 next = way_round(me.belief.fixtures_in({region.min() - margin, region.max() + margin}),
                              thing.position + down, centre + down, half_m.x() + room_m);
  return hold_at(me, side, next - down, yaw_rad);
}

Reach carry(const Me& me, Side side, float above_y) {
  const float scale = me.skeleton.scale;
  // While it is high it is kept further off, where the wrist can still hold it level.
  const float high =
      smoothstep(1.15f, 1.45f, (held_in(me.belief, side).position - me.belief.here()).y() / scale);
  const float aside_m =
      holds_with_both(me.belief) ? 0 : sign(side) * mix(0.1f, 0.16f, high) * scale;
  const float ahead_m =
      std::max(mix(0.3f, 0.38f, high) * scale,
               0.19f * scale + 0.7f * half_extent_m(held_in(me.belief, side)).x());
  const float yaw_rad = body_yaw_rad(me) + inward_rad(me.belief, side);
  // Fingers that point down are easier on the wrist at the end of a lower arm.
  const Vec3 pointing = hold_at(me, side, Vec3::Zero(), yaw_rad).wrist.rotation * forward();
  const float height_m = 1.06f - 0.27f * smoothstep(0.25f, 0.95f, -pointing.y());
  Vec3 centre = me.belief.self().ground * Vec3(aside_m, height_m * scale, -ahead_m);
  centre.y() = std::clamp(above_y, centre.y(), me.belief.here().y() + 1.6f * scale);
  return bring_to(me, side, centre, yaw_rad, 0.06f);
}

Reach hold_out(const Me& me, Side side, float yaw_rad, float height_m) {
  const bool both = holds_with_both(me.belief);
  const float dip = -(hold_at(me, side, Vec3::Zero(), yaw_rad).wrist.rotation * forward()).y();
  const Vec3 offset =
      Vec3(both ? 0 : sign(side) * 0.09f, -0.2f * smoothstep(0.4f, 0.95f, dip), -0.52f) *
          me.skeleton.scale +
      up() * height_m;
  const Vec3 centre = me.belief.here() + about_y(yaw_rad) * offset;
  if (both) return hold_at(me, side, centre, yaw_rad);

  // The hand turns, as far as is easy, until the part that sticks out of it points ahead.
  const Reach straight = hold_at(me, side, centre, yaw_rad);
  const Vec3 sticking_out =
      horizontal(centre - straight.wrist * HandRig{&me.skeleton, side}.hollow());
  const float astray_rad = wrap_angle(yaw_of(sticking_out) - yaw_rad);
  const float turn_rad = std::clamp(-astray_rad, radians(-30), radians(30)) *
                         smoothstep(0.01f, 0.05f, sticking_out.norm());
  return hold_at(me, side, centre, yaw_rad + inward_rad(me.belief, side) / 2 + turn_rad);
}

Reach other_hand_following(const Belief& belief, Side side, Reach reach) {
  reach.wrist = reach.wrist * belief.holding(side)->wrist_from_thing *
                belief.holding(other(side))->wrist_from_thing.inverse();
  return reach;
}

Reach hand_at_ready(const Me& me, Side side, float above_y) {
  const float scale = me.skeleton.scale;
  const float height_m =
      std::clamp(above_y - me.belief.here().y() + 0.12f, 0.9f * scale, 1.38f * scale);
  const Transform local{{sign(side) * 0.21f * scale, height_m, -0.12f * scale},
                        about_y(sign(side) * radians(9)) * about_x(radians(-15)) *
                            about_z(-sign(side) * radians(65))};
  return {me.belief.self().ground * local, mix(relaxed_hand(), curled_hand(0), 0.4f), 0.6f};
}

}  // namespace umwelt
