#include "render/outlook.hpp"

#include <algorithm>

namespace umwelt {

Outlook::Outlook(std::span<const Viewpoint> eyes, int height_px)
    : clips_{clip_from_world(eyes.front()), clip_from_world(eyes.back())},
      views_(static_cast<int>(eyes.size())),
      eye_(mix(eyes.front().world_from_eye.position, eyes.back().world_from_eye.position, 0.5f)),
      spread_m_((eyes.front().world_from_eye.position - eye_).norm()),
      pixel_tan_((eyes.front().field.up - eyes.front().field.down) / static_cast<float>(height_px)),
      seen_by_(eyes.front().seen_by),
      reality_(eyes.front().reality) {}

bool Outlook::may_show(const Box& bounds) const {
  return std::ranges::any_of(clips(),
                             [&](const Mat4& clip) { return umwelt::may_show(clip, bounds); });
}

}  // namespace umwelt
