#include "world/convex_pieces.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <span>

#include "core/random.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_pieces = 32;
constexpr int sample_count = 400;
/// A dent shallower than this share of the thing's length is not worth a cut.
constexpr float tolerance = 0.03f;

struct Sample {
  Vec3 position;
  Vec3 normal;
};

/// The part of the surface that is within a box.
struct Piece {
  Box cell;
  std::vector<Sample> samples;
  float dents_m = 0;  ///< Summed over the samples: how far the piece rises before each.
};

Piece piece_of(const Box& cell, std::span<const Sample> samples) {
  Piece piece{cell};
  for (const Sample& sample : samples) {
    if (cell.contains(sample.position)) piece.samples.push_back(sample);
  }
  for (const Sample& from : piece.samples) {
    float dent_m = 0;
    for (const Sample& to : piece.samples) {
      dent_m = std::max(dent_m, (to.position - from.position).dot(from.normal));
    }
    piece.dents_m += dent_m;
  }
  return piece;
}

/// Evenly by area.
std::vector<Sample> samples_of(const Mesh& mesh) {
  const auto twice_area = [&](const Triangle& corners) -> Vec3 {
    const Vec3& a = mesh.positions[corners[0]];
    return (mesh.positions[corners[1]] - a).cross(mesh.positions[corners[2]] - a);
  };
  float total = 0;
  for (const Triangle& triangle : mesh.triangles) total += twice_area(triangle).norm();
  std::vector<Sample> samples;
  Random random(0);
  float owed = 0;
  for (const Triangle& triangle : mesh.triangles) {
    const Vec3 normal = twice_area(triangle);
    owed += normal.norm() / total * sample_count;
    while (static_cast<float>(samples.size()) + 1 <= owed) {
      const Vec3 on_edge =
          mix(mesh.positions[triangle[1]], mesh.positions[triangle[2]], random.uniform());
      samples.push_back({mix(mesh.positions[triangle[0]], on_edge, std::sqrt(random.uniform())),
                         normal.normalized()});
    }
  }
  return samples;
}

/// The cut across an axis that leaves the least dented halves.
std::array<Piece, 2> halves_of(const Piece& piece) {
  Box bounds;
  for (const Sample& sample : piece.samples) bounds.extend(sample.position);
  std::array<Piece, 2> best;
  float least_m = std::numeric_limits<float>::infinity();
  for (int axis = 0; axis < 3; ++axis) {
    for (const float share : {0.5f, 0.3f, 0.7f, 0.1f, 0.9f}) {
      Box low = piece.cell;
      Box high = piece.cell;
      low.max()[axis] = high.min()[axis] = mix(bounds.min()[axis], bounds.max()[axis], share);
      std::array halves{piece_of(low, piece.samples), piece_of(high, piece.samples)};
      if (halves[0].dents_m + halves[1].dents_m >= least_m) continue;
      least_m = halves[0].dents_m + halves[1].dents_m;
      best = std::move(halves);
    }
  }
  return best;
}

/// Keeps the part of a polygon on the side of `limit` that `sign` points to.
std::vector<Vec3> clipped(const std::vector<Vec3>& polygon, int axis, float limit, float sign) {
  std::vector<Vec3> kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec3& a = polygon[i];
    const Vec3& b = polygon[(i + 1) % polygon.size()];
    const float a_in = sign * (a[axis] - limit);
    const float b_in = sign * (b[axis] - limit);
    if (a_in >= 0) kept.push_back(a);
    if ((a_in < 0) != (b_in < 0)) kept.push_back(mix(a, b, a_in / (a_in - b_in)));
  }
  return kept;
}

std::vector<Vec3> corners_within(const Box& cell, const Mesh& mesh) {
  std::vector<Vec3> corners;
  for (const auto& [a, b, c] : mesh.triangles) {
    if (!cell.intersects(
            Box(mesh.positions[a]).extend(mesh.positions[b]).extend(mesh.positions[c])))
      continue;
    std::vector<Vec3> polygon{mesh.positions[a], mesh.positions[b], mesh.positions[c]};
    for (int axis = 0; axis < 3; ++axis) {
      polygon = clipped(clipped(polygon, axis, cell.min()[axis], 1), axis, cell.max()[axis], -1);
    }
    corners.insert(corners.end(), polygon.begin(), polygon.end());
  }
  return corners;
}

}  // namespace

std::vector<std::vector<Vec3>> convex_pieces(const Mesh& mesh) {
  const Box bounds = bounds_of(mesh);
  const float tolerated_m = tolerance * bounds.sizes().maxCoeff();
  const auto excess_m = [&](const Piece& piece) {
    return piece.dents_m - tolerated_m * static_cast<float>(piece.samples.size());
  };
  std::vector<Piece> pieces{piece_of(bounds, samples_of(mesh))};
  while (pieces.size() < most_pieces) {
    Piece& worst = *std::ranges::max_element(pieces, {}, excess_m);
    if (excess_m(worst) <= 0) break;
    auto [low, high] = halves_of(worst);
    worst = std::move(low);
    pieces.push_back(std::move(high));
  }
  std::vector<std::vector<Vec3>> corners;
  for (const Piece& piece : pieces) {
    std::vector<Vec3> within = corners_within(piece.cell, mesh);
    if (!within.empty()) corners.push_back(std::move(within));
  }
  return corners;
}

}  // namespace umwelt
