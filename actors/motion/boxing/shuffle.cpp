#include "actors/motion/boxing/shuffle.hpp"

#include "core/time.hpp"

namespace umwelt {
namespace {

constexpr float step_s = 0.15f;
constexpr float lift_m = 0.025f;
constexpr float slack_m = 0.07f;
constexpr float slack_rad = radians(20);

Transform ahead(Transform home, const Vec3& velocity_mps, float seconds) {
  home.position += velocity_mps * seconds;
  return home;
}

}  // namespace

std::array<bool, 2> Shuffle::step(const std::array<Transform, 2>& homes, const Vec3& velocity_mps,
                                  std::optional<Side> busy) {
  if (busy) feet_[*busy] = {homes[*busy]};
  if (is_still() && !busy) {
    std::array<float, 2> urge{};
    for (const Side side : sides) {
      const Transform coming = ahead(homes[side], velocity_mps, step_s);
      const Transform& print = feet_[side].print;
      urge[side] = std::max((coming.position - print.position).norm() / slack_m,
                            coming.rotation.angularDistance(print.rotation) / slack_rad);
    }
    const float right_leads = (homes[right].position - homes[left].position).dot(velocity_mps);
    const Side side = urge[right] + 2 * right_leads > urge[left] ? right : left;
    if (std::max(urge[left], urge[right]) > 1)
      feet_[side] = {feet_[side].print, feet_[side].print, homes[side]};
  }

  std::array<bool, 2> lands{};
  for (const Side side : sides) {
    Foot& foot = feet_[side];
    if (!foot.from) continue;
    foot.elapsed_s += tick_s;
    const float share = saturate(foot.elapsed_s / step_s);
    // It lands where its place will be half way through standing there.
    if (share < 0.6f) foot.to = ahead(homes[side], velocity_mps, 1.5f * step_s - foot.elapsed_s);
    foot.print = mix(*foot.from, foot.to, smoothstep(0.05f, 0.95f, share));
    foot.print.position.y() += lift_m * std::sin(pi * share);
    lands[side] = share >= 1;
    if (lands[side]) foot = {foot.to};
  }
  return lands;
}

}  // namespace umwelt
