#include "app/speech/dictation.hpp"

namespace umwelt {

void Dictation::start(bool until_a_pause) {
  if (is_listening() || is_working()) return;
  take_ = std::make_unique<Take>();
  until_a_pause_ = until_a_pause;
  if (transcriber_.valid()) return;
  transcriber_ = std::async(std::launch::async, [phrasebook = phrasebook_] {
    return std::make_shared<Transcriber>(phrasebook);
  });
}

void Dictation::stop() {
  if (!is_listening()) return;
  record();
  result_ = std::async(std::launch::async,
                       [transcriber = transcriber_, samples = std::move(take_->samples)] {
                         return transcriber.get()->transcribe(samples, VoiceMeter::rate_hz);
                       });
  take_.reset();
}

std::optional<Transcript> Dictation::poll() {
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
  const bool is_ready =
      is_working() && result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  return is_ready ? std::optional(result_.get()) : std::nullopt;
}

void Dictation::record() {
  constexpr float pause_below_db = 15;
  Take& take = *take_;
  const std::vector<std::int16_t> samples = take.microphone.take_samples();
  for (const std::int16_t sample : samples)
    take.samples.push_back(static_cast<float>(sample) / 32768);
  take.meter.add(samples);
  take.loudest_db = std::max(take.loudest_db, take.meter.level_db());
  if (take.meter.level_db() > std::max(take.loudest_db - pause_below_db, 0.0f))
    take.spoke_until = take.samples.size();
}

}  // namespace umwelt
