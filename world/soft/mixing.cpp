#include "world/soft/mixing.hpp"

#include <span>

namespace umwelt {
namespace {

void add_share(const Dent& dent, float share, std::span<Dent> earlier, std::vector<Dent>& added) {
  constexpr float same_place = 0.2f;
  const auto same = std::ranges::find_if(earlier, [&](const Dent& other) {
    return other.sharpness == dent.sharpness &&
           (other.direction - dent.direction).norm() < same_place;
  });
  if (same == earlier.end()) {
    added.push_back({dent.direction, dent.sharpness, dent.depth * share});
    return;
  }
  same->direction = mix(same->direction, dent.direction, share).normalized();
  same->depth += dent.depth * share;
}

}  // namespace

std::vector<Dented> mix(const std::vector<Dented>& earlier, const std::vector<Dented>& later,
                        float t) {
  if (t >= 1) return later;
  std::vector<Dented> between = earlier;
  for (Dented& ball : between) {
    ball.shift_m *= 1 - t;
    for (Dent& dent : ball.dents) dent.depth *= 1 - t;
  }
  for (const Dented& ball : later) {
    auto same = std::ranges::find(between, ball.thing, &Dented::thing);
    if (same == between.end()) same = between.insert(same, {ball.thing});
    same->shift_m += ball.shift_m * t;
    std::vector<Dent> added;
    for (const Dent& dent : ball.dents) add_share(dent, t, same->dents, added);
    same->dents.insert(same->dents.end(), added.begin(), added.end());
  }
  return between;
}

}  // namespace umwelt
