#include "actors/motion/gait/travel.hpp"

namespace umwelt {
namespace {

constexpr float speeding_up_mps2 = 1.7f;
constexpr float slowing_mps2 = 2.6f;
constexpr float planned_braking_mps2 = 1.3f;
constexpr float fastest_turn_radps = radians(130);
constexpr float turning_up_radps2 = radians(600);
/// Nearer than this, a person shuffles to the place without turning to it.
constexpr float shuffle_m = 0.55f;
constexpr float shuffle_mps = 0.45f;
/// The neck covers this much, so a standing body does not turn for less.
constexpr float slack_rad = radians(14);

float wanted_yaw(const Travel& travel) {
  const std::optional<Stride>& stride = travel.stride;
  const bool shuffling = !stride || stride->keeps_facing || stride->left_m < shuffle_m;
  if (!shuffling) return yaw_of(stride->toward - travel.position);
  if (!travel.face || horizontal(*travel.face - travel.position).norm() < 0.1f) {
    return travel.wanted_yaw_rad;
  }
  const float to_face = yaw_of(*travel.face - travel.position);
  const bool near_enough = std::abs(wrap_angle(to_face - travel.wanted_yaw_rad)) < slack_rad;
  return near_enough && !stride ? travel.wanted_yaw_rad : to_face;
}

Vec3 wanted_velocity(const Travel& travel, const Stride& stride) {
  const Vec3 direction = horizontal(stride.toward - travel.position).normalized();
  const float aligned =
      stride.keeps_facing ? 1 : smoothstep(0.3f, 0.98f, direction.dot(heading(travel.yaw_rad)));
  const float sideways_mps = stride.left_m < shuffle_m ? shuffle_mps : 0.1f;
  return direction *
         std::min({stride.speed_mps,
                   mix(sideways_mps, std::max(stride.speed_mps, sideways_mps), aligned),
                   std::sqrt(2 * planned_braking_mps2 * stride.vigour * stride.stop_in_m()),
                   stride.stop_in_m() / 0.15f});
}

void advance(Travel& travel, float step_s) {
  if (travel.stride || travel.face) travel.wanted_yaw_rad = wanted_yaw(travel);
  if (travel.stride) travel.wanted_velocity_mps = wanted_velocity(travel, *travel.stride);

  const float wanted_turn_radps = std::clamp(5 * wrap_angle(travel.wanted_yaw_rad - travel.yaw_rad),
                                             -fastest_turn_radps, fastest_turn_radps);
  travel.turn_radps += std::clamp(wanted_turn_radps - travel.turn_radps,
                                  -turning_up_radps2 * step_s, turning_up_radps2 * step_s);
  travel.yaw_rad = wrap_angle(travel.yaw_rad + travel.turn_radps * step_s);

  const Vec3 change = travel.wanted_velocity_mps - travel.velocity_mps;
  const float vigour =
      std::max(travel.stride ? travel.stride->vigour : 1, travel.velocity_mps.norm() / 1.8f);
  const bool slowing = change.dot(travel.velocity_mps) < 0;
  travel.velocity_mps +=
      clamp_length(change, (slowing ? slowing_mps2 : speeding_up_mps2) * vigour * step_s);
  const Vec3 way = travel.velocity_mps * step_s;
  travel.position += way;
  if (travel.stride) {
    travel.stride->toward += way;
    travel.stride->left_m -= way.norm();
    travel.stride->seen_m -= way.norm();
  }
}

}  // namespace

Travel Travel::standing_on(const Transform& ground) {
  const float yaw_rad = yaw_of(ground.rotation * forward());
  return {.position = ground.position, .yaw_rad = yaw_rad, .wanted_yaw_rad = yaw_rad};
}

Transform Travel::ground_in(float seconds) const {
  constexpr int steps = 10;
  Travel foreseen = *this;
  for (int step = 0; step < steps; ++step) advance(foreseen, seconds / steps);
  return foreseen.ground();
}

Vec3 held_back(const Vec3& velocity_mps, const Vec3& pushed_m, float most_mps) {
  if (horizontal(pushed_m).norm() < 1e-4f) return velocity_mps;
  const Vec3 away = horizontal(pushed_m).normalized();
  return velocity_mps + away * std::max(-velocity_mps.dot(away) - most_mps, 0.0f);
}

void steer(Travel& travel, const Intent& intent) {
  travel.stride = intent.stride;
  travel.face = intent.face;
  travel.wanted_velocity_mps.setZero();
  travel.stop_in_m = intent.stride ? intent.stride->stop_in_m() : 0;
  advance(travel, tick_s);
}

}  // namespace umwelt
