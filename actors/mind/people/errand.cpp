#include "actors/mind/people/errand.hpp"

#include "actors/crowd/figures.hpp"
#include "actors/crowd/floor_plan.hpp"
#include "actors/crowd/orca.hpp"
#include "actors/mind/behaviours/accept_offer.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/hands/offer.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/people/neighbours.hpp"
#include "assets/rooms/outline.hpp"
#include "core/member_ids.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

// From middle to middle.
constexpr float from_the_user_m = 0.8f;
constexpr float passing_m = 0.6f;
constexpr float squeezing_m = 0.42f;
constexpr float from_a_wall_m = 0.22f;
/// Held up for this long, she shoulders through the crowd, though never through the user.
constexpr float patience_s = 1.5f;
constexpr float shouldering_mps = 0.45f;
constexpr float offered_within_m = 3.5f;
/// She waits this long for an offer to come again, and no longer than this in all.
constexpr float offer_patience_s = 1.5f;
constexpr float longest_taking_s = 15;
constexpr float contesting_s = 1.5f;
// From when she gives way to a rival.
constexpr Tick drawing_back = 2 * ticks_per_second / 3;
constexpr Tick aloof = Tick{3} * ticks_per_second;

/// Whether they hold a hand out her way, with nobody whom she knows of nearer to take from it.
std::optional<Vec3> hand_held_out_to_her(const Belief& belief, const Track& person) {
  const Vec3 to_her = horizontal(belief.here() - person.position);
  if (person.kind != Kind::person || is_member(person.id) || to_her.norm() > offered_within_m)
    return std::nullopt;
  for (const Side side : sides) {
    const std::optional<Vec3> palm = raised_palm(belief, person, side);
    if (!palm) continue;
    const Vec3 out = horizontal(*palm - face_of(person)).normalized();
    const auto is_before_it = [&](const Vec3& place) {
      return out.dot(horizontal(place - person.position).normalized()) > 0.65f;
    };
    const auto is_taking_it = [&](const Neighbour& other) {
      return other.name != person.name && is_before_it(other.position) &&
             (other.position - person.position).norm() < std::min(to_her.norm(), 1.5f);
    };
    if (is_before_it(belief.here()) && std::ranges::none_of(neighbours(belief), is_taking_it))
      return palm;
  }
  return std::nullopt;
}

/// Another member whose hand is at the thing too.
const Track* rival_for(const Belief& belief, const Track& thing) {
  constexpr float at_it_m = 0.35f;
  const Tick lately = belief.last_glance().tick - ticks_per_second / 4;
  for (const auto& [id, other] : belief.tracks()) {
    for (const Side side : sides) {
      const auto hand = other.joint_seen(joint(side, Limb::hand), lately);
      if (is_member(id) && hand && (hand->position - thing.position).norm() < at_it_m)
        return &other;
    }
  }
  return nullptr;
}

/// With the hands open, or they might close on the thing as they relaxed.
Decision draw_back(const Me& me) {
  Intent intent;
  const Transform& ground = me.belief.self().ground;
  for (const Side side : sides) {
    const Transform& wrist = me.belief.wrist(side);
    if ((ground.inverse() * wrist.position).z() > -0.15f) continue;
    const Vec3 by_her = ground * Vec3(Vec3(sign(side) * 0.22f, 1, -0.16f) * me.skeleton.scale);
    intent.hands[side] = {{by_her, wrist.rotation}, curled_hand(0), 0.35f};
  }
  return act(intent, "leaving it to another");
}

class Errand {
 public:
  Errand(Wish wish, const crowd::FloorPlan& plan) : wish_(std::move(wish)), plan_(&plan) {}

  Decision operator()(const Me& me) {
    give_way_to_a_rival(me);
    if (me.belief.now() - gave_way_at_ < drawing_back) return draw_back(me);
    if (accepting_) {
      Decision decision = (*accepting_)(me);
      const bool is_worth_it = accepted_for_.tick() < longest_taking_s || full_hand(me.belief);
      if (decision.status == Status::running && is_worth_it) return decision;
      accepting_.reset();
      velocity_mps_.reset();
    }
    Decision decision = go_on(me);
    if (!full_hand(me.belief) && me.belief.now() - gave_way_at_ >= aloof) heed_offers(me, decision);
    return decision;
  }

 private:
  /// The one on the left gives way at once, and the other if the first seems not to have noticed.
  void give_way_to_a_rival(const Me& me) {
    const Track* thing = accepting_ ? me.belief.find(accepting_->thing()) : nullptr;
    const Track* rival = thing != nullptr ? rival_for(me.belief, *thing) : nullptr;
    if (rival == nullptr) return;
    const bool is_on_the_left =
        (me.belief.here() - thing->position).cross(rival->position - thing->position).y() > 0;
    if (!is_on_the_left && contested_for_.tick() < contesting_s) return;
    contested_for_.restart();
    accepting_.reset();
    velocity_mps_.reset();
    gave_way_at_ = me.belief.now();
  }

