#pragma once
#include <array>
#include <optional>
#include <string>

#include "body/appearance.hpp"
#include "core/geometry.hpp"

namespace umwelt {

/// A file of one of the folders in assets/data/figure, and its main colour.
struct Styled {
  std::string style;
  Vec3 colour;
};

/// How much of each soft layer lies on the bones, from -1 to 1.
struct Build {
  float fat = 0;
  float muscle = 0;
};

/// Ways in which one head differs from another, each from -1 to 1.
constexpr std::array<std::string_view, 17> face_traits{
    "jaw",   "chin",   "cheeks", "nose",   "nostrils", "eyes", "slant", "lips", "brows",
    "beard", "length", "mouth",  "bridge", "arch",     "lids", "rouge", "wave"};

/// Colours that are put on a skin as it is drawn, so that many can share one. Its top, bottom and
/// shoes must then be pure red, green and blue. Those of skin and hair multiply what is there.
struct Dyes {
  Vec3 top;
  Vec3 bottom;
  Vec3 shoes;
  Vec3 skin;
  Vec3 hair;
};

/// All that a built-in human's skin depends on, but for the figure. Colours are linear.
struct Looks {
  Build build;
  float age_years = 28;
  std::array<float, face_traits.size()> face{};
  Vec3 skin;
  Vec3 iris;
  Styled hair;
  Styled top;
  Styled bottom;
  Styled shoes;
  std::optional<Dyes> dyes;  ///< These alone make no other skin.
};

/// Its own, or else the usual ones of its figure.
Looks looks_of(const Appearance& appearance);
/// Equal for those who can share a skin, whatever their heights.
std::uint64_t hash_of_looks(const Appearance& appearance);

// Someone made up from a seed. Each choice has its own stream, so fixing one changes no other.
Figure figure_from_seed(std::uint64_t seed);
float height_from_seed(std::uint64_t seed, Figure figure);
/// Their hair has yet to be greyed.
Looks looks_from_seed(std::uint64_t seed, Figure figure);

/// From sRGB, written as 0xrrggbb.
Vec3 linear_from_hex(std::uint32_t hex);
Vec3 greyed(const Vec3& hair, float age_years);
/// From the palest at 0 to the darkest at 1.
Vec3 skin_of_tone(float tone);

}  // namespace umwelt
