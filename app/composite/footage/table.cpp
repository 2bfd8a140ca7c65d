#include "app/composite/footage/table.hpp"

#include <fmt/format.h>

#include "assets/text.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

constexpr std::size_t largest_table_mb = 256;
constexpr std::size_t most_rows = 2'000'000;
/// No table that is read has more that matter, and COLMAP's have thousands.
constexpr std::size_t most_columns = 32;

}  // namespace

void TableRow::expect(std::string_view form) const {
  if (words.size() < split_words(form, " ", most_columns).size())
    throw InputError(origin, fmt::format("a line must hold `{}`", form));
}

double TableRow::number(std::size_t column) const {
  const std::optional<double> value = parse_number(words.at(column));
  if (!value || std::abs(*value) > 1e19) {
    throw InputError(origin, fmt::format("column {} must be a number, not `{}`", column + 1,
                                         printable(words[column].substr(0, 40))));
  }
  return *value;
}

std::vector<TableRow> read_table(const std::filesystem::path& file, bool with_blank_lines) {
  const std::string text = read_user_text(file, largest_table_mb);
  std::vector<TableRow> rows;
  Lines lines(text);
  while (const std::optional<std::string_view> line = lines.next()) {
    const std::vector<std::string_view> words = split_row(*line, most_columns);
    if (words.empty() ? !with_blank_lines : words.front().starts_with('#')) continue;
    const bool is_heading =
        rows.empty() && !words.empty() && lower_case(words.front()).starts_with("time");
    if (is_heading) continue;
    TableRow row{{file.string(), lines.number()}, {words.begin(), words.end()}};
    if (rows.size() == most_rows)
      throw InputError(row.origin,
                       fmt::format("the file is over the limit of {} lines", most_rows));
    rows.push_back(std::move(row));
  }
  return rows;
}

std::vector<double> numbers_in(std::string_view text, std::string_view separators) {
  std::vector<double> numbers;
  for (const std::string_view word : split_words(text, separators, most_columns)) {
    const std::optional<double> number = parse_number(word);
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

}  // namespace umwelt
