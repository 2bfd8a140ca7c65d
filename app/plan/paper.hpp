#pragma once
#include <string_view>

#include "assets/image.hpp"
#include "assets/typeface.hpp"
#include "core/geometry.hpp"

namespace umwelt {

/// A picture that is drawn on without GL. Places are in pixels, and colours are 0xRRGGBB.
class Paper {
 public:
  using Colour = std::uint32_t;

  Paper(int width, int height, Colour colour);

  void fill(const Vec2& low, const Vec2& high, Colour colour);
  /// With round ends, so one of no length is a dot.
  void line(const Vec2& from, const Vec2& to, float width, Colour colour);
  /// From the left end of its baseline. Gives the x at which it ends.
  float write(std::string_view text, Vec2 pen, float size, Colour colour);

  [[nodiscard]] const Image& image() const { return image_; }

 private:
  /// Blends the colour into each pixel within the corners, by the share that `cover` gives for its
  /// centre.
  template <class Cover>
  void paint(const Vec2& low, const Vec2& high, Colour colour, Cover cover);

  Image image_;
  Typeface typeface_{false};
};

}  // namespace umwelt
