#include "body/figure/variation.hpp"

#include <fmt/format.h>

#include <charconv>

namespace umwelt::figure {
namespace {

constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";

float trait_named(std::string_view name, const Field& sum, Figure figure, const Looks& looks) {
  // There is far less fat to lose than to gain.
  if (name == "fat") return looks.build.fat * (looks.build.fat < 0 ? 0.3f : 1);
  if (name == "muscle") return looks.build.muscle;
  if (name == "age") return saturate((looks.age_years - 28) / 50);
  const auto* const found = std::ranges::find(face_traits, name);
  if (found == face_traits.end()) sum.fail(fmt::format("no trait is called `{}`", name));
  const float value = looks.face[found - face_traits.begin()];
  if (name == "beard") return figure == Figure::man ? saturate(value) : 0;
  return value;
}

float worked_out(const Field& sum, Figure figure, const Looks& looks) {
  std::string_view rest = sum.scalar;
  const auto take_number = [&] {
    float number = 0;
    const char* const start =
        rest.data() + (rest.starts_with('+') || rest.starts_with('|') ? 1 : 0);
    const auto [end, error] =
        std::from_chars(start, std::to_address(rest.end()), number, std::chars_format::fixed);
    if (error != std::errc()) sum.fail_expecting("a sum such as 98|126+30fat");
    rest.remove_prefix(end - rest.data());
    return number;
  };
  float total = 0;
  while (!rest.empty()) {
    const float hers = take_number();
    const float his = rest.starts_with('|') ? take_number() : hers;
    const std::string_view trait = rest.substr(0, rest.find_first_not_of(letters));
    rest.remove_prefix(trait.size());
    total += (figure == Figure::woman ? hers : his) *
             (trait.empty() ? 1 : trait_named(trait, sum, figure, looks));
  }
  return total;
}

}  // namespace

void vary(Field& recipe, Figure figure, const Looks& looks) {
  if (recipe.scalar.find_first_of("-0123456789") == 0) {
    recipe.scalar = fmt::format("{}", worked_out(recipe, figure, looks));
  }
  for (Field& child : recipe.children) vary(child, figure, looks);
}

}  // namespace umwelt::figure
