#include "audio/output/speakers.hpp"

#include "audio/acoustics/synthesis.hpp"
#include "audio/output/openal.hpp"
#include "audio/output/pluggable.hpp"
#include "core/time.hpp"

namespace umwelt {
namespace {

/// Ticks come in bursts, a picture's worth at a time. Playing waits for a store of them, which is
/// made larger each time that it runs out.
constexpr int least_in_store = 4;
constexpr int most_in_store = 12;

}  // namespace

struct Speakers::Device {
  Device() {
    if (!context.is_open()) return;
    stream = std::make_unique<al::Stream>(2);
    alSourcei(stream->source(), AL_DIRECT_CHANNELS_SOFT, AL_TRUE);  // The mix has its HRTF.
    alcSetThreadContext(nullptr);  // The thread that opens it may end at once.
  }
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device() { context.select(); }

  [[nodiscard]] bool is_connected() const { return stream && al::is_connected(context.device()); }

  al::Context context{alcOpenDevice(nullptr),
                      {ALC_FREQUENCY, sample_rate_hz, ALC_REFRESH, ticks_per_second}};
  std::unique_ptr<al::Stream> stream;
  int store = least_in_store;
  bool was_playing = false;
};

Speakers::Speakers() : card_(std::make_unique<Pluggable<Device>>()) {}
Speakers::~Speakers() = default;

bool Speakers::is_open() const { return card_->get() != nullptr || is_unplugged(); }
bool Speakers::is_unplugged() const { return card_->is_unplugged(); }

std::string Speakers::name() const {
  if (card_->get() == nullptr) return "no sound device";
  const char* name = alcGetString(card_->get()->context.device(), ALC_ALL_DEVICES_SPECIFIER);
  return name != nullptr ? name : "OpenAL";
}

void Speakers::play(std::span<const float> stereo) {
  if (card_->poll() == nullptr) return;
  Device& device = *card_->get();
  device.context.select();
  al::Stream& stream = *device.stream;
  if (device.was_playing && !stream.is_playing()) {
    stream.blocks_waiting();
    alSourceRewind(stream.source());  // A stopped source would count new blocks as played.
    device.store = std::min(device.store + 1, most_in_store);
    device.was_playing = false;
  }
  // The card's clock is not the simulation's. If it is slower, the delay must not grow for ever.
  if (stream.blocks_waiting() < 2 * device.store + least_in_store) stream.append(stereo);
  if (!device.was_playing && stream.blocks_waiting() >= device.store) {
    alSourcePlay(stream.source());
    device.was_playing = true;
  }
}

}  // namespace umwelt
