#include "app/live/real_time.hpp"

#include "app/live/clock.hpp"

namespace umwelt {

void RealTime::advance_to(double clock_s, const NextInput& next_input) {
  const double elapsed_s = clock_s - clock_s_.value_or(clock_s);
  clock_s_ = clock_s;
  for (const float fraction : pacer_.advance(elapsed_s)) {
    earlier_ = show_.snapshot();
    if (show_.is_over()) return;
    const Input input = next_input(fraction);
    timings_.step(show_, input);
    if (input.recentred) earlier_ = show_.snapshot();  // The user was never in between.
    const double stepped_s = steady_clock_s();
    sound_.play(show_);
    timings_.add_mixing(steady_clock_s() - stepped_s);
  }
}

void RealTime::take_up() {
  clock_s_.reset();
  earlier_ = show_.snapshot();
  sound_.start_afresh();
}

void RealTime::pause() {
  clock_s_.reset();
  show_.save();
}

}  // namespace umwelt
