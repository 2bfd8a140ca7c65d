#pragma once
#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>

#include <memory>
#include <span>
#include <vector>

// OpenAL's objects, for the files of this folder alone.
namespace umwelt::al {

/// False for null too.
bool is_connected(ALCdevice* device);

/// A device and its context.
class Context {
 public:
  /// Owns the device, which may be null.
  Context(ALCdevice* device, std::vector<ALCint> attributes);
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context();

  [[nodiscard]] bool is_open() const { return context_ != nullptr; }
  [[nodiscard]] ALCdevice* device() const { return device_.get(); }
  /// Makes it the one that this thread's calls go to.
  void select() const { alcSetThreadContext(context_.get()); }

 private:
  std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device_;
  std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)> context_;
};

/// A source that plays blocks of samples one after another. Its context must be selected.
class Stream {
 public:
  explicit Stream(int channels);
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  ~Stream();

  [[nodiscard]] ALuint source() const { return source_; }
  [[nodiscard]] bool is_playing() const;
  /// How many blocks have yet to be played to their end.
  int blocks_waiting();
  void append(std::span<const float> samples);

 private:
  ALenum format_;
  ALuint source_ = 0;
  std::vector<ALuint> buffers_;
  std::vector<ALuint> idle_;
};

}  // namespace umwelt::al
