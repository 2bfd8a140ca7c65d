#pragma once
#include <filesystem>
#include <string>
#include <vector>

#include "core/error.hpp"

namespace umwelt {

/// A line of the plain tables that TUM and COLMAP use.
struct TableRow {
  Origin origin;
  std::vector<std::string> words;

  /// Throws InputError unless it has at least as many words as `form` names.
  void expect(std::string_view form) const;
  [[nodiscard]] double number(std::size_t column) const;
};

/// Words are parted by blanks, or else by commas. Comments are left out, and blank lines unless
/// they are asked for. Throws InputError.
std::vector<TableRow> read_table(const std::filesystem::path& file, bool with_blank_lines = false);

/// None unless all that the separators part are numbers.
std::vector<double> numbers_in(std::string_view text, std::string_view separators);

}  // namespace umwelt
