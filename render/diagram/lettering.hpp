#pragma once
#include <map>

#include "assets/typeface.hpp"
#include "render/diagram/flats.hpp"
#include "render/gl/objects.hpp"

namespace umwelt {

/// Words, broken into lines.
struct Paragraph {
  std::vector<std::u32string> lines;
  float size_pt = 0;
  bool bold = false;
  float width_pt = 0;

  [[nodiscard]] float line_pt() const { return std::round(1.3f * size_pt); }
  [[nodiscard]] float height_pt() const { return line_pt() * static_cast<float>(lines.size()); }
};

/// Sets text, and keeps the letters that it has used in one texture.
class Lettering {
 public:
  Lettering();

  /// What does not fit in three lines is cut short.
  Paragraph set(std::string_view words, float size_pt, bool bold, float most_width_pt);
  void write(Flats& flats, const Sheet& sheet, const Vec2& top_left, const Paragraph& paragraph,
             const Ink& ink);

  [[nodiscard]] GLuint texture() const { return texture_.name(); }

 private:
  /// None once the texture is full.
  std::optional<Rect> place_of(const Glyph& glyph);

  std::array<Typeface, 2> faces_{Typeface(false), Typeface(true)};
  gl::Texture texture_;
  std::map<const Glyph*, Rect> places_;
  Eigen::Vector2i next_{0, 0};
  int shelf_height_ = 0;
};

}  // namespace umwelt
