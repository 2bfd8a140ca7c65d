#include "actors/mind/behaviours/search.hpp"

#include <fmt/format.h>

#include <utility>

#include "actors/mind/manners.hpp"
#include "actors/mind/psyche.hpp"
#include "perception/memory/in_view.hpp"

namespace umwelt {
namespace {

constexpr float patience_s = 90;
constexpr float furthest_m = 15;

/// How something sought can hide.
struct Quarry {
  /// A place counts as inspected once something of this size would have had a pixel there.
  float size_m;
  float height_m;  ///< Of the part that is looked for, over what it stands on.
  /// How much further she would walk to look anywhere else first, by Nook.
  std::array<float, 4> toll_m;
};
/// Things turn up in, on and behind furniture, and people where she has not seen.
constexpr Quarry a_small_thing{0.06f, 0, {8, 2, 2, 0}};
constexpr Quarry someone{0.25f, 0.6f, {2, 0, 8, 8}};

/// She could walk this far in the time that turning takes.
constexpr float turning_m_per_rad = 0.9f;
/// For a place that is far from where she lost it.
constexpr float elsewhere_toll_m = 4;
/// A noise steers the search for this long, and another is heeded only after a while.
constexpr float clue_lasts_s = 20;
constexpr Tick between_clues = Tick{2} * ticks_per_second;
/// For each right angle by which a place is off the bearing of a fresh noise.
constexpr float off_bearing_toll_m = 16;

const Quarry& quarry(const Me& me, std::string_view name) {
  return me.is_person(name) ? someone : a_small_thing;
}

/// Beyond what her ears may have erred by.
float off_bearing_rad(const Heard& heard, const Vec3& point) {
  const float off_rad = std::abs(wrap_angle(yaw_of(point - heard.ears) - yaw_of(heard.direction)));
  return std::max(off_rad - 2.5f * heard.sigma_rad, 0.0f);
}

}  // namespace

Decision Search::operator()(const Me& me) {
  note_wanting(me, name_);
  if (const Track* track = me.belief.find(name_); track != nullptr && track->sensed_at >= since_) {
    if (progress_.began) progress_ = {};
    return succeed(phrase("knows where {} is", name_));
  }
  const float elapsed_s = progress_.elapsed.tick();
  if (!progress_.began) progress_.began = me.belief.now();
  listen(me);
  if (me.belief.now() >= progress_.surveyed + ticks_per_second / 2) survey(me);
  cross_off_what_is_in_view(me);

  const std::optional<Heard>& clue = progress_.clue;
  const float aside_rad =
      clue ? std::abs(yaw_of(me.belief.self().ground.rotation.conjugate() * clue->direction)) : 0;
  if (aside_rad > radians(40) && me.belief.now() - clue->tick < between_clues) {
    return act(looking_along(me, horizontal(clue->direction).normalized()),
               phrase("listening for {}", name_));
  }
  if (const std::optional<Intent> look = clue ? std::nullopt : progress_.look_round(me)) {
    return act(*look, phrase("looking round for {}", name_));
  }

  if (!progress_.place || progress_.inspected.contains(progress_.place->key)) {
    // A look that settles one place often opens the way to the next beyond it.
    if (progress_.spots.empty() || me.belief.now() >= progress_.surveyed + ticks_per_second / 8)
      survey(me);
    if (progress_.spots.empty())
      return fail(fmt::format("looked everywhere and never saw {}", name_));
    progress_.place = std::ranges::min(progress_.spots, {},
                                       [&](const HidingSpot& spot) { return cost_m(me, spot); });
    progress_.on_place.restart();
    progress_.staring.restart();
  }
  if (elapsed_s > patience_s) {
    return fail(fmt::format("searched for {:.0f} s and never saw {}", patience_s, name_));
  }
  return inspect(me, *progress_.place);
}

void Search::listen(const Me& me) {
  const Tick after =
      progress_.clue ? progress_.clue->tick + between_clues : *progress_.began - between_clues;
  for (const Heard& heard : me.belief.sounds()) {
    const bool could_be_it = me.is_person(name_) || heard.what != "footstep";
    if (heard.tick <= after || !could_be_it || is_explained(me.belief, heard)) continue;
    progress_.clue = heard;
    progress_.place.reset();
    // They may have moved to where she has looked already.
    std::erase_if(progress_.inspected, [&](const auto& entry) {
      return off_bearing_rad(heard, entry.second) < radians(15);
    });
    survey(me);
    return;
  }
}

void Search::survey(const Me& me) {
  progress_.surveyed = me.belief.now();
  progress_.spots = hiding_spots(me, furthest_m);
  std::erase_if(progress_.spots,
                [&](const HidingSpot& spot) { return progress_.inspected.contains(spot.key); });
  for (HidingSpot& spot : progress_.spots) spot.point.y() += quarry(me, name_).height_m;
}

void Search::cross_off_what_is_in_view(const Me& me) {
  const Glance& glance = me.belief.last_glance();
  if (std::exchange(progress_.last_glance, glance.tick) == glance.tick) return;
  const EyeCamera& eye = glance.wide.camera;
  const float sharp_m = quarry(me, name_).size_m * eye.focal_px;
  const auto cross_off = [&](const HidingSpot& spot) {
    const Vec3 line = spot.point - eye.world_from_eye.position;
    // The near wall of a container hides part of its bottom, unless she looks steeply down.
    if (spot.nook == Nook::inside && horizontal(line).norm() > -line.y()) return false;
    const bool close = line.norm() < sharp_m;
    const bool shows = (close && in_plain_view(glance.wide, spot.point)) ||
                       in_plain_view(glance.fovea, spot.point);
    if (shows) progress_.inspected.emplace(spot.key, spot.point);
    return shows;
  };
  std::erase_if(progress_.spots, cross_off);
  if (progress_.place) cross_off(*progress_.place);
}

float Search::cost_m(const Me& me, const HidingSpot& spot) const {
  const float turn_rad = std::abs(yaw_of(me.belief.self().ground.inverse() * spot.point));
  float cost = spot.way_m + turning_m_per_rad * turn_rad +
               quarry(me, name_).toll_m[static_cast<std::size_t>(spot.nook)];
  if (const std::optional<Vec3> lost_at = me.belief.lost_at(name_)) {
    cost += std::min(2 * (spot.point - *lost_at).norm(), elsewhere_toll_m);
  }
  if (!progress_.clue) return cost;
  const float age_s = static_cast<float>(me.belief.now() - progress_.clue->tick) * tick_s;
  return cost + off_bearing_toll_m * saturate(1 - age_s / clue_lasts_s) *
                    off_bearing_rad(*progress_.clue, spot.point) / (pi / 2);
}

Decision Search::inspect(const Me& me, const HidingSpot& spot) {
  const bool by_ear = progress_.clue && off_bearing_rad(*progress_.clue, spot.point) < radians(20);
  const Phrase reason =
      phrase("searching for {}{}", name_, by_ear ? " where a noise came from" : "");
  const float apart_m = spot.nook == Nook::inside ? 0.55f : 0.9f;
  Decision walking =
      progress_.walk(me, {spot.point, apart_m, 1.4f, true}, "the next place", spot.point);
  const bool there = walking.status == Status::succeeded;
  if (there) progress_.staring.tick();
  if (walking.status == Status::failed || progress_.staring.seconds() > 1 ||
      progress_.on_place.tick() > 15) {
    // It cannot be seen from anywhere that she can get to, and so neither can its like nearby.
    progress_.inspected.emplace(spot.key, spot.point);
    std::erase_if(progress_.spots, [&](const HidingSpot& other) {
      const bool alike = other.nook == spot.nook && (other.point - spot.point).norm() < 0.6f;
      if (alike) progress_.inspected.emplace(other.key, other.point);
      return alike;
    });
    progress_.walk = {};
  }
  return act(there ? Intent{.face = spot.point, .gaze = spot.point} : walking.intent, reason);
}

}  // namespace umwelt
