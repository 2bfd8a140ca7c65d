#pragma once
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace umwelt {

/// A letter as a distance field, which stays sharp at any size. Lengths are in its texels.
struct Glyph {
  static constexpr float em = 40;
  /// The field is 128 on the outline, and falls to 0 this far outside it.
  static constexpr int margin = 5;

  int width = 0;
  int height = 0;
  int left = 0;  ///< From the pen.
  int top = 0;   ///< From the baseline, downward.
  float advance = 0;
  std::vector<std::uint8_t> field;
};

/// DejaVu Sans, from the system's fonts. If it is not there, that is said and all glyphs are blank.
class Typeface {
 public:
  explicit Typeface(bool bold);
  Typeface(const Typeface&) = delete;
  Typeface& operator=(const Typeface&) = delete;
  ~Typeface();

  /// Valid for as long as the typeface. A letter that it lacks is an empty box.
  const Glyph& glyph(char32_t letter);
  float width_em(std::u32string_view text);

 private:
  struct File;
  std::unique_ptr<File> file_;
  std::map<char32_t, Glyph> glyphs_;
};

/// UTF-8 as one line of letters: control characters become spaces, and broken bytes U+FFFD.
std::u32string letters_of(std::string_view text);

}  // namespace umwelt
