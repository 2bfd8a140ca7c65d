#include "body/figure/looks.hpp"

#include <fmt/format.h>

#include <set>

#include "assets/embedded.hpp"
#include "body/figure/recipe.hpp"
#include "sim/scene/scene_file.hpp"
#include "tests/support/refusal.hpp"

namespace umwelt::test {
namespace {

Appearance actor_with(const std::string& keys) {
  const std::string text = fmt::format("actors:\n  - {{name: ada, {}}}", keys);
  return parse_scene(text, ".").actors.at(0).appearance;
}

}  // namespace

TEST_CASE("With no keys, people have their figure's usual looks") {
  CHECK(hash_of_looks(actor_with("height: 1.5")) == hash_of_looks({Figure::woman}));
  CHECK(hash_of_looks(actor_with("figure: man")) == hash_of_looks({Figure::man}));
}

TEST_CASE("Seeds give a varied cast, the same each time, in styles that exist") {
  std::set<std::uint64_t> people;
  std::set<std::string> styles;
  Box ranges;
  for (int seed = 0; seed < 40; ++seed) {
    const Appearance one = actor_with(fmt::format("look: {}", seed));
    CHECK(hash_of_looks(one) == hash_of_looks(actor_with(fmt::format("look: {}", seed))));
    CHECK_NOTHROW(figure::read_recipe(one));
    const Looks& looks = *one.looks;
    people.insert(hash_of_looks(one));
    styles.insert({looks.hair.style, looks.top.style, looks.bottom.style, looks.shoes.style});
    ranges.extend(Vec3(one.height_m, looks.age_years, looks.skin.x()));
  }
  CHECK(people.size() == 40);
  CHECK(styles.size() >= 14);
  CHECK((ranges.sizes().array() > Eigen::Array3f(0.2f, 40, 0.6f)).all());
}

TEST_CASE("What is given beside a seed changes nothing else") {
  const Looks seeded = *actor_with("look: 7").looks;
  const Looks dressed =
      *actor_with("look: 7, clothes: {top: {colour: '#ff0000'}, bottom: skirt}").looks;
  CHECK(dressed.top.colour.isApprox(Vec3(1, 0, 0)));
  CHECK(dressed.top.style == seeded.top.style);
  CHECK(dressed.bottom.style == "skirt");
  CHECK(dressed.bottom.colour == seeded.bottom.colour);
  CHECK(dressed.face == seeded.face);
}

TEST_CASE("Age greys hair, unless its colour is given") {
  CHECK(actor_with("age: 80").looks->hair.colour.z() >
        5 * actor_with("age: 30").looks->hair.colour.z());
  CHECK(actor_with("age: 80, hair: {colour: '#000000'}").looks->hair.colour.isZero());
}

TEST_CASE("Fat thickens the waist, and muscle the arm") {
  // From a point of the skeleton to the front of the body.
  const auto flesh_mm = [](const std::string& build, Joint at, float along_m) {
    const Appearance appearance = actor_with("build: " + build);
    const Vec3 point =
        figure::turned_round(make_skeleton(appearance).rest[at] * Vec3(0, 0, -along_m)) * 1000;
    return figure::read_recipe(appearance).body.hit(point + Vec3(0, 0, 300), -Vec3::UnitZ()).z() -
           point.z();
  };
  CHECK(flesh_mm("heavy", Joint::spine, 0) > flesh_mm("slim", Joint::spine, 0) + 40);
  const Joint arm = joint(left, Limb::upper_arm);
  CHECK(flesh_mm("{muscle: 1}", arm, 0.15f) > flesh_mm("average", arm, 0.15f) + 2);
}

TEST_CASE("Every style can be asked for on either figure") {
  const std::string figure = GENERATE("woman", "man");
  const auto [folder, keys] =
      GENERATE(table<std::string, std::string>({{"hair", "hair: {}"},
                                                {"tops", "clothes: {{top: {}}}"},
                                                {"bottoms", "clothes: {{bottom: {}}}"},
                                                {"shoes", "clothes: {{shoes: {}}}"}}));
  for (const std::string_view style : embedded_stems("figure/" + folder + "/")) {
    const std::string asked = fmt::format(fmt::runtime(keys), style);
    CHECK_NOTHROW(figure::read_recipe(actor_with(fmt::format("figure: {}, {}", figure, asked))));
  }
}

TEST_CASE("Bad looks are refused with their line and cause") {
  const auto [keys, cause] =
      GENERATE(table<std::string, std::string>({{"hair: ponytale", "did you mean `ponytail`"},
                                                {"hair: ../tops/polo", "unknown style"},
                                                {"hair: {color: '#000000'}", "`colour`"},
                                                {"clothes: {hat: cap}", "hat"},
                                                {"clothes: {top: skirt}", "unknown style `skirt`"},
                                                {"clothes: jumper", "clothes"},
                                                {"build: huge", "athletic"},
                                                {"build: {fat: 2}", "fat"},
                                                {"age: 3", "age"},
                                                {"skin: 1.5", "skin"},
                                                {"skin: blue", "skin"},
                                                {"look: -1", "look"}}));
  const auto read = [text = keys.c_str()] { return actor_with(text); };
  check_refused(read, cause);
  check_refused(read, ":2");
}

}  // namespace umwelt::test
