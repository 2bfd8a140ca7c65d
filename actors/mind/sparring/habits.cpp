#include "actors/mind/sparring/habits.hpp"

#include <utility>

namespace umwelt {

void Habits::note(const Threat& threat) {
  if (!threat.is_launched) wound_at_[threat.side] = threat.seen_at;
}

void Habits::learn(const Me& me, EntityId opponent) {
  constexpr float heed = 0.4f;
  constexpr float same_way_rad = radians(30);
  for (const Touched& touched : me.belief.touches()) {
    if (!touched.blow || touched.blow->given || touched.id != opponent ||
        touched.tick <= last_felt_)
      continue;
    last_felt_ = touched.tick;
    const Side side = touched.blow->their_part < joint(right, Limb::eye) ? left : right;
    if (const auto wound_at = std::exchange(wound_at_[side], std::nullopt)) {
      const float delay_s = static_cast<float>(touched.tick - *wound_at) * tick_s;
      if (delay_s < 1) delay_s_ = mix(delay_s_, delay_s, heed);
    }
    if (touched.blow->blocked) continue;
    const Line line{side, touched.part != Joint::head && touched.part != Joint::neck,
                    me.belief.self().ground.rotation.conjugate() * -touched.inward};
    lows_[side] = mix(lows_[side], line.is_low ? 1 : 0, heed);
    const bool is_as_before = line.side == last_.side && line.is_low == last_.is_low &&
                              line.from.dot(last_.from) > std::cos(same_way_rad);
    repeats_ = is_as_before ? repeats_ + 1 : 1;
    last_ = line;
  }
}

}  // namespace umwelt
