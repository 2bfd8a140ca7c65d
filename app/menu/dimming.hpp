#pragma once
#include "render/diagram/diagram.hpp"

namespace umwelt {

/// Behind the menu.
constexpr float paused_darkness = 0.3f;

/// Over the whole of any reader's view. `darkness` is as it looks, from 0 to 1.
inline Slate dimming(const Reader& reader, float darkness) {
  constexpr float reach = 30;
  // Light is blended linearly, and the eye does not see it so.
  const Ink black{Vec3::Zero(), 1 - (1 - darkness) * (1 - darkness)};
  return {
      reader.head * Transform{forward()}, 1, {{{Vec2(-reach, -reach), Vec2(reach, reach)}, black}}};
}

}  // namespace umwelt
