#include "actors/mind/doors/open_door.hpp"

#include <fmt/format.h>

#include <utility>

#include "actors/mind/distances.hpp"
#include "actors/mind/doors/make_way.hpp"
#include "actors/mind/doors/obstacles.hpp"
#include "actors/mind/hands/holding.hpp"
#include "core/hash.hpp"

namespace umwelt {
namespace {

/// From this far she walks straight up to it.
constexpr float a_step_or_two_m = 1.5f;
/// Further open than this, it shows which way it goes.
constexpr float ajar_rad = radians(12);
constexpr float room_for_a_hand_rad = radians(30);
constexpr int most_pulls = 3;
/// Of opening, in radians or metres.
constexpr float stirs = 0.012f;
constexpr int most_doubts = 2;
/// Whoever opens a door is in sight by then.
constexpr float shows_within_s = 2;

constexpr std::string_view is_locked = "is locked";
constexpr std::string_view jams = "does not open far enough";

/// What she carries would meet the door before she does. With a thing in each hand, it is her body
/// that must push it.
void keep_load_in(const Me& me, Intent& intent) {
  for (const Side side : sides) {
    const std::optional<Holding>& load = me.belief.holding(side);
    const std::optional<Holding>& other_load = me.belief.holding(other(side));
    if (!load || (other_load && other_load->thing == load->thing)) continue;
    const Vec3 back(sign(side) * 0.13f, 0, other_load ? 0.27f : 0.15f);
    intent.hands[side].emplace(carry(me, side)).wrist.position +=
        me.belief.self().ground.rotation * back;
  }
}

/// On its way to the door, it has closed on what she carries.
Decision free_the_hand(const Me& me, Side side) {
  Transform wrist = me.belief.wrist(side);
  wrist.position += me.belief.self().ground.rotation * Vec3(sign(side) * 0.1f, 0, 0);
  Intent intent;
  intent.hands[side] = Reach{wrist, curled_hand(0), 0.25f};
  return act(intent, "freeing a hand");
}

}  // namespace

OpenDoor::OpenDoor(Doorway way, bool passes) : way_(std::move(way)), passes_(passes) {}

Decision OpenDoor::operator()(const Me& me) {
  const Track* track = me.belief.find(way_.shut.surface.id);
  const std::optional<Leaf> leaf = track != nullptr ? leaf_of(*track) : std::nullopt;
  if (!leaf) return succeed(fmt::format("{} is gone", way_.shut.name));
  const float opening = way_.opening_of(*leaf);
  least_opening_ = std::min(least_opening_, opening);
  most_opening_ = std::max(most_opening_, opening);
  if (!making_way_ && is_opened_at_her(*leaf)) making_way_ = make_way(way_, shows_within_s);
  if (making_way_) {
    Decision waiting = making_way_(me);
    return waiting.status == Status::running ? waiting : setback("someone came through");
  }
  if (!side_) {
    const Side best = way_.root_side();
    begin(me, *leaf, me.belief.holding(best) ? other(best) : best);
    has_free_hand_ = !me.belief.holding(*side_);
  }
  if (has_free_hand_ && me.belief.holding(*side_)) return free_the_hand(me, *side_);
  Decision decision = push_ ? push(me, *leaf) : pull(me, *leaf);
  keep_load_in(me, decision.intent);
  return decision;
}

bool OpenDoor::is_opened_at_her(const Leaf& leaf) const {
  const bool by_herself = pulls_ > 0 || sense_ > 0 || (pull_ && pull_->gave());
  return !leaf.slides() && !by_herself &&
         way_.opening_of(leaf) > std::max(least_opening_, 0.0f) + ajar_rad / 2;
}

void OpenDoor::begin(const Me& me, const Leaf& leaf, Side side) {
  side_ = side;
  push_.reset();
  pull_.reset();
  const float opening = way_.opening_of(leaf);
  const int gives = me.doors != nullptr ? me.doors->of[leaf.surface.id].gives : 0;
  const bool comes_to_her =
      opening > ajar_rad ||
      (opening > -ajar_rad && static_cast<float>(gives) * way_.travel_sign() > 0);
  const bool is_inside =
      opening > room_for_a_hand_rad && way_.angle_of(me.belief.here()) < opening + radians(18);
  if (leaf.slides() || (comes_to_her && !is_inside)) {
    pull_.emplace(way_, side);
  } else {
    sense_ = comes_to_her ? 1 : -1;
    // The hand that has pulled it is behind it, so the other takes over if it can.
    const bool changes = comes_to_her && !me.belief.holding(other(side));
    push_.emplace(way_, sense_, changes ? other(side) : side, passes_);
  }
}

Decision OpenDoor::push(const Me& me, const Leaf& leaf) {
  Decision decision = (*push_)(me, leaf);
  if (push_->gave()) note_that_it_gave(me, sense_);
  if (decision.status != Status::setback) return decision;
  pushed_ = pushed_ || sense_ < 0;
  const bool has_moved = push_->gave() || sense_ > 0;
  if (pulls_ >= most_pulls || (sense_ < 0 && (pulls_ > 0 || has_moved)))
    return give_up(me, leaf, has_moved ? jams : is_locked);
  push_.reset();
  pull_.emplace(way_, *side_);
  return act({}, phrase("{} does not give to a push", leaf.name));
}

Decision OpenDoor::pull(const Me& me, const Leaf& leaf) {
  if (me.belief.holding(*side_)) return give_up(me, leaf, "needs a free hand");
  Decision decision = (*pull_)(me, leaf);
  if (decision.status == Status::running) return decision;
  ++pulls_;
  const bool gave = pull_->gave();
  const bool no_hold = decision.status == Status::failed;
  if (gave) note_that_it_gave(me, 1);
  if (gave && leaf.slides() && !doorway_barred_by(me.belief, leaf)) return decision;
  if (gave && pulls_ < most_pulls) {
    begin(me, leaf, *side_);
  } else if (!gave && !pushed_ && !leaf.slides()) {
    sense_ = -1;
    push_.emplace(way_, sense_, *side_, passes_);
  } else {
    const std::string_view why = gave || pulls_ > 1 ? jams : is_locked;
    return give_up(me, leaf, no_hold ? "gives her no hold to pull it by" : why);
  }
  return push_ ? push(me, leaf) : (*pull_)(me, leaf);
}

void OpenDoor::note_that_it_gave(const Me& me, float sense) const {
  if (me.doors != nullptr)
    me.doors->of[way_.shut.surface.id].gives = sense * way_.travel_sign() > 0 ? 1 : -1;
}

Decision OpenDoor::give_up(const Me& me, const Leaf& leaf, std::string_view why) {
  if (me.doors != nullptr) {
    DoorNote& note = me.doors->of[leaf.surface.id];
    // A lock holds dead still. If it stirred, someone may be at its other side, with the same idea.
    if (most_opening_ - least_opening_ > stirs && note.doubts++ < most_doubts) {
      Random whim(Hash().add(me.belief.self().ground).value());
      making_way_ = make_way(way_, whim.uniform(0.3f, 4));
      return making_way_(me);
    }
    note.defeat = {why, leaf.edge(), me.belief.now()};
    note.doubts = 0;
  }
  return fail(fmt::format("{} {}", leaf.name, why));
}

std::optional<Doorway> barred_doorway_on(const Me& me, std::span<const Vec3> way) {
  const Vec3& here = me.belief.here();
  std::optional<Doorway> first;
  std::size_t crossed_at = way.size();
  for (const auto& [id, track] : me.belief.tracks()) {
    if (track.freedom == nullptr || apart_m(track.position, here) > 2 * a_step_or_two_m) continue;
    const std::optional<Leaf> leaf = leaf_of(track);
    if (!leaf || std::abs(leaf->root.y() - here.y()) > 0.6f || defeat_by(me, *leaf) != nullptr)
      continue;
    const std::optional<Doorway> doorway = doorway_barred_by(me.belief, *leaf);
    float gone_m = 0;
    for (std::size_t i = 1; doorway && i < crossed_at; ++i) {
      if (doorway->is_crossed(way[i - 1], way[i])) {
        first = doorway;
        crossed_at = i;
      }
      gone_m += apart_m(way[i - 1], way[i]);
      if (gone_m > a_step_or_two_m) break;
    }
  }
  return first;
}

}  // namespace umwelt
