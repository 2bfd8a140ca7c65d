#include "assets/sound_file.hpp"

#include <fmt/format.h>
#include <sndfile.h>

#include <cmath>
#include <memory>
#include <numeric>
#include <span>

#include "assets/user_file.hpp"
#include "core/error.hpp"

namespace umwelt {
namespace {

using Stream = std::unique_ptr<SNDFILE, decltype(&sf_close)>;

Stream open_stream(const std::filesystem::path& file, int mode, SF_INFO& info) {
  // The library takes a bare "-" for a standard stream.
  return {sf_open(std::filesystem::absolute(file).c_str(), mode, &info), sf_close};
}

}  // namespace

SoundFile read_sound_file(const std::filesystem::path& file) {
  constexpr int slowest_hz = 4000;
  constexpr int fastest_hz = 192'000;
  constexpr sf_count_t block_frames = 4096;
  const auto refusal = [&](const std::string& cause) { return InputError({file.string()}, cause); };

  admit_user_file(file);
  SF_INFO info{};
  const Stream stream = open_stream(file, SFM_READ, info);
  if (!stream) {
    throw refusal(fmt::format("cannot be read as WAV, FLAC or Ogg: {}", sf_strerror(nullptr)));
  }
  if (info.samplerate < slowest_hz || info.samplerate > fastest_hz) {
    throw refusal(fmt::format("has {} samples a second; the limits are {} and {}", info.samplerate,
                              slowest_hz, fastest_hz));
  }

  // The length in the header may be missing or wrong, so it is counted.
  SoundFile sound{{}, static_cast<float>(info.samplerate)};
  const auto channels = static_cast<std::size_t>(info.channels);
  std::vector<float> block(block_frames * channels);
  for (sf_count_t frames = 0;
       (frames = sf_readf_float(stream.get(), block.data(), block_frames)) > 0;) {
    for (std::size_t frame = 0; frame < static_cast<std::size_t>(frames); ++frame) {
      const auto all = std::span(block).subspan(frame * channels, channels);
      const float mean =
          std::accumulate(all.begin(), all.end(), 0.0f) / static_cast<float>(channels);
      if (!std::isfinite(mean) || std::abs(mean) > 1e10f) {
        throw refusal("is damaged: a sample is no number, or far too large");
      }
      sound.samples.push_back(mean);
    }
    if (std::ssize(sound.samples) > std::int64_t{longest_sound_file_s} * info.samplerate) {
      throw refusal(fmt::format("is over the limit of {} seconds", longest_sound_file_s));
    }
  }
  if (sf_error(stream.get()) != SF_ERR_NO_ERROR) {
    throw refusal(fmt::format("is damaged: {}", sf_strerror(stream.get())));
  }
  if (sound.samples.empty()) throw refusal("holds no sound");
  return sound;
}

struct WavWriter::State {
  std::string name;
  Stream stream;
};

WavWriter::WavWriter(const std::filesystem::path& file, int rate_hz) {
  SF_INFO info{.samplerate = rate_hz, .channels = 2, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
  state_ = std::make_unique<State>(State{file.string(), open_stream(file, SFM_WRITE, info)});
  if (!state_->stream) {
    throw InputError({state_->name}, fmt::format("cannot be made: {}", sf_strerror(nullptr)));
  }
  sf_command(state_->stream.get(), SFC_SET_UPDATE_HEADER_AUTO, nullptr, SF_TRUE);
}

WavWriter::~WavWriter() = default;

void WavWriter::append(std::span<const float> stereo) {
  SNDFILE* stream = state_->stream.get();
  if (sf_write_float(stream, stereo.data(), std::ssize(stereo)) == std::ssize(stereo)) return;
  throw std::runtime_error(fmt::format("cannot write {}: {}", state_->name, sf_strerror(stream)));
}

}  // namespace umwelt
