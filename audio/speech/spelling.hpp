#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace umwelt {

struct SpeltWord {
  std::string written;
  std::string plain;  ///< In ASCII, with a letter or a digit in it and no space.
};

/// A text in the two forms that speech needs: one to show and pass on, and one to pronounce.
struct Spelling {
  std::vector<SpeltWord> words;

  [[nodiscard]] std::string written() const;
  [[nodiscard]] std::string plain() const;
};

/// Takes any bytes, up to `longest_text`. Latin letters lose their accents, and a word in another
/// script is hummed. Punctuation that stands alone joins the word before it.
Spelling spell(std::string_view text);

}  // namespace umwelt
