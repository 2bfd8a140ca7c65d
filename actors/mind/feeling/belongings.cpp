#include "actors/mind/feeling/belongings.hpp"

#include <fmt/format.h>

#include "actors/mind/distances.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/hands/offer.hpp"
#include "actors/mind/manners.hpp"

namespace umwelt {
namespace {

constexpr float slack_n = 2.5f;
/// With nobody pulling for this long, it is hers.
constexpr float settled_s = 0.7f;
constexpr float giving_s = 10;
constexpr float wrench_n = 4;
constexpr float wrench_s = 0.35f;
constexpr Tick offer_stands = Tick{3} * ticks_per_second;

bool has_hands_elsewhere(const Track& person, const Track& thing, Tick now) {
  return std::ranges::all_of(sides, [&](Side side) {
    const auto wrist = person.joint_seen(joint(side, Limb::hand), now - ticks_per_second / 2);
    return wrist && (wrist->position - thing.position).norm() > thing.radius_m() + 0.3f;
  });
}

/// Whoever is near enough, and on the side of the pull unless that is upward.
const Track* puller_of(const Track& thing, const Vec3& pull_n, const Belief& belief) {
  // What she has at her own lips presses on them.
  if ((between_eyes(belief.self().pose).position - thing.position).norm() < 0.25f) return nullptr;
  const Track* puller = nullptr;
  float least_m = 1.1f;
  for (const auto& [id, person] : belief.tracks()) {
    const Vec3 line = horizontal(person.position - thing.position);
    if (person.kind != Kind::person || line.norm() > least_m ||
        std::max(line.normalized().dot(pull_n), pull_n.y()) < wrench_n ||
        has_hands_elsewhere(person, thing, belief.now()))
      continue;
    least_m = line.norm();
    puller = &person;
  }
  return puller;
}

void be_pleased(const std::string& giver, const Track& gift, Tick now, Psyche& psyche) {
  Regard& regard = psyche.regard(giver);
  const float liking = psyche.character->liking_for(gift.name);
  const bool is_hers_again = regard.grievance && regard.grievance->thing == gift.name;
  const Cause cause{fmt::format("{{}} gave me the {}", spoken_name(gift.name)), giver};
  if (liking < -0.3f) return psyche.feelings.stir(Emotion::distress, -liking, cause);
  psyche.feelings.stir(is_hers_again ? Emotion::satisfaction : Emotion::joy, 0.6f + 0.35f * liking,
                       cause);
  if (is_hers_again) psyche.forgive(giver);
  regard.warm_by((0.2f + 0.15f * liking) * (1 - std::max(regard.liking, 0.0f)));
  psyche.reply("Thank you.", giver, now, HeadSign::nod);
}

}  // namespace

void Belongings::step(const Belief& belief, const Intent& last, Psyche& psyche) {
  if (belief.last_glance().tick != std::exchange(last_glance_, belief.last_glance().tick)) {
    note_offers(belief);
    watch_own_things(belief, psyche);
  }
  for (const Side side : sides) feel_hold(side, belief, last, psyche);
}

void Belongings::note_offers(const Belief& belief) {
  constexpr float within_reach_m = 1.6f;
  for (const Track& person : belief.tracks().people()) {
    if (apart_m(person.position, belief.here()) > within_reach_m) continue;
    if (const Track* thing = held_out_by(belief, person))
      offer_ = {thing->id, std::string(person.name), belief.now()};
  }
}

void Belongings::feel_hold(Side side, const Belief& belief, const Intent& last, Psyche& psyche) {
  Hold& hold = holds_[side];
  const Tick now = belief.now();
  const EntityId held = belief.holding(side) ? belief.holding(side)->thing : EntityId::none;
  if (held != hold.thing) {
    const bool was_offered =
        held == offer_.thing && now - offer_.at < offer_stands && holds_[other(side)].thing != held;
    hold = {held, was_offered ? offer_.by : std::string()};
  }
  if (held == EntityId::none) return;
  const Track& thing = *belief.find(held);
  Vec3 pull_n = belief.self().hands[side].load_n;
  // Weight is no pull, and nor is the push of what she sets it down on.
  pull_n.y() = is_plain(last) ? std::max(pull_n.y(), 0.0f) : 0;
  const bool is_offering = now - psyche.offering_at < 2 * ticks_per_second;
  if (is_offering) minded_.insert(held);
  if (pull_n.norm() > slack_n) hold.slack.restart();
  if (!hold.is_hers && hold.slack.tick() > (hold.giver.empty() ? settled_s : settled_s / 4)) {
    hold.is_hers = true;
    minded_.erase(held);
    if (!hold.giver.empty()) be_pleased(hold.giver, thing, now, psyche);
  }
  const Track* puller = hold.is_hers && !is_offering && pull_n.norm() > wrench_n
                            ? puller_of(thing, pull_n, belief)
                            : nullptr;
  // A giver who is slow to let go is no thief.
  if (hold.held.tick() < giving_s && puller != nullptr && puller->name == hold.giver)
    puller = nullptr;
  if (puller == nullptr) hold.wrenched.restart();
  if (puller == nullptr || hold.wrenched.tick() < wrench_s || minded_.contains(held)) return;
  resent(*puller, thing, now, psyche);
  psyche.startle = 0.3f;
  giving_up_ = held;
}

void Belongings::watch_own_things(const Belief& belief, Psyche& psyche) {
  for (const std::string& name : psyche.character->owns) {
    const Track* thing = belief.find(name);
    if (thing == nullptr || minded_.contains(thing->id) || hand_holding(belief, name)) continue;
    const Track* taker = holder_of(belief, *thing);
    // It may be that they are bringing it to her, and a friend may borrow it.
    if (taker != nullptr && !psyche.wants(name, belief.now()) &&
        psyche.regard(taker->name).liking < 0.6f)
      resent(*taker, *thing, belief.now(), psyche);
  }
}

void Belongings::resent(const Track& taker, const Track& thing, Tick now, Psyche& psyche) {
  minded_.insert(thing.id);
  const float fondness = std::max(psyche.character->liking_for(thing.name), 0.0f);
  const Cause cause{fmt::format("{{}} took my {}", spoken_name(thing.name)),
                    std::string(taker.name), taker.position};
  psyche.take_offence(cause, psyche.character->standards.property * (0.9f + 0.3f * fondness), now,
                      std::string(thing.name));
  psyche.feelings.stir(Emotion::distress, 0.25f + 0.4f * fondness, cause);
}

std::optional<Decision> Belongings::yield(const Me& me) {
  const Track* thing = me.belief.find(std::exchange(giving_up_, EntityId::none));
  if (thing != nullptr && thing->form) let_go_.emplace(me, *thing);
  if (!let_go_) return std::nullopt;
  Decision leaving = (*let_go_)(me);
  if (leaving.status == Status::running) return leaving;
  let_go_.reset();
  return std::nullopt;
}

}  // namespace umwelt
