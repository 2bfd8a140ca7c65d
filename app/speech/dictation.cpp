#include "app/speech/dictation.hpp"

namespace umwelt {
namespace {

template <class Result>
bool has_come(const std::future<Result>& result) {
  return result.valid() && result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

void Dictation::start(bool until_a_pause) {
  if (is_listening() || is_working()) return;
  take_ = std::make_unique<Take>();
  take_->opening = std::async(std::launch::async, [] { return std::make_unique<Microphone>(); });
  until_a_pause_ = until_a_pause;
  if (transcriber_.valid()) return;
  transcriber_ = std::async(std::launch::async, [phrasebook = phrasebook_] {
    return std::make_shared<Transcriber>(phrasebook);
  });
}

void Dictation::stop() {
  if (!is_listening()) return;
  record();
  result_ = std::async(std::launch::async, [transcriber = transcriber_, take = std::move(take_)] {
    if (take->opening.valid()) take->opening.get();
    take->microphone.reset();
    return transcriber.get()->transcribe(take->samples, VoiceMeter::rate_hz);
  });
}

std::optional<Transcript> Dictation::poll() {
  if (is_listening() && has_come(take_->opening)) {
    std::unique_ptr<Take> take = std::move(take_);  // If this throws, it is not listening.
    take->microphone = take->opening.get();
    take_ = std::move(take);
  }
  if (is_listening()) {
    record();
    const auto seconds_since = [&](std::size_t sample) {
      return static_cast<float>(take_->samples.size() - sample) / VoiceMeter::rate_hz;
    };
    const float patience_s = take_->loudest_db > 0 ? 1 : 4;
    if (seconds_since(0) > Transcriber::longest_s ||
        (until_a_pause_ && seconds_since(take_->spoke_until) > patience_s))
      stop();
  }
  return has_come(result_) ? std::optional(result_.get()) : std::nullopt;
}

void Dictation::record() {
  constexpr float pause_below_db = 15;
  Take& take = *take_;
  if (!take.microphone) return;
  const std::vector<std::int16_t> samples = take.microphone->take_samples();
  for (const std::int16_t sample : samples)
    take.samples.push_back(static_cast<float>(sample) / 32768);
  take.meter.add(samples);
  take.loudest_db = std::max(take.loudest_db, take.meter.level_db());
  if (take.meter.level_db() > std::max(take.loudest_db - pause_below_db, 0.0f))
    take.spoke_until = take.samples.size();
}

}  // namespace umwelt
