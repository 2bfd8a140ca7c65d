#pragma once
#include <functional>

#include "app/front_end.hpp"
#include "app/participant/card.hpp"

namespace umwelt {

/// A frame that a participant was shown.
struct ShownFrame {
  double time_s;    ///< Of the run, between its ticks.
  double clock_s;   ///< By the steady clock: when a headset shows it, or a window begins it.
  double period_s;  ///< Of the display.
  Transform gaze;   ///< Along -Z.
  bool by_eyes;     ///< Else by the head.
};
using FrameWatcher = std::function<void(const ShownFrame&)>;

/// A front end with a person at it, who can be put through an experiment.
class Booth {
 public:
  virtual ~Booth() = default;

  /// Shows the card until it is answered. Else gives how the session was ended.
  virtual std::optional<Ending> ask(Card& card) = 0;
  /// As `present`, with nothing of the actors' minds to be seen.
  virtual Ending present_trial(Show& show, const FrameWatcher& watcher) = 0;
};

}  // namespace umwelt
