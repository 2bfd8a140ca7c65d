#include "sim/experiment/row.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "sim/records/csv.hpp"

namespace umwelt {

void Row::set(std::string_view name, std::string text) {
  const auto found = std::ranges::find(cells, name, &Cell::name);
  if (found != cells.end()) {
    found->text = std::move(text);
  } else {
    cells.push_back({std::string(name), std::move(text)});
  }
}

void Row::set_number(std::string_view name, std::optional<double> number, int decimals) {
  set(name, number && std::isfinite(*number) ? fmt::format("{:.{}f}", *number, decimals) : "");
}

std::string_view Row::text(std::string_view name) const {
  const auto found = std::ranges::find(cells, name, &Cell::name);
  return found != cells.end() ? std::string_view(found->text) : std::string_view();
}

std::optional<double> Row::number(std::string_view name) const { return as_number(text(name)); }

std::optional<double> as_number(std::string_view text) {
  double number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || stop != text.data() + text.size() || !std::isfinite(number))
    return std::nullopt;
  return number;
}

std::vector<std::string> columns_of(std::span<const Row> rows) {
  std::vector<std::string> columns;
  for (const Row& row : rows) {
    auto next = columns.begin();
    for (const Cell& cell : row.cells) {
      const auto found = std::ranges::find(columns, cell.name);
      next = std::next(found != columns.end() ? found : columns.insert(next, cell.name));
    }
  }
  return columns;
}

std::string csv_line(const Row& row, std::span<const std::string> columns) {
  std::string line;
  for (const std::string& column : columns) {
    const std::string_view text = row.text(column);
    if (&column != columns.data()) line += ',';
    line += as_number(text) ? std::string(text) : csv_field(text);
  }
  return line + '\n';
}

std::string to_csv(std::span<const Row> rows) {
  const std::vector<std::string> columns = columns_of(rows);
  Row header;
  for (const std::string& column : columns) header.set(column, column);
  std::string text = rows.empty() ? "" : csv_line(header, columns);
  for (const Row& row : rows) text += csv_line(row, columns);
  return text;
}

}  // namespace umwelt
