#include "sim/user/played_user.hpp"

#include "actors/mind/routine.hpp"
#include "body/spots.hpp"
#include "perception/touch/touch.hpp"
#include "sim/contact/trunk_contact.hpp"
#include "world/mounting.hpp"

namespace umwelt {
namespace {

constexpr float walk_speed_mps = 1.2f;
/// People hold a thing together for about this long in a handover.
constexpr float shared_hold_s = 0.4f;
constexpr float exact_m = 1e-5f;

void learn_everything(const Snapshot& world, EntityId self, Belief& belief) {
  std::vector<EntityId> gone;
  for (const auto& [id, track] : belief.tracks()) {
    if (world.thing(id) == nullptr && world.person(id) == nullptr) gone.push_back(id);
  }
  for (const EntityId id : gone) belief.forget(id);
  for (const auto& [thing, pose] : world.things) {
    const Recognition form{thing->shape, pose};
    const Track* known = belief.find(thing->id);
    if (thing->movable()) {
      belief.note({.id = thing->id,
                   .name = thing->name,
                   .kind = Kind::movable,
                   .sigma_m = exact_m,
                   .thing = form,
                   .freedom = freedom_of(*thing)},
                  world.tick);
    } else if (known == nullptr || known->position != form.centre() ||
               known->form->shape != form.shape) {
      belief.know({.id = thing->id, .name = thing->name, .thing = form});
    }
  }
  for (const PersonState& state : world.people) {
    if (state.person->id == self) continue;
    auto body = std::make_shared<SeenBody>(SeenBody{state.ground, state.pose, {}});
    body->seen.set();
    belief.note(
        {state.person->id, state.person->name, Kind::person, 0, {}, exact_m, std::nullopt, body},
        world.tick);
  }
}

}  // namespace

PlayedUser::PlayedUser(const Snapshot& world)
    : person_(world.user()->person),
      first_facing_(world.user()->ground.rotation * forward()),
      motion_(person_->skeleton, world.user()->ground, Random(0, person_->name),
              person_->appearance),
      body_(motion_.step({}, world.user()->ground.position)) {}

Me PlayedUser::me() const { return {belief_, person_->skeleton, walk_speed_mps}; }

Me PlayedUser::observe(const Snapshot& world) {
  // A person feels where their real body is, not where tracking has put the drawn one.
  feel(*world.user(), true, feeling_);
  feeling_.ground = body_.ground;
  feeling_.pose = body_.pose;
  belief_.feel(feeling_, world.tick);
  learn_everything(world, person_->id, belief_);

  for (const Side side : sides) {
    const EntityId held = feeling_.hands[side].held;
    const bool shared = std::ranges::any_of(world.people, [&](const PersonState& other) {
      return other.person != person_ &&
             (other.hands[left].held == held || other.hands[right].held == held);
    });
    shared_s_[side] = held != EntityId::none && shared ? shared_s_[side] + tick_s : 0;
  }
  return me();
}

bool PlayedUser::is_time_to_let_go(Side side) const { return shared_s_[side] > shared_hold_s; }

Tracking PlayedUser::perform(Intent intent, const Snapshot& world) {
  Routine().add(me(), intent);
  // An actor crouches with her back raised, to clear her knees. The user's drawn body hangs from
  // the head, so theirs can duck as low as a person's does.
  if (intent.poise) intent.poise->bow_rad = std::max(intent.poise->bow_rad, 0.0f);
  body_ = motion_.step(intent, body_.ground.position);
  stop_trunk_and_feet(*person_, world, near_, body_);
  Tracking tracking{true, between_eyes(body_.pose)};
  for (const Side side : sides) {
    tracking.hands[side] = {true, body_.pose[joint(side, Limb::hand)], body_.hands[side]};
  }
  // It mostly stands for someone with a headset alone, but that shows little of these.
  const std::string_view posture = intent.demeanour.posture;
  const bool of_trunk = posture == "lean_in" || posture == "lean_back" || posture == "slump";
  if (intent.fighting || body_.seated > 0 || of_trunk ||
      (intent.poise && intent.poise->bow_rad != 0))
    tracking.body = spots_of(body_.pose);
  return tracking;
}

}  // namespace umwelt
