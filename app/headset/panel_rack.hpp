#pragma once
#include "render/diagram/diagram.hpp"

namespace umwelt {

/// The smallest letters are then 0.9° high, which is some 18 pixels in today's headsets.
constexpr float headset_point_tan = 0.00145f;

/// Floats panels in a row above the horizon. They are drawn along only when the head turns well
/// away.
class PanelRack {
 public:
  /// Those that `stay_in_sight` also come down with a head that looks down.
  void place(std::vector<Panel>& panels, const Reader& reader, bool stay_in_sight = false);

 private:
  float yaw_rad_ = 0;
  float pitch_rad_ = radians(16);
};

}  // namespace umwelt
