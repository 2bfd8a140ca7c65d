#include "render/closed_pieces.hpp"

#include <map>
#include <unordered_map>

#include "core/random.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_triangles = 200'000;
constexpr float same_place_m = 1e-5f;

using Index = std::uint32_t;

/// For each vertex, the first one in its place.
std::vector<Index> weld(const std::vector<Vec3>& positions) {
  std::unordered_map<std::uint64_t, Index> first_at;
  std::vector<Index> welded(positions.size());
  for (Index i = 0; i < welded.size(); ++i) {
    // Adding zero turns -0 into 0.
    const Vec3 place = (positions[i] / same_place_m).array().round() + 0.0f;
    welded[i] = first_at.try_emplace(Hash().add(place).value(), i).first->second;
  }
  return welded;
}

/// For each vertex, one that stands for all that it is connected to.
std::vector<Index> connect(std::vector<Index> parents, const std::vector<Triangle>& triangles) {
  const auto root_of = [&](Index vertex) {
    while (parents[vertex] != vertex) vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
  };
  for (const auto& [a, b, c] : triangles) {
    const Index root = root_of(a);
    parents[root_of(b)] = root;
    parents[root_of(c)] = root;
  }
  for (Index i = 0; i < parents.size(); ++i) parents[i] = root_of(i);
  return parents;
}

struct Piece {
  std::vector<Triangle> triangles;
  Box bounds;
  float volume = 0;
  /// A sum over its edges of a hash that changes sign with their direction: 0 if all pair up.
  std::uint64_t unpaired = 0;
};

std::uint64_t hash_of_edge(std::uint64_t from, std::uint64_t to) {
  return Random(from << 32U | to).next() - Random(to << 32U | from).next();
}

}  // namespace

ClosedPieces find_closed_pieces(const Mesh& mesh) {
  if (mesh.triangles.size() > most_triangles) return {.open = mesh.triangles};
  const std::vector<Index> welded = weld(mesh.positions);
  const std::vector<Index> roots = connect(welded, mesh.triangles);
  std::map<Index, Piece> pieces;
  for (const Triangle& triangle : mesh.triangles) {
    Piece& piece = pieces[roots[triangle[0]]];
    piece.triangles.push_back(triangle);
    Eigen::Matrix3f from_root;
    for (int i = 0; i < 3; ++i) {
      piece.bounds.extend(mesh.positions[triangle[i]]);
      piece.unpaired += hash_of_edge(welded[triangle[i]], welded[triangle[(i + 1) % 3]]);
      from_root.col(i) = mesh.positions[triangle[i]] - mesh.positions[roots[triangle[0]]];
    }
    piece.volume += from_root.determinant() / 6;
  }

  ClosedPieces sorted;
  for (const auto& [root, piece] : pieces) {
    const bool is_closed = piece.unpaired == 0 && piece.volume > 0;
    std::vector<Triangle>& kind = is_closed ? sorted.closed : sorted.open;
    kind.insert(kind.end(), piece.triangles.begin(), piece.triangles.end());
    if (is_closed) sorted.bounds.push_back(piece.bounds);
  }
  return sorted;
}

}  // namespace umwelt
