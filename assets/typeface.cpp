#include "assets/typeface.hpp"

#include <fmt/format.h>
#include <stb_truetype.h>

#include <bit>
#include <fstream>
#include <iterator>

namespace umwelt {
namespace {

std::vector<unsigned char> read_font(std::string_view name) {
  for (const char* folder : {"truetype/dejavu", "dejavu-sans-fonts", "dejavu", "TTF"}) {
    std::ifstream file(fmt::format("/usr/share/fonts/{}/{}", folder, name), std::ios::binary);
    if (file) return {std::istreambuf_iterator<char>(file), {}};
  }
  fmt::print(stderr, "Warning: labels are blank without {}. Install fonts-dejavu-core.\n", name);
  return {};
}

Glyph trace(const stbtt_fontinfo& font, int letter) {
  const float scale = stbtt_ScaleForMappingEmToPixels(&font, Glyph::em);
  Glyph glyph;
  int advance = 0;
  stbtt_GetCodepointHMetrics(&font, letter, &advance, nullptr);
  glyph.advance = static_cast<float>(advance) * scale;
  unsigned char* field =
      stbtt_GetCodepointSDF(&font, scale, letter, Glyph::margin, 128, 128.0f / Glyph::margin,
                            &glyph.width, &glyph.height, &glyph.left, &glyph.top);
  if (field == nullptr) return glyph;
  glyph.field.assign(field, field + std::ptrdiff_t{glyph.width} * glyph.height);
  stbtt_FreeSDF(field, nullptr);
  return glyph;
}

}  // namespace

struct Typeface::File {
  std::vector<unsigned char> bytes;
  stbtt_fontinfo font{};
};

Typeface::Typeface(bool bold) : file_(std::make_unique<File>()) {
  file_->bytes = read_font(bold ? "DejaVuSans-Bold.ttf" : "DejaVuSans.ttf");
  if (file_->bytes.empty() || stbtt_InitFont(&file_->font, file_->bytes.data(), 0) == 0) {
    file_.reset();
  }
}

Typeface::~Typeface() = default;

const Glyph& Typeface::glyph(char32_t letter) {
  const auto [entry, is_new] = glyphs_.try_emplace(letter);
  if (is_new && file_) entry->second = trace(file_->font, static_cast<int>(letter));
  return entry->second;
}

float Typeface::width_em(std::u32string_view text) {
  float width = 0;
  for (const char32_t letter : text) width += glyph(letter).advance;
  return width / Glyph::em;
}

std::u32string letters_of(std::string_view text) {
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
  std::u32string letters;
  for (std::size_t at = 0; at < text.size();) {
    const int length = std::countl_one(byte(at));
    char32_t letter = byte(at++) & (0x7fU >> length);
    int read = 1;
    for (; read < length && at < text.size() && std::countl_one(byte(at)) == 1; ++read) {
      letter = letter << 6U | (byte(at++) & 0x3fU);
    }
    const bool broken = length == 1 || length > 4 || read < length;
    letters += broken ? U'\ufffd' : std::max(letter, U' ');
  }
  return letters;
}

}  // namespace umwelt
