#pragma once
#include <future>
#include <optional>

#include "audio/output/microphone.hpp"
#include "audio/speech/transcriber.hpp"

namespace umwelt {

/// Push-to-talk. The microphone is open only from `start` to `stop`, and what it took is recognised
/// and then dropped. Other threads open it, close it and recognise, so no call waits.
class Dictation {
 public:
  explicit Dictation(Phrasebook phrasebook) : phrasebook_(std::move(phrasebook)) {}

  /// With `until_a_pause`, it stops by itself.
  void start(bool until_a_pause);
  void stop();
  /// Once a frame. Gives each result once. Throws std::runtime_error if there is no microphone or
  /// no speech model.
  std::optional<Transcript> poll();

  [[nodiscard]] bool is_listening() const { return take_ != nullptr; }
  [[nodiscard]] bool is_working() const { return result_.valid(); }

 private:
  struct Take {
    std::future<std::unique_ptr<Microphone>> opening;
    std::unique_ptr<Microphone> microphone;  ///< Null until it has opened.
    std::vector<float> samples;
    VoiceMeter meter;
    float loudest_db = 0;
    std::size_t spoke_until = 0;
  };

  void record();

  Phrasebook phrasebook_;
  std::unique_ptr<Take> take_;
  bool until_a_pause_ = false;
  std::shared_future<std::shared_ptr<Transcriber>> transcriber_;
  std::future<Transcript> result_;
};

}  // namespace umwelt
