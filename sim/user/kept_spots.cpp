#include "sim/user/kept_spots.hpp"

#include "core/time.hpp"

namespace umwelt {
namespace {

constexpr float kept_s = 0.15f;
constexpr float given_up_s = 0.7f;
constexpr std::array<float, body_spot_count> furthest_from_head_m{1.15f, 0.8f, 0.9f, 0.9f,
                                                                  1.8f,  1.8f, 2.3f, 2.3f};

}  // namespace

Tracking without_strays(Tracking tracking, const Vec3& head) {
  for (std::size_t i = 0; i < body_spot_count; ++i) {
    std::optional<Transform>& spot = tracking.body[i];
    if (spot && (spot->position - head).norm() > furthest_from_head_m[i]) spot.reset();
  }
  return tracking;
}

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
