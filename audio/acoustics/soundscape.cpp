#include "audio/acoustics/soundscape.hpp"

#include <algorithm>
#include <limits>

#include "audio/acoustics/synthesis.hpp"
#include "audio/speech/utterance.hpp"
#include "core/hash.hpp"
#include "world/speaking.hpp"

namespace umwelt {
namespace {

/// No sound carries farther than it goes in this time.
constexpr Tick longest_flight = Tick{5} * ticks_per_second;

/// A thing's centre or a person's mouth, unless it is gone.
std::optional<Vec3> place_of(EntityId source, const Snapshot& world) {
  if (const PersonState* person = world.person(source)) {
    return between_eyes(person->pose) * Vec3(0, -0.07f, 0);
  }
  if (const ThingState* thing = world.thing(source)) return thing->centre();
  return std::nullopt;
}

/// Speech ends when its speaker falls silent, or starts on other words.
bool is_broken_off(const Emission& emission, const Snapshot& world) {
  if (emission.kind != SoundKind::speech) return false;
  const PersonState* person = world.person(emission.source);
  return person == nullptr || !person->speaking || person->speaking->began != emission.began;
}

void follow(Emission& emission, const Snapshot& world) {
  const std::optional<Vec3> place = place_of(emission.source, world);
  if (!place || is_broken_off(emission, world)) {
    // It has a tick in which to fade.
    emission.seconds = std::min(emission.seconds, seconds_at(world.tick + 1 - emission.began));
    emission.follows = false;
    return;
  }
  emission.trail.push_back(*place);
  if (std::ssize(emission.trail) > longest_flight) {
    emission.trail.pop_front();
    ++emission.trail_from;
  }
}

bool has_died_away(const Emission& emission, Tick now) {
  const double reach_m = std::sqrt(emission.power);  // Where it is down to 0 dB.
  const double flight_s = std::min(reach_m / speed_of_sound_mps, seconds_at(longest_flight));
  return seconds_at(now - emission.began - 2) > emission.seconds + flight_s;
}

}  // namespace

Soundscape::Soundscape(const Snapshot& world, float background_db) : background_db_(background_db) {
  barriers_.update(world.things);
  for (const PersonState& person : world.people)
    routes_.prepare(between_eyes(person.pose).position);
}

void Soundscape::update(const Snapshot& world) {
  routes_.forget(barriers_.update(world.things));
  std::erase_if(emissions_, [&](const Emission& one) { return has_died_away(one, world.tick); });
  for (Emission& emission : emissions_) {
    if (emission.follows) follow(emission, world);
  }
  for (const Sound& sound : world.sounds) begin(sound, world);
}

void Soundscape::begin(const Sound& sound, const Snapshot& world) {
  const std::optional<Vec3> place = sound.follows ? place_of(sound.source, world) : sound.position;
  if (!place) return;
  // The variant owes nothing to other sounds, or an unheard one would leave a trace.
  const std::uint64_t variant = Hash().add(static_cast<std::uint64_t>(world.tick)).value();
  auto waveform = sound.utterance ? outline_of(sound.utterance) : sound.waveform;
  if (!waveform) waveform = synthesised(sound.kind, variant);
  double seconds = sound.loops ? std::numeric_limits<double>::infinity() : waveform->seconds();
  if (sound.seconds > 0) seconds = std::min<double>(seconds, sound.seconds);
  emissions_.push_back({.serial = begun_++,
                        .kind = sound.kind,
                        .source = sound.source,
                        .waveform = waveform,
                        .power = power_of(sound.level_db),
                        .began = world.tick,
                        .seconds = seconds,
                        .follows = sound.follows,
                        .trail = {*place}});
}

const Emission* Soundscape::find(std::uint64_t serial) const {
  const auto found = std::ranges::lower_bound(emissions_, serial, {}, &Emission::serial);
  return found != emissions_.end() && found->serial == serial ? &*found : nullptr;
}

Passage Soundscape::passage(const Emission& emission, double age_s, const Vec3& ear,
                            float faintest) const {
  return find_passage(emission.position_at(age_s), emission.source, ear, faintest / emission.power,
                      barriers_, routes_);
}

}  // namespace umwelt
