#pragma once
#include "app/headset/palm_menu.hpp"
#include "xr/headset.hpp"

namespace umwelt {

/// The mind's eye as it is worked and seen in a headset.
class WornMind {
 public:
  WornMind(const Options& options, const Skeleton& user) : mind_(options), menu_(user) {}

  /// Takes the frame's buttons and hands.
  void heed(const HeadsetFrame& frame);
  void obey(MindCommand command) { mind_.obey(command); }
  Diagram draw(const Simulation* simulation, const Snapshot& world, const Tracking& tracking,
               EntityId wearer);

 private:
  /// They float in a row above the horizon, and are drawn along only when the head turns well away.
  void place(std::vector<Panel>& panels, const Reader& reader);

  MindsEye mind_;
  PalmMenu menu_;
  float panels_yaw_rad_ = 0;
};

}  // namespace umwelt
