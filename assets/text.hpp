#pragma once
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the readers of all text formats share.
namespace umwelt {

/// The one place where a file's bytes become text: UTF-8, with each line ended by LF. A byte-order
/// mark names the encoding, and without one it is UTF-8 already.
std::string decode_text(std::string bytes);

/// Of ASCII letters only, as keywords have no others.
std::string lower_case(std::string_view text);
bool same_word(std::string_view a, std::string_view b);

/// Less the spaces and tabs at both ends.
std::string_view trimmed(std::string_view text);

/// The first `most` stretches of `text` that have none of `separators`. They point into `text`.
std::vector<std::string_view> split_words(std::string_view text, std::string_view separators,
                                          std::size_t most);

/// The same for a line of a table that names no separator. Blanks and semicolons part its words,
/// and commas do unless they stand inside the numbers of words so parted. Quotes are left out.
std::vector<std::string_view> split_row(std::string_view line, std::size_t most);

/// A finite number and nothing else. A decimal comma reads as a point.
std::optional<double> parse_number(std::string_view word);

/// `true`, `yes` or `on`, or their opposites, in any case.
std::optional<bool> parse_boolean(std::string_view word);

/// Hands out the lines of a decoded text.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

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
