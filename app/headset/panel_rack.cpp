#include "app/headset/panel_rack.hpp"

namespace umwelt {

void PanelRack::place(std::vector<Panel>& panels, const Reader& reader, bool stay_in_sight) {
  constexpr float panels_away_m = 1.2f;
  constexpr float gap_pt = 8;
  constexpr float top_pt = 90;
  const float head_rad = yaw_of(reader.head.rotation * forward());
  const float aside_rad = panels.empty() ? 0 : wrap_angle(yaw_rad_ - head_rad);
  yaw_rad_ = head_rad + std::clamp(aside_rad, radians(-30), radians(30));
  const float gaze_rad = stay_in_sight ? pitch_of(reader.head.rotation * forward()) : radians(16);
  pitch_rad_ =
      std::min(std::clamp(pitch_rad_, gaze_rad + radians(4), gaze_rad + radians(24)), radians(16));

  const Transform arc{reader.head.position, about_y(yaw_rad_) * about_x(pitch_rad_)};
  float left_pt = 0;
  for (const Panel& panel : panels) left_pt -= (panel.width_pt + gap_pt) / 2;
  for (Panel& panel : panels) {
    const float middle_rad = (left_pt + (panel.width_pt + gap_pt) / 2) * reader.point_tan;
    const Vec3 corner(-panel.width_pt / 2, top_pt, -1 / reader.point_tan);
    panel.point_m = reader.point_tan * panels_away_m;
    panel.frame =
        arc * Transform{.rotation = about_y(-middle_rad)} * Transform{corner * panel.point_m};
    left_pt += panel.width_pt + gap_pt;
  }
}

}  // namespace umwelt
