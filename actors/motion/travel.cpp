#include "actors/motion/travel.hpp"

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

float wanted_yaw(const Travel& travel, const Intent& intent) {
  const bool shuffling =
      !intent.stride || intent.stride->keeps_facing || intent.stride->left_m < shuffle_m;
  if (!shuffling) return yaw_of(intent.stride->toward - travel.position);
  if (!intent.face || horizontal(*intent.face - travel.position).norm() < 0.1f) {
    return travel.wanted_yaw_rad;
  }
  const float to_face = yaw_of(*intent.face - travel.position);
  const bool near_enough = std::abs(wrap_angle(to_face - travel.wanted_yaw_rad)) < slack_rad;
  return near_enough && !intent.stride ? travel.wanted_yaw_rad : to_face;
}

Vec3 wanted_velocity(const Travel& travel, const Stride& stride) {
  const Vec3 direction = horizontal(stride.toward - travel.position).normalized();
  const float aligned =
      stride.keeps_facing ? 1 : smoothstep(0.2f, 0.95f, direction.dot(heading(travel.yaw_rad)));
  const float sideways_mps = stride.left_m < shuffle_m ? shuffle_mps : 0.1f;
  return direction * std::min({stride.speed_mps,
                               mix(sideways_mps, std::max(stride.speed_mps, sideways_mps), aligned),
                               std::sqrt(2 * planned_braking_mps2 * stride.stop_in_m()),
                               stride.stop_in_m() / 0.15f});
}

}  // namespace

Travel Travel::standing_on(const Transform& ground) {
  const float yaw_rad = yaw_of(ground.rotation * forward());
  return {.position = ground.position, .yaw_rad = yaw_rad, .wanted_yaw_rad = yaw_rad};
}

Transform Travel::ground_in(float seconds) const {
  const Vec3 then_mps =
      velocity_mps + clamp_length(wanted_velocity_mps - velocity_mps, speeding_up_mps2 * seconds);
  const float braking_m = velocity_mps.squaredNorm() / (2 * slowing_mps2);
  const Vec3 way =
      clamp_length((velocity_mps + then_mps) * (seconds / 2), std::max(stop_in_m, braking_m));
  const float most_rad = fastest_turn_radps * seconds;
  const float turn_rad = std::clamp(wrap_angle(wanted_yaw_rad - yaw_rad), -most_rad, most_rad);
  return {position + way, about_y(yaw_rad + turn_rad)};
}

void steer(Travel& travel, const Intent& intent) {
  travel.wanted_yaw_rad = wanted_yaw(travel, intent);
  travel.wanted_velocity_mps =
      intent.stride ? wanted_velocity(travel, *intent.stride) : Vec3(Vec3::Zero());
  travel.stop_in_m = intent.stride ? intent.stride->stop_in_m() : 0;

  const float wanted_turn_radps = std::clamp(5 * wrap_angle(travel.wanted_yaw_rad - travel.yaw_rad),
                                             -fastest_turn_radps, fastest_turn_radps);
  travel.turn_radps += std::clamp(wanted_turn_radps - travel.turn_radps,
                                  -turning_up_radps2 * tick_s, turning_up_radps2 * tick_s);
  travel.yaw_rad = wrap_angle(travel.yaw_rad + travel.turn_radps * tick_s);

  const Vec3 change = travel.wanted_velocity_mps - travel.velocity_mps;
  const bool slowing = change.dot(travel.velocity_mps) < 0;
  travel.velocity_mps += clamp_length(change, (slowing ? slowing_mps2 : speeding_up_mps2) * tick_s);
  travel.position += travel.velocity_mps * tick_s;
}

}  // namespace umwelt
