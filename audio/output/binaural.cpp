#include "audio/output/binaural.hpp"

#include <array>
#include <map>
#include <numeric>
#include <stdexcept>

#include "audio/acoustics/synthesis.hpp"
#include "audio/output/openal.hpp"
#include "audio/output/quiet_stderr.hpp"

namespace umwelt {
namespace {

/// A stream that ran dry would stop, so each is kept this far ahead.
constexpr std::size_t lead_frames = 24;
/// OpenAL's gains end at 1. Samples are sent this much too strong, so that an echo can be
/// stronger than its sound.
constexpr float boost = 8;
/// A listener in a real room hears past its echo, and one in headphones does so less.
constexpr float echo_gain = 0.4f;

ALCdevice* open_loopback() {
  // With no sound card, ALSA, JACK and PipeWire each complain at length.
  const QuietStderr quiet;
  return alcLoopbackOpenDeviceSOFT(nullptr);
}

}  // namespace

struct Binaural::State {
  State() {
    if (!context.is_open()) throw std::runtime_error("OpenAL Soft cannot mix sound here");
    alGenAuxiliaryEffectSlots(1, &slot);
    alGenEffects(1, &reverb);
    alEffecti(reverb, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alAuxiliaryEffectSloti(slot, AL_EFFECTSLOT_AUXILIARY_SEND_AUTO, AL_FALSE);
    alGenFilters(1, &filter);
    alFilteri(filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
  }
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    context.select();
    streams.clear();
    alDeleteFilters(1, &filter);
    alDeleteAuxiliaryEffectSlots(1, &slot);
    alDeleteEffects(1, &reverb);
  }

  /// A source takes a copy of the filter that it is given.
  [[nodiscard]] ALint filter_of(float gain) const {
    alFilterf(filter, AL_LOWPASS_GAIN, std::min(gain, 1.0f));
    return static_cast<ALint>(filter);
  }

  void feed(Block& block) {
    const auto [entry, is_new] = streams.try_emplace(block.voice, 1);
    al::Stream& stream = entry->second;
    alSourcefv(stream.source(), AL_POSITION, block.direction.data());
    alSourcei(stream.source(), AL_DIRECT_FILTER, filter_of(1 / boost));
    alSource3i(stream.source(), AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(slot), 0,
               filter_of(echo * std::min(block.distance_m, boost) / boost));
    for (float& sample : block.samples) sample *= boost * hrtf_gain;
    if (is_new) stream.append(std::array<float, lead_frames>{});
    stream.append(block.samples);
    if (is_new) alSourcePlay(stream.source());
  }

  std::vector<float> render(std::span<Block> blocks, int frames) {
    context.select();
    for (Block& block : blocks) feed(block);
    std::vector<float> stereo(2 * static_cast<std::size_t>(frames));
    alcRenderSamplesSOFT(context.device(), stereo.data(), frames);
    std::erase_if(streams, [](const auto& entry) { return !entry.second.is_playing(); });
    return stereo;
  }

  /// With it, a voice from ahead has in each ear the level that it was given. It is measured, since
  /// the HRTF differs from one release of OpenAL Soft to another.
  static float measure_hrtf_gain() {
    const auto energy_of = [](const std::vector<float>& samples) {
      return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
    };
    std::array voice{Block{0, synthesised(SoundKind::voice)->samples, forward(), 1}};
    const double given = energy_of(voice[0].samples);
    const int frames = static_cast<int>(voice[0].samples.size());
    const double heard = energy_of(State().render(voice, frames)) / 2;
    return heard > 0 ? static_cast<float>(std::sqrt(given / heard)) : 1;
  }

  al::Context context{open_loopback(),
                      {ALC_FREQUENCY, sample_rate_hz, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
                       ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, ALC_HRTF_SOFT, ALC_TRUE,
                       ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE}};
  std::map<std::uint64_t, al::Stream> streams;
  ALuint slot = 0;
  ALuint reverb = 0;
  ALuint filter = 0;
  float hrtf_gain = 1;
  float echo = 0;
  float decay_s = 0;
};

Binaural::Binaural() : state_(std::make_unique<State>()) {
  static const float hrtf_gain = State::measure_hrtf_gain();
  state_->hrtf_gain = hrtf_gain;
}
Binaural::~Binaural() = default;

bool Binaural::has_hrtf() const {
  ALCint hrtf = ALC_FALSE;
  alcGetIntegerv(state_->context.device(), ALC_HRTF_SOFT, 1, &hrtf);
  return hrtf == ALC_TRUE;
}

void Binaural::set_room(const RoomEcho& room) {
  State& state = *state_;
  state.echo = echo_gain * std::sqrt(room.echo);
  const float decay_s = std::clamp(room.decay_s, 0.1f, 6.0f);
  if (room.echo == 0 || std::abs(decay_s - state.decay_s) < 0.15f * state.decay_s) return;
  state.decay_s = decay_s;
  state.context.select();
  const float between_s = std::min(room.free_path_m / speed_of_sound_mps, 0.1f);
  alEffectf(state.reverb, AL_REVERB_GAIN, 1);
  alEffectf(state.reverb, AL_REVERB_DECAY_TIME, decay_s);
  alEffectf(state.reverb, AL_REVERB_DECAY_HFRATIO, 0.7f);
  alEffectf(state.reverb, AL_REVERB_REFLECTIONS_GAIN, 0.4f);
  alEffectf(state.reverb, AL_REVERB_REFLECTIONS_DELAY, between_s);
  alEffectf(state.reverb, AL_REVERB_LATE_REVERB_GAIN, 1);
  alEffectf(state.reverb, AL_REVERB_LATE_REVERB_DELAY, between_s);
  alAuxiliaryEffectSloti(state.slot, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(state.reverb));
}

std::vector<float> Binaural::render(std::span<Block> blocks, int frames) {
  return state_->render(blocks, frames);
}

}  // namespace umwelt
