#include "actors/mind/tennis/stroke.hpp"

#include "actors/mind/hands/holding.hpp"

namespace umwelt {
namespace {

constexpr float dash_mps = 2.0f;
constexpr float dash_vigour = 3;
constexpr float waist_m = 0.92f;
/// This much of the head's speed comes from the racket's turning, and the rest from the wrist's.
constexpr float turning_share = 0.42f;

/// The racket moves steadily for this long on either side of contact, in case she has mistimed it.
constexpr Tick steady = 3;
constexpr Tick backswing = 62;

/// A key pose of a right-handed figure of scale 1, whose shot goes along -Z.
struct Key {
  Vec3 wrist;
  Vec3 to_tip;
  Vec3 palm;
  float twist_deg;
};

struct Form {
  float feet_deg;  ///< How far they are turned from the shot, to the left.
  Key back;
  Vec3 wrist_at_contact;  ///< Its height is the ball's to decide.
  float twist_at_contact_deg;
  Key finish;
  Vec3 free_hand_back;
  Vec3 free_hand_through;
};

Form form_of(Wing wing) {
  if (wing == Wing::forehand) {
    return {-40,
            {{0.36f, 0.98f, 0.25f}, {0.5f, 0.35f, 0.8f}, {0.8f, -0.1f, -0.5f}, -35},
            {0.4f, 0, -0.2f},
            25,
            {{-0.1f, 1.33f, -0.42f}, {-0.4f, 0.9f, 0.1f}, {-0.9f, -0.4f, -0.1f}, 40},
            {0.34f, 1.2f, -0.42f},
            {-0.3f, 1.05f, -0.15f}};
  }
  return {60,
          {{-0.36f, 0.98f, 0.0f}, {-0.35f, 0.45f, 0.8f}, {0.9f, 0, 0.4f}, 38},
          {-0.22f, 0, -0.3f},
          5,
          {{0.1f, 1.36f, -0.58f}, {0.05f, 0.95f, -0.2f}, {-0.95f, 0.1f, 0.3f}, -25},
          {-0.24f, 1.05f, 0.24f},
          {-0.28f, 0.98f, 0.38f}};
}

Vec3 mirrored(const RacketHand& hand, const Vec3& v) {
  return {sign(hand.side) * v.x(), v.y(), v.z()};
}

Transform wrist_at(const Me& me, const RacketHand& hand, const Transform& frame, const Key& key) {
  const Vec3 to_tip = mirrored(hand, key.to_tip).normalized();
  const Vec3 palm = mirrored(hand, key.palm);
  const Quat head = look_along(palm - to_tip * palm.dot(to_tip), to_tip);
  return frame * Transform{mirrored(hand, key.wrist) * me.skeleton.scale,
                           head * hand.wrist_from_head.rotation.conjugate()};
}

Reach gripping(const Transform& wrist, float settle_s) {
  return {wrist, curled_hand(1), settle_s, false};
}

/// The other arm is put out for balance.
Reach free_hand(const Me& me, const RacketHand& hand, const Transform& frame, const Vec3& at) {
  const Side side = other(hand.side);
  const Vec3 wrist = frame * Vec3(mirrored(hand, at) * me.skeleton.scale);
  const Vec3 arm = wrist - me.belief.self().pose[joint(side, Limb::upper_arm)].position;
  return {{wrist, look_along(horizontal(arm) + up() * (0.3f * arm.y())) *
                      about_z(-sign(side) * radians(35))},
          relaxed_hand(),
          0.4f};
}

/// The head drops below the hand for a low ball.
Vec3 to_tip_at_contact(const Me& me, const RacketHand& hand, Wing wing, float height_m) {
  const float level_at_m = waist_m + (wing == Wing::forehand ? 0.05f : -0.08f);
  const float lift_rad =
      std::clamp(1.1f * (height_m / me.skeleton.scale - level_at_m), radians(-40), radians(35));
  const float outward = wing == Wing::forehand ? 1 : -1;
  return mirrored(hand, {outward * std::cos(lift_rad), std::sin(lift_rad), 0});
}

Transform head_at_contact(const Me& me, const RacketHand& hand, Wing wing, const Vec3& ball,
                          float shot_yaw_rad, const Vec3& face) {
  constexpr float ball_radius_m = 0.04f;
  const Vec3 to_tip =
      about_y(shot_yaw_rad) * to_tip_at_contact(me, hand, wing, ball.y() - me.belief.here().y());
  return {ball - face * ball_radius_m,
          look_along(wing == Wing::forehand ? face : Vec3(-face), to_tip)};
}

float feet_yaw_rad(const RacketHand& hand, const Form& form, float shot_yaw_rad) {
  return shot_yaw_rad + sign(hand.side) * radians(form.feet_deg);
}

/// The frame of the shot as it would be if she had already turned to it.
Transform frame_by_feet(const Me& me, const RacketHand& hand, const Form& form) {
  return me.belief.self().ground * Transform{.rotation = about_y(-feet_yaw_rad(hand, form, 0))};
}

Poise poise_for(const Me& me, const RacketHand& hand, float twist_deg, float height_m) {
  const float scale = me.skeleton.scale;
  return {sign(hand.side) * radians(twist_deg),
          std::clamp(0.08f * scale + 0.3f * (waist_m * scale - height_m), 0.03f, 0.2f)};
}

Intent racket_back(const Me& me, const RacketHand& hand, Form form, float shot_yaw_rad,
                   float height_m) {
  const Transform frame = frame_by_feet(me, hand, form);
  form.back.wrist.y() += 0.45f * (height_m / me.skeleton.scale - waist_m);
  Intent intent{.face = me.belief.here() + heading(feet_yaw_rad(hand, form, shot_yaw_rad)) * 10};
  intent.poise = poise_for(me, hand, form.back.twist_deg, height_m);
  // From one wing to the other, the racket goes round by the front.
  const Transform back = wrist_at(me, hand, frame, form.back);
  const Vec3 tip = (me.belief.wrist(hand.side) * hand.wrist_from_head).position - frame.position;
  const Vec3 outward = me.belief.self().ground.rotation * mirrored(hand, Vec3::UnitX());
  const bool crosses = tip.dot(outward) * std::copysign(1.0f, form.back.wrist.x()) < -0.3f;
  intent.hands[hand.side] = crosses ? racket_ready(me, hand) : gripping(back, 0.45f);
  intent.hands[other(hand.side)] = free_hand(me, hand, frame, form.free_hand_back);
  return intent;
}

Reach through_the_ball(const Me& me, const RacketHand& hand, const Stroke& stroke) {
  const Transform head = head_at_contact(me, hand, stroke.wing, stroke.ball,
                                         yaw_of(stroke.launch_mps), stroke.impact.face);
  Reach reach = gripping(head * hand.wrist_from_head.inverse(), 0.3f);
  const Vec3 lever = head.position - reach.wrist.position;
  const Vec3& velocity_mps = stroke.impact.velocity_mps;
  const Vec3 spin_radps = lever.cross(velocity_mps) * (turning_share / lever.squaredNorm());
  const Vec3 wrist_mps = velocity_mps - spin_radps.cross(lever);

  const Tick left = stroke.tick - me.belief.now();
  const float past_s = static_cast<float>(left > steady + 1 ? -steady : steady) * tick_s;
  reach.wrist = {reach.wrist.position + wrist_mps * past_s,
                 from_rotation_vector(spin_radps * past_s) * reach.wrist.rotation};
  reach.timing = {static_cast<float>(left) * tick_s + past_s, wrist_mps, spin_radps};
  return reach;
}

}  // namespace

Transform stance_for(const Me& me, const RacketHand& hand, Wing wing, const Vec3& ball,
                     float shot_yaw_rad) {
  const Quat along = about_y(shot_yaw_rad);
  const Vec3 usual_face = along * about_x(radians(35)) * forward();
  const Transform wrist = head_at_contact(me, hand, wing, ball, shot_yaw_rad, usual_face) *
                          hand.wrist_from_head.inverse();
  const Vec3 offset = mirrored(hand, form_of(wing).wrist_at_contact) * me.skeleton.scale;
  return {horizontal(wrist.position - along * offset) + up() * me.belief.here().y(), along};
}

Intent play(const Me& me, const RacketHand& hand, const Stroke& stroke) {
  const Form form = form_of(stroke.wing);
  const Tick left = stroke.tick - me.belief.now();
  const float yaw_rad = yaw_of(stroke.launch_mps);
  const float height_m = stroke.ball.y() - me.belief.here().y();
  Intent intent = racket_back(me, hand, form, yaw_rad, height_m);
  if (left > 0) {
    intent.stride =
        dash_to(me, stance_for(me, hand, stroke.wing, stroke.ball, yaw_rad).position, dash_mps);
  }
  if (left > backswing + forward_swing) {
    intent.hands = stand_ready(me, hand, stroke.ball).hands;
    intent.poise->twist_rad = 0;
  }
  if (left > forward_swing) return intent;

  const Transform frame{me.belief.here(), about_y(yaw_rad)};
  intent.hands[other(hand.side)] = free_hand(me, hand, frame, form.free_hand_through);
  if (left > -steady) {
    intent.poise = poise_for(me, hand, form.twist_at_contact_deg, height_m);
    intent.hands[hand.side] = through_the_ball(me, hand, stroke);
    return intent;
  }
  intent.face = me.belief.here() + heading(yaw_rad + feet_yaw_rad(hand, form, 0) / 2) * 10;
  intent.poise = poise_for(me, hand, form.finish.twist_deg, 1.1f);
  Reach& finish = *(intent.hands[hand.side] = gripping(wrist_at(me, hand, frame, form.finish), 1));
  finish.timing = {static_cast<float>(follow_through + left) * tick_s};
  return intent;
}

Intent wind_up(const Me& me, const RacketHand& hand, float shot_yaw_rad) {
  Form form = form_of(Wing::forehand);
  form.back.twist_deg /= 2;
  return racket_back(me, hand, form, shot_yaw_rad, 1.05f * me.skeleton.scale);
}

Reach racket_ready(const Me& me, const RacketHand& hand) {
  const Key ready{{0.17f, 0.98f, -0.27f}, {-0.35f, 0.7f, -0.6f}, {-0.85f, 0, 0.5f}, 0};
  return gripping(wrist_at(me, hand, me.belief.self().ground, ready), 0.5f);
}

Reach racket_aside(const Me& me, const RacketHand& hand) {
  const Transform& ground = me.belief.self().ground;
  const Vec3 shoulder =
      ground.inverse() * me.belief.self().pose[joint(hand.side, Limb::upper_arm)].position;
  const Key aside{{0.31f, shoulder.y() / me.skeleton.scale - 0.33f, -0.13f},
                  {0.1f, 1, 0},
                  {-0.85f, 0, -0.5f},
                  0};
  Reach reach = gripping(wrist_at(me, hand, ground, aside), 0.5f);
  // The hand follows the shoulder down, so it must not be a reason to stay there.
  const Vec3& standing = me.skeleton.rest[joint(hand.side, Limb::upper_arm)].position;
  reach.bound_for = ground * mix(shoulder, standing, 0.5f);
  return reach;
}

Intent stand_ready(const Me& me, const RacketHand& hand, const Vec3& facing) {
  Intent intent{.face = facing};
  intent.poise = {0, 0.05f * me.skeleton.scale};
  intent.hands[hand.side] = racket_ready(me, hand);
  intent.hands[other(hand.side)] =
      free_hand(me, hand, me.belief.self().ground, {-0.2f, 1.0f, -0.26f});
  return intent;
}

Stride dash_to(const Me& me, const Vec3& place, float speed_mps) {
  return {.toward = place,
          .left_m = horizontal(place - me.belief.here()).norm(),
          .speed_mps = speed_mps,
          .keeps_facing = true,
          .vigour = dash_vigour};
}

float dash_m(float seconds) {
  constexpr float start_and_stop_s = 0.8f;
  const float left_s = std::max(seconds, 0.0f);
  return dash_mps * (left_s > start_and_stop_s ? left_s - start_and_stop_s / 2
                                               : left_s * left_s / (2 * start_and_stop_s));
}

}  // namespace umwelt
