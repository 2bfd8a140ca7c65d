#include "render/target.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace umwelt {
namespace {

std::uint8_t encode_srgb(float linear) {
  const float x = std::clamp(linear, 0.0f, 1.0f);
  const float encoded = x < 0.0031308f ? 12.92f * x : 1.055f * std::pow(x, 1 / 2.4f) - 0.055f;
  return static_cast<std::uint8_t>(std::lround(255 * encoded));
}

/// With the bottom row first.
std::vector<std::uint8_t> read_srgb(const Target& target) {
  const auto [x, y, width, height] = target.viewport;
  std::vector<std::uint8_t> bytes(std::size_t{4} * width * height);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, target.framebuffer);
  glDisable(GL_FRAMEBUFFER_SRGB);
  if (target.encoding == Encoding::srgb) {
    glReadPixels(x, y, width, height, GL_RGBA, GL_UNSIGNED_BYTE, bytes.data());
  } else {
    std::vector<float> linear(bytes.size());
    glReadPixels(x, y, width, height, GL_RGBA, GL_FLOAT, linear.data());
    std::ranges::transform(linear, bytes.begin(), encode_srgb);
    for (std::size_t alpha = 3; alpha < bytes.size(); alpha += 4)
      bytes[alpha] = static_cast<std::uint8_t>(std::lround(255 * linear[alpha]));
  }
  return bytes;
}

}  // namespace

Canvas::Canvas(int width, int height, GLenum format)
    : viewport_{0, 0, width, height},
      texture_(gl::make_texture(format, width, height)),
      framebuffer_(gl::make_framebuffer(texture_.name())) {}

Image read_image(const Target& target) {
  Image image = read_see_through(target);
  for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) image.rgba[alpha] = 255;
  return image;
}

Image read_see_through(const Target& target) {
  Image image{target.viewport.width, target.viewport.height, read_srgb(target)};
  const auto row = [&](int y) { return image.rgba.begin() + std::ptrdiff_t{4} * image.width * y; };
  for (int y = 0; y < image.height / 2; ++y) {
    std::swap_ranges(row(y), row(y + 1), row(image.height - 1 - y));
  }
  return image;
}

}  // namespace umwelt
