#include "render/diagram/lettering.hpp"

namespace umwelt {
namespace {

/// Room for some 2,000 letters.
constexpr int texture_px = 2048;
constexpr std::size_t most_lines = 3;

/// How many letters go on the first line: whole words if there is a space to break at.
std::size_t fitting(Typeface& face, std::u32string_view text, float width_em) {
  std::size_t count = 0;
  for (; count < text.size(); ++count) {
    width_em -= face.width_em(text.substr(count, 1));
    if (width_em < 0) break;
  }
  if (count == text.size()) return count;
  const std::size_t space = text.rfind(U' ', count);
  return space != std::u32string_view::npos && space > 0 ? space : std::max<std::size_t>(count, 1);
}

}  // namespace

Lettering::Lettering() : texture_(gl::make_texture(GL_R8, texture_px, texture_px)) {
  glClearTexImage(texture_.name(), 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
}

Paragraph Lettering::set(std::string_view words, float size_pt, bool bold, float most_width_pt) {
  Typeface& face = faces_[bold ? 1 : 0];
  Paragraph paragraph{.size_pt = size_pt, .bold = bold};
  const std::u32string letters = letters_of(words);
  for (std::u32string_view rest = letters; !rest.empty() && paragraph.lines.size() < most_lines;) {
    std::u32string& line =
        paragraph.lines.emplace_back(rest.substr(0, fitting(face, rest, most_width_pt / size_pt)));
    rest.remove_prefix(std::min(rest.find_first_not_of(U' ', line.size()), rest.size()));
    if (!rest.empty() && paragraph.lines.size() == most_lines) line.back() = U'…';
    paragraph.width_pt = std::max(paragraph.width_pt, face.width_em(line) * size_pt);
  }
  return paragraph;
}

void Lettering::write(Flats& flats, const Sheet& sheet, const Vec2& top_left,
                      const Paragraph& paragraph, const Ink& ink) {
  const float texel_pt = paragraph.size_pt / Glyph::em;
  Vec2 pen = top_left + Vec2(0, std::round(paragraph.size_pt));
  for (const std::u32string& line : paragraph.lines) {
    for (const char32_t letter : line) {
      const Glyph& glyph = faces_[paragraph.bold ? 1 : 0].glyph(letter);
      if (const std::optional<Rect> place = place_of(glyph)) {
        const Vec2 corner = pen + Eigen::Vector2i(glyph.left, glyph.top).cast<float>() * texel_pt;
        const Vec2 size = place->sizes() * (texture_px * texel_pt);
        add_textured(flats, sheet, {corner, Vec2(corner + size)}, *place, ink, Fill::letter);
      }
      pen.x() += glyph.advance * texel_pt;
    }
    pen = {top_left.x(), pen.y() + paragraph.line_pt()};
  }
}

std::optional<Rect> Lettering::place_of(const Glyph& glyph) {
  if (glyph.field.empty()) return std::nullopt;
  if (const auto known = places_.find(&glyph); known != places_.end()) return known->second;
  if (next_.x() + glyph.width > texture_px)
    next_ = {0, next_.y() + std::exchange(shelf_height_, 0)};
  if (next_.y() + glyph.height > texture_px) return std::nullopt;

  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTextureSubImage2D(texture_.name(), 0, next_.x(), next_.y(), glyph.width, glyph.height, GL_RED,
                      GL_UNSIGNED_BYTE, glyph.field.data());
  glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
  const Vec2 corner = next_.cast<float>() / texture_px;
  const Vec2 size = Eigen::Vector2i(glyph.width, glyph.height).cast<float>() / texture_px;
  next_.x() += glyph.width;
  shelf_height_ = std::max(shelf_height_, glyph.height);
  return places_[&glyph] = {corner, Vec2(corner + size)};
}

}  // namespace umwelt
