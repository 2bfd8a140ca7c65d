#pragma once
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/geometry.hpp"

namespace umwelt {

/// Both ends are allowed.
struct Range {
  float low;
  float high;
};

/// Any coordinate or length of a scene.
constexpr Range any_place_m{-10'000, 10'000};

/// A value in a YAML file that knows where it was written. Each getter throws an InputError that
/// names the file, the line, the key and what was expected.
struct Field {
  enum class Kind : std::uint8_t { nothing, scalar, list, map };

  Kind kind = Kind::nothing;
  Origin origin;
  std::string key;  ///< Its own in a map. An item of a list has the list's.
  std::string scalar;
  bool quoted = false;
  std::vector<Field> children;

  [[noreturn]] void fail(const std::string& cause) const;
  /// Fails with "`key` must be `what`, not ...".
  [[noreturn]] void fail_expecting(std::string_view what) const;

  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] bool is_number() const;
  [[nodiscard]] float number(Range range) const;
  [[nodiscard]] std::uint64_t whole(std::uint64_t low, std::uint64_t high) const;
  [[nodiscard]] bool boolean() const;
  /// Which of `words` it is.
  [[nodiscard]] std::size_t choice(std::initializer_list<std::string_view> words) const;
  [[nodiscard]] Vec2 pair(Range range = any_place_m) const;
  [[nodiscard]] Vec3 triple(Range range = any_place_m) const;
  /// Linear, from "#rrggbb" or from sRGB parts between 0 and 1.
  [[nodiscard]] Vec3 colour() const;

  // A key with no value counts as an empty list or map.
  [[nodiscard]] std::span<const Field> items(std::size_t most = 10'000) const;
  [[nodiscard]] std::span<const Field> entries() const;
  /// Refuses any other key, suggesting the nearest of these.
  void allow(const std::vector<std::string_view>& keys) const;
  /// Null if the map lacks the key.
  [[nodiscard]] const Field* find(std::string_view name) const;
  [[nodiscard]] const Field& operator[](std::string_view name) const;
  /// The entry of the one of `keys` that the map has.
  [[nodiscard]] const Field& one_of(std::initializer_list<std::string_view> keys) const;

  [[nodiscard]] float number_or(std::string_view name, float fallback, Range range) const;
  [[nodiscard]] bool boolean_or(std::string_view name, bool fallback) const;
  [[nodiscard]] std::span<const Field> items_of(std::string_view name,
                                                std::size_t most = 10'000) const;

  /// The map's entry for a key, added if it is missing.
  Field& entry(std::string_view name);
  /// Makes it a scalar.
  void assign(std::string value);
};

/// The end of a message: "; did you mean `x`?" if one of `known` is near, else a list of them.
std::string suggestion(std::string_view word, const std::vector<std::string_view>& known);

}  // namespace umwelt
