#pragma once
#include "app/headset/palm_menu.hpp"
#include "app/headset/panel_rack.hpp"
#include "app/mind/minds_eye.hpp"
#include "xr/headset.hpp"

namespace umwelt {

/// The mind's eye as it is worked and seen in a headset.
class WornMind {
 public:
  WornMind(const Options& options, const Skeleton& user, bool can_realign);

  /// Takes the frame's buttons and hands. True if they ask for the room to be realigned.
  bool heed(const HeadsetFrame& frame);
  /// For the wearer to read as the run begins.
  void set_notice(std::string words) { notice_ = std::move(words); }
  void obey(MindCommand command) { mind_.obey(command); }
  [[nodiscard]] bool is_on() const { return mind_.is_on(); }
  Diagram draw(const Simulation* simulation, const Snapshot& world, const Tracking& tracking,
               EntityId wearer);

 private:
  MindsEye mind_;
  PalmMenu menu_;
  PanelRack rack_;
  std::string notice_;
};

}  // namespace umwelt
