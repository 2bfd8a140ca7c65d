#pragma once
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "body/appearance.hpp"
#include "core/error.hpp"
#include "core/geometry.hpp"

namespace umwelt::figure {

/// A value in a recipe file: a word, a list or a map. Asking it for what it is not throws.
struct Entry {
  Origin origin;
  std::string key;  ///< Its name in the map that holds it.
  std::string word;
  std::vector<Entry> children;

  [[noreturn]] void fail(const std::string& cause) const { throw InputError(origin, cause); }
  /// Throws if it has a key that is neither among `known` nor among `also`.
  void expect(std::initializer_list<std::string_view> known,
              std::span<const std::string_view> also = {}) const;

  /// Null if there is no such key.
  [[nodiscard]] const Entry* find(std::string_view name) const;
  const Entry& operator[](std::string_view name) const;
  /// Empty if there is no such key.
  [[nodiscard]] std::span<const Entry> list(std::string_view name) const;

  [[nodiscard]] float number() const;
  [[nodiscard]] float number(std::string_view name, float fallback) const;
  /// A list of `least` numbers or up to four; the rest are 0.
  [[nodiscard]] Eigen::Vector4f numbers(std::size_t least) const;
  [[nodiscard]] Vec3 vector() const { return numbers(3).head<3>(); }
};

/// Reads YAML. Of each word such as 140|138 it keeps the first for a woman, the second for a man.
Entry parse_entry(std::string_view text, const std::string& file, Figure figure);

}  // namespace umwelt::figure
