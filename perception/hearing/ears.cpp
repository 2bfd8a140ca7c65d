#include "perception/hearing/ears.hpp"

#include <algorithm>
#include <functional>

#include "audio/speech/utterance.hpp"
#include "core/pooled.hpp"
#include "core/sort_few.hpp"
#include "perception/hearing/bearing.hpp"

namespace umwelt {
namespace {

constexpr Tick retrace_after = ticks_per_second / 4;
constexpr Tick remind_after = Tick{2} * ticks_per_second;
/// A sound that has grown this many times stronger is noted again sooner.
constexpr float swelling = 10;
constexpr Tick shortest_gap = ticks_per_second / 10;
/// A sound that has fallen this far below its loudest is dying away, and is not noted again.
constexpr float lasting_loudness = 0.03f;

/// Whether it could have more than this power at the ear, if nothing were in the way.
bool might_exceed(float power, const Emission& emission, const Vec3& ear, Tick now) {
  const Vec3 source = emission.trail.size() == 1
                          ? emission.trail.front()
                          : emission.position_at(emission.age_heard(ear, now));
  const float distance_m = (source - ear).norm();
  const double age_s = seconds_at(now - emission.began) - distance_m / speed_of_sound_mps;
  return age_s >= 0 && age_s < emission.seconds + tick_s &&
         emission.power * spreading(distance_m) > power;
}

}  // namespace

bool Ears::Arrival::is_news(Tick now) const {
  if (!trace->heard_at) return true;
  const Tick since = now - *trace->heard_at;
  return (since >= remind_after && loudness >= lasting_loudness) ||
         (since >= shortest_gap && power >= swelling * trace->heard_power);
}

pooled::Vector<Heard> Ears::listen(const Soundscape& soundscape, const Transform& head, Tick now) {
  const float background = power_of(soundscape.background_db());
  const float threshold = power_of(params_.threshold_db);
  const Moment moment{soundscape, head, now, std::max(background, threshold)};

  // What has been heard comes first, as the noise that anything new has to rise above.
  pooled::Vector<Arrival> arrivals;
  double masking = 0;
  std::erase_if(traces_, [&](const Trace& trace) {
    return trace.is_over || soundscape.find(trace.serial) == nullptr;
  });
  if (!std::ranges::is_sorted(traces_, {}, &Trace::serial))
    std::ranges::sort(traces_, {}, &Trace::serial);
  traces_.reserve(soundscape.emissions().size());  // The arrivals point into it.
  const std::span<Trace> known = traces_;
  for (Trace& trace : known) {
    arrivals.push_back(arrival_of(*soundscape.find(trace.serial), trace, moment.quietest, moment));
    if (trace.heard_at) masking += masking_share * arrivals.back().power;
  }
  const float least = std::max(background + static_cast<float>(masking), threshold);
  din_ = least;
  for (const Emission& emission : soundscape.emissions()) {
    if (emission.source == owner_ && emission.kind == SoundKind::speech) continue;
    if (!might_exceed(least, emission, head.position, now) ||
        std::ranges::binary_search(known, emission.serial, {}, &Trace::serial))
      continue;
    arrivals.push_back(
        arrival_of(emission, traces_.emplace_back(Trace{emission.serial}), least, moment));
  }
  const auto noise_beside = [&](const Arrival& arrival) {
    const float own = arrival.trace->heard_at ? masking_share * arrival.power : 0;
    return background + static_cast<float>(std::max(masking - own, 0.0));
  };

  pooled::Vector<Heard> heard;
  for (const Arrival& arrival : arrivals) {
    if (auto words = follow_words(arrival, noise_beside(arrival), moment))
      heard.push_back(std::move(*words));
  }
  std::erase_if(arrivals, [&](const Arrival& one) { return one.power <= moment.quietest; });
  sort_few(arrivals, std::greater(), &Arrival::power);
  for (const Arrival& arrival : arrivals) {
    Trace& trace = *arrival.trace;
    const float noise = noise_beside(arrival);
    if (arrival.power <= noise || !arrival.is_news(now)) continue;
    if (!trace.heard_at) masking += masking_share * arrival.power;
    trace.heard_at = now;
    trace.heard_power = arrival.power;
    if (arrival.emission->source == owner_ && arrival.emission->kind == SoundKind::footstep)
      continue;
    heard.push_back(percept_of(arrival, noise, moment));
  }
  return heard;
}

Ears::Arrival Ears::arrival_of(const Emission& emission, Trace& trace, float faintest,
                               const Moment& moment) {
  const Vec3& ear = moment.head.position;
  double age_s = emission.age_heard(ear, moment.now, trace.loudest.detour_m);
  const bool is_stale = moment.now - trace.made_at.value_or(0) >= retrace_after ||
                        trace.heard_at == moment.now - remind_after;
  if (!trace.made_at || (is_stale && emission.loudness_at(age_s) > lasting_loudness / 10)) {
    const Passage passage = moment.soundscape.passage(emission, age_s, ear, faintest);
    const float open = (passage.open.gain * emission.waveform->spectrum).sum();
    const float through = (passage.through.gain * emission.waveform->spectrum).sum();
    trace.made_at = moment.now;
    trace.gain = passage.gain();
    trace.loudest = open >= through ? passage.open : passage.through;
    age_s = emission.age_heard(ear, moment.now, trace.loudest.detour_m);
  }
  trace.is_over = age_s > emission.seconds + tick_s;
  const float loudness = emission.loudness_at(age_s);
  const float gain = (trace.gain * emission.waveform->spectrum).sum();
  return {&emission, &trace, age_s, loudness, emission.power * gain * loudness};
}

Heard Ears::percept_of(const Arrival& arrival, float noise, const Moment& moment) {
  const float clearness_db = decibels(arrival.power / std::max(noise, moment.quietest));
  const Bearing bearing =
      judge_bearing(moment.head.rotation.conjugate() * arrival.trace->loudest.direction,
                    clearness_db, params_.bearing_error, random_);
  // She remembers the name, and a waveform of speech goes when its sound ends. No other does.
  const Waveform& waveform = *arrival.emission->waveform;
  return {.tick = moment.now,
          .what = waveform.utterance ? std::string_view("speech") : waveform.name,
          .ears = moment.head.position,
          .direction = moment.head.rotation * bearing.direction,
          .sigma_rad = bearing.sigma_rad,
          .level_db = decibels(arrival.power),
          .above_noise_db = decibels(arrival.power / noise)};
}

std::optional<Heard> Ears::follow_words(const Arrival& arrival, float noise, const Moment& moment) {
  const Emission& emission = *arrival.emission;
  const Utterance* utterance = emission.waveform->utterance.get();
  if (utterance == nullptr) return std::nullopt;
  Trace& trace = *arrival.trace;
  if (arrival.loudness > 0) {
    trace.words.add(*utterance, arrival.age_s, trace.gain * (emission.power * arrival.loudness),
                    std::max(noise, moment.quietest));
  }
  if (!trace.is_over || !trace.heard_at) return std::nullopt;
  Arrival whole = arrival;
  whole.power = std::max(trace.words.speech(emission.waveform->spectrum), moment.quietest);
  Heard heard = percept_of(whole, std::max(trace.words.noise(), moment.quietest), moment);
  heard.words = trace.words.words(*utterance);
  heard.lasted = std::max(ticks_in(emission.seconds - breath_before_s), Tick{1});
  return heard;
}

}  // namespace umwelt
