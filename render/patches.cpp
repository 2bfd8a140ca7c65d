#include "render/patches.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <span>
#include <unordered_map>

#include "render/closed_pieces.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_in_a_patch = 8192;
constexpr std::size_t fewest_worth_coarsening = 384;
/// A level may stray this far from the surface.
constexpr float most_error_px = 0.5f;
/// The simplifier heeds only shape, so its triangles must stay small to the eye: on average, no
/// more than the square of this.
constexpr float widest_px = 5;
/// Or of this, where it may smear colours or normals.
constexpr float widest_smear_px = 1.5f;

/// Some triangles with vertices of their own, as the simplifier's work grows with their count.
struct Cutting {
  Cutting(const Mesh& mesh, std::span<const Triangle> triangles) {
    std::unordered_map<std::uint32_t, std::uint32_t> own;
    for (const Triangle& triangle : triangles) {
      for (const std::uint32_t corner : triangle) {
        const auto [entry, is_new] = own.try_emplace(corner, sources.size());
        indices.push_back(entry->second);
        if (!is_new) continue;
        sources.push_back(corner);
        positions.push_back(mesh.positions[corner]);
        bounds.extend(positions.back());
      }
      const auto at = [&](int i) -> const Vec3& { return mesh.positions[triangle[i]]; };
      area_m2 += (at(1) - at(0)).cross(at(2) - at(0)).norm() / 2;
    }
  }

  std::vector<std::uint32_t> indices;
  std::vector<std::uint32_t> sources;  ///< Each vertex's index in the mesh.
  std::vector<Vec3> positions;
  Box bounds;
  float area_m2 = 0;
};

/// Of the triangles that are shaded by the normals of a bevel that has gone, the largest's width.
float widest_misshaded_m(const Cutting& cutting, const ModelPart& part) {
  constexpr float least_cosine = 0.85f;
  float area_m2 = 0;
  for (std::size_t i = 0; !part.normals.empty() && i < cutting.indices.size(); i += 3) {
    const auto corners = std::span(cutting.indices).subspan(i, 3);
    const auto at = [&](int corner) -> const Vec3& { return cutting.positions[corners[corner]]; };
    const Vec3 across = (at(1) - at(0)).cross(at(2) - at(0));
    const auto strays = [&](std::uint32_t corner) {
      const Vec3& normal = part.normals[cutting.sources[corner]];
      return std::abs(normal.dot(across)) < least_cosine * normal.norm() * across.norm();
    };
    if (std::ranges::any_of(corners, strays)) area_m2 = std::max(area_m2, across.norm() / 2);
  }
  return std::sqrt(area_m2);
}

TriangleRun append_level(const Cutting& cutting, Patchwork& work) {
  const TriangleRun run{static_cast<std::uint32_t>(work.triangles.size()),
                        static_cast<std::uint32_t>(cutting.indices.size() / 3)};
  const auto source = [&](std::size_t i) { return cutting.sources[cutting.indices[i]]; };
  for (std::size_t i = 0; i < cutting.indices.size(); i += 3)
    work.triangles.push_back({source(i), source(i + 1), source(i + 2)});
  return run;
}

void add_patch(const ModelPart& part, std::span<const Triangle> triangles, bool is_closed,
               Patchwork& work) {
  Cutting cutting(part.mesh, triangles);
  MeshPatch patch{{{append_level(cutting, work)}}, cutting.bounds, is_closed};
  const bool is_painted =
      !part.colours.empty() && std::ranges::any_of(cutting.sources, [&](std::uint32_t vertex) {
        return part.colours[vertex] != part.colours[cutting.sources[0]];
      });
  std::vector<std::uint32_t>& indices = cutting.indices;
  float error_m = 0;
  while (indices.size() >= 3 * fewest_worth_coarsening) {
    const std::size_t before = indices.size();
    float error = 0;
    indices.resize(meshopt_simplify(indices.data(), indices.data(), before,
                                    cutting.positions[0].data(), cutting.positions.size(),
                                    sizeof(Vec3), before / 9 * 3, 0.05f, meshopt_SimplifyLockBorder,
                                    &error));
    if (indices.empty() || indices.size() > before * 3 / 4) break;
    error_m += error * cutting.bounds.sizes().maxCoeff();
    const float width_m = std::sqrt(3 * cutting.area_m2 / static_cast<float>(indices.size()));
    const float smear_m = std::max(is_painted ? width_m : 0, widest_misshaded_m(cutting, part));
    patch.levels.push_back(
        {append_level(cutting, work),
         std::max({error_m / most_error_px, width_m / widest_px, smear_m / widest_smear_px})});
  }
  work.patches.push_back(std::move(patch));
}

/// Halves them across their longest extent until they are few enough.
void add_patches(const ModelPart& part, std::span<Triangle> triangles, bool is_closed,
                 Patchwork& work) {
  if (triangles.size() <= most_in_a_patch) {
    if (!triangles.empty()) add_patch(part, triangles, is_closed, work);
    return;
  }
  Box extent;
  for (const Triangle& triangle : triangles) extent.extend(part.mesh.positions[triangle[0]]);
  int axis = 0;
  extent.sizes().maxCoeff(&axis);
  const std::size_t half = triangles.size() / 2;
  std::ranges::nth_element(
      triangles, triangles.begin() + static_cast<std::ptrdiff_t>(half), {},
      [&](const Triangle& triangle) { return part.mesh.positions[triangle[0]][axis]; });
  add_patches(part, triangles.first(half), is_closed, work);
  add_patches(part, triangles.subspan(half), is_closed, work);
}

}  // namespace

Patchwork cut_into_patches(const ModelPart& part) {
  ClosedPieces pieces = find_closed_pieces(part.mesh);
  Patchwork work{.closed_bounds = std::move(pieces.bounds)};
  add_patches(part, pieces.open, false, work);
  add_patches(part, pieces.closed, true, work);
  return work;
}

Patchwork as_one_patch(const ModelPart& part) {
  Patchwork work;
  if (part.mesh.triangles.empty()) return work;
  add_patch(part, part.mesh.triangles, false, work);
  work.patches[0].bounds.setEmpty();
  return work;
}

}  // namespace umwelt
