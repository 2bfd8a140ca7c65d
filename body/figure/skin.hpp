#pragma once
#include <array>
#include <cstdint>
#include <vector>

#include "body/appearance.hpp"
#include "body/expression.hpp"
#include "core/mesh.hpp"

namespace umwelt {

/// How a surface takes light. figure.vert has a row for each.
enum class Finish : std::uint32_t { skin, lip, cloth, hair, eye, matte, mouth };

/// The joints that a vertex follows, as their indices, and their shares, which sum to 1.
struct Binding {
  std::array<std::uint8_t, 4> joints{};
  std::array<float, 4> weights{1, 0, 0, 0};
};

struct SkinVertex {
  Vec3 position = Vec3::Zero();
  Vec3 normal = Vec3::Zero();
  Vec3 colour = Vec3::Zero();  ///< Linear.
  float openness = 1;          ///< The share of the surrounding light that reaches it.
  Finish finish = Finish::skin;
  Binding binding;
  std::int32_t shifts = -1;  ///< Into Skin::shifts; -1 if no morph moves it.
};

/// What one morph, fully applied, adds to a vertex.
struct Shift {
  Vec3 position = Vec3::Zero();
  Vec3 normal = Vec3::Zero();
};

/// All that is drawn of a built-in human, in the rest pose of its skeleton at a scale of 1.
/// To pose it: add the morphs, multiply by Skeleton::scale, then blend pose * inverse(rest).
struct Skin {
  std::vector<SkinVertex> vertices;
  std::vector<Triangle> whole;
  std::vector<Triangle> forearms;  ///< With the hands, rounded off: what one sees of oneself.
  std::vector<std::array<Shift, morph_count>> shifts;
};

/// Raise it when a change to the code changes the skins, so that cached ones are made anew.
constexpr std::uint64_t skin_generator_version = 1;

/// Generates it from the recipes in assets/data/figure, which takes seconds. See skin_cache.hpp.
Skin make_skin(Figure figure);

}  // namespace umwelt
