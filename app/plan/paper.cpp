#include "app/plan/paper.hpp"

namespace umwelt {
namespace {

/// Of a glyph's distance field, between its texels: how far inside the outline, in texels.
float depth_at(const Glyph& glyph, const Vec2& place) {
  const Eigen::Array2f corner = (place.array() - 0.5f).floor();
  const Eigen::Array2f share = place.array() - 0.5f - corner;
  const auto texel = [&](int dx, int dy) -> float {
    const int x = static_cast<int>(corner.x()) + dx;
    const int y = static_cast<int>(corner.y()) + dy;
    return x < 0 || y < 0 || x >= glyph.width || y >= glyph.height
               ? 0.0f
               : static_cast<float>(glyph.field[y * glyph.width + x]);
  };
  const float field = mix(mix(texel(0, 0), texel(1, 0), share.x()),
                          mix(texel(0, 1), texel(1, 1), share.x()), share.y());
  return (field / 128 - 1) * Glyph::margin;
}

}  // namespace

Paper::Paper(int width, int height, Colour colour)
    : image_{width, height, std::vector<std::uint8_t>(std::size_t{4} * width * height, 255)} {
  fill({0, 0}, Eigen::Vector2i(width, height).cast<float>(), colour);
}

template <class Cover>
void Paper::paint(const Vec2& low, const Vec2& high, Colour colour, Cover cover) {
  const Vec2 size = Eigen::Vector2i(image_.width, image_.height).cast<float>();
  const Eigen::Vector2i first = low.cwiseMax(0).cwiseMin(size).cast<int>();
  const Eigen::Vector2i end = high.cwiseMax(0).cwiseMin(size).array().ceil().cast<int>();
  for (int y = first.y(); y < end.y(); ++y) {
    for (int x = first.x(); x < end.x(); ++x) {
      const float share = saturate(cover(Vec2(Eigen::Vector2i(x, y).cast<float>().array() + 0.5f)));
      std::uint8_t* pixel = &image_.rgba[4 * (static_cast<std::size_t>(y) * image_.width + x)];
      for (unsigned i = 0; i < 3 && share > 0; ++i) {
        pixel[i] = static_cast<std::uint8_t>(
            std::lround(mix(pixel[i], static_cast<float>(colour >> (16 - 8 * i) & 0xffU), share)));
      }
    }
  }
}

void Paper::fill(const Vec2& low, const Vec2& high, Colour colour) {
  // Whole pixels, so that neighbouring cells leave no seam.
  const Vec2 first = low.array().round();
  paint(first, high.array().round().max(first.array() + 1), colour,
        [](const Vec2&) { return 1.0f; });
}

void Paper::line(const Vec2& from, const Vec2& to, float width, Colour colour) {
  const Vec2 way = to - from;
  paint(from.cwiseMin(to).array() - width, from.cwiseMax(to).array() + width, colour,
        [&](const Vec2& place) {
          const float along =
              saturate((place - from).dot(way) / std::max(way.squaredNorm(), 1e-9f));
          return (width + 1) / 2 - (from + way * along - place).norm();
        });
}

float Paper::write(std::string_view text, Vec2 pen, float size, Colour colour) {
  const float scale = size / Glyph::em;
  for (const char32_t letter : letters_of(text)) {
    const Glyph& glyph = typeface_.glyph(letter);
    const Vec2 corner = pen + Eigen::Vector2i(glyph.left, glyph.top).cast<float>() * scale;
    paint(corner, corner + Eigen::Vector2i(glyph.width, glyph.height).cast<float>() * scale, colour,
          [&](const Vec2& place) {
            return 0.5f + depth_at(glyph, (place - corner) / scale) * scale;
          });
    pen.x() += glyph.advance * scale;
  }
  return pen.x();
}

}  // namespace umwelt
