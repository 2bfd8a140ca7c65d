#include "perception/memory/belief.hpp"

#include "core/member_ids.hpp"
#include "perception/gestures/seen_gestures.hpp"
#include "perception/memory/ball.hpp"
#include "perception/memory/covers.hpp"
#include "perception/memory/identity.hpp"
#include "perception/memory/in_view.hpp"

namespace umwelt {
namespace {

/// Something hollow or thin can slip between the pixels of a glance or two.
constexpr int misses_when_gone = 4;
constexpr Tick lately = Tick{10} * ticks_per_second;
/// A face in a crowd is forgotten this soon, which bounds how many she has in mind.
constexpr Tick member_in_mind = Tick{3} * ticks_per_second;

template <class Percept>
void drop_older(pooled::Deque<Percept>& percepts, Tick than) {
  while (!percepts.empty() && percepts.front().tick < than) percepts.pop_front();
}

/// Moves it along its course. Nothing is expected to pass through what she remembers.
[[gnu::flatten]] void carry_on(Track& track, Tick tick, const Octree& space) {
  if (track.course.velocity_mps.isZero()) return;
  const Vec3 lift = up() * (track.kind == Kind::person ? 1.0f : 0.15f);
  const Vec3 left_behind = track.position + lift;
  track.move_to(track.course.at(tick));
  const Vec3 probe = track.position + lift;
  if (track.course.is_moving() && space.cell_of(probe) != space.cell_of(left_behind) &&
      space.at(probe) == Occupancy::occupied && space.label_at(probe) != track.seems())
    track.course.halts_at = tick - 1;
}

/// A thing on the move may be a little ahead of where she expects it, and already behind cover.
bool should_have_shown(const Track& track, const Glance& glance) {
  const Sphere place = track.substance();
  if (!would_show(glance, place)) return false;
  if (!track.course.is_moving() || track.kind == Kind::person) return true;
  const Vec3 ahead = horizontal(track.course.velocity_mps).normalized() * (2 * place.radius_m);
  return would_show(glance, {place.centre + ahead, place.radius_m});
}

/// Whether someone is seen to stand still within reach of a thing, and so may have set it down.
bool is_by_someone_at_rest(const Track& thing, const Tracks& tracks, Tick seen_at) {
  constexpr float reach_m = 0.9f;
  constexpr float sway_mps = 0.4f;
  return thing.kind == Kind::movable &&
         std::ranges::any_of(tracks.people(), [&](const Track& person) {
           return person.sensed_at >= seen_at && person.course.velocity_mps.norm() < sway_mps &&
                  horizontal(person.position - thing.position).norm() < reach_m;
         });
}

/// What she walks into and cannot see is taken for a pane, wider and higher than the spot.
void mark_unseen_pane(Octree& space, const Touched& touched, const Vec3& ground) {
  const Vec3 behind = touched.position - touched.inward * (space.cell_m() / 2);
  if (std::abs(touched.inward.y()) > 0.3f || space.at(behind) == Occupancy::occupied) return;
  const Vec3 along = touched.inward.cross(up()).normalized();
  for (int aside = -8; aside <= 8; ++aside) {
    for (int level = 3; level <= 10; ++level) {
      space.mark(Vec3(behind.x(), ground.y(), behind.z()) +
                     along * (0.05f * static_cast<float>(aside)) +
                     up() * (0.1f * static_cast<float>(level)),
                 touched.id);
    }
  }
}

}  // namespace

Belief::Belief(const MemoryParams& params)
    : space_(params), gestures_(std::make_unique<SeenGestures>()) {
  if (params.forget_after_s) forget_after_ = ticks_in(*params.forget_after_s);
}
Belief::Belief(Belief&&) noexcept = default;
Belief& Belief::operator=(Belief&&) noexcept = default;
Belief::~Belief() = default;

void Belief::know(const Sighting& thing, const std::optional<GlazedParts>& glazed) {
  Track& track = tracks_.put(start_track(thing, now_, 0));
  track.sigma_m = 0.002f;
  track.source = Source::prior;
  track.glazed = glazed.has_value();
  if (thing.kind != Kind::fixture) return;
  const auto& [shape, pose] = *thing.thing;
  extent_.extend(transformed(pose, shape->bounds()));
  if (glazed) {
    space_.add_glass(glazed->glass, pose, track.seems());
    space_.add_surface(glazed->opaque, pose, track.seems());
  } else {
    space_.add_surface(shape->mesh(), pose, track.seems());
  }
}

void Belief::learn(std::shared_ptr<const TaughtGesture> gesture) {
  gestures_->learn(std::move(gesture));
}

void Belief::feel(const Feeling& feeling, Tick now) {
  now_ = now;
  gestures_->forget_news();
  self_ = feeling;
  for (const Side side : sides) feel_held_thing(side);
  expect(now);
  space_.age_to(now);
  drop_older(sounds_, now - lately);
  drop_older(touches_, now - lately);
  tracks_.erase_if([&](const Track& track) { return now - track.sensed_at > member_in_mind; },
                   EntityId{first_member_id});
  if (forget_after_)
    tracks_.erase_if([&](const Track& track) { return now - track.sensed_at > *forget_after_; });
}

void Belief::feel_held_thing(Side side) {
  std::optional<Holding>& holding = holding_[side];
  const EntityId felt = self_.hands[side].held;
  // Of look-alikes, it is the one that she had hold of already, or else the nearest.
  const Vec3 palm = wrist(side) * Vec3(0, -0.04f, -0.09f);
  const auto unlikeliness = [&](const Track& track) {
    return holding && holding->thing == track.id ? 0 : (track.position - palm).norm();
  };
  Track* held = nullptr;
  for (Track& track : tracks_.of(Kind::movable)) {
    if (felt == EntityId::none) break;
    if (track.seems() != felt || !track.form || track.freedom != nullptr) continue;
    if (held == nullptr || unlikeliness(track) < unlikeliness(*held)) held = &track;
  }
  if (held == nullptr) {
    Track* const let_go = holding ? tracks_.find(holding->thing) : nullptr;
    if (let_go != nullptr && let_go->may_be_a_ball()) let_ball_go(*let_go, now_, tracks_);
    holding.reset();
    return;
  }
  if (!holding || holding->thing != held->id) {
    holding = {held->id, wrist(side).inverse() * held->form->pose};
  }
  held->form->pose = wrist(side) * holding->wrist_from_thing;
  held->velocity_mps = (held->form->centre() - held->position) / tick_s;
  held->rest_at(held->form->centre());
  held->speedometer = {};
  held->flight.give_up();
  held->covered.reset();
  held->sigma_m = 0.005f;
  held->sensed_at = now_;
  held->source = Source::touch;
}

void Belief::expect(Tick tick) {
  // Other minds have had the cache since the last tick.
  for (const Track& person : tracks_.people()) {
    __builtin_prefetch(&person.sensed_at);
    __builtin_prefetch(&person.course.slowing_s);
  }
  for (Track& thing : tracks_.of(Kind::movable)) {
    if (!thing.flight.is_evident()) continue;
    thing.rest_at(thing.flight.at(tick).position);
    if (thing.flight.covers(tick)) continue;
    // Where it came to rest unseen is as doubtful as its path had become.
    thing.sigma_m = std::max(thing.sigma_m, std::min(thing.flight.sigma_at(tick), 0.3f));
    thing.flight.give_up();
  }
  for (Track& thing : tracks_.of(Kind::movable)) carry_on(thing, tick, space_);
  for (Track& person : tracks_.of(Kind::person)) {
    // Where someone long out of sight has got to is too rough a guess to work out in every tick.
    const bool is_rough = tick - person.sensed_at > Tick{2} * ticks_per_second;
    if (!is_rough || (tick + static_cast<Tick>(person.id)) % 9 == 0) carry_on(person, tick, space_);
  }
  for (Track& thing : tracks_.of(Kind::movable)) {
    if (thing.covered) follow_cover(thing, tracks_);
  }
}

void Belief::see(Glance& glance) {
  std::swap(glance_, glance);
  // The glance is `reaction` old, so she thinks back to then, and forward again afterwards.
  expect(glance_.tick);
  tell_apart(glance_, tracks_);
  for (const Sighting& sighting : glance_.sightings) note(sighting, glance_.tick);
  tracks_.erase_if([&](Track& track) {
    if (track.sensed_at >= glance_.tick || allow_for_absence(track)) return false;
    if (!is_member(track.id)) lost_[track.name] = track.position;
    return true;
  });
  space_.fuse(glance_, glance_.transient);
  const Vec3& eye = glance_.wide.camera.world_from_eye.position;
  extent_.extend(Vec3(eye.array() - Octree::reach_m)).extend(Vec3(eye.array() + Octree::reach_m));
  onlookers_.watch(tracks_, space_, glance_.tick, now_);
  // Fixtures are many and seldom on the move, so between glances they are left where they are.
  for (Track& fixture : tracks_.of(Kind::fixture)) carry_on(fixture, now_, space_);
  expect(now_);
}

bool Belief::allow_for_absence(Track& track) {
  // It is only somewhere thereabouts, so no one glance rules it out.
  if (track.source == Source::hearsay) return true;
  if (track.covered) {
    follow_cover(track, tracks_);
  } else if (glance_.tick - track.sensed_at < ticks_per_second) {
    find_cover(track, tracks_);
  }
  if (track.course.is_moving() && is_by_someone_at_rest(track, tracks_, glance_.tick))
    track.course.halts_at = glance_.tick;
  if (track.glazed || is_enclosed(track, tracks_) || !should_have_shown(track, glance_))
    return true;
  // What is quick and small is easily overlooked, and cannot have left the air.
  if (track.flight.is_evident() && glance_.tick - track.sensed_at < ticks_per_second / 2)
    return true;
  if (++track.misses < misses_when_gone) return true;

  track.misses = 0;
  track.flight.give_up();
  if (track.covered) return try_next_cover(track, tracks_);
  if (!track.course.is_moving()) return false;
  // It did not come out where it should have, so it stopped on the way.
  track.course.halts_at = track.sensed_at + (glance_.tick - track.sensed_at) / 3;
  return true;
}

void Belief::hear(const Heard& heard) { sounds_.push_back(heard); }

void Belief::take_word(const Track& told) {
  tracks_.put(told);
  lost_.erase(told.name);
}

void Belief::be_touched(const Touched& touched) {
  touches_.push_back(touched);
  if (touched.kind == Kind::fixture) mark_unseen_pane(space_, touched, here());

  const Track* known = find(touched.id);
  if (touched.kind != Kind::person ||
      (known != nullptr && touched.tick - known->sensed_at < ticks_per_second / 2))
    return;

  // Whoever it is stands about an arm's length further out.
  constexpr float arm_m = 0.45f;
  const Vec3 outward = horizontal(touched.position - here() - 0.1f * touched.inward).normalized();
  const Vec3 guess = touched.position + outward * arm_m;
  Track& track = tracks_.put(start_track(
      {touched.id, touched.name, Kind::person, 0, Box(guess), 0.3f}, touched.tick, here().y()));
  track.source = Source::touch;
}

void Belief::note(const Sighting& sighting, Tick seen_at) {
  if (sighting.kind == Kind::person && !is_member(sighting.id)) gestures_->see(sighting, seen_at);
  Track* const known = tracks_.find(sighting.id);
  if (known == nullptr) {
    tracks_.put(start_track(sighting, seen_at, here().y()));
  } else if (seen_at > known->sensed_at) {  // Touch is quicker, and may know better.
    update_track(*known, sighting, seen_at, here().y());
    if (known->may_be_a_ball())
      follow_ball(*known, sighting, between_eyes(self_.pose).position, tracks_);
  }
}

pooled::Vector<Surface> Belief::fixtures_in(const Box& region) const {
  pooled::Vector<Surface> fixtures;
  for (const Track& track : tracks_.fixtures()) {
    if (track.form && meets(region, track.form->pose, track.form->shape->bounds()))
      fixtures.push_back(*track.surface());
  }
  return fixtures;
}

std::optional<Vec3> Belief::lost_at(std::string_view name) const {
  const auto found = lost_.find(name);
  return found == lost_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace umwelt
