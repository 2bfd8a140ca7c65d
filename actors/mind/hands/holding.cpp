#include "actors/mind/hands/holding.hpp"

namespace umwelt {
namespace {

/// A ball has no way up.
bool is_round(const Shape& shape) {
  constexpr std::size_t samples = 24;
  const Mesh& mesh = shape.mesh();
  const float radius_m = shape.bounds().sizes().mean() / 2;
  for (std::size_t i = 0; i < samples; ++i) {
    const Vec3& corner = mesh.positions[mesh.triangles[i * mesh.triangles.size() / samples][0]];
    if (std::abs((corner - shape.bounds().center()).norm() / radius_m - 1) > 0.08f) return false;
  }
  return true;
}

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
float inward_rad(Side side) { return sign(side) * radians(18); }

}  // namespace

std::optional<Side> hand_holding(const Belief& belief, std::string_view name) {
  const Track* track = belief.find(name);
  for (const Side side : sides) {
    const auto& holding = belief.holding(side);
    if (track != nullptr && holding && holding->thing == track->id) return side;
  }
  return std::nullopt;
}

std::optional<Side> full_hand(const Belief& belief) {
  if (belief.holding(right)) return right;
  return belief.holding(left) ? std::optional(left) : std::nullopt;
}

float lift_over_rims_m(const Belief& belief, const Vec3& from, const Vec3& goal) {
  constexpr float step_m = 0.03f;
  constexpr int most_steps = 9;
  constexpr float margin_m = 0.05f;
  const Vec3 way = horizontal(from - goal);
  if (way.norm() < 0.01f) return 0;
  const std::vector<Surface> near =
      belief.fixtures_in(Box(from).extend(goal).extend(Vec3(goal + up() * 0.3f)));
  for (int step = 0; step < most_steps; ++step) {
    const float lift_m = step_m * static_cast<float>(step);
    if (!cast(near, goal + up() * lift_m, way.normalized(), way.norm() + 0.02f)) {
      return step == 0 ? 0 : lift_m + margin_m;
    }
  }
  return 0;
}

Rest best_rest(const HandRig& rig, const HandShape& grip, const Shape& thing,
               const Transform& wrist_from_thing) {
  const HandSensors sensors = rig.sensors(wrist_from_thing.inverse(), grip);
  const float toppled = is_round(thing) ? 0 : 8;
  Rest best{up(), std::numeric_limits<float>::infinity()};
  for (const Vec3& upward : {Vec3(0, 1, 0), Vec3(0, -1, 0), Vec3(1, 0, 0), Vec3(-1, 0, 0),
                             Vec3(0, 0, 1), Vec3(0, 0, -1)}) {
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
  const Holding& holding = *me.belief.holding(side);
  const Shape& thing = *me.belief.find(holding.thing)->form->shape;
  const Rest rest = best_rest({&me.skeleton, side}, me.belief.self().hands[side].shape, thing,
                              holding.wrist_from_thing);
  const Quat level = rotation_between(rest.up_in_hand, up());
  const Quat rotation = about_y(yaw_rad - yaw_of(level * forward())) * level;
  const Vec3 centre_in_hand = holding.wrist_from_thing * Vec3(thing.bounds().center());
  return {{centre - rotation * centre_in_hand, rotation}, curled_hand(1), 0.6f};
}

Reach carry(const Me& me, Side side, float above_y) {
  Vec3 centre =
      me.belief.self().ground * Vec3(Vec3(sign(side) * 0.1f, 1.06f, -0.3f) * me.skeleton.scale);
  centre.y() = std::clamp(above_y, centre.y(), centre.y() + 0.4f);
  return hold_at(me, side, centre, body_yaw_rad(me) + inward_rad(side));
}

Reach hold_out(const Me& me, Side side, float yaw_rad, float height_m) {
  const Vec3 offset = Vec3(sign(side) * 0.09f, 0, -0.52f) * me.skeleton.scale + up() * height_m;
  return hold_at(me, side, me.belief.here() + about_y(yaw_rad) * offset,
                 yaw_rad + inward_rad(side) / 2);
}

Reach hand_at_ready(const Me& me, Side side, float above_y) {
  const float scale = me.skeleton.scale;
  const float height_m =
      std::clamp(above_y - me.belief.here().y() + 0.12f, 0.9f * scale, 1.15f * scale);
  const Transform local{
      {sign(side) * 0.21f * scale, height_m, -0.12f * scale},
      about_y(inward_rad(side) / 2) * about_x(radians(-15)) * about_z(-sign(side) * radians(65))};
  return {me.belief.self().ground * local, mix(relaxed_hand(), curled_hand(0), 0.4f), 0.6f};
}

}  // namespace umwelt
