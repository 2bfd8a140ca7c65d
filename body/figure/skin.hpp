#pragma once
#include <array>
#include <cstdint>
#include <vector>

#include "body/appearance.hpp"
#include "body/figure/flesh.hpp"
#include "body/figure/springs.hpp"
#include "core/mesh.hpp"

namespace umwelt {

/// How a surface takes light. figure.vert has a row for each.
enum class Finish : std::uint32_t { skin, lip, cloth, hair, eye, matte, mouth, leather };

/// The joints that a vertex follows, as their indices, and their shares, which sum to 1.
struct Binding {
  std::array<std::uint8_t, 4> joints{};
  std::array<float, 4> weights{1, 0, 0, 0};
};

/// The springs that a vertex swings with, and the share of each one's sway that it takes.
struct Looseness {
  std::array<std::uint16_t, 2> springs{};
  std::array<float, 2> shares{};
};

/// Ridges too fine for triangles, which are only shaded: folds, ribbing, wrinkles, strands of hair.
struct Grain {
  Vec3 slope = Vec3::Zero();  ///< Across the ridges, and as long as their sides are steep.
  float phase = 0;            ///< Grows by 2 pi from one to the next.
  std::int32_t driver = -1;   ///< What deepens them, if anything.
};

struct SkinVertex {
  Vec3 position = Vec3::Zero();
  Vec3 normal = Vec3::Zero();
  Vec3 colour = Vec3::Zero();  ///< Linear.
  float openness = 1;          ///< The share of the surrounding light that reaches it.
  Finish finish = Finish::skin;
  Binding binding;
  Looseness looseness;
  Grain grain;
  std::uint32_t first_shift = 0;  ///< Into Skin::shifts.
  std::uint32_t shift_count = 0;
};

/// What a morph or a swelling muscle adds to a vertex when its driver is at 1.
struct Shift {
  Vec3 position = Vec3::Zero();
  Vec3 normal = Vec3::Zero();
  std::uint32_t driver = 0;
  float shade = 0;  ///< The share of its openness that it loses, as in a crease.
};

/// A level of detail will do where a pixel is at least this wide on a figure at a scale of 1.
constexpr std::array<float, 5> level_pixel_m{0, 0.003f, 0.011f, 0.034f, 0.07f};

/// All that is drawn of a built-in human, in the rest pose of its skeleton at a scale of 1.
/// To pose it: add shifts and sway, multiply by Skeleton::scale, then blend the bones' motions.
struct Skin {
  std::vector<SkinVertex> vertices;
  std::array<std::vector<Triangle>, level_pixel_m.size()> levels;  ///< The finest first.
  std::vector<Triangle> forearms;  ///< With the hands, rounded off: what one sees of oneself.
  std::vector<Shift> shifts;
  std::vector<SpringBone> springs;
};

/// Raise it when a change to the code changes the skins, so that cached ones are made anew.
constexpr std::uint64_t skin_generator_version = 5;

/// Generates it from the recipes in assets/data/figure, which takes seconds. See skin_cache.hpp.
Skin make_skin(const Appearance& appearance);

}  // namespace umwelt
