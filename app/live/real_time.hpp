#pragma once
#include <functional>

#include "app/live/pacer.hpp"
#include "app/live/timings.hpp"
#include "app/sound/live_sound.hpp"
#include "sim/records/show.hpp"

namespace umwelt {

/// Plays a show at the pace of a clock, with its sounds.
class RealTime {
 public:
  /// Is told how far through the frame its tick falls.
  using NextInput = std::function<Input(float fraction)>;

  RealTime(Show& show, Timings& timings)
      : show_(show), timings_(timings), earlier_(show.snapshot()) {}

  /// Runs the ticks that have fallen due since the last call.
  void advance_to(double clock_s, const NextInput& next_input);
  /// Saves the show. The time until the next `advance_to` will not count.
  void pause();
  /// The show has been held or moved by other means. It goes on from where it is now.
  void take_up();
  void listen_from(const Transform& head) { sound_.listen_from(head); }

  /// The world between the last two ticks, `blend` of the way.
  [[nodiscard]] Snapshot world_to_draw() const { return mix(earlier_, show_.snapshot(), blend()); }
  [[nodiscard]] float blend() const { return pacer_.blend(); }
  /// The show's time at the last `advance_to`. What is drawn is one tick older.
  [[nodiscard]] double now_s() const {
    return seconds_at(show_.snapshot().tick) + blend() * tick_s;
  }

 private:
  Show& show_;
  Timings& timings_;
  Snapshot earlier_;
  Pacer pacer_;
  LiveSound sound_;
  std::optional<double> clock_s_;
};

}  // namespace umwelt
