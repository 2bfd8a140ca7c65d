#include "sim/records/csv.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "assets/user_file.hpp"

namespace umwelt {
namespace {

std::string_view trimmed(std::string_view field) {
  constexpr std::string_view padding = " \t\"";
  const std::size_t first = field.find_first_not_of(padding);
  if (first == std::string_view::npos) return {};
  return field.substr(first, field.find_last_not_of(padding) + 1 - first);
}

}  // namespace

std::string csv_field(std::string_view text) {
  const bool like_formula = text.find_first_of("=+-@\t\r") == 0;
  if (!like_formula && text.find_first_of(",\"\r\n") == std::string_view::npos) {
    return std::string(text);
  }
  std::string field = like_formula ? "\"'" : "\"";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

std::vector<std::string_view> split_fields(std::string_view line, char separator) {
  std::vector<std::string_view> fields;
  std::size_t start = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '"') quoted = !quoted;
    if (line[i] != separator || quoted) continue;
    fields.push_back(trimmed(line.substr(start, i - start)));
    start = i + 1;
  }
  fields.push_back(trimmed(line.substr(start)));
  return fields;
}

std::optional<double> parse_number(std::string_view field) {
  std::string text(field.substr(field.starts_with('+') ? 1 : 0));
  std::ranges::replace(text, ',', '.');
  double number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc() || stop != end || !std::isfinite(number)) return std::nullopt;
  return number;
}

Lines::Lines(std::string_view text) : rest_(without_byte_order_mark(text)) {}

std::optional<std::string_view> Lines::next() {
  if (rest_.empty()) return std::nullopt;
  const std::string_view line(
      rest_.begin(), std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; }));
  rest_.remove_prefix(line.size());
  unterminated_ = rest_.empty();
  if (!unterminated_) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
  ++number_;
  return line;
}

}  // namespace umwelt
