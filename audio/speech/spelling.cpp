#include "audio/speech/spelling.hpp"

#include <algorithm>
#include <bit>
#include <sstream>

#include "assets/user_file.hpp"
#include "audio/speech/utterance.hpp"

namespace umwelt {
namespace {

/// The bare letter of each character from U+00C0 to U+017F.
constexpr std::string_view bare_letters =
    "aaaaaaeceeeeiiiidnoooooxouuuuytsaaaaaaeceeeeiiiidnooooo/ouuuuyty"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkkllllllllll"
    "nnnnnnnnnooooooeerrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
static_assert(bare_letters.size() == 0x180 - 0xc0);

bool is_alphanumeric(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
}

/// Takes the first character off valid UTF-8.
char32_t take_character(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  const auto ones = static_cast<unsigned>(std::countl_one(first));
  const std::size_t size = std::max(ones, 1U);
  char32_t code = first & (0x7fU >> ones);
  for (const char byte : text.substr(1, size - 1))
    code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3fU);
  text.remove_prefix(std::min(size, text.size()));
  return code;
}

std::string plain_form(std::string_view written) {
  if (written == "&") return "and";
  if (written == "+") return "plus";
  std::string plain;
  int foreign = 0;
  while (!written.empty()) {
    const char32_t code = take_character(written);
    const auto ascii = static_cast<char>(code);
    if (code < 0x80 && (is_alphanumeric(ascii) ||
                        std::string_view("'.,;:!?-$%/").find(ascii) != std::string_view::npos)) {
      plain += ascii;
    } else if (code >= 0xc0 && code < 0x180) {
      plain += bare_letters[code - 0xc0];
    } else if (code == U'\u2019') {
      plain += '\'';
    } else if (code == U'\u2026') {
      plain += '.';
    } else if (code == '_' || code == U'\u2013' || code == U'\u2014') {
      plain += '-';
    } else if ((code >= 0x370 && code < 0x2000) || (code >= 0x3040 && code < 0xd800)) {
      plain += foreign++ % 2 == 0 ? "ma" : "";
    }
  }
  return plain;
}

std::string joined(const std::vector<SpeltWord>& words, std::string SpeltWord::* form) {
  std::string text;
  for (const SpeltWord& word : words) text += (text.empty() ? "" : " ") + word.*form;
  return text;
}

}  // namespace

std::string Spelling::written() const { return joined(words, &SpeltWord::written); }
std::string Spelling::plain() const { return joined(words, &SpeltWord::plain); }

Spelling spell(std::string_view text) {
  if (text.size() > longest_text)
    text = text.substr(0, std::min(text.rfind(' ', longest_text), longest_text));
  Spelling spelling;
  std::istringstream stream{std::string(text)};
  for (std::string bytes; stream >> bytes;) {
    std::string written = printable(bytes);
    std::string plain = plain_form(written);
    if (std::ranges::any_of(plain, is_alphanumeric)) {
      spelling.words.push_back({std::move(written), std::move(plain)});
    } else if (!spelling.words.empty()) {
      SpeltWord& last = spelling.words.back();
      last.written += " " + written;
      if (!plain.empty() && is_alphanumeric(last.plain.back())) last.plain += ',';
    }
  }
  return spelling;
}

}  // namespace umwelt
