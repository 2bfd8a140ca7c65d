#include "audio/output/speakers.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

#include "audio/output/quiet_stderr.hpp"
#include "audio/output/synthesis.hpp"

namespace umwelt {
namespace {

constexpr int voice_count = 32;
constexpr int variant_count = 4;
constexpr std::array kinds{SoundKind::footstep, SoundKind::impact};
constexpr float full_scale_db = 80;
/// A sound gets no louder for being nearer than this.
constexpr float nearest_m = 0.25f;

using DeviceHandle = std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)>;
using ContextHandle = std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)>;

ContextHandle create_context(ALCdevice* device, Speakers::Output output) {
  std::vector<ALCint> attributes{ALC_HRTF_SOFT, ALC_TRUE};
  if (output == Speakers::Output::memory) {
    attributes.insert(attributes.end(), {ALC_FREQUENCY, sample_rate_hz, ALC_FORMAT_CHANNELS_SOFT,
                                         ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT});
  }
  attributes.push_back(0);
  return {device != nullptr ? alcCreateContext(device, attributes.data()) : nullptr,
          alcDestroyContext};
}

}  // namespace

class Speakers::Device {
 public:
  Device(DeviceHandle device, ContextHandle context)
      : device_(std::move(device)), context_(std::move(context)) {
    select();
    alGenSources(voice_count, voices_.data());
    for (const ALuint voice : voices_) alSourcef(voice, AL_REFERENCE_DISTANCE, nearest_m);
    for (const SoundKind kind : kinds) {
      for (int variant = 0; variant < variant_count; ++variant) load(synthesise(kind, variant));
    }
  }
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device() {
    select();
    alDeleteSources(voice_count, voices_.data());
    for (const Buffer& buffer : buffers_) alDeleteBuffers(1, &buffer.name);
    alcSetThreadContext(nullptr);
  }

  void select() const { alcSetThreadContext(context_.get()); }
  [[nodiscard]] ALCdevice* handle() const { return device_.get(); }

  /// Voices are taken in turn, so the one cut short is the oldest.
  void play(const Sound& sound) {
    const ALuint voice = voices_[played_ % voice_count];
    const Buffer& buffer =
        buffers_[static_cast<std::size_t>(sound.kind) * variant_count + played_ % variant_count];
    ++played_;
    const float rms_at_1_m = std::pow(10.0f, (sound.level_db - full_scale_db) / 20);
    alSourceStop(voice);
    alSourcei(voice, AL_BUFFER, static_cast<ALint>(buffer.name));
    alSourcef(voice, AL_GAIN, rms_at_1_m / buffer.rms / nearest_m);
    alSourcefv(voice, AL_POSITION, sound.position.data());
    alSourcePlay(voice);
  }

 private:
  struct Buffer {
    ALuint name = 0;
    float rms = 0;
  };

  void load(const Clip& clip) {
    Buffer& buffer = buffers_.emplace_back(Buffer{0, clip.rms});
    alGenBuffers(1, &buffer.name);
    alBufferData(buffer.name, AL_FORMAT_MONO_FLOAT32, clip.samples.data(),
                 static_cast<ALsizei>(clip.samples.size() * sizeof(float)), sample_rate_hz);
  }

  DeviceHandle device_;
  ContextHandle context_;
  std::array<ALuint, voice_count> voices_{};
  std::vector<Buffer> buffers_;
  std::size_t played_ = 0;
};

Speakers::Speakers(Output output) {
  // With no sound card, ALSA, JACK and PipeWire each complain at length.
  const QuietStderr quiet;
  DeviceHandle device(
      output == Output::memory ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr),
      alcCloseDevice);
  if (ContextHandle context = create_context(device.get(), output)) {
    device_ = std::make_unique<Device>(std::move(device), std::move(context));
  }
}

Speakers::~Speakers() = default;

std::string Speakers::description() const {
  if (!device_) return "no sound device";
  ALCint hrtf = ALC_FALSE;
  alcGetIntegerv(device_->handle(), ALC_HRTF_SOFT, 1, &hrtf);
  const char* name = alcGetString(device_->handle(), ALC_ALL_DEVICES_SPECIFIER);
  return std::string(name != nullptr ? name : "OpenAL") +
         (hrtf == ALC_TRUE ? ", with HRTF" : ", without HRTF");
}

void Speakers::listen_from(const Transform& head) {
  if (!device_) return;
  device_->select();
  const std::array<Vec3, 2> ahead_and_up{head.rotation * forward(), head.rotation * up()};
  alListenerfv(AL_POSITION, head.position.data());
  alListenerfv(AL_ORIENTATION, ahead_and_up[0].data());
}

void Speakers::play(const Sound& sound) {
  if (!device_) return;
  device_->select();
  device_->play(sound);
}

std::vector<float> Speakers::render(int frames) {
  std::vector<float> samples(static_cast<std::size_t>(frames) * 2);
  if (device_) alcRenderSamplesSOFT(device_->handle(), samples.data(), frames);
  return samples;
}

}  // namespace umwelt
