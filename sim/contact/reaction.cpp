#include "sim/contact/reaction.hpp"

#include <utility>

#include "body/clip/limbs.hpp"
#include "sim/contact/seat_contact.hpp"

namespace umwelt {
namespace {

// Of the whole body. Her ankles take up less than the first, and no step catches the second.
constexpr float staggering_mps = 0.35f;
constexpr float falling_mps = 1.7f;
constexpr float stopping_mps2 = 2.6f;
/// On the head, in one blow. Lighter ones add up as their squares.
constexpr float dazing_ns = 17;
constexpr float clearing_per_s = 0.2f;
constexpr float lying_s = 0.9f;
constexpr float longest_down_s = 6;
/// No step goes further down than this.
constexpr float deepest_step_m = 0.45f;
/// So far below where she stood, with nothing under her, she is lost and falls no further.
constexpr float abyss_m = 20;

}  // namespace

Reaction::Upset Reaction::step(PersonState& state, Snapshot& world, WantedPose& wanted) {
  const Skeleton& skeleton = state.person->skeleton;
  Upset upset;
  daze_ = std::max(daze_ - clearing_per_s * tick_s, 0.0f);
  unstopped_mps_ -= clamp_length(unstopped_mps_, stopping_mps2 * tick_s);
  for (const Blow& blow : world.blows) {
    if (blow.on == state.person->id && blow.tick == world.tick - 1)
      upset.shove_mps += take(blow, wanted.pose);
  }
  // A seat takes what her legs would have had to, and she has nowhere to fall.
  upset.shove_mps *= 1 - wanted.seated;
  if (wanted.seated > 0.5f) daze_ = 0;
  unstopped_mps_ += upset.shove_mps;
  const bool is_unseated = !ragdoll_ && !rising_ && sits_on_nothing(wanted, world, near_);
  if (is_unseated && !recoil_) recoil_.emplace(manikin_);
  if (recoil_ && (is_unseated || daze_ >= 1 || unstopped_mps_.norm() > falling_mps ||
                  is_over_a_drop(wanted, world))) {
    dynamics::State falling = recoil_->state(manikin_, wanted.pose);
    const Vec3 going_mps = (wanted.ground.position - state.ground.position) / tick_s;
    falling.velocity_mps += (upset.shove_mps + going_mps).cast<double>();
    ragdoll_.emplace(manikin_, wanted.pose, std::move(falling));
    recoil_.reset();
    unstopped_mps_.setZero();
    daze_ = down_s_ = still_s_ = 0;
    has_landed_ = false;
  }

  if (!ragdoll_ && !rising_) {
    const float least_mps = state.balance == Balance::staggering ? 0 : staggering_mps;
    state.balance = unstopped_mps_.norm() > least_mps ? Balance::staggering : Balance::steady;
    if (recoil_) stand(skeleton, wanted);
    return upset;
  }
  state.balance = ragdoll_ ? Balance::down : Balance::rising;
  if (ragdoll_) {
    upset = {.rises_on = fall(state, world, wanted)};
  } else {
    wanted.pose = rising_->step(skeleton, wanted.pose);
    if (rising_->is_over()) rising_.reset();
  }
  wanted.footfall = {};
  wanted.hands.fill(curled_hand(0.1f));
  return upset;
}

Vec3 Reaction::take(const Blow& blow, const Pose& wanted) {
  if (ragdoll_) ragdoll_->take_blow(manikin_, blow.part, blow.position, blow.impulse_ns);
  if (ragdoll_ || rising_) return Vec3::Zero();
  if (blow.part == Joint::head) daze_ += blow.impulse_ns.squaredNorm() / (dazing_ns * dazing_ns);
  if (!recoil_) recoil_.emplace(manikin_);
  return recoil_->take_blow(manikin_, wanted, blow.part, blow.position, blow.impulse_ns);
}

bool Reaction::is_over_a_drop(const WantedPose& wanted, const Snapshot& world) {
  const Vec3 above = wanted.ground.position + up() * deepest_step_m;
  near_.gather(world, grown(Box(above), 2 * deepest_step_m));
  return !wanted.picks_steps && !cast(near_.fixed(), above, -up(), 2 * deepest_step_m);
}

void Reaction::stand(const Skeleton& skeleton, WantedPose& wanted) {
  const Pose planted = wanted.pose;
  wanted.pose = recoil_->step(manikin_, planted);
  for (const Side side : sides) {
    const Joint toes = joint(side, Limb::toes);
    reach_keeping_bend(skeleton, wanted.pose, joint(side, Limb::upper_leg),
                       planted[joint(side, Limb::foot)]);
    attach(skeleton, wanted.pose, toes, planted[toes].rotation);
  }
  if (recoil_->is_over() && unstopped_mps_.isZero()) recoil_.reset();
}

std::optional<Transform> Reaction::fall(const PersonState& state, Snapshot& world,
                                        WantedPose& wanted) {
  const Skeleton& skeleton = state.person->skeleton;
  if (state.ground.position.y() - state.pose[Joint::hips].position.y() > abyss_m) {
    wanted = {state.ground, state.pose};
    return std::nullopt;
  }
  near_.gather(world, grown(Box(state.pose[Joint::hips].position), 1.4f * skeleton.scale));
  wanted.pose = ragdoll_->step(manikin_, near_.fixed());
  const Vec3& hips = wanted.pose[Joint::hips].position;
  const auto floor = cast(near_.fixed(), hips, -up(), 1.4f * skeleton.scale);
  const float floor_y = floor ? floor->position.y() : state.ground.position.y();
  wanted.ground = {{hips.x(), floor_y, hips.z()}, state.ground.rotation};
  if (hips.y() - floor_y < 0.2f * skeleton.scale && !std::exchange(has_landed_, true))
    world.sounds.push_back({SoundKind::thud, state.person->id, hips, 78});

  down_s_ += tick_s;
  still_s_ = ragdoll_->speed_mps() < 0.3f ? still_s_ + tick_s : 0;
  if (!floor || (still_s_ < lying_s && down_s_ < longest_down_s)) return std::nullopt;
  ragdoll_.reset();
  return wanted.ground = rising_.emplace(skeleton, wanted.pose, floor_y, near_.fixed()).ground();
}

}  // namespace umwelt
