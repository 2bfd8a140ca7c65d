#pragma once
#include "app/headset/headset_view.hpp"
#include "app/headset/real_floor.hpp"
#include "app/live/timings.hpp"
#include "app/menu/usher.hpp"

namespace umwelt {

/// What lasts from one run to the next in a headset.
struct Wearer {
  enum class Calibration : std::uint8_t { unasked, asked, done };

  Wearer(Runtime runtime, const UserSetup& user, const Options& options, Timings& frame_timings)
      : view(std::move(runtime), user, options),
        real_floor(view.headset(), user.ground.position),
        mind(options),
        timings(frame_timings) {}

  HeadsetView view;
  RealFloor real_floor;
  MindsEye mind;
  Timings& timings;
  std::optional<Usher> usher;  ///< For a live user who is no participant.
  bool wants_realigning = false;
  Calibration calibration = Calibration::unasked;
  std::string notice;  ///< To read as the next run begins.
};

}  // namespace umwelt
