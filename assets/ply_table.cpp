#include "assets/ply_table.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <utility>

#include "assets/user_file.hpp"

namespace umwelt {
namespace {

constexpr const char* cut_short = "the file is cut short: it holds less than its header says";

bool is_count(double number) { return number >= 0 && number < 1e9 && number == std::floor(number); }

}  // namespace

PlyTable::PlyTable(std::string_view bytes, std::string file)
    : origin_{std::move(file)}, lines_(bytes) {
  if (!same_word(bytes.substr(0, 3), "ply")) fail("this is not a PLY file: it has no header");
  lines_.next();
  while (const auto line = lines_.next()) {
    origin_.line = lines_.number();
    const std::vector<std::string_view> words = split_words(*line, " \t\r", 6);
    if (words.empty()) continue;
    if (!same_word(words[0], "end_header")) {
      declare(words);
      continue;
    }
    if (format_ == Format::text) return;
    rest_ = bytes.substr(line->data() - bytes.data() + line->size());
    rest_.remove_prefix(rest_.empty() ? 0 : 1);
    origin_.line = 0;
    return;
  }
  fail("the header has no `end_header`");
}

void PlyTable::declare(const std::vector<std::string_view>& words) {
  const std::string keyword = lower_case(words[0]);
  const std::string second = words.size() > 1 ? lower_case(words[1]) : "";
  if (keyword == "format") {
    if (second == "binary_little_endian") {
      format_ = Format::little_endian;
    } else if (second == "binary_big_endian") {
      format_ = Format::big_endian;
    } else if (second != "ascii") {
      fail("the format must be ascii, binary_little_endian or binary_big_endian");
    }
  } else if (keyword == "element") {
    const double rows = words.size() == 3 ? parse_number(words[2]).value_or(-1) : -1;
    if (!is_count(rows)) fail("expected `element NAME COUNT`");
    elements_.push_back({second, static_cast<std::size_t>(rows)});
  } else if (keyword == "property") {
    const bool is_list = second == "list";
    if (elements_.empty() || words.size() != (is_list ? 5U : 3U))
      fail("expected an element's `property TYPE NAME` or `property list TYPE TYPE NAME`");
    elements_.back().properties.push_back(
        {lower_case(words.back()), type_named(words[words.size() - 2]),
         is_list ? std::optional(type_named(words[2])) : std::nullopt});
  }
}

PlyTable::Type PlyTable::type_named(std::string_view name) const {
  const std::string lower = lower_case(name);
  if (lower == "float" || lower == "float32") return {4, true, true};
  if (lower == "double" || lower == "float64") return {8, true, true};
  const bool is_signed = !lower.starts_with('u');
  const std::string whole = lower.substr(is_signed ? 0 : 1);
  if (whole == "char" || whole == "int8") return {1, is_signed};
  if (whole == "short" || whole == "int16") return {2, is_signed};
  if (whole == "int" || whole == "int32") return {4, is_signed};
  fail(fmt::format("PLY has no type `{}`", name.substr(0, 30)));
}

void PlyTable::read_row(const Element& element, Row& row) {
  if (format_ == Format::text) {
    for (rest_ = {}; rest_.empty();) {
      const std::optional<std::string_view> line = lines_.next();
      if (!line) fail(cut_short);
      rest_ = trimmed(*line);
    }
    origin_.line = lines_.number();
  }
  row.resize(element.properties.size());
  for (std::size_t i = 0; i < row.size(); ++i) {
    const Property& property = element.properties[i];
    const double count = property.count_type ? take(*property.count_type) : 1;
    if (!is_count(count)) fail("a list has no count");
    row[i].clear();
    while (row[i].size() < static_cast<std::size_t>(count)) row[i].push_back(take(property.type));
  }
}

double PlyTable::take(const Type& type) {
  if (format_ == Format::text) {
    if (rest_.empty()) fail("this line is cut short: it holds less than the header says");
    const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t"));
    rest_ = trimmed(rest_.substr(word.size()));
    return parse_number(word).value_or(NAN);
  }
  if (rest_.size() < type.bytes) fail(cut_short);
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < type.bytes; ++i) {
    const std::size_t at = format_ == Format::big_endian ? i : type.bytes - 1 - i;
    bits = bits << 8U | static_cast<unsigned char>(rest_[at]);
  }
  rest_.remove_prefix(type.bytes);
  if (type.is_real) {
    return type.bytes == 8 ? std::bit_cast<double>(bits)
                           : std::bit_cast<float>(static_cast<std::uint32_t>(bits));
  }
  const auto value = static_cast<double>(bits);
  const double values = std::ldexp(1.0, 8 * static_cast<int>(type.bytes));
  return type.is_signed && value >= values / 2 ? value - values : value;
}

void PlyTable::fail(const std::string& cause) const { throw InputError(origin_, printable(cause)); }

}  // namespace umwelt