  Decision go_on(const Me& me) {
    const Vec3& here = me.belief.here();
    const Vec2 wish_mps = wish_(on_plan(here));
    if (wish_mps.isZero()) {
      velocity_mps_.reset();
      return act(at_ease(me), "staying");
    }
    if (!velocity_mps_ || me.belief.now() % crowd::ticks_per_step == 0) steer(me.belief, wish_mps);

    // At a shuffle she faces where she wants to go, and at a walk where she goes.
    const Vec3 velocity_mps = at_height(*velocity_mps_, 0);
    const Vec3 ahead = (velocity_mps + at_height(wish_mps, 0).normalized() * 0.7f).normalized();
    const float turned =
        smoothstep(0, 0.8f, ahead.dot(me.belief.self().ground.rotation * forward()));
    Intent intent{.face = here + ahead, .gaze = here + ahead * 4 + up() * 1.2f, .absorption = 0.6f};
    if (velocity_mps.norm() < 0.05f) return act(intent, "waiting for room to pass");
    intent.stride = {.toward = here + velocity_mps.normalized(),
                     .left_m = 10,
                     .speed_mps = velocity_mps.norm() * mix(0.3f, 1, turned),
                     .keeps_facing = true,
                     .vigour = 1.4f};
    return act(intent, "going with the crowd");
  }

  void steer(const Belief& belief, const Vec2& wish_mps) {
    const Vec2 place = on_plan(belief.here());
    const Vec2 way = wish_mps.normalized();
    const bool gets_on = (place - got_to_).norm() > 0.4f;
    if (gets_on) got_to_ = place;
    held_up_s_ = gets_on ? 0 : held_up_s_ + crowd::step_s;
    const bool shoulders = held_up_s_ > patience_s;

    pooled::Vector<Neighbour> others = neighbours(belief);
    std::ranges::sort(others, {}, [&](const Neighbour& other) {
      return std::pair(!other.is_user, (other.position - belief.here()).squaredNorm());
    });
    std::vector<crowd::Neighbour> avoided;
    for (const Neighbour& other : others) {
      if (shoulders && !other.is_user) break;
      const float apart_m = mix(passing_m, squeezing_m, held_up_s_ / patience_s);
      avoided.push_back({on_plan(other.position), on_plan(other.velocity_mps),
                         other.is_user ? from_the_user_m : apart_m, other.is_user ? 2.5f : 1.5f,
                         other.is_user || other.is_still() ? 1 : 0.5f});
    }
    const Vec2 wanted_mps = shoulders ? Vec2(way * shouldering_mps) : wish_mps;
    crowd::VelocityChoice choice(place, velocity_mps_.value_or(wanted_mps), wanted_mps.norm());
    for (const crowd::Segment& wall : plan_->walls_near(place))
      choice.keep_off(wall.nearest(place), from_a_wall_m, 0.5f);
    choice.avoid(avoided);
    // Two who meet head on must not both wait for the other to choose a side.
    const float veer = avoided.empty() ? 0 : mix(0.03f, 0.4f, saturate(held_up_s_ - 0.5f));
    velocity_mps_ = choice.least_effort(wanted_mps + crowd::rightward(wanted_mps) * veer, 10);
  }

  /// She slows down to see what is in a hand.
  void heed_offers(const Me& me, Decision& decision) {
    for (const auto& [id, person] : me.belief.tracks()) {
      const std::optional<Vec3> palm = hand_held_out_to_her(me.belief, person);
      if (!palm) continue;
      decision.intent.gaze = *palm;
      decision.intent.absorption = 0.9f;
      if (decision.intent.stride) decision.intent.stride->speed_mps *= 0.7f;
      decision.reason += phrase("; {} is holding a hand out", person.name);
      if (held_out_by(me.belief, person) == nullptr) return;
      accepting_.emplace(std::string(person.name), offer_patience_s);
      accepted_for_.restart();
      return;
    }
  }

  Wish wish_;
  const crowd::FloorPlan* plan_;
  std::optional<Vec2> velocity_mps_;
  Vec2 got_to_ = Vec2::Zero();
  float held_up_s_ = 0;
  std::optional<AcceptOffer> accepting_;
  Stopwatch accepted_for_;
  Stopwatch contested_for_;
  Tick gave_way_at_ = -aloof;
};

}  // namespace

Behaviour errand(Wish wish, const crowd::FloorPlan& plan) { return Errand(std::move(wish), plan); }

}  // namespace umwelt
