#include "app/composite/footage/table.hpp"

#include <fmt/format.h>

#include "assets/user_file.hpp"
#include "sim/records/csv.hpp"

namespace umwelt {
namespace {

constexpr std::size_t largest_table_mb = 256;
constexpr std::size_t most_rows = 2'000'000;
/// No table that is read has more that matter, and COLMAP's have thousands.
constexpr std::size_t most_columns = 32;

std::vector<std::string> words_of(std::string_view text, std::string_view separators) {
  std::vector<std::string> words;
  std::size_t start = text.find_first_not_of(separators);
  while (start != std::string_view::npos && words.size() < most_columns) {
    const std::size_t end = text.find_first_of(separators, start);
    words.emplace_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return words;
}

}  // namespace

void TableRow::expect(std::string_view form) const {
  if (words.size() < words_of(form, " ").size())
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
  const std::string text = read_user_file(file, largest_table_mb);
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
    throw InputError({file.string()}, "this is UTF-16; save it as UTF-8");
  std::vector<TableRow> rows;
  Lines lines(text);
  while (const std::optional<std::string_view> line = lines.next()) {
    TableRow row{{file.string(), lines.number()}, words_of(*line, " \t")};
    if (!row.words.empty() && (row.words.size() == 1 || row.words.front().ends_with(',')))
      row.words = words_of(*line, " \t,");
    if (row.words.empty() ? !with_blank_lines : row.words.front().starts_with('#')) continue;
    if (rows.size() == most_rows)
      throw InputError(row.origin,
                       fmt::format("the file is over the limit of {} lines", most_rows));
    rows.push_back(std::move(row));
  }
  return rows;
}

std::vector<double> numbers_in(std::string_view text, std::string_view separators) {
  std::vector<double> numbers;
  for (const std::string& word : words_of(text, separators)) {
    const std::optional<double> number = parse_number(word);
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

}  // namespace umwelt
