#include "sim/scene/looks.hpp"

#include <fmt/format.h>

#include "assets/embedded.hpp"
#include "assets/text.hpp"
#include "body/figure/looks.hpp"

namespace umwelt {
namespace {

Build read_build(const Field& field, Build build) {
  if (field.kind != Field::Kind::map) {
    constexpr std::array<Build, 4> named{{{-1, -0.6f}, {0, 0}, {-0.3f, 1}, {1, 0.2f}}};
    return named.at(field.choice({"slim", "average", "athletic", "heavy"}));
  }
  field.allow({"fat", "muscle"});
  return {field.number_or("fat", build.fat, {-1, 1}),
          field.number_or("muscle", build.muscle, {-1, 1})};
}

std::string read_style(const Field& name, std::string_view folder) {
  const std::vector<std::string_view> styles = embedded_stems(fmt::format("figure/{}/", folder));
  std::string style = lower_case(name.text());
  if (std::ranges::find(styles, style) == styles.end()) {
    name.fail(fmt::format("unknown style `{}`{}", name.text(), suggestion(name.text(), styles)));
  }
  return style;
}

/// A style's name, or a map of `style` and `colour`.
void read_styled(const Field* field, std::string_view folder, Styled& styled) {
  if (field == nullptr) return;
  if (field->kind == Field::Kind::scalar) {
    styled.style = read_style(*field, folder);
    return;
  }
  field->allow({"style", "colour"});
  if (const Field* style = field->find("style")) styled.style = read_style(*style, folder);
  if (const Field* colour = field->find("colour")) styled.colour = colour->colour();
}

void read_details(const Field& person, Looks& looks) {
  if (const Field* build = person.find("build")) looks.build = read_build(*build, looks.build);
  looks.age_years = person.number_or("age", looks.age_years, {18, 100});
  if (const Field* skin = person.find("skin")) {
    looks.skin = skin->is_number() ? skin_of_tone(skin->number({0, 1})) : skin->colour();
  }
  looks.hair.colour = greyed(looks.hair.colour, looks.age_years);
  read_styled(person.find("hair"), "hair", looks.hair);
  if (const Field* clothes = person.find("clothes")) {
    clothes->allow({"top", "bottom", "shoes"});
    read_styled(clothes->find("top"), "tops", looks.top);
    read_styled(clothes->find("bottom"), "bottoms", looks.bottom);
    read_styled(clothes->find("shoes"), "shoes", looks.shoes);
  }
}

}  // namespace

Appearance read_looks(const Field& person, Appearance usual) {
  Appearance appearance = std::move(usual);
  const Field* look = person.find("look");
  const std::uint64_t seed = look != nullptr ? look->whole(0, UINT64_MAX) : 0;
  if (const Field* figure = person.find("figure")) {
    appearance.figure = figure->choice({"woman", "man"}) == 0 ? Figure::woman : Figure::man;
  } else if (look != nullptr) {
    appearance.figure = figure_from_seed(seed);
  }
  if (look != nullptr) appearance.height_m = height_from_seed(seed, appearance.figure);
  appearance.height_m = person.number_or("height", appearance.height_m, {1, 2.3f});

  Looks looks = look != nullptr ? looks_from_seed(seed, appearance.figure) : looks_of(appearance);
  read_details(person, looks);
  appearance.looks = std::make_shared<const Looks>(std::move(looks));
  return appearance;
}

}  // namespace umwelt
