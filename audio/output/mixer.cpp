#include "audio/output/mixer.hpp"

#include <algorithm>
#include <functional>

#include "audio/speech/utterance.hpp"
#include "core/spring.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_voices = 32;
/// Sixteen bits hold little that is fainter.
constexpr float faintest_db = 0;
constexpr Tick retrace_every = 3;
constexpr Tick remeasure_room_every = ticks_per_second / 6;

int frames_in(Tick tick) {
  const auto frames_by = [](Tick end) { return end * sample_rate_hz / ticks_per_second; };
  return static_cast<int>(frames_by(tick) - frames_by(tick - 1));
}

bool is_ready(const std::shared_future<Waveform>& samples) {
  return samples.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

std::vector<float> Mixer::render(const Soundscape& soundscape, const Transform& head, Tick now) {
  const bool is_first = !ear_;
  const Vec3 ear_before = ear_.value_or(head.position);
  // Tracking jitters, which would be heard as a flutter in pitch.
  const bool jumped = (head.position - ear_before).norm() > 1;
  const Vec3 ear = mix(ear_before, head.position, jumped ? 1 : ease_per_tick(0.02f));
  ear_ = ear;
  if (is_first || now % remeasure_room_every == 0) {
    binaural_.set_room(room_at(ear, soundscape.barriers()));
  }
  cast_voices(loudest_ways(soundscape, ear, now), jumped ? ear : ear_before, now);

  std::erase_if(playing_, [&](const auto& entry) {
    return entry.second.voice.has_ended() || soundscape.find(entry.second.serial) == nullptr;
  });
  std::vector<Binaural::Block> blocks;
  for (auto& [number, playing] : playing_) {
    const Emission& emission = *soundscape.find(playing.serial);
    Voice& voice = playing.voice;
    const float distance_m = (emission.position_at(emission.age_heard(ear, now)) - ear).norm();
    blocks.push_back(
        {number, voice.render(emission, samples_of(emission, now), ear, now, frames_in(now)),
         head.rotation.conjugate() * voice.direction(), distance_m + voice.detour_m()});
  }
  std::vector<float> stereo = binaural_.render(blocks, frames_in(now));
  limiter_.process(stereo);
  return stereo;
}

std::vector<Mixer::Wanted> Mixer::loudest_ways(const Soundscape& soundscape, const Vec3& ear,
                                               Tick now) {
  std::erase_if(passages_,
                [&](const auto& entry) { return soundscape.find(entry.first) == nullptr; });
  // To drop samples that are still being made is to wait for them.
  std::erase_if(speech_, [&](const auto& entry) {
    return soundscape.find(entry.first) == nullptr && is_ready(entry.second);
  });
  std::vector<Wanted> wanted;
  for (const Emission& emission : soundscape.emissions()) {
    const double age_s = emission.age_heard(ear, now);
    // The user needs no help to hear their own voice.
    if (age_s < -tick_s || emission.kind == SoundKind::voice) continue;
    const bool is_own = emission.kind == SoundKind::speech &&
                        (emission.position_at(age_s) - ear).norm() < own_voice_m;
    if (is_own && use_ == Use::player) continue;
    const auto [entry, is_new] = passages_.try_emplace(emission.serial);
    Passage& passage = entry->second;
    if (is_new || ((now - emission.began) % retrace_every == 0 && age_s < emission.seconds)) {
      passage = soundscape.passage(emission, age_s, ear, power_of(faintest_db));
      if (is_own) passage.open.gain = Bands::Ones();  // As loud as from a metre away.
    }
    for (Way Passage::* which : {&Passage::open, &Passage::through}) {
      const Way& way = passage.*which;
      const float power = emission.power * (way.gain * emission.waveform->spectrum).sum();
      const bool is_over = age_s - way.detour_m / speed_of_sound_mps > emission.seconds + tick_s;
      if (power > power_of(faintest_db) && !is_over)
        wanted.push_back({&emission, which, way, power});
    }
  }
  std::ranges::stable_sort(wanted, std::greater(), &Wanted::power);
  wanted.resize(std::min(wanted.size(), most_voices));
  return wanted;
}

void Mixer::cast_voices(std::vector<Wanted> wanted, const Vec3& ear_before, Tick now) {
  for (auto& [number, playing] : playing_) {
    if (playing.voice.is_released()) continue;
    const auto same = std::ranges::find_if(wanted, [&one = playing](const Wanted& other) {
      return other.emission->serial == one.serial && other.which == one.way &&
             one.voice.can_become(other.way);
    });
    if (same == wanted.end()) {
      playing.voice.release();
    } else {
      playing.voice.aim(same->way);
      wanted.erase(same);
    }
  }
  for (const auto& [emission, which, way, power] : wanted) {
    playing_.emplace(voices_begun_++,
                     Playing{emission->serial, which, Voice(*emission, way, ear_before, now - 1)});
  }
}

const Waveform& Mixer::samples_of(const Emission& emission, Tick now) {
  const std::shared_ptr<const Utterance>& utterance = emission.waveform->utterance;
  if (!utterance) return *emission.waveform;
  std::shared_future<Waveform>& samples = speech_[emission.serial];
  if (!samples.valid())
    samples = std::async(std::launch::async, [utterance] { return sound_of(*utterance); });
  // The outline is silent, and so is the breath.
  const bool is_breathing =
      !utterance->recording && seconds_in(now - emission.began) < breath_before_s - 2 * tick_s;
  const bool is_late = use_ != Use::file && !is_ready(samples);
  return is_breathing || is_late ? *emission.waveform : samples.get();
}

}  // namespace umwelt
