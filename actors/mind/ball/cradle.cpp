#include "actors/mind/ball/cradle.hpp"

#include "body/hand/grip_style.hpp"

namespace umwelt {
namespace {

/// How far each palm is turned from the other toward the coming thing.
constexpr float open_rad = radians(42);
constexpr float closed_rad = radians(12);
/// Beyond touching it.
constexpr float open_gap_m = 0.006f;
constexpr float closed_gap_m = -0.014f;

constexpr float half_a_wrist_m = 0.022f;

float largeness(float radius_m) { return smoothstep(0.03f, 0.1f, radius_m); }

/// Fingers point ahead for a low ball, and up for a high one.
Vec3 pointing(const Me& me, const Cradle& cradle) {
  const float height_m = (cradle.centre - me.belief.here()).y() / me.skeleton.scale;
  const float by_height_rad = radians(mix(-25, 65, smoothstep(0.75f, 1.65f, height_m)));
  // Something small would slip out between the wrists, so for that the hands lie across its way.
  const float across_rad = pitch_of(-cradle.arriving) + radians(height_m > 1.5f ? 50 : -55);
  const float pitch_rad = mix(across_rad, by_height_rad, smoothstep(0.04f, 0.08f, cradle.radius_m));
  return about_y(yaw_of(-cradle.arriving)) * about_x(pitch_rad) * forward();
}

Quat palm_toward(const Vec3& normal, const Vec3& along) {
  return look_along(along - normal * normal.dot(along), -normal);
}

Transform wrist_of_one(const Me& me, const Cradle& cradle, Side side) {
  const Vec3 outward = heading(yaw_of(-cradle.arriving) - pi / 2) * sign(side);
  const bool is_low = (cradle.centre - me.belief.here()).y() < 1.3f * me.skeleton.scale;
  const Vec3 along =
      is_low ? Vec3(horizontal(-cradle.arriving).normalized() + 0.5f * outward - 0.6f * up())
             : Vec3(up() + 0.4f * outward);
  const Quat rotation = palm_toward(-cradle.arriving, along);
  const Vec3 in_hand = Vec3(0, -0.012f, -0.085f) * me.skeleton.hand_scale - up() * cradle.radius_m;
  return {cradle.centre - rotation * in_hand, rotation};
}

}  // namespace

Transform wrist_in(const Me& me, const Cradle& cradle, Side side) {
  if (!cradle.two_hands) return wrist_of_one(me, cradle, side);
  const Vec3 inward = heading(yaw_of(-cradle.arriving) + pi / 2) * sign(side);
  const float turn_rad = mix(open_rad, closed_rad, cradle.closed);
  const float clear_m = cradle.radius_m + mix(open_gap_m, closed_gap_m, cradle.closed);
  const Vec3 in_hand = Vec3(0, -0.014f, -0.082f) * me.skeleton.hand_scale - up() * clear_m;
  const Vec3 along = pointing(me, cradle);
  Vec3 normal = inward * std::cos(turn_rad) - cradle.arriving * std::sin(turn_rad);
  // The more the palms face the way that the fingers point, the nearer the wrists come.
  const float most =
      (-in_hand.y() * std::cos(turn_rad) - half_a_wrist_m * me.skeleton.hand_scale) / -in_hand.z();
  normal -= along * std::max(normal.dot(along) - most, 0.0f);
  const Quat rotation = palm_toward(normal.normalized(), along);
  return {cradle.centre - rotation * in_hand, rotation};
}

HandShape open_fingers(const Me& me, const Cradle& cradle, Side side) {
  if (!cradle.two_hands) return curled_hand(0.04f);
  return GripStyles({&me.skeleton, side}).palm(mix(0.3f, 0.15f, largeness(cradle.radius_m))).open;
}

HandShape closed_fingers(const Me& me, const Cradle& cradle, Side side) {
  return mix(open_fingers(me, cradle, side), curled_hand(1),
             cradle.two_hands ? mix(0.7f, 0.45f, largeness(cradle.radius_m)) : 0.9f);
}

Reach hand_expecting(const Me& me, Side side) {
  const Transform& ground = me.belief.self().ground;
  const Cradle wide{ground * Vec3(Vec3(0, 1.1f, -0.38f) * me.skeleton.scale), 0.11f,
                    ground.rotation * Vec3(0, -0.8f, 0.6f)};
  return {wrist_in(me, wide, side), mix(relaxed_hand(), open_fingers(me, wide, side), 0.6f), 0.45f};
}

HeldTogether::HeldTogether(const Belief& belief, const Track& thing)
    : radius_m_(ball_radius_m(thing)) {
  for (const Side side : sides) {
    if (belief.self().hands[side].held == thing.seems()) wrists_[side] = belief.wrist(side);
  }
  Transform frame{thing.position};
  if (const auto side = only_hand()) {
    frame.rotation = wrists_[*side]->rotation * about_z(pi);
  } else {
    const Vec3 across =
        (wrists_[right]->rotation * up() - wrists_[left]->rotation * up()).normalized();
    const Vec3 along = wrists_[left]->rotation * forward() + wrists_[right]->rotation * forward();
    frame.rotation = look_along(along - across * across.dot(along), across.cross(along));
  }
  for (std::optional<Transform>& wrist : wrists_) {
    if (wrist) wrist = frame.inverse() * *wrist;
  }
}

std::optional<Side> HeldTogether::only_hand() const {
  if (wrists_[left] && wrists_[right]) return std::nullopt;
  return wrists_[left] ? left : right;
}

std::array<std::optional<Transform>, 2> HeldTogether::wrists(const Vec3& centre, float yaw_rad,
                                                             float pitch_rad) const {
  Transform frame{centre, about_y(yaw_rad) * about_x(pitch_rad)};
  // A palm does not turn all the way up with ease.
  if (const auto side = only_hand()) frame.rotation *= about_z(sign(*side) * radians(18));
  std::array<std::optional<Transform>, 2> placed;
  for (const Side side : sides) {
    if (wrists_[side]) placed[side] = frame * *wrists_[side];
  }
  return placed;
}

std::array<std::optional<Reach>, 2> HeldTogether::at_ready(const Me& me) const {
  const Transform& ground = me.belief.self().ground;
  const float aside = only_hand() ? sign(*only_hand()) : 0;
  const Vec3 local =
      Vec3(0.17f * aside, 1.06f, -0.3f) * me.skeleton.scale + forward() * (0.5f * radius_m_);
  const auto placed = wrists(ground * local, yaw_of(ground.rotation * forward()), radians(-8));
  std::array<std::optional<Reach>, 2> hands;
  for (const Side side : sides) {
    if (placed[side]) hands[side] = {*placed[side], std::nullopt, 0.5f};
  }
  return hands;
}

float ball_radius_m(const Track& thing) {
  return thing.form ? thing.form->shape->bounds().sizes().mean() / 2
                    : std::max(thing.least_radius_m, 0.035f);
}

}  // namespace umwelt
