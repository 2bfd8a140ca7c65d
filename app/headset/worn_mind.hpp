#pragma once
#include "app/headset/palm_menu.hpp"
#include "app/headset/panel_rack.hpp"
#include "app/headset/worn_pen.hpp"
#include "app/mind/minds_eye.hpp"
#include "xr/headset.hpp"

namespace umwelt {

/// The mind's eye and the palm's menu, as they are worked and seen in a headset.
class WornMind {
 public:
  WornMind(const Options& options, const Skeleton& user, bool can_realign, bool has_crowds);

  /// Takes the frame's buttons and hands. True if they ask for the room to be realigned.
  bool heed(const HeadsetFrame& frame, const Snapshot& world);
  /// For the next tick: what has been drawn for the crowds, or null.
  std::shared_ptr<const Strokes> take_strokes() { return pen_.pen().take(); }
  /// For the wearer to read as the run begins.
  void set_notice(std::string words) { notice_ = std::move(words); }
  void obey(MindCommand command) { mind_.obey(command); }
  [[nodiscard]] bool is_on() const { return mind_.is_on(); }
  Diagram draw(const Simulation* simulation, const Snapshot& world, const Tracking& tracking,
               EntityId wearer);

 private:
  /// The palm's buttons are the MindCommands, and then some of these.
  enum class Extra : std::uint8_t { realign, draw, wipe };

  static std::vector<Extra> extras_for(bool can_realign, bool has_crowds);

  MindsEye mind_;
  std::vector<Extra> extras_;
  WornPen pen_;
  PalmMenu menu_;
  PanelRack rack_;
  std::string notice_;
};

}  // namespace umwelt
