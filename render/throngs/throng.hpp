#pragma once
#include "render/outlook.hpp"

namespace umwelt {

/// Many of a kind, drawn together: the members of crowds, or birds.
class Throng {
 public:
  virtual ~Throng() = default;

  [[nodiscard]] virtual Box bounds() const = 0;
  /// Into the bound shadow map, which blurs all that is finer than the outlook's pixel.
  virtual void cast_shadows(const Outlook& outlook) = 0;
  /// Under the bound LightRig, before the things that it hides.
  virtual void draw(const Outlook& outlook) = 0;
  /// After the things, with blending on: darkens the ground under what was last drawn.
  virtual void shade_ground(const Outlook& /*outlook*/) {}
};

}  // namespace umwelt
