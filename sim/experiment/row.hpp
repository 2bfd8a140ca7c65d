#pragma once
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace umwelt {

struct Cell {
  std::string name;
  std::string text;  ///< Empty if there is no value.

  bool operator==(const Cell&) const = default;
};

/// What is known of one trial: a line of trial_results.csv.
struct Row {
  std::vector<Cell> cells;

  // Each replaces the cell of that name, or else adds it at the end.
  void set(std::string_view name, std::string text);
  void set_number(std::string_view name, std::optional<double> number, int decimals = 4);

  /// Empty if there is no such cell.
  [[nodiscard]] std::string_view text(std::string_view name) const;
  [[nodiscard]] std::optional<double> number(std::string_view name) const;
  [[nodiscard]] bool has_omniscient() const { return text("omniscient") == "1"; }
};

/// Nothing unless all of `text` is a finite number, as a program would write it.
std::optional<double> as_number(std::string_view text);

/// The names of the cells of any of the rows, in the order that the rows have them.
std::vector<std::string> columns_of(std::span<const Row> rows);
/// Numbers stay numbers, and no text can be taken for a formula.
std::string csv_line(const Row& row, std::span<const std::string> columns);
/// With a header.
std::string to_csv(std::span<const Row> rows);

}  // namespace umwelt
