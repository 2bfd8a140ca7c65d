#include "assets/field.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <numeric>
#include <optional>
#include <utility>

#include "assets/colour.hpp"
#include "assets/text.hpp"
#include "assets/unknown_name.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

constexpr std::size_t longest_quote = 60;

template <class Number, class... Base>
std::optional<Number> parse(std::string_view text, Base... base) {
  if (text.starts_with('+')) text.remove_prefix(1);
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

/// Levenshtein's distance.
std::size_t edits_between(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 0; i < b.size(); ++i) {
      const std::size_t best =
          std::min({row[i] + 1, row[i + 1] + 1, diagonal + (letter == b[i] ? 0 : 1)});
      diagonal = std::exchange(row[i + 1], best);
    }
  }
  return row.back();
}

std::string describe(const Field& field) {
  switch (field.kind) {
    case Field::Kind::scalar:
      return fmt::format("`{}`", printable(field.scalar.substr(0, longest_quote)));
    case Field::Kind::list:
      return fmt::format("a list of {}", field.children.size());
    case Field::Kind::map:
      return "keys and values";
    default:
      return "empty";
  }
}

}  // namespace

std::string suggestion(std::string_view word, const std::vector<std::string_view>& known) {
  if (known.empty()) return "";
  const std::string typed = lower_case(word.substr(0, longest_quote));
  const auto edits = [&](std::string_view other) {
    return edits_between(typed, lower_case(other));
  };
  const std::string_view nearest = std::ranges::min(known, {}, edits);
  if (edits(nearest) <= std::max<std::size_t>(2, typed.size() / 3)) {
    return fmt::format("; did you mean `{}`?", nearest);
  }
  if (known.size() > 16) return fmt::format("; the nearest is `{}`", nearest);
  return fmt::format("; the nearest is `{}`, of: {}", nearest, fmt::join(known, ", "));
}

UnknownName::UnknownName(const Origin& origin, const std::string& cause, std::string_view name,
                         const std::vector<std::string_view>& known)
    : InputError(origin, printable(cause + suggestion(name, known))),
      name_(name),
      known_(known.begin(), known.end()) {}

void Field::fail(const std::string& cause) const { throw InputError(origin, printable(cause)); }

void Field::fail_expecting(std::string_view what) const {
  fail(fmt::format("{} must be {}, not {}", key.empty() ? "the file" : "`" + key + "`", what,
                   describe(*this)));
}

const std::string& Field::text() const {
  if (kind != Kind::scalar || scalar.empty()) fail_expecting("text");
  return scalar;
}

bool Field::is_number() const { return kind == Kind::scalar && parse<double>(scalar).has_value(); }

float Field::number(Range range) const {
  const auto value = static_cast<float>(parse<double>(scalar).value_or(NAN));
  if (std::isnan(value) || value < range.low || value > range.high) {
    const bool has_comma = !is_number() && parse_number(scalar).has_value();
    fail_expecting(fmt::format("a number from {} to {}{}", range.low, range.high,
                               has_comma ? " with a decimal point" : ""));
  }
  return value;
}

std::uint64_t Field::whole(std::uint64_t low, std::uint64_t high) const {
  const std::string_view digits =
      scalar.ends_with(".0") ? std::string_view(scalar).substr(0, scalar.size() - 2) : scalar;
  const std::optional<std::uint64_t> value = parse<std::uint64_t>(digits);
  if (!value || *value < low || *value > high) {
    fail_expecting(fmt::format("a whole number from {} to {}", low, high));
  }
  return *value;
}

bool Field::boolean() const {
  if (const std::optional<bool> value = parse_boolean(scalar)) return *value;
  fail_expecting("true or false");
}

std::size_t Field::choice(std::initializer_list<std::string_view> words) const {
  const auto* const found = std::ranges::find(words, lower_case(scalar));
  if (found == words.end()) fail_expecting(fmt::format("{}", fmt::join(words, " or ")));
  return static_cast<std::size_t>(found - words.begin());
}

Vec2 Field::pair(Range range) const {
  if (kind != Kind::list || children.size() != 2) fail_expecting("a list of 2 numbers");
  return Vec2{children[0].number(range), children[1].number(range)};
}

Vec3 Field::triple(Range range) const {
  if (kind != Kind::list || children.size() != 3) fail_expecting("a list of 3 numbers");
  return Vec3{children[0].number(range), children[1].number(range), children[2].number(range)};
}

Vec3 Field::colour() const {
  if (kind == Kind::list) return linear_from_srgb(triple({0, 1}));
  const bool is_hex = scalar.size() == 7 && scalar[0] == '#';
  const std::optional<unsigned> rgb = is_hex ? parse<unsigned>(scalar.substr(1), 16) : std::nullopt;
  if (!rgb) fail_expecting("\"#rrggbb\" with its quotes, or [red, green, blue] from 0 to 1");
  const auto part = [&](unsigned shift) { return static_cast<float>(*rgb >> shift & 0xffU) / 255; };
  return linear_from_srgb({part(16), part(8), part(0)});
}

std::span<const Field> Field::items(std::size_t most) const {
  if (kind != Kind::list && kind != Kind::nothing) fail_expecting("a list");
  if (children.size() > most) fail_expecting(fmt::format("a list of at most {}", most));
  return children;
}

std::span<const Field> Field::entries() const {
  if (kind != Kind::map && kind != Kind::nothing)
    fail_expecting("keys and values, as in `key: value`");
  return children;
}

void Field::allow(const std::vector<std::string_view>& keys) const {
  for (const Field& child : entries()) {
    if (std::ranges::find(keys, child.key) != keys.end()) continue;
    throw UnknownName(child.origin,
                      fmt::format("unknown key `{}`", child.key.substr(0, longest_quote)),
                      child.key, keys);
  }
}

const Field* Field::find(std::string_view name) const {
  const std::span<const Field> all = entries();
  const auto found = std::ranges::find(all, name, &Field::key);
  return found == all.end() ? nullptr : &*found;
}

const Field& Field::operator[](std::string_view name) const {
  const Field* found = find(name);
  if (found == nullptr) fail(fmt::format("`{}` is missing", name));
  return *found;
}

const Field& Field::one_of(std::initializer_list<std::string_view> keys) const {
  const Field* only = nullptr;
  for (const std::string_view name : keys) {
    const Field* found = find(name);
    if (found == nullptr) continue;
    if (only != nullptr) found->fail(fmt::format("`{}` cannot go with `{}`", name, only->key));
    only = found;
  }
  if (only == nullptr) fail(fmt::format("one of these keys is needed: {}", fmt::join(keys, ", ")));
  return *only;
}

float Field::number_or(std::string_view name, float fallback, Range range) const {
  const Field* found = find(name);
  return found == nullptr ? fallback : found->number(range);
}

bool Field::boolean_or(std::string_view name, bool fallback) const {
  const Field* found = find(name);
  return found == nullptr ? fallback : found->boolean();
}

std::span<const Field> Field::items_of(std::string_view name, std::size_t most) const {
  const Field* found = find(name);
  return found == nullptr ? std::span<const Field>() : found->items(most);
}

Field& Field::entry(std::string_view name) {
  if (const Field* found = find(name)) return children[found - children.data()];
  kind = Kind::map;
  return children.emplace_back(Field{.origin = origin, .key = std::string(name)});
}

void Field::assign(std::string value) {
  kind = Kind::scalar;
  scalar = std::move(value);
  children.clear();
}

}  // namespace umwelt
