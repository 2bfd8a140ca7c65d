#include "sim/contact/body_contact.hpp"

#include "body/clip/limbs.hpp"
#include "body/limb_ik.hpp"
#include "sim/contact/clear_arrival.hpp"
#include "sim/contact/trunk_contact.hpp"
#include "sim/footstep.hpp"

namespace umwelt {
namespace {

HandContact hand_of(const PersonState& state, Side side) {
  return {state.person, side, state.pose[joint(side, Limb::hand)], state.hands[side].shape};
}

bool is_tethered(const Thing& thing, const PersonState& holder, const Snapshot& world) {
  return thing.mounting || std::ranges::any_of(world.people, [&](const PersonState& other) {
           return &other != &holder &&
                  std::ranges::count(other.hands, thing.id, &HandState::held) > 0;
         });
}

}  // namespace

BodyContact::BodyContact(const PersonState& start, bool feels)
    : hands_{hand_of(start, left), hand_of(start, right)},
      flesh_(start.person->skeleton),
      seat_(start.person->skeleton),
      log_(feels) {}

void BodyContact::leap(const WantedPose& wanted, const PersonState& state, Snapshot& world,
                       Physics& physics) {
  constexpr float keeps_hold_within_m = 0.2f;
  EntityId carried = EntityId::none;
  Transform by;
  Vec3 drawn_in_m = Vec3::Zero();
  for (const Side side : sides) {
    HandContact& hand = hands_[side];
    const Transform& wrist = wanted.pose[joint(side, Limb::hand)];
    const ThingState* held = world.thing(hand.state().held);
    // In both hands, it follows the first.
    const bool follows = held != nullptr && held->thing->id == carried;
    if (!follows) {
      by = wrist * hand.wanted_wrist().inverse();
      drawn_in_m.setZero();
    }
    if (held != nullptr && is_tethered(*held->thing, state, world)) {
      if ((wrist.position - hand.wanted_wrist().position).norm() < keeps_hold_within_m) continue;
      hand.lose(held->thing->id);
    } else if (held != nullptr && !follows) {
      carried = held->thing->id;
      Transform pose{by * held->pose.position, (by.rotation * held->pose.rotation).normalized()};
      drawn_in_m =
          way_to_arrive_clear({held->thing, pose}, wanted.pose[Joint::upper_chest].position, world);
      pose.position += drawn_in_m;
      physics.place(carried, pose);
      world.put({held->thing, pose});
    }
    hand.leap(by, drawn_in_m);
  }
}

void BodyContact::step(WantedPose wanted, PersonState& state, Snapshot& world, Physics& physics,
                       std::vector<Event>& events) {
  lean_on_mounted_things(*state.person, wanted, world, near_, physics);
  // Nothing virtual can stop a real trunk, and a fallen one has met the world already.
  if (!state.person->is_user && !state.person->real && state.balance < Balance::down) {
    seat_.step(state.person->skeleton, world, near_, wanted);
    stop_trunk_and_feet(*state.person, world, near_, wanted);
  }
  for (const Side side : sides) {
    if (wanted.footfall[side]) world.sounds.push_back(footstep(state, wanted, side));
    hands_[side].step(wanted.pose[joint(side, Limb::hand)], wanted.hands[side],
                      clasp_.is_pressing(), world, physics);
  }
  clasp_.step(hands_, world);
  log_.step(*state.person, hands_, world, events);
  for (const Side side : sides) state.hands[side].held = hands_[side].state().held;
  flesh_.present(state.pose, wanted, world, physics);
  state.ground = wanted.ground;
  state.pose = wanted.pose;
  state.face = wanted.face;
}

void BodyContact::settle(PersonState& state, const Snapshot& world) {
  const Skeleton& skeleton = state.person->skeleton;
  for (const Side side : sides) {
    HandContact& hand = hands_[side];
    hand.follow_held_thing(world);
    state.hands[side] = hand.state();
    if (state.person->is_user) {
      stretch_arm_to(skeleton, state.pose, side, hand.wrist());
    } else {
      stretch_keeping_bend(skeleton, state.pose, joint(side, Limb::upper_arm), hand.wrist());
    }
    shape_hand(skeleton, state.pose, side, hand.state().shape);
  }
}

void BodyContact::lose(EntityId thing, PersonState& state) {
  for (const Side side : sides) {
    hands_[side].lose(thing);
    state.hands[side] = hands_[side].state();
    std::erase_if(state.hands[side].contacts,
                  [&](const SensorContact& contact) { return contact.at.id == thing; });
  }
}

}  // namespace umwelt
