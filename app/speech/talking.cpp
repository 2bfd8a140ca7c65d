#include "app/speech/talking.hpp"

#include <GLFW/glfw3.h>

#include <utility>

#include "app/live/clock.hpp"
#include "app/speech/dictation.hpp"
#include "audio/speech/utterance.hpp"
#include "sim/spoken_requests.hpp"

namespace umwelt {
namespace {

/// Thumb and little finger out, and the rest closed. A sign that is being made has more leeway.
bool makes_a_telephone(const TrackedHand& hand, const Tracking& tracking, bool already) {
  const float leeway = already ? 0.15f : 0;
  const auto curl = [&](Finger finger) { return curl_of(finger, hand.shape[finger]); };
  return hand.tracked && tracking.head_tracked &&
         (hand.wrist.position - tracking.head.position).norm() < 0.4f + leeway &&
         std::min({curl(index_finger), curl(middle_finger), curl(ring_finger)}) > 0.6f - leeway &&
         std::max(curl(thumb), curl(little_finger)) < 0.35f + leeway;
}

}  // namespace

Talking::Talking(const Scene& scene)
    : dictation_(std::make_unique<Dictation>(spoken_requests(scene))) {}
Talking::~Talking() = default;

void Talking::heed(WindowInput& input, const Tracking& tracking) {
  bool has_typed = line_.has_value();
  for (const char byte : input.typed) {
    type(byte);
    has_typed = has_typed || line_;
  }
  if (has_typed) {
    input.pressed.clear();
    input.held.clear();
  }

  const bool is_held = input.held.contains(GLFW_KEY_V) ||
                       std::ranges::any_of(tracking.hands, [&](const TrackedHand& hand) {
                         return makes_a_telephone(hand, tracking, is_held_);
                       });
  if (std::exchange(is_held_, is_held) != is_held)
    is_held ? dictation_->start(false) : dictation_->stop();
  try {
    if (const std::optional<Transcript> heard = dictation_->poll()) {
      if (heard->is_accepted()) said_ = heard->nearest;
      notify(heard->is_accepted() ? "" : "Not understood. Try “come here” or “where is the …”.");
    }
  } catch (const std::runtime_error& error) {
    notify(std::string("Cannot listen: ") + error.what() + ". Press Enter to type.");
  }
}

void Talking::type(char byte) {
  const auto continues = [](char one) { return (static_cast<unsigned char>(one) & 0xc0U) == 0x80; };
  if (!line_) {
    if (byte == '\n') line_.emplace();
  } else if (byte == '\n' || byte == '\x1b') {
    if (byte == '\n') said_ = std::move(*line_);
    line_.reset();
  } else if (byte == '\b') {
    while (!line_->empty() && continues(line_->back())) line_->pop_back();
    if (!line_->empty()) line_->pop_back();
  } else if (line_->size() < longest_text - 4 ||
             (continues(byte) && line_->size() < longest_text)) {
    *line_ += byte;
  }
}

void Talking::listen_once() {
  dictation_->is_listening() ? dictation_->stop() : dictation_->start(true);
}

void Talking::notify(std::string notice) {
  notice_ = std::move(notice);
  notice_until_s_ = steady_clock_s() + 4;
}

Input Talking::with_words(Input input) {
  input.said = std::exchange(said_, {});
  return input;
}

std::string Talking::prompt() const {
  if (line_) return "Say: " + *line_ + "_";
  if (dictation_->is_listening()) return "Listening…";
  if (dictation_->is_working()) return "…";
  return steady_clock_s() < notice_until_s_ ? notice_ : "";
}

}  // namespace umwelt
