#include "sim/records/csv.hpp"

namespace umwelt {
namespace {

std::string_view unquoted(std::string_view field) {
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
    fields.push_back(unquoted(line.substr(start, i - start)));
    start = i + 1;
  }
  fields.push_back(unquoted(line.substr(start)));
  return fields;
}

}  // namespace umwelt
