#include "assets/text.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/ascii.hpp"

namespace umwelt {
namespace {

char small_letter(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

void end_lines_with_lf(std::string& text) {
  std::size_t kept = std::min(text.find('\r'), text.size());
  for (std::size_t i = kept; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] == '\n') continue;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
}

}  // namespace

std::string decode_text(std::string bytes) {
  const auto size = static_cast<std::int32_t>(bytes.size());
  std::int32_t mark = 0;
  UErrorCode status = U_ZERO_ERROR;
  if (const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status)) {
    const icu::UnicodeString decoded(bytes.data() + mark, size - mark, encoding);
    bytes.clear();
    decoded.toUTF8String(bytes);
  }
  if (bytes.ends_with('\x1a')) bytes.pop_back();  // The end of a file, to DOS and its `copy`.
  end_lines_with_lf(bytes);
  return bytes;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), small_letter);
  return lower;
}

bool same_word(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, small_letter, small_letter);
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators,
                                          std::size_t most) {
  std::vector<std::string_view> words;
  std::size_t start = text.find_first_not_of(separators);
  while (start != std::string_view::npos && words.size() < most) {
    const std::size_t end = text.find_first_of(separators, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return words;
}

std::vector<std::string_view> split_row(std::string_view line, std::size_t most) {
  line = trimmed(line);
  const std::string_view first = line.substr(0, line.find_first_of(" \t;"));
  const bool has_decimal_commas =
      first.size() < line.size() && !first.ends_with(',') && std::ranges::count(first, ',') < 2;
  return split_words(line, has_decimal_commas ? " \t;\"" : " \t;\",", most);
}

std::optional<double> parse_number(std::string_view word) {
  constexpr std::string_view minus_sign = "\u2212";  // As Nordic locales write it.
  std::string plain;
  if (word.starts_with('+')) word.remove_prefix(1);
  if (word.starts_with(minus_sign) || word.find(',') != std::string_view::npos) {
    plain = word;
    if (plain.starts_with(minus_sign)) plain.replace(0, minus_sign.size(), "-");
    std::ranges::replace(plain, ',', '.');
    word = plain;
  }
  double number = 0;
  const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc() || stop != word.data() + word.size() || !std::isfinite(number))
    return std::nullopt;
  return number;
}

std::optional<bool> parse_boolean(std::string_view word) {
  const std::string lower = lower_case(word);
  if (lower == "true" || lower == "yes" || lower == "on") return true;
  if (lower == "false" || lower == "no" || lower == "off") return false;
  return std::nullopt;
}

std::optional<std::string_view> Lines::next() {
  if (rest_.empty()) return std::nullopt;
  const std::string_view line = rest_.substr(0, rest_.find('\n'));
  unterminated_ = line.size() == rest_.size();
  rest_.remove_prefix(line.size() + (unterminated_ ? 0 : 1));
  ++number_;
  return line;
}

}  // namespace umwelt
