#include "sim/members/understudy.hpp"

#include "sim/members/member_bodies.hpp"

namespace umwelt {
namespace {

constexpr float passing_over_s = 0.4f;

}  // namespace

Understudy::Understudy(const ActorSetup& setup, const std::shared_ptr<const Person>& person,
                       const Company& company, Behaviour errand, const Vec3& velocity_mps,
                       const Footprints& footing, Tick now)
    : person_(person),
      actor_(setup, person, company.scene, company.people, company.lexicon),
      wanted_{
          setup.ground, plain_pose(setup.ground, footing, now), {relaxed_hand(), relaxed_hand()}},
      velocity_mps_(velocity_mps) {
  actor_.carry_on(std::move(errand), gait_of(person->skeleton, setup.ground, footing),
                  velocity_mps);
}

void Understudy::step(const Snapshot& world, const VisibleWorld& visible,
                      const Soundscape& soundscape) {
  actor_.sense(world, visible, soundscape);
  actor_.believe();
  actor_.decide();
  actor_.move();
  wanted_ = actor_.wanted();
  velocity_mps_ = horizontal(wanted_.ground.position - actor_.belief().here()) / tick_s;
  own_ = saturate(own_ + (is_bowing_out_ ? -tick_s : tick_s) / passing_over_s);
  if (own_ == 1) return;
  const float share = smoothstep(0, 1, own_);
  wanted_.pose = mix(plain_pose(wanted_.ground, footing(), world.tick), wanted_.pose, share);
  for (HandShape& hand : wanted_.hands) hand = mix(relaxed_hand(), hand, share);
  for (float& weight : wanted_.face) weight *= share;
}

bool Understudy::is_absorbed() const {
  const Intent& intent = actor_.intent();
  return intent.step || intent.absorption >= Intent().absorption;
}

Pose Understudy::plain_pose(const Transform& ground, const Footprints& footing, Tick now) const {
  Pose pose = pose_on(person_->skeleton, ground, footing, life_s(person_->id, seconds_at(now)));
  for (const Side side : sides) shape_hand(person_->skeleton, pose, side, relaxed_hand());
  return pose;
}

}  // namespace umwelt
