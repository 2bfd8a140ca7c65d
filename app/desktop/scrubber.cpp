#include "app/desktop/scrubber.hpp"

#include <GLFW/glfw3.h>

#include <chrono>

namespace umwelt {
namespace {

constexpr Tick most_previews = 3000;
/// Of each frame, so that the window answers meanwhile.
constexpr std::chrono::milliseconds hurrying_time{150};

constexpr std::array<std::pair<int, Tick>, 4> skips{{{GLFW_KEY_LEFT, -ticks_per_second},
                                                     {GLFW_KEY_RIGHT, ticks_per_second},
                                                     {GLFW_KEY_COMMA, -1},
                                                     {GLFW_KEY_PERIOD, 1}}};

Tick preview_step(Tick length) { return std::max<Tick>(3, length / most_previews + 1); }

}  // namespace

const Snapshot* Scrubber::preview() const {
  if (!sought_) return nullptr;
  const auto index = static_cast<std::size_t>(*sought_ / preview_step(length()));
  return index < previews_.size() ? &previews_[index] : nullptr;
}

const Snapshot& Scrubber::snapshot() const {
  const Snapshot* kept = preview();
  return kept != nullptr ? *kept : current().snapshot();
}

const Simulation* Scrubber::simulation() const {
  return preview() != nullptr ? nullptr : current().simulation();
}

void Scrubber::step(const Input& /*live*/) {
  if (!current().is_over()) advance();
}

bool Scrubber::heed(const WindowInput& input) {
  // In a slow frame, a key may come after a click that still counts as held.
  const auto jump_to = [&](Tick tick) {
    seek(tick);
    dragging_ = false;
  };
  for (const int key : input.pressed) {
    if (key == GLFW_KEY_SPACE) paused_ = !paused_;
    if (key == GLFW_KEY_HOME) jump_to(0);
    if (key == GLFW_KEY_END) jump_to(length());
    if (key == GLFW_MOUSE_BUTTON_LEFT) dragging_ = input.pointer.y() > top;
    for (const auto& [skipper, ticks] : skips) {
      if (key != skipper) continue;
      jump_to(tick() + ticks);
      paused_ |= std::abs(ticks) == 1;
    }
  }
  touched_ |= paused_;
  dragging_ &= input.held.contains(GLFW_MOUSE_BUTTON_LEFT);
  if (dragging_)
    seek(std::llround((input.pointer.x() - left_end) / (right_end - left_end) *
                      static_cast<double>(length())));
  const bool jumps = sought_.has_value();
  if (jumps && (!dragging_ || preview() == nullptr)) hurry();
  return jumps || paused_ || current().is_over();
}

void Scrubber::seek(Tick tick) {
  sought_ = std::clamp<Tick>(tick, 0, length());
  touched_ = true;
}

void Scrubber::hurry() {
  const Tick sought = tick();
  if (sought >= show_.snapshot().tick) past_.reset();
  if (sought < current().snapshot().tick) past_ = reruns_.start();
  const auto until = std::chrono::steady_clock::now() + hurrying_time;
  const auto has_arrived = [&] {
    return current().snapshot().tick >= sought || current().is_over();
  };
  while (!has_arrived() && std::chrono::steady_clock::now() < until) advance();
  if (has_arrived() && !dragging_) sought_.reset();
}

void Scrubber::advance() {
  if (past_) {
    past_->step({});
    if (past_->snapshot().tick >= show_.snapshot().tick) past_.reset();
    return;
  }
  if (show_.snapshot().tick % preview_step(length()) == 0) previews_.push_back(show_.snapshot());
  show_.step({});
}

}  // namespace umwelt
