#include "body/figure/looks.hpp"

#include <vector>

#include "assets/colour.hpp"
#include "core/random.hpp"

namespace umwelt {
namespace {

Vec3 rgb(std::uint32_t hex) { return linear_from_hex(hex); }

template <class Item>
Item one_of(Random random, const std::vector<Item>& items) {
  return items[random.next() % items.size()];
}

constexpr std::uint32_t off_white = 0xe6e1d6;

/// Colours that go together.
struct Outfit {
  std::uint32_t top, bottom, shoes;
};

/// They are taken in turn, so that seeds near each other never dress alike.
Outfit choose_outfit(std::uint64_t seed) {
  constexpr std::array<Outfit, 12> outfits{{{0xb5483c, 0x2c3340, off_white},
                                            {0x41638f, 0xb9a888, 0x6b4630},
                                            {0x5f7d55, 0x3a3a3f, 0x8a5a36},
                                            {0xe5dcc8, 0x46627f, 0x8a5a36},
                                            {0x7a4a6b, 0x44474f, 0x2c2c31},
                                            {0xd9825b, 0x35506b, off_white},
                                            {0x2d3a55, 0x9c6b45, off_white},
                                            {0x8fb3c4, 0x2e3b52, 0x6b4630},
                                            {0xd8b04a, 0x3f5247, 0x2c2c31},
                                            {0xcf8f93, 0x50607a, off_white},
                                            {0x44484e, 0x7d8fa6, 0xb5483c},
                                            {0x2f6f62, 0xcfc3a8, 0x4a3428}}};
  return outfits[seed % outfits.size()];
}

/// Fair hair and light eyes mostly go with pale skin.
void choose_colouring(Looks& looks, std::uint64_t seed) {
  using Colours = std::vector<std::uint32_t>;
  // Steps of the golden ratio spread any run of seeds over all tones.
  const float tone = static_cast<float>(seed * 0x9e3779b97f4a7c15U >> 40U) * 0x1p-24f;
  const bool is_pale = tone < 0.35f;
  looks.skin = skin_of_tone(tone);
  looks.hair.colour = rgb(one_of(Random(seed, "hair colour"),
                                 is_pale ? Colours{0xb8904f, 0x93451f, 0x6a4a2e, 0x3d2a1e, 0x262020}
                                         : Colours{0x221c1b, 0x2e211b, 0x40291c}));
  looks.iris = rgb(one_of(Random(seed, "iris"), is_pale ? Colours{0x587fa0, 0x5d8058, 0x7d6535}
                                                        : Colours{0x7a4a24, 0x573520, 0x6f5228}));
}

void choose_styles(Looks& looks, std::uint64_t seed, Figure figure) {
  using Styles = std::vector<const char*>;
  const bool is_woman = figure == Figure::woman;
  const auto choose = [&](std::string_view what, const Styles& hers, const Styles& his) {
    return one_of(Random(seed, what), is_woman ? hers : his);
  };
  // Taken in turn, as outfits are. With five, each would keep to one tone of skin.
  const Styles hair = is_woman
                          ? Styles{"bob", "ponytail", "long", "curls", "bob", "bun", "long"}
                          : Styles{"quiff", "crop", "curls", "quiff", "crop", "quiff", "curls"};
  looks.hair.style = hair[seed % hair.size()];
  const Outfit outfit = choose_outfit(seed);
  looks.top = {
      choose("top", {"jacket", "t_shirt", "jumper"}, {"jacket", "t_shirt", "jumper", "polo"}),
      rgb(outfit.top)};
  const bool is_summer = looks.top.style == "t_shirt" || looks.top.style == "polo";
  const char* lighter = is_summer ? "shorts" : "trousers";
  looks.bottom = {choose("bottom", {"trousers", "skirt", lighter}, {"trousers", lighter}),
                  rgb(outfit.bottom)};
  const char* smarter =
      looks.bottom.style == "shorts" || outfit.shoes == off_white ? "trainers" : "boots";
  looks.shoes = {choose("shoes", {"trainers", smarter}, {"trainers", smarter}), rgb(outfit.shoes)};
}

}  // namespace

Looks looks_of(const Appearance& appearance) {
  if (appearance.looks) return *appearance.looks;
  if (appearance.figure == Figure::woman) {
    return {.skin = rgb(0xecb597),
            .iris = rgb(0x5d8058),
            .hair = {"bob", rgb(0x6b3a22)},
            .top = {"jacket", rgb(0xd99a3c)},
            .bottom = {"trousers", rgb(0x36506e)},
            .shoes = {"trainers", rgb(0xc8584a)}};
  }
  return {.face = {0.3f, 0.2f, 0.3f, 0.1f, 0.3f, 0.2f, 0, 0.2f, 0.6f, 0.6f},
          .skin = rgb(0x9f684c),
          .iris = rgb(0x7a4a24),
          .hair = {"quiff", rgb(0x35251d)},
          .top = {"polo", rgb(0x2f7f80)},
          .bottom = {"trousers", rgb(0x9a8a6c)},
          .shoes = {"trainers", rgb(0x30343c)}};
}

std::uint64_t hash_of_looks(const Appearance& appearance) {
  const Looks looks = looks_of(appearance);
  Hash hash;
  hash.add(static_cast<std::uint64_t>(appearance.figure)).add(looks.age_years);
  hash.add(looks.build.fat).add(looks.build.muscle).add(looks.skin).add(looks.iris);
  for (const float trait : looks.face) hash.add(trait);
  for (const Styled* worn : {&looks.hair, &looks.top, &looks.bottom, &looks.shoes}) {
    hash.add(worn->style).add(worn->colour);
  }
  return hash.value();
}

Figure figure_from_seed(std::uint64_t seed) {
  return one_of<Figure>(Random(seed, "figure"), {Figure::woman, Figure::man});
}

float height_from_seed(std::uint64_t seed, Figure figure) {
  return (figure == Figure::woman ? 1.66f : 1.78f) + Random(seed, "height").uniform(-0.1f, 0.1f);
}

Looks looks_from_seed(std::uint64_t seed, Figure figure) {
  Looks looks;
  Random random(seed, "body");
  looks.build = {random.uniform(-0.8f, 0.8f), random.uniform(-0.6f, 0.7f)};
  looks.age_years = mix(20, 76, std::pow(random.uniform(), 1.7f));
  for (float& trait : looks.face) {
    // Pushed from the middle, where all faces are alike.
    trait = std::sin(random.uniform(-pi / 2, pi / 2));
  }
  choose_colouring(looks, seed);
  choose_styles(looks, seed, figure);
  return looks;
}

Vec3 linear_from_hex(std::uint32_t hex) {
  const auto part = [&](unsigned shift) { return static_cast<float>(hex >> shift & 0xffU) / 255; };
  return linear_from_srgb({part(16), part(8), part(0)});
}

Vec3 greyed(const Vec3& hair, float age_years) {
  return mix(hair, rgb(0xaaa7a3), std::pow(smoothstep(42, 76, age_years), 2.0f));
}

Vec3 skin_of_tone(float tone) {
  constexpr std::array<std::uint32_t, 5> tones{0xf0c4ac, 0xe2ae8a, 0xc18c66, 0x99664a, 0x65422f};
  const float along = saturate(tone) * (tones.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(along), tones.size() - 2);
  return mix(rgb(tones[below]), rgb(tones[below + 1]), along - static_cast<float>(below));
}

}  // namespace umwelt
