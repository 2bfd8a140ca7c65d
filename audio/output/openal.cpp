#include "audio/output/openal.hpp"

#include "audio/acoustics/synthesis.hpp"

namespace umwelt::al {

bool is_connected(ALCdevice* device) {
  if (device == nullptr) return false;
  ALCint connected = 1;
  if (alcIsExtensionPresent(device, "ALC_EXT_disconnect") != 0)
    alcGetIntegerv(device, ALC_CONNECTED, 1, &connected);
  return connected != 0;
}

Context::Context(ALCdevice* device, std::vector<ALCint> attributes)
    : device_(device, alcCloseDevice), context_(nullptr, alcDestroyContext) {
  attributes.push_back(0);
  if (device != nullptr) context_.reset(alcCreateContext(device, attributes.data()));
  if (is_open()) select();
}

Context::~Context() { alcSetThreadContext(nullptr); }

Stream::Stream(int channels)
    : format_(channels == 1 ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32) {
  alGenSources(1, &source_);
  alSourcei(source_, AL_SOURCE_RELATIVE, AL_TRUE);
  alSourcef(source_, AL_ROLLOFF_FACTOR, 0);
}

Stream::~Stream() {
  alDeleteSources(1, &source_);
  alDeleteBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
}

bool Stream::is_playing() const {
  ALint state = 0;
  alGetSourcei(source_, AL_SOURCE_STATE, &state);
  return state == AL_PLAYING;
}

int Stream::blocks_waiting() {
  ALint played = 0;
  alGetSourcei(source_, AL_BUFFERS_PROCESSED, &played);
  for (; played > 0; --played) alSourceUnqueueBuffers(source_, 1, &idle_.emplace_back());
  return static_cast<int>(buffers_.size() - idle_.size());
}

void Stream::append(std::span<const float> samples) {
  blocks_waiting();
  if (idle_.empty()) {
    alGenBuffers(1, &buffers_.emplace_back());
    idle_.push_back(buffers_.back());
  }
  alBufferData(idle_.back(), format_, samples.data(), static_cast<ALsizei>(samples.size_bytes()),
               sample_rate_hz);
  alSourceQueueBuffers(source_, 1, &idle_.back());
  idle_.pop_back();
}

}  // namespace umwelt::al
