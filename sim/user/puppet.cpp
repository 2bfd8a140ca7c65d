#include "sim/user/puppet.hpp"

#include <utility>

#include "actors/mind/behaviours/catching.hpp"
#include "actors/mind/behaviours/take.hpp"
#include "actors/mind/behaviours/throwing.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/hands/offer.hpp"
#include "sim/user/played_user.hpp"

namespace umwelt {
namespace {

constexpr float aim_range_m = 4;
/// A throw that is aimed this near someone's chest is meant for them.
constexpr float meant_for_m = 0.6f;
constexpr float aim_slack_rad = radians(5);

}  // namespace

struct Puppet::State {
  explicit State(const Snapshot& world)
      : user(world),
        head(between_eyes(world.user()->pose)),
        yaw_rad(yaw_of(world.user()->ground.rotation * forward())) {}

  Intent decide(const Me& me);
  /// Nothing unless a throw or a catch is under way.
  std::optional<Intent> play_ball(const Me& me);
  /// Low in the picture and near the chest, or further out as an offer.
  [[nodiscard]] Reach holding_pose(const Me& me, Side side) const {
    const float aside = holds_with_both(me.belief) ? 0 : sign(side);
    Vec3 offset =
        offering ? Vec3(aside * 0.08f, -0.27f, -0.47f) : Vec3(aside * 0.13f, -0.17f, -0.25f);
    if (aside == 0) offset += Vec3(0, -0.12f, -0.07f);  // Or it would fill the picture.
    return hold_at(me, side, head.position + about_y(yaw_rad) * offset,
                   yaw_rad + aside * radians(12));
  }

