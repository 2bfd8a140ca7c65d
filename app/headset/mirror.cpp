#include "app/headset/mirror.hpp"

#include <algorithm>

namespace umwelt {

void mirror(const Target& eye, const Target& window) {
  const Viewport& from = eye.viewport;
  const Viewport& to = window.viewport;
  const int width = std::min(from.width, from.height * to.width / to.height);
  const int height = std::min(from.height, from.width * to.height / to.width);
  const int x = (from.width - width) / 2;
  const int y = (from.height - height) / 2;
  if (eye.encoding == Encoding::linear) glEnable(GL_FRAMEBUFFER_SRGB);
  glBlitNamedFramebuffer(eye.framebuffer, window.framebuffer, x, y, x + width, y + height, 0, 0,
                         to.width, to.height, GL_COLOR_BUFFER_BIT, GL_LINEAR);
  glDisable(GL_FRAMEBUFFER_SRGB);
}

}  // namespace umwelt
