#include "actors/mind/seats/seat_search.hpp"

#include <fmt/format.h>

#include "actors/mind/distances.hpp"
#include "actors/mind/routes/floor_map.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

constexpr int brinks_per_tick = 6;
constexpr float furthest_seat_m = 12;
/// In discomfort, for each metre that she has to walk, and to sidle.
constexpr float walking_toll = 0.08f;
constexpr float sidling_toll = 1;
constexpr float shunned_within_m = 0.6f;

Box bounds_of(const Track& track) {
  return transformed(track.form->pose, track.form->shape->bounds());
}

bool may_be_a_seat(const Me& me, const Track& track) {
  if (track.kind != Kind::fixture || !track.form) return false;
  const Box bounds = bounds_of(track);
  const Vec3 size = track.form->shape->bounds().sizes();
  const float floor_y = me.belief.here().y();
  return bounds.exteriorDistance(me.belief.here()) < furthest_seat_m && size.minCoeff() > 0.02f &&
         std::min(size.x(), size.z()) > 0.2f && bounds.max().y() > floor_y + lowest_seat_m &&
         bounds.min().y() < floor_y + highest_seat_m(me.skeleton);
}

/// The nearest place with room to walk from which she can sidle straight to the stance. Before a
/// low table, that is at the end of the gap.
std::optional<Vec3> approach_to(const Me& me, const Perch& perch) {
  const Transform stance{perch.stance, perch.seat.place.rotation};
  const pooled::Vector<Surface> round = me.belief.fixtures_in(grown(Box(perch.stance), 1.6f));
  const auto has_leg_room = [&](const Vec3& point) {
    return !nearest(round, {point + up() * 0.45f, 0.135f * me.skeleton.scale}, 0) &&
           !nearest(round, {point + up() * 0.2f, 0.1f}, 0);
  };
  FloorMap floor(me);
  const auto can_sidle_from = [&](const Vec3& point) {
    if (floor.room(floor.tread_at(point)) < Room::enough) return false;
    const int steps = static_cast<int>(apart_m(point, perch.stance) / 0.08f) + 1;
    for (int step = 1; step <= steps; ++step) {
      if (!has_leg_room(
              mix(perch.stance, point, static_cast<float>(step) / static_cast<float>(steps))))
        return false;
    }
    return true;
  };
  for (int aside = 0; aside <= 12; ++aside) {
    for (const float ahead_m : {0.25f, 0.35f, 0.15f, 0.5f, 0.05f}) {
      for (const Side side : sides) {
        Vec3 point = stance * Vec3(sign(side) * 0.1f * static_cast<float>(aside), 0, -ahead_m);
        if (can_sidle_from(point)) return point;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

SeatSearch::SeatSearch(const Me& me, std::string name, std::vector<Vec3> shunned)
    : name_(std::move(name)), shunned_(std::move(shunned)), build_(me.skeleton) {}

const Track* SeatSearch::next_thing(const Me& me) const {
  const Track* next = nullptr;
  float nearest_m = least_cost_ / walking_toll;
  for (const auto& [id, track] : me.belief.tracks()) {
    if (!track.form || tried_.contains(id)) continue;
    if (name_.empty() ? !may_be_a_seat(me, track) : track.name != name_) continue;
    const float away_m = bounds_of(track).exteriorDistance(me.belief.here());
    if (away_m >= nearest_m) continue;
    nearest_m = away_m;
    next = &track;
  }
  return next;
}

bool SeatSearch::advance(const Me& me) {
  const Track* thing = me.belief.find(trying_);
  if (thing == nullptr || !thing->form || (!finder_ && brinks_.empty())) {
    thing = next_thing(me);
    if (thing == nullptr) return true;
    tried_.insert(trying_ = thing->id);
    finder_.emplace(*thing->surface(), me.belief.here());
    brinks_.clear();
    // What is tall shows no brinks at all.
    if (bounds_of(*thing).max().y() - me.belief.here().y() > highest_seat_m(me.skeleton))
      reject(Unfit::too_high);
  }
  if (finder_) {
    if (!finder_->advance(*thing->surface())) return false;
    brinks_ = finder_->brinks();
    finder_.reset();
  }
  for (int i = 0; i < brinks_per_tick && !brinks_.empty(); ++i) {
    consider(me, *thing, brinks_.back());
    brinks_.pop_back();
  }
  return false;
}

void SeatSearch::consider(const Me& me, const Track& thing, const Brink& brink) {
  const float walking = walking_toll * (brink.point - me.belief.here()).norm();
  if (walking >= least_cost_) return;
  const auto tried = try_sitting(me, build_, *thing.surface(), brink);
  if (const auto* why = std::get_if<Unfit>(&tried)) return reject(*why);
  const auto& perch = std::get<Perch>(tried);
  float cost = perch.discomfort + walking;
  if (cost >= least_cost_ || (perch.is_table && name_.empty())) return;
  if (const Track* occupant = occupant_of(me, perch, thing.id))
    return reject(occupant->kind == Kind::person ? Unfit::taken : Unfit::cluttered, occupant->name);

  const bool is_shunned = std::ranges::any_of(shunned_, [&](const Vec3& stance) {
    return (stance - perch.stance).norm() < shunned_within_m;
  });
  const std::optional<Vec3> approach = is_shunned ? std::nullopt : approach_to(me, perch);
  if (!approach) return reject(Unfit::out_of_reach);
  cost += sidling_toll * std::max(apart_m(*approach, perch.stance) - 0.35f, 0.0f);
  if (cost >= least_cost_) return;
  least_cost_ = cost;
  best_ = {perch, thing.id, std::string(thing.name), thing.form->pose, brink, *approach};
}

void SeatSearch::reject(Unfit why, std::string_view occupant) {
  if (why < unfit_) return;
  unfit_ = why;
  occupant_ = occupant;
}

std::string SeatSearch::why_not() const {
  if (name_.empty()) {
    if (unfit_ == Unfit::out_of_reach) return "no way to a seat";
    return unfit_ > Unfit::out_of_reach ? "knows no seat that is free" : "found nothing to sit on";
  }
  switch (unfit_) {
    case Unfit::too_low:
      return fmt::format("{} is too low to sit on", name_);
    case Unfit::too_high:
      return fmt::format("{} is too high to sit on", name_);
    case Unfit::not_level:
      return fmt::format("{} has no level place big enough to sit on", name_);
    case Unfit::no_room:
      return fmt::format("no room to sit on {}", name_);
    case Unfit::out_of_reach:
      return fmt::format("no way to {}", name_);
    case Unfit::cluttered:
      return fmt::format("{} is taken: {} lies on it", name_, occupant_);
    case Unfit::taken:
      break;
  }
  return fmt::format("{} is taken by {}", name_, occupant_);
}

}  // namespace umwelt
