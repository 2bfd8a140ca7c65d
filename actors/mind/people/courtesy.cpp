#include "actors/mind/people/courtesy.hpp"

#include "actors/mind/people/narrows.hpp"
#include "actors/mind/people/sidestep.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

// From middle to middle.
constexpr float personal_space_m = 0.95f;
constexpr float passing_m = 0.62f;
constexpr float squeezing_m = 0.4f;
/// She stays aside for this long after whoever she waits for is last seen coming.
constexpr float lingering_s = 0.5f;
constexpr float user_may_come_s = 2.5f;
constexpr float stepping_aside_mps = 0.8f;

pooled::Vector<Mover> movers_of(std::span<const Neighbour> others, const Route& route,
                                float impatience) {
  pooled::Vector<Mover> movers;
  for (const Neighbour& other : others) {
    const float usual_m = mix(other.is_user ? personal_space_m : passing_m,
                              other.is_user ? passing_m : squeezing_m, impatience);
    // She may go as near to someone as the place that she means to stand in.
    const float allowed_m =
        other.is_still() ? std::max(apart_m(other.position, route.last()) - 0.1f, squeezing_m)
                         : usual_m;
    movers.push_back({other.position, other.velocity_mps, std::min(usual_m, allowed_m),
                      !other.is_user && !other.is_still()});
  }
  return movers;
}

}  // namespace

void Courtesy::consider(const Me& me, FloorMap& floor, const Route& route, float speed_mps,
                        float elapsed_s) {
  const Vec3& here = me.belief.here();
  note_progress(here, route, elapsed_s);
  const pooled::Vector<Neighbour> others = neighbours(me.belief);
  const std::optional<Narrows> narrows =
      others.empty() ? std::nullopt : narrows_on(floor, route.way_ahead(here));

  waited_s_ += elapsed_s;
  const Neighbour* first = narrows ? has_right_of_way(*narrows, here, others) : nullptr;
  if (first != nullptr && !is_staying(*first)) {
    waiting_at_ = place_to_wait(floor, *narrows, here, others);
    watching_ = narrows->exit + up() * 1.3f;
    waiting_for_ = first->name;
    waited_s_ = 0;
  } else if (waited_s_ > lingering_s) {
    waiting_at_.reset();
  }

  const Vec3 way = horizontal(waiting_at_.value_or(route.aim()) - here);
  Vec3 wanted_mps = way.normalized() * speed_mps;
  if (waiting_at_) wanted_mps = clamp_length(way * 3, stepping_aside_mps);
  const bool queuing = narrows && !waiting_at_ && is_behind_someone(*narrows, here, others);
  const auto holds = [&](const Tread& tread) {
    return apart_m(floor.centre_of(tread), here) < 0.3f || floor.seen_to_hold(tread);
  };
  const bool dares = !waiting_at_ || floor.walk(here, here + clamp_length(way, 0.6f), holds);
  const float impatience = waiting_at_ ? 1 : smoothstep(1.5f, 6, held_up_s_);
  const float left_m = waiting_at_ ? way.norm() : route.left_m(here);
  const Vec3 chosen_mps = queuing || !dares || left_m < 0.01f
                              ? Vec3(Vec3::Zero())
                              : sidestep(floor, here, wanted_mps, left_m / wanted_mps.norm(),
                                         velocity_mps_.value_or(wanted_mps),
                                         movers_of(others, route, impatience), impatience);
  velocity_mps_ =
      waiting_at_ || chosen_mps != wanted_mps ? std::optional(chosen_mps) : std::nullopt;

  blocker_.reset();
  for (const Neighbour& other : others) {
    const Vec3 ahead = closest_on_segment(
        here, here + horizontal(route.aim() - here).normalized() * 1.5f, other.position);
    const bool in_the_way = apart_m(ahead, other.position) < personal_space_m ||
                            (waiting_at_ && other.name == waiting_for_);
    if (velocity_mps_ && other.is_still() && in_the_way &&
        (!blocker_ ||
         apart_m(other.position, route.aim()) < apart_m(blocker_->position, route.aim()))) {
      blocker_ = other;
    }
  }
}

bool Courtesy::is_staying(const Neighbour& other) {
  if (!other.is_user || !other.is_still()) return false;
  if (held_up_s_ > user_may_come_s) user_stays_at_ = other.position;
  return user_stays_at_ && apart_m(*user_stays_at_, other.position) < 0.4f;
}

void Courtesy::note_progress(const Vec3& here, const Route& route, float elapsed_s) {
  if (held_up_s_ == 0 && !velocity_mps_) got_to_ = here;
  if (held_up_s_ > 0 || velocity_mps_) held_up_s_ += elapsed_s;
  const bool got_on =
      apart_m(here, route.aim()) + 0.5f < apart_m(got_to_, route.aim()) && !waiting_at_;
  if (!got_on) return;
  got_to_ = here;
  held_up_s_ = 0;
}

void Courtesy::apply(const Me& me, Decision& walking) const {
  if (!velocity_mps_) return;
  const Vec3& here = me.belief.here();
  std::optional<Stride>& stride = walking.intent.stride;
  stride->toward = here + velocity_mps_->normalized();
  stride->speed_mps = velocity_mps_->norm();
  stride->left_m = std::max(stride->left_m, 1.0f);
  if (waiting_at_) {
    *stride = {.toward = stride->toward,
               .left_m = apart_m(*waiting_at_, here),
               .speed_mps = stride->speed_mps,
               .keeps_facing = true};
    walking.intent.face = walking.intent.gaze = watching_;
    walking.reason = phrase("letting {} through", waiting_for_);
  } else if (velocity_mps_->isZero()) {
    walking.reason = "waiting for room to pass";
  }
  if (velocity_mps_->isZero()) stride.reset();
  // It is no time to be looking about.
  walking.intent.absorption = Intent{}.absorption;
}

}  // namespace umwelt
