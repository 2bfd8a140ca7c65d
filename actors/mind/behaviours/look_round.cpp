#include "actors/mind/behaviours/look_round.hpp"

namespace umwelt {

Intent looking_along(const Me& me, const Vec3& direction) {
  const Vec3 point = me.belief.here() + up() * 0.8f + direction * 3;
  return {.face = point, .gaze = point};
}

std::optional<Intent> LookRound::operator()(const Me& me) {
  constexpr int looks = 7;
  constexpr float look_s = 0.55f;
  if (!start_yaw_rad_) start_yaw_rad_ = yaw_of(me.belief.self().ground.rotation * forward());
  const float look = std::floor(elapsed_.tick() / look_s);
  if (look >= looks) return std::nullopt;
  return looking_along(me, heading(*start_yaw_rad_ + look * 2 * pi / looks));
}

}  // namespace umwelt
