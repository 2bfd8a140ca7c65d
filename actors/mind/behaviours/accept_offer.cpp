#include "actors/mind/behaviours/accept_offer.hpp"

#include <fmt/format.h>

#include "actors/mind/hands/offer.hpp"
#include "actors/mind/manners.hpp"
#include "perception/gestures/seen_gestures.hpp"

namespace umwelt {
namespace {

/// An arm that is only passing through is no offer; one held out to somewhere else becomes one
/// if it stays.
constexpr float offer_to_me_s = 0.1f;
constexpr float offer_elsewhere_s = 1.5f;
constexpr int most_misses = 6;
/// Further off than this, she could not make out something small in a hand.
constexpr float too_far_m = 4.5f;

bool is_signalling(const Belief& belief, const Track& person) {
  return std::ranges::any_of(std::array{"stop", "wave", "guard"}, [&](const char* name) {
    return belief.gestures().last_shown(person.id, name) == belief.last_glance().tick;
  });
}

bool has_fallen(const Belief& belief, const Track* giver, const Track* thing) {
  return giver != nullptr && thing != nullptr && !is_holding(belief, *giver, *thing) &&
         thing->position.y() < giver->position.y() + 0.5f;
}

}  // namespace

Decision AcceptOffer::operator()(const Me& me) {
  if (auto catching = take_ && take_->is_committed() ? std::nullopt : catching_(me)) {
    take_.reset();
    thing_ = catching_.thing();
    return catching->status == Status::running ? *catching : succeed(catching->reason);
  }
  if (take_) return take(me, me.belief.find(giver_));
  if (Decision searching = search_(me); searching.status != Status::succeeded) return searching;
  return wait(me, *me.belief.find(giver_));
}

Decision AcceptOffer::wait(const Me& me, const Track& giver) {
  if (waited_.tick() > patience_s_) return fail(fmt::format("{} offered nothing", giver_));
  Intent intent{.face = giver.position, .gaze = where_to_look(me, giver), .warmth = 0.6f};
  const Track* thing = held_out_by(me.belief, giver);
  if (thing == nullptr) {
    offered_.restart();
    if (Decision nearing = come_nearer(me, giver, *intent.gaze);
        nearing.status == Status::running) {
      return nearing;
    }
    return act(intent, phrase("waiting for {} to offer something", giver_));
  }

  const Vec3 out = horizontal(thing->position - face_of(giver)).normalized();
  const bool to_me = out.dot(horizontal(me.belief.here() - giver.position).normalized()) > 0.6f;
  if (offered_.tick() > (to_me ? offer_to_me_s : offer_elsewhere_s)) {
    thing_ = thing->name;
    if (me.belief.holding(left) && me.belief.holding(right)) return setback("both hands are full");
    take_.emplace(thing_, GraspWish{.from_hand = true}, out);
    withdrawn_.restart();
    wanted_apart_m_.reset();
    walk_ = {};
  }
  intent.gaze = thing->position;
  return act(intent, phrase("{} is holding out {}", giver_, thing->name));
}

Decision AcceptOffer::come_nearer(const Me& me, const Track& giver, const Vec3& gaze) {
  // A hand that stays out toward her may be hiding something small behind its fingers.
  const Vec3 toward_me = horizontal(me.belief.here() - giver.position);
  const bool hand_out = std::ranges::any_of(sides, [&](Side side) {
    const auto palm = raised_palm(me.belief, giver, side);
    return palm && (*palm - face_of(giver)).dot(toward_me.normalized()) > 0.25f;
  });
  if (!hand_out || is_signalling(me.belief, giver)) hand_out_.restart();
  const bool puzzled = hand_out_.tick() > 1.5f;
  if (toward_me.norm() > (puzzled ? 1.2f : too_far_m)) wanted_apart_m_ = puzzled ? 1.0f : 3.0f;
  if (!wanted_apart_m_) return succeed("near enough");
  Decision walking =
      walk_(me, {giver.position, *wanted_apart_m_, *wanted_apart_m_ + 0.5f}, giver_, gaze);
  if (walking.status != Status::running) {
    wanted_apart_m_.reset();
    walk_ = {};
  }
  return walking;
}

Decision AcceptOffer::take(const Me& me, const Track* giver) {
  Decision taking = (*take_)(me);
  taking.intent.warmth = 0.85f;
  const Track* thing = me.belief.find(thing_);
  // She judges the offer only while she can see it; she may be looking where she treads.
  const bool in_sight = thing != nullptr && thing->sensed_at >= me.belief.last_glance().tick;
  if (take_->is_committed() || (giver != nullptr && held_out_by(me.belief, *giver) == thing)) {
    withdrawn_.restart();
  } else if (in_sight && withdrawn_.tick() > 0.6f) {
    take_.reset();
    if (has_fallen(me.belief, giver, thing))
      return succeed(fmt::format("{} dropped {}", giver_, thing_));
    return act({}, phrase("{} drew {} back", giver_, thing_));
  }
  if (taking.status == Status::setback && has_fallen(me.belief, giver, thing)) {
    take_.reset();
    return succeed(fmt::format("{} dropped {}", giver_, thing_));
  }
  if (taking.status == Status::setback) {
    take_.reset();
    taking.status = ++misses_ < most_misses ? Status::running : Status::failed;
  }
  // While both hold it, she has a moment for the giver's eyes.
  if (giver != nullptr && take_ && take_->has_eyes_to_spare()) taking.intent.gaze = face_of(*giver);
  return taking;
}

Vec3 AcceptOffer::where_to_look(const Me& me, const Track& giver) const {
  // Mostly at the face, with a glance at each hand that is not hanging down.
  const float phase_s = std::fmod(waited_.seconds(), 2.0f);
  std::optional<Vec3> hand;
  for (const Side side : sides) {
    const auto palm = raised_palm(me.belief, giver, side);
    if (palm && (!hand || phase_s < 0.7f)) hand = palm;
  }
  return hand && phase_s < 1.4f ? *hand : face_of(giver);
}

}  // namespace umwelt
