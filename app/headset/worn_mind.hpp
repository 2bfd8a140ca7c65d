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
  /// What the palm offers beside the mind's eye.
  struct Offers {
    bool realigning = false;
    bool routes = false;
    bool menu = false;
  };
  enum class Wish : std::uint8_t { none, realign, menu };

  /// `mind` must outlive it.
  WornMind(MindsEye& mind, const Skeleton& user, const Offers& offers);

  /// Takes the frame's buttons and hands. Gives what they ask for that is not its own to do.
  Wish heed(const HeadsetFrame& frame, const Snapshot& world);
  /// For the next tick: what has been drawn for the crowds, or null.
  std::shared_ptr<const Strokes> take_strokes() { return pen_.pen().take(); }
  /// For the wearer to read as the run begins.
  void set_notice(std::string words) { notice_ = std::move(words); }
  [[nodiscard]] bool is_palm_open() const { return menu_.is_open(); }
  /// `card` floats among its panels. While the run `is_held`, it shows neither those nor the palm.
  Diagram draw(const Simulation* simulation, const Snapshot& world, const Reader& reader,
               const std::optional<Panel>& card, bool is_held);

 private:
  /// The palm's buttons are the MindCommands, and then some of these.
  enum class Extra : std::uint8_t { realign, draw, wipe };

  static std::vector<Extra> extras_for(const Offers& offers);

  [[nodiscard]] std::vector<Panel> first_hints(bool has_minds, bool has_crowd) const;

  MindsEye& mind_;
  bool has_menu_;
  std::vector<Extra> extras_;
  WornPen pen_;
  PalmMenu menu_;
  PanelRack rack_;
  std::string notice_;
};

}  // namespace umwelt
