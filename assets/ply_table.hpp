#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "assets/text.hpp"
#include "core/error.hpp"

namespace umwelt {

/// The header and the rows of a PLY file, as text or binary, whatever they mean. Assimp's reader
/// never returns from some damaged files, and makes up what one that is cut short lacks.
class PlyTable {
 public:
  struct Type {
    std::size_t bytes = 0;
    bool is_signed = false;
    bool is_real = false;
  };
  struct Property {
    std::string name;  ///< In lower case, as is an element's.
    Type type;
    std::optional<Type> count_type;  ///< Of a list.
  };
  struct Element {
    std::string name;
    std::size_t rows = 0;
    std::vector<Property> properties;
  };
  /// For each property, its one value or its list. What is no finite number may be NaN.
  using Row = std::vector<std::vector<double>>;

  /// `bytes` must outlast it. This and `read_row` throw InputError.
  PlyTable(std::string_view bytes, std::string file);

  [[nodiscard]] const std::vector<Element>& elements() const { return elements_; }
  /// The file's next row, which is one of `element`.
  void read_row(const Element& element, Row& row);
  /// Blames the line last read, if the file has lines there.
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  enum class Format : std::uint8_t { text, little_endian, big_endian };

  void declare(const std::vector<std::string_view>& words);
  [[nodiscard]] Type type_named(std::string_view name) const;
  double take(const Type& type);

  Origin origin_;
  Lines lines_;
  Format format_ = Format::text;
  std::vector<Element> elements_;
  std::string_view rest_;  ///< Of a text's line, or of all the binary rows.
};

}  // namespace umwelt
