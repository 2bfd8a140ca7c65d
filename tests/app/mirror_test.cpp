#include "app/headset/mirror.hpp"

#include "render/offscreen_context.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;

TEST_CASE("The mirror is as bright whether the swapchain is sRGB or linear") {
  const OffscreenContext context;
  const bool srgb = GENERATE(true, false);
  const Canvas swapchain(40, 50, srgb ? GL_SRGB8_ALPHA8 : GL_RGBA16F);
  const Canvas window(32, 20, GL_SRGB8_ALPHA8);
  const float stored = srgb ? 0.4614f : 0.18f;
  const std::array mid_grey{stored, stored, stored, 1.0f};
  glClearTexImage(swapchain.texture(), 0, GL_RGBA, GL_FLOAT, mid_grey.data());
  Target eye = swapchain.target();
  eye.encoding = srgb ? Encoding::srgb : Encoding::linear;

  mirror(eye, window.target());

  const Image shown = read_image(window.target());
  CHECK(shown.rgba[0] == Approx(118).margin(2));
  CHECK(shown.rgba[shown.rgba.size() - 2] == Approx(118).margin(2));
}