  PlayedUser user;
  Side main_hand = right;
  Transform head;
  float yaw_rad;
  float pitch_rad = 0;
  Vec3 velocity_mps = Vec3::Zero();
  EntityId wanted = EntityId::none;
  Behaviour grabbing;
  std::optional<Side> full;
  bool offering = false;
  bool releasing = false;
  std::optional<LetGo> let_go;
  std::optional<Throwing> throwing;
  Vec3 thrown_at = Vec3::Zero();
  Catching catching;
  std::string trouble;
};

std::optional<Intent> Puppet::State::play_ball(const Me& me) {
  std::optional<Decision> decision;
  if (throwing) {
    decision = (*throwing)(me, thrown_at);
  } else if (catching.is_under_way() || (!full && !grabbing && velocity_mps.isZero())) {
    decision = catching(me);
  }
  if (decision && decision->status == Status::running) return decision->intent;
  throwing.reset();
  return std::nullopt;
}

Intent Puppet::State::decide(const Me& me) {
  full = full_hand(me.belief);
  if (std::optional<Intent> playing = play_ball(me)) return *playing;
  if (const Track* thing = me.belief.find(std::exchange(wanted, EntityId::none))) {
    if (!full) {
      grabbing =
          pick_up(std::string(thing->name),
                  {.from_hand = holder_of(me.belief, *thing) != nullptr, .main_hand = main_hand});
      let_go.reset();
    }
  }
  const bool walking = velocity_mps.norm() > 0.01f;
  if (walking) grabbing = nullptr;
  if (grabbing) {
    Decision decision = grabbing(me);
    if (decision.status == Status::running) return decision.intent;
    if (decision.status != Status::succeeded) trouble = decision.reason;
    grabbing = nullptr;
  }

  const Vec3& here = me.belief.here();
  Intent intent{.face = here + heading(yaw_rad), .gaze = head * Vec3(forward() * 3)};
  if (walking) intent.stride = {here + velocity_mps, 10, velocity_mps.norm(), 10, true};
  if (!full) offering = false;
  if (full && !let_go) {
    intent.hands[*full] = holding_pose(me, *full);
    if (std::exchange(releasing, false) || user.is_time_to_let_go(*full))
      let_go.emplace(me, *me.belief.find(me.belief.holding(*full)->thing));
  }
  if (let_go) {
    const Decision leaving = (*let_go)(me);
    intent.hands = leaving.intent.hands;
    if (leaving.status != Status::running) let_go.reset();
  }
  return intent;
}

Puppet::Puppet(const Snapshot& world) : state_(std::make_unique<State>(world)) {}
Puppet::Puppet(Puppet&&) noexcept = default;
Puppet& Puppet::operator=(Puppet&&) noexcept = default;
Puppet::~Puppet() = default;

void Puppet::walk(const Vec3& velocity_mps) { state_->velocity_mps = horizontal(velocity_mps); }

void Puppet::look(float yaw_rad, float pitch_rad) {
  state_->yaw_rad = yaw_rad;
  state_->pitch_rad = pitch_rad;
}

void Puppet::use_hand(Side main_hand) { state_->main_hand = main_hand; }

EntityId Puppet::aimed_at(const Snapshot& world) const {
  const Vec3& eye = state_->head.position;
  const Vec3 line = about_y(state_->yaw_rad) * about_x(state_->pitch_rad) * forward();
  Surroundings around;
  around.gather(world, grown(Box(eye), aim_range_m));
  EntityId aimed = EntityId::none;
  float least_rad = aim_slack_rad;
  for (const Surface& thing : around.movable()) {
    const Vec3 way = world.thing(thing.id)->centre() - eye;
    const float radius_m = thing.shape->bounds().sizes().mean() / 2;
    const float off_rad = std::acos(std::clamp(way.normalized().dot(line), -1.0f, 1.0f)) -
                          std::atan2(radius_m, way.norm());
    const auto& hands = world.user()->hands;
    if (off_rad > least_rad || way.norm() > aim_range_m || hands[left].held == thing.id ||
        hands[right].held == thing.id ||
        cast(around.fixed(), eye, way.normalized(), way.norm() - radius_m)) {
      continue;
    }
    least_rad = off_rad;
    aimed = thing.id;
  }
  return aimed;
}

void Puppet::grab(EntityId thing) {
  state_->wanted = thing;
  state_->trouble.clear();
}

void Puppet::offer(bool held_out) { state_->offering = held_out; }

void Puppet::release() {
  state_->wanted = EntityId::none;
  state_->grabbing = nullptr;
  state_->releasing = state_->full && !state_->let_go;
}

void Puppet::toss(const Snapshot& world) {
  if (!state_->full || state_->grabbing || state_->let_go || state_->throwing) return;
  const Me me = state_->user.me();
  const Vec3& eye = state_->head.position;
  const Vec3 line = about_y(state_->yaw_rad) * about_x(state_->pitch_rad) * forward();
  Surroundings around;
  around.gather(world, grown(Box(eye), longest_throw_m));
  const auto hit = cast(around.fixed(), eye, line, longest_throw_m);
  float range_m = hit ? hit->gap_m : aim_range_m;
  state_->thrown_at = eye + line * range_m;
  for (const Track& track : me.belief.tracks().people()) {
    const Vec3 chest = throwing_target(me, track);
    const float away_m = (chest - eye).norm();
    if (away_m > range_m || (eye + line * away_m - chest).norm() > meant_for_m) continue;
    range_m = away_m;
    state_->thrown_at = chest;
  }
  state_->throwing.emplace(
      std::string(me.belief.find(me.belief.holding(*state_->full)->thing)->name));
}

Tracking Puppet::step(const Snapshot& world) {
  Tracking tracking = state_->user.perform(state_->decide(state_->user.observe(world)), world);
  tracking.head.rotation = about_y(state_->yaw_rad) * about_x(state_->pitch_rad);
  state_->head = tracking.head;
  return tracking;
}

Puppet::Hand Puppet::hand() const {
  if (state_->full) return state_->offering ? Hand::offering : Hand::holding;
  return state_->grabbing || state_->wanted != EntityId::none ? Hand::reaching : Hand::empty;
}

std::string_view Puppet::trouble() const { return state_->trouble; }

}  // namespace umwelt
