#include "actors/mind/seats/take_seat.hpp"

#include <fmt/format.h>

#include "actors/mind/distances.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/manners.hpp"

namespace umwelt {
namespace {

/// This near the end of the walk, she starts to turn round.
constexpr float turning_within_m = 0.3f;
constexpr float level_m = 0.05f;
constexpr float placed_within_m = 0.035f;
/// If something stops her short of that.
constexpr float near_enough_m = 0.1f;
constexpr float square_within_rad = radians(8);
constexpr float longest_backing_s = 10;
constexpr float longest_lowering_s = 8;
constexpr float longest_rising_s = 6;
/// Less than this is only a better look at it.
constexpr float moved_m = 0.1f;
constexpr float called_away_m = 0.25f;
/// Hips that have sunk this far below their place have nothing under them.
constexpr float sunk_m = 0.07f;

/// From where that joint would be if she stood.
Vec3 from_standing(const Me& me, Joint part) {
  const Feeling& self = me.belief.self();
  return self.pose[part].position - self.ground * me.skeleton.rest[part].position;
}

/// What she holds stays before her waist.
void carry_along(const Me& me, Intent& intent) {
  for (const Side side : {right, left}) {
    if (!me.belief.holding(side) || intent.hands[side]) continue;
    if (intent.hands[other(side)] && holds_with_both(me.belief)) return;
    intent.hands[side] = carry(me, side);
    intent.hands[side]->wrist.position += from_standing(me, Joint::chest);
  }
}

}  // namespace

void do_seated(const Me& me, const Seat& seat, Intent& intent) {
  intent.seat = seat;
  for (std::optional<Reach>& reach : intent.hands) {
    if (reach) reach->wrist.position += from_standing(me, Joint::chest);
  }
  carry_along(me, intent);
}

Decision TakeSeat::operator()(const Me& me) {
  in_stage_.tick();
  if (stage_ >= Stage::lowering && me.belief.self().balance >= Balance::down) {
    begin(Stage::rising);
    ending_ = fail(fmt::format("fell off {}", chosen_.name));
  }
  if (stage_ <= Stage::backing) {
    if (std::optional<std::string> change = what_has_changed(me)) return setback(*change);
  }
  switch (stage_) {
    case Stage::walking:
      return walk_up(me);
    case Stage::backing:
      return back_up(me);
    case Stage::lowering:
      return lower(me);
    case Stage::seated:
      return stay(me);
    case Stage::rising:
      break;
  }
  return rise(me);
}

void TakeSeat::begin(Stage stage) {
  stage_ = stage;
  in_stage_.restart();
  still_.restart();
}

std::optional<std::string> TakeSeat::what_has_changed(const Me& me) const {
  const Track* thing = me.belief.find(chosen_.thing);
  if (thing == nullptr || !thing->form) return fmt::format("{} has gone", chosen_.name);
  if ((thing->form->pose.position - chosen_.thing_pose.position).norm() > moved_m)
    return fmt::format("{} has moved", chosen_.name);
  const Track* occupant = occupant_of(me, chosen_.perch, chosen_.thing);
  if (occupant == nullptr || occupant->course.velocity_mps.norm() > 0.5f) return std::nullopt;
  return fmt::format("{} is taken by {}", chosen_.name, occupant->name);
}

Decision TakeSeat::give_up(std::string_view reason) {
  out_of_reach_ = true;
  return setback(reason);
}

Decision TakeSeat::walk_up(const Me& me) {
  Decision walking =
      walk_(me, {chosen_.approach, 0, 0.25f}, chosen_.name, chosen_.perch.seat.place.position);
  if (walking.status == Status::failed) return give_up(walking.reason);
  const bool is_nearly_there = !walking.intent.step &&
                               walk_.left_m().value_or(1) < turning_within_m &&
                               std::abs(me.belief.here().y() - chosen_.perch.stance.y()) < level_m;
  if (walking.status == Status::running && !is_nearly_there) return walking;

  // From here she has seen the seat better, and what stands round it.
  const Surface thing = *me.belief.find(chosen_.thing)->surface();
  const Transform shift = thing.pose * chosen_.thing_pose.inverse();
  const auto tried = try_sitting(me, SeatedBuild(me.skeleton), thing,
                                 {shift * chosen_.brink.point,
                                  horizontal(shift.rotation * chosen_.brink.outward).normalized()});
  if (!std::holds_alternative<Perch>(tried))
    return setback(fmt::format("no room to sit on {}", chosen_.name));
  chosen_.perch = std::get<Perch>(tried);
  begin(Stage::backing);
  return back_up(me);
}

Decision TakeSeat::back_up(const Me& me) {
  const Seat& seat = chosen_.perch.seat;
  const Vec3& stance = chosen_.perch.stance;
  const Transform& ground = me.belief.self().ground;
  const Vec3 ahead = seat.place.rotation * forward();
  const float turn_rad = std::abs(yaw_of(ground.rotation.conjugate() * ahead));
  const float off_m = apart_m(ground.position, stance);
  if (in_stage_.seconds() > longest_backing_s)
    return give_up(fmt::format("something blocks the way to {}", chosen_.name));
  if (turn_rad < square_within_rad && off_m < near_enough_m &&
      (off_m < placed_within_m || still_.tick() > 1)) {
    begin(Stage::lowering);
    return lower(me);
  }

  // While she turns, her feet need more room than the stance has.
  const Vec3 toward = stance + horizontal(chosen_.approach - stance).normalized() *
                                   (0.14f * smoothstep(radians(15), radians(60), turn_rad));
  Intent intent{
      .face = ground.position + ahead * 10, .gaze = seat.place.position, .absorption = 0.95f};
  intent.stride = {.toward = toward,
                   .left_m = apart_m(ground.position, toward),
                   .speed_mps = 0.55f,
                   .keeps_facing = true};
  return act(intent, phrase("turning her back to {}", chosen_.name));
}

Decision TakeSeat::lower(const Me& me) {
  const Seat& seat = chosen_.perch.seat;
  if (in_stage_.seconds() > longest_lowering_s)
    return get_up(me, setback(fmt::format("could not sit down on {}", chosen_.name)));
  const Vec3 hips = between_hips(me.belief.self().pose) - seat.place.position;
  if (horizontal(hips).norm() < 0.08f && hips.y() < 0.16f && still_.tick() > 0.5f) {
    begin(Stage::seated);
    return stay(me);
  }
  // A last glance over her shoulder, and then at the floor ahead.
  const bool has_started = from_standing(me, Joint::hips).norm() > 0.02f;
  Intent intent{.gaze = has_started ? seat.place * Vec3(0, 0, -2.2f) : seat.place.position,
                .absorption = 0.95f};
  do_seated(me, seat, intent);
  return act(intent, phrase("sitting down on {}", chosen_.name));
}

Decision TakeSeat::stay(const Me& me) {
  const Seat& seat = chosen_.perch.seat;
  const Vec3 hips = between_hips(me.belief.self().pose) - seat.place.position;
  if (hips.y() < 0.07f * me.skeleton.scale - sunk_m)
    return get_up(me, fail(fmt::format("{} has gone from under her", chosen_.name)));
  // The answer to a gesture may have taken her off it.
  if (apart_m(me.belief.here(), chosen_.perch.stance) > called_away_m)
    return succeed(fmt::format("sat on {} until she was called away", chosen_.name));
  if (in_stage_.seconds() > seconds_)
    return get_up(me, succeed(fmt::format("sat on {}", chosen_.name)));
  Intent intent = at_ease(me);
  do_seated(me, seat, intent);
  return act(intent, phrase("sitting on {}", chosen_.name));
}

Decision TakeSeat::get_up(const Me& me, Decision ending) {
  ending_ = {ending.status, std::move(ending.reason)};
  begin(Stage::rising);
  return rise(me);
}

Decision TakeSeat::rise(const Me& me) {
  if (me.belief.self().balance >= Balance::down) in_stage_.restart();
  const bool is_up = from_standing(me, Joint::hips).norm() < 0.05f;
  if ((is_up && still_.tick() > 0.25f) || in_stage_.seconds() > longest_rising_s) return ending_;
  Intent intent{.gaze = me.belief.self().ground * Vec3(0, 0.8f, -3), .absorption = 0.9f};
  carry_along(me, intent);
  return act(intent, phrase("getting up from {}", chosen_.name));
}

}  // namespace umwelt
