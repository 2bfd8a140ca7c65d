#include "sim/contact/seat_contact.hpp"

#include "body/clip/limbs.hpp"
#include "core/pooled.hpp"
#include "core/spring.hpp"

namespace umwelt {
namespace {

/// A seat that is further below her than this is as good as none.
constexpr float deepest_sag_m = 0.1f;
constexpr float sinking_mps2 = 3;
constexpr float lifting_mps = 0.6f;
/// The buttocks bear her this far behind the hip joints too.
constexpr float buttock_m = 0.04f;

Vec3 behind_hip(const WantedPose& wanted, Side side, float behind_m) {
  return wanted.pose[joint(side, Limb::upper_leg)].position -
         wanted.ground.rotation * forward() * behind_m;
}

}  // namespace

void SeatContact::step(const Skeleton& skeleton, const Snapshot& world, Surroundings& near,
                       WantedPose& wanted) {
  if (wanted.seated == 0 && shift_.isZero(1e-4f)) return;
  Pose& pose = wanted.pose;
  near.gather(world, grown(Box(pose[Joint::hips].position), 0.7f));

  Vec3 shift = shift_ * (1 - ease_per_tick(0.15f));
  if (wanted.seated == 1) {
    sinking_mps_ += sinking_mps2 * tick_s;
    shift.y() = std::max(shift_.y() - sinking_mps_ * tick_s, -deepest_sag_m);
  }
  const float flesh_m = build_.hips_over_m();
  pooled::Vector<Sphere> bottom;
  for (const Side side : sides) {
    bottom.push_back({behind_hip(wanted, side, 0) + shift, flesh_m});
    bottom.push_back({behind_hip(wanted, side, buttock_m) + shift, flesh_m});
  }
  pooled::Vector<Sphere> back;
  for (const Joint part : {Joint::spine, Joint::chest, Joint::upper_chest})
    back.push_back({pose[part].position + shift, 0.8f * build_.back_m});
  // What she leans on does not lift her.
  const Vec3 out = way_out(near.all(), bottom) + horizontal(way_out(near.fixed(), back));
  if (out.y() > 0 || wanted.seated < 1) sinking_mps_ = 0;
  shift_ = shift + clamp_length(out, lifting_mps * tick_s);

  const Pose planted = pose;
  for (Transform& frame : pose.joints) frame.position += shift_;
  for (const Side side : sides) {
    const Joint toes = joint(side, Limb::toes);
    reach_keeping_bend(skeleton, pose, joint(side, Limb::upper_leg),
                       planted[joint(side, Limb::foot)]);
    attach(skeleton, pose, toes, planted[toes].rotation);
  }
}

bool sits_on_nothing(const WantedPose& wanted, const Snapshot& world, Surroundings& near) {
  if (wanted.seated < 1) return false;
  const Vec3 hips = between_hips(wanted.pose);
  near.gather(world, grown(Box(hips), 0.4f));
  return !nearest(near.all(), {hips - up() * deepest_sag_m, 0}, 1.3f * deepest_sag_m);
}

}  // namespace umwelt
