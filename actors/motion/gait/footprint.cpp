#include "actors/motion/gait/footprint.hpp"

namespace umwelt {
namespace {

constexpr float highest_tread_m = 0.45f;
constexpr float steepest_slope_rad = radians(32);
/// What she sees of the floor is out by less than this, and what her feet tell her is better.
constexpr float level_within_m = 0.015f;

/// Nothing unless heel, arch and toes would all be on one plane.
std::optional<Transform> flat_on(Surfaces terrain, const Transform& print, float scale) {
  constexpr float heel_m = 0.035f;
  constexpr float toes_m = -0.185f;
  const auto height = [&](float z_m) {
    return height_under(terrain, print * Vec3(0, 0, z_m * scale));
  };
  const auto heel = height(heel_m);
  const auto arch = height((heel_m + toes_m) / 2);
  const auto toes = height(toes_m);
  if (!heel || !arch || !toes || std::abs(*heel + *toes - 2 * *arch) > 0.02f) return std::nullopt;
  const float slope_rad = std::atan2(*toes - *heel, (heel_m - toes_m) * scale);
  if (std::abs(slope_rad) > steepest_slope_rad) return std::nullopt;
  if (std::max(std::abs(*heel - print.position.y()), std::abs(*toes - print.position.y())) <
      level_within_m) {
    return print;
  }
  const float y = mix(*heel, *toes, heel_m / (heel_m - toes_m));
  return Transform{{print.position.x(), y, print.position.z()},
                   print.rotation * about_x(slope_rad)};
}

/// Looking down from within a high stair, one finds the floor that it stands on.
bool is_walled_off(Surfaces terrain, const Vec3& from, const Vec3& to) {
  const Vec3 way = horizontal(to - from);
  const Vec3 start = horizontal(from) + up() * (std::max(from.y(), to.y()) + 0.06f);
  return way.norm() > 0.01f && cast(terrain, start, way.normalized(), way.norm());
}

}  // namespace

Transform print_under(const Skeleton& skeleton, Side side, const Transform& ground,
                      float speed_mps) {
  const float narrowing = mix(0.92f, 0.62f, smoothstep(0.2f, 1.1f, speed_mps));
  const Vec3& at_rest = skeleton.rest[joint(side, Limb::foot)].position;
  return ground *
         Transform{{at_rest.x() * narrowing, 0, at_rest.z()}, about_y(-sign(side) * radians(5))};
}

Transform clear_of(const Transform& standing, Side swinging, Transform print, float scale) {
  const float yaw_rad = yaw_of(print.rotation * forward());
  const Vec3 apart = about_y(-yaw_rad) * (print.position - standing.position);
  const float least_m = 0.12f * scale * smoothstep(0.4f, 0.2f, std::abs(apart.z()) / scale);
  const float short_m = std::max(least_m - sign(swinging) * apart.x(), 0.0f);
  print.position += about_y(yaw_rad) * Vec3(sign(swinging) * short_m, 0, 0);
  // A foot turns out much further than in.
  const float standing_rad = yaw_of(standing.rotation * forward());
  const float out_rad = -sign(swinging) * wrap_angle(yaw_rad - standing_rad);
  print.rotation =
      about_y(standing_rad - sign(swinging) * std::clamp(out_rad, radians(-35), radians(85)));
  return print;
}

std::optional<float> height_under(Surfaces terrain, const Vec3& point) {
  const auto hit = cast(terrain, point + up() * highest_tread_m, -up(), 2 * highest_tread_m);
  return hit ? std::optional(hit->position.y()) : std::nullopt;
}

Transform laid_on(Surfaces terrain, const Transform& print, float from_y, const Vec3& standing,
                  float scale) {
  if (terrain.empty()) return print;
  const float standing_y = standing.y();
  const std::optional<Transform> unmoved = flat_on(terrain, print, scale);
  const bool at_a_step = !unmoved || std::abs(unmoved->position.y() - print.position.y()) > 0.03f ||
                         std::abs(standing_y - print.position.y()) > 0.03f;
  if (!at_a_step) return *unmoved;

  const float joining_cost_m = std::abs(standing_y - from_y) > 0.05f ? 0.2f : 0;
  std::optional<Transform> best;
  float least_cost_m = std::numeric_limits<float>::infinity();
  for (int i = -13; i <= 20; ++i) {
    const float slide_m = 0.02f * static_cast<float>(i);
    const auto laid = flat_on(terrain, print * Transform{{0, 0, slide_m}}, scale);
    if (!laid) continue;
    const float rise_m = std::abs(laid->position.y() - standing_y);
    const float cost_m =
        std::abs(slide_m) + (rise_m < 0.02f ? joining_cost_m : 0) + (rise_m > 0.26f ? 0.4f : 0);
    if (cost_m >= least_cost_m || is_walled_off(terrain, standing, laid->position)) continue;
    least_cost_m = cost_m;
    best = laid;
  }
  if (best) return *best;
  // On treads shorter than the foot, the ball takes the weight.
  Transform on_ball = print;
  on_ball.position.y() =
      height_under(terrain, print * Vec3(0, 0, -0.12f * scale)).value_or(print.position.y());
  return on_ball;
}

Transform rolled_ankle(const Skeleton& skeleton, const Transform& print, float pitch_rad) {
  const Vec3 ankle = up() * skeleton.rest[joint(left, Limb::foot)].position.y();
  Vec3 ball = ankle + skeleton.local[joint(left, Limb::toes)].position;
  ball.x() = 0;
  // The heel is round, so it rolls about a point close under the ankle.
  const Vec3 heel = ankle + Vec3(0, -0.025f, 0.015f) * skeleton.scale;
  const Vec3 pivot = pitch_rad < 0 ? ball : heel;
  const Quat roll = about_x(pitch_rad);
  return print * Transform{pivot + roll * (ankle - pivot), roll};
}

}  // namespace umwelt
