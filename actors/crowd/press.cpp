#include "actors/crowd/press.hpp"

namespace umwelt::crowd {

void feel_press(const Member& me, const DenseFlow& flow, std::span<const Outsider> outsiders,
                const FloorPlan& plan, Noticed& noticed) {
  constexpr float ahead_m = 0.8f;
  constexpr float herself_per_m2 = 0.3f;
  const auto felt = [&](const Vec2& offset) {
    return plan.hides(me.place, me.place + offset) ? -1 : flow.density_per_m2(me.place + offset);
  };
  const Vec2 ahead = me.way * ahead_m;
  noticed.density_ahead_per_m2 = std::max(0.0f, felt(ahead) - herself_per_m2);
  const float left = felt(ahead - rightward(ahead));
  const float right = felt(ahead + rightward(ahead));
  noticed.lopsidedness = std::min(left, right) < 0 ? 0 : 0.15f * (left - right);
  noticed.is_barred = flow.mean_wish_mps(me.place + ahead).dot(me.way) < 0;
  noticed.count = 0;
  for (std::uint32_t i = 0; i < outsiders.size() && noticed.count < Noticed::most; ++i) {
    if ((outsiders[i].place - me.place).norm() > noticed.range_m ||
        plan.hides(me.place, outsiders[i].place))
      continue;
    noticed.who[noticed.count] = Body::first_outsider + i;
    noticed.neighbours[noticed.count++] =
        as_outsider(outsiders[i].place, outsiders[i].velocity_mps);
  }
}

}  // namespace umwelt::crowd
