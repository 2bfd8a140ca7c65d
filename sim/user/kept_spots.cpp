#include "sim/user/kept_spots.hpp"

#include "core/time.hpp"

namespace umwelt {
namespace {

constexpr float kept_s = 0.15f;
constexpr float given_up_s = 0.7f;

}  // namespace

bool KeptSpots::follow(const BodySpots& tracked, const Vec3& head, bool recentred) {
  bool jumped = false;
  for (std::size_t i = 0; i < spots_.size(); ++i) {
    Spot& spot = spots_[i];
    if (const std::optional<Transform>& frame = tracked[i]) {
      jumped = jumped || spot.trust == 0 || lost_s_[i] > 0 ||
               (frame->position - spot.frame.position).norm() > longest_move_m;
      spot = {{frame->position, frame->rotation.normalized()}, 1};
      lost_s_[i] = 0;
    } else if (spot.trust > 0) {
      lost_s_[i] += tick_s;
      spot.frame.position += horizontal(head - head_);
      spot.trust = recentred ? 0 : smoothstep(given_up_s, kept_s, lost_s_[i]);
    }
  }
  head_ = head;
  return jumped;
}

Transform KeptSpots::or_else(BodySpot spot, const Transform& estimate) const {
  const auto& [frame, trust] = spots_[spot];
  return trust == 0 ? estimate : mix(estimate, frame, trust);
}

}  // namespace umwelt
