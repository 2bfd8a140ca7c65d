#pragma once
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace umwelt {

/// `text` as one field, which a spreadsheet will neither split nor take for a formula.
std::string csv_field(std::string_view text);

/// The fields of one line, less the spaces and quotes round them. They point into `line`.
std::vector<std::string_view> split_fields(std::string_view line, char separator);

/// A finite number and nothing else. A decimal comma reads as a point.
std::optional<double> parse_number(std::string_view field);

/// Hands out a text's lines, whichever way they end.
class Lines {
 public:
  explicit Lines(std::string_view text);

  std::optional<std::string_view> next();
  /// Of the line last handed out, from 1.
  [[nodiscard]] int number() const { return number_; }
  /// Whether the text stopped before that line's end, as it does when its writer is killed.
  [[nodiscard]] bool unterminated() const { return unterminated_; }

 private:
  std::string_view rest_;
  int number_ = 0;
  bool unterminated_ = false;
};

}  // namespace umwelt
