#pragma once
#include <cstdint>

#include "assets/image.hpp"
#include "render/gl/objects.hpp"

namespace umwelt {

/// What whoever shows a target takes its stored values for.
enum class Encoding : std::uint8_t {
  srgb,   ///< A window, a swapchain of an sRGB format, or a picture to be read back.
  linear  ///< A swapchain of any other format: the runtime encodes it.
};

/// In pixels, from the bottom left.
struct Viewport {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

/// Where a picture goes. It needs neither depth nor samples.
struct Target {
  GLuint framebuffer = 0;  ///< 0 is the window's.
  Viewport viewport;
  Encoding encoding = Encoding::srgb;
};

/// A target that owns its pixels.
class Canvas {
 public:
  /// The texture holds sRGB values, whatever its format says.
  Canvas(int width, int height, GLenum format = GL_RGBA8);

  [[nodiscard]] Target target() const { return {framebuffer_.name(), viewport_}; }
  [[nodiscard]] GLuint texture() const { return texture_.name(); }

 private:
  Viewport viewport_;
  gl::Texture texture_;
  gl::Framebuffer framebuffer_;
};

/// The target's viewport, as it would be shown. Waits for the GPU.
Image read_image(const Target& target);
/// The same with its alpha, by which the colours were multiplied before they were encoded.
Image read_see_through(const Target& target);

}  // namespace umwelt
