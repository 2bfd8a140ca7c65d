#include <fmt/format.h>

#include <set>

#include "actors/mind/behaviours/accept_offer.hpp"
#include "actors/mind/behaviours/deliver.hpp"
#include "actors/mind/behaviours/give.hpp"
#include "actors/mind/hands/free_spot.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/hands/offer.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

// How long a thing lies before she sees to it.
constexpr float on_the_floor_s = 1.5f;
constexpr float out_of_place_s = 6;
constexpr float on_the_table_s = 15;
constexpr float asking_s = 0.7f;
constexpr float holding_out_s = 8;
constexpr float for_ever_s = 1e9f;

/// If they do not take it, it goes to `place`.
Behaviour bring(const std::string& thing, const std::string& person, const std::string& place) {
  return [bringing = repeat(
              2, sequence({pick_up(thing, {.to_give = true}), give(thing, person, holding_out_s)})),
          otherwise = put_away(thing, place), thing](const Me& me) mutable {
    if (bringing) {
      Decision decision = bringing(me);
      if (decision.status != Status::failed || !hand_holding(me.belief, thing)) return decision;
      bringing = nullptr;
    }
    return otherwise(me);
  };
}

/// Waits on a guest until there is one chore to do, and does it.
struct KeepHouse {
  std::string guest;
  std::string table;
  std::string home;
  float patience_s;

  AcceptOffer accept{guest, for_ever_s};
  Behaviour chore;
  std::string chore_is_for;
  bool has_picked_it_up = false;
  Stopwatch idle;
  Stopwatch asked;
  std::map<std::string_view, float> lain_s;
  std::set<std::string_view> guest_had;
  std::set<std::string> given_up_on;

  Decision operator()(const Me& me) {
    if (chore && !is_called_away(me)) return do_chore(me);
    chore = nullptr;
    if (const auto side = full_hand(me.belief); side && !accept.is_taking()) {
      const std::string held(me.belief.find(me.belief.holding(*side)->thing)->name);
      if (!given_up_on.contains(held)) return begin(me, held, put_away(held, table));
    }

    Decision waiting = accept(me);
    if (waiting.status == Status::succeeded)
      return begin(me, accept.thing(), put_away(accept.thing(), table));
    if (waiting.status != Status::running || accept.is_taking()) return waiting;
    if (idle.tick() > patience_s) return succeed("found nothing to see to");
    if (std::optional<Decision> begun = look_for_chore(me)) return *begun;
    // With nothing held out, what flies or falls may catch her eye.
    waiting.intent.absorption = 0.4f;
    return waiting;
  }

  /// An offer comes before whatever she was on her way to, and so does the guest's having it.
  [[nodiscard]] bool is_called_away(const Me& me) const {
    const Track* person = me.belief.find(guest);
    const Track* thing = me.belief.find(chore_is_for);
    if (person == nullptr || has_picked_it_up) return false;
    return held_out_by(me.belief, *person) != nullptr ||
           (thing != nullptr && is_holding(me.belief, *person, *thing));
  }

  Decision begin(const Me& me, std::string thing, Behaviour next) {
    chore_is_for = std::move(thing);
    chore = std::move(next);
    accept = {guest, for_ever_s};
    idle.restart();
    has_picked_it_up = false;
    return do_chore(me);
  }

  Decision do_chore(const Me& me) {
    Decision decision = chore(me);
    has_picked_it_up = has_picked_it_up || full_hand(me.belief);
    if (decision.status != Status::failed) return decision;
    given_up_on.insert(chore_is_for);
    chore = nullptr;
    return act({}, decision.reason);
  }

  std::optional<Decision> look_for_chore(const Me& me) {
    const Track* person = me.belief.find(guest);
    if (person == nullptr || !asks_for_something(me.belief, *person)) asked.restart();
    const Track* nearest = nullptr;
    const auto away_m = [&](const Track& thing) {
      return (thing.position - me.belief.here()).norm();
    };
    for (const auto& [id, thing] : me.belief.tracks()) {
      const std::string name(thing.name);
      if (thing.kind != Kind::movable || thing.freedom != nullptr || given_up_on.contains(name))
        continue;
      if (person != nullptr && is_holding(me.belief, *person, thing)) guest_had.insert(thing.name);
      const Track* support = support_of(me.belief, thing);
      const bool at_rest =
          support != nullptr && !thing.course.is_moving() && !thing.flight.is_evident();
      float& seconds = lain_s[thing.name];
      seconds = at_rest ? seconds + tick_s : 0;
      if (!at_rest) continue;
      if (nearest == nullptr || away_m(thing) < away_m(*nearest)) nearest = &thing;
      if (support->name == home) continue;

      const bool on_the_floor =
          thing.position.y() - thing.radius_m() < me.belief.here().y() + 0.05f;
      const float wait_s = support->name == table ? on_the_table_s : out_of_place_s;
      if (seconds < (on_the_floor ? on_the_floor_s : wait_s)) continue;
      const bool lost_by_guest = on_the_floor && guest_had.contains(thing.name);
      return begin(me, name, lost_by_guest ? bring(name, guest, home) : put_away(name, home));
    }
    if (asked.tick() < asking_s || nearest == nullptr) return std::nullopt;
    const std::string name(nearest->name);
    return begin(me, name, bring(name, guest, table));
  }
};

Behaviour start_keep_house(const TaskOrder& order) {
  const auto& table = std::get<std::string>(order.arguments.at("to"));
  return KeepHouse{std::get<std::string>(order.arguments.at("with")), table,
                   argument_or(order, "home", table), argument_or(order, "seconds", 60.0f)};
}

}  // namespace

Task keep_house_task() {
  return {{"keep_house",
           {{"with", a_person},
            {"to", a_thing},
            {"home", a_thing, false},
            {"seconds", a_duration, false}}},
          start_keep_house};
}

}  // namespace umwelt
