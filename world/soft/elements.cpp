// The ball is cut like an orange into equal slices of linear tetrahedra. Under a load that is alike
// all round the axis every slice moves alike, so one is assembled, with each node on its far face
// tied to its twin on the near one. That buys elements as small as 1/2000 of the radius.
#include "world/soft/elements.hpp"

#include <Eigen/Geometry>
#include <Eigen/SparseCholesky>
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace umwelt {
namespace {

using Eigen::Matrix3d;
using Eigen::Vector3d;

constexpr int slices = 96;
constexpr double slice_rad = 2 * std::numbers::pi / slices;
constexpr double finest = 5e-4;
constexpr int fixed = -1;

/// From 0 to `end`, in steps that grow from the finest by `growth` until they are `widest`.
std::vector<double> graded(double end, double growth, double widest) {
  std::vector<double> marks{0};
  for (double step = finest; marks.back() < end; step = std::min(step * growth, widest)) {
    marks.push_back(marks.back() + step);
  }
  const double fit = end / marks.back();
  for (double& mark : marks) mark *= fit;
  return marks;
}

/// A circle of nodes about the axis, which is Y.
struct Ring {
  double out = 0;
  double along = 0;
  std::array<int, 2> unknowns{fixed, fixed};  ///< Its motion outward, and along the axis.
};

struct Slice {
  std::vector<double> angles = graded(std::numbers::pi, 1.12, 0.08);
  std::vector<double> depths = graded(1, 1.18, 0.1);
  std::vector<Ring> rings;
  int unknowns = 0;

  Slice() {
    for (std::size_t i = 0; i < angles.size(); ++i) {
      const bool on_axis = i == 0 || i + 1 == angles.size();
      for (std::size_t layer = 0; layer + 1 < depths.size(); ++layer) {
        const double radius = 1 - depths[layer];
        rings.push_back({on_axis ? 0 : radius * std::sin(angles[i]),
                         radius * std::cos(angles[i]),
                         {on_axis ? fixed : unknowns++, unknowns++}});
      }
      rings.emplace_back();  // The centre is pinned.
    }
  }

  [[nodiscard]] const Ring& ring(std::size_t angle, std::size_t layer) const {
    return rings[angle * depths.size() + layer];
  }
};

/// The part of the slice between four rings: two prisms of three tetrahedra each.
using Cell = std::array<Ring, 4>;
/// A cell's nodes are 0 to 3 on the slice's near face, and 4 to 7 on its far one.
using Tetrahedron = std::array<int, 4>;
constexpr std::array<Tetrahedron, 6> tetrahedra{
    {{0, 1, 3, 4}, {1, 3, 4, 5}, {3, 4, 5, 7}, {0, 2, 3, 4}, {2, 3, 4, 6}, {3, 4, 6, 7}}};

Vector3d outward(int node) {
  const double turn_rad = node < 4 ? 0 : slice_rad;
  return {std::cos(turn_rad), 0, std::sin(turn_rad)};
}

struct Strains {
  double volume = 0;
  std::array<Matrix3d, 8> of_unknown;  ///< For a move of 1 in each of the cell's unknowns.
};

/// With no volume where the axis or the centre makes two corners one.
Strains strains_of(const Cell& cell, const Tetrahedron& nodes) {
  std::array<Vector3d, 4> corners;
  for (int i = 0; i < 4; ++i) {
    const Ring& ring = cell[nodes[i] % 4];
    corners[i] = outward(nodes[i]) * ring.out + Vector3d::UnitY() * ring.along;
  }
  Matrix3d edges;
  for (int i = 0; i < 3; ++i) edges.col(i) = corners[i + 1] - corners[0];
  Strains strains;
  strains.of_unknown.fill(Matrix3d::Zero());
  const double six_volumes = std::abs(edges.determinant());
  if (six_volumes <= 1e-9 * edges.colwise().norm().prod()) return strains;

  strains.volume = six_volumes / 6;
  const Matrix3d gradients = edges.inverse().transpose();
  for (int i = 0; i < 4; ++i) {
    const Vector3d gradient = i == 0 ? Vector3d(-gradients.rowwise().sum()) : gradients.col(i - 1);
    for (int way = 0; way < 2; ++way) {
      const Matrix3d stretch =
          (way == 0 ? outward(nodes[i]) : Vector3d::UnitY()) * gradient.transpose();
      strains.of_unknown[2 * (nodes[i] % 4) + way] += (stretch + stretch.transpose()) / 2;
    }
  }
  return strains;
}

struct Assembly {
  std::vector<Eigen::Triplet<double>> stiffness;  ///< Its lower triangle.
  Eigen::VectorXd volume_along;                   ///< At each unknown along the axis.
  double volume = 0;
};

/// Each tetrahedron resists shear by itself, but a cell resists a change of volume as a whole: one
/// by one, linear tetrahedra of rubber would lock.
void add_cell(const Cell& cell, double poisson, Assembly& assembly) {
  const double shear = 1 / (2 * (1 + poisson));
  const double lame = 2 * shear * poisson / (1 - 2 * poisson);
  std::array<std::array<double, 8>, 8> shearing{};
  std::array<double, 8> swelling{};
  double volume = 0;
  for (const Tetrahedron& nodes : tetrahedra) {
    const auto [part, strain] = strains_of(cell, nodes);
    volume += part;
    for (int i = 0; i < 8; ++i) {
      swelling[i] += part * strain[i].trace();
      for (int j = 0; j < 8; ++j) shearing[i][j] += part * strain[i].cwiseProduct(strain[j]).sum();
    }
  }
  assembly.volume += volume;
  for (int i = 0; i < 8; ++i) {
    const int row = cell[i / 2].unknowns[i % 2];
    if (row != fixed && i % 2 == 1) assembly.volume_along[row] += volume / 4;
    for (int j = 0; j < 8; ++j) {
      const int column = cell[j / 2].unknowns[j % 2];
      if (column == fixed || row < column) continue;
      assembly.stiffness.emplace_back(
          row, column,
          slices * (2 * shear * shearing[i][j] + lame * swelling[i] * swelling[j] / volume));
    }
  }
}

/// A force of 1 inward on a ring of the surface, and the ball's inertia that balances it.
Eigen::VectorXd ring_load(const Ring& ring, const Assembly& assembly) {
  Eigen::VectorXd load = assembly.volume_along * (ring.along / assembly.volume);
  if (ring.unknowns[0] != fixed) load[ring.unknowns[0]] -= ring.out;
  load[ring.unknowns[1]] -= ring.along;
  return load;
}

}  // namespace

RingCompliance condense_ball(double poisson) {
  const Slice slice;
  Assembly assembly{.volume_along = Eigen::VectorXd::Zero(slice.unknowns)};
  for (std::size_t i = 0; i + 1 < slice.angles.size(); ++i) {
    for (std::size_t layer = 0; layer + 1 < slice.depths.size(); ++layer) {
      add_cell({slice.ring(i, layer), slice.ring(i + 1, layer), slice.ring(i, layer + 1),
                slice.ring(i + 1, layer + 1)},
               poisson, assembly);
    }
  }
  using Sparse = Eigen::SparseMatrix<double>;
  Sparse stiffness(slice.unknowns, slice.unknowns);
  stiffness.setFromTriplets(assembly.stiffness.begin(), assembly.stiffness.end());
  const Eigen::SimplicialLDLT<Sparse> factors(stiffness);

  const std::size_t count = slice.angles.size();
  std::vector<Eigen::VectorXd> loads(count);
  for (std::size_t i = 0; i < count; ++i) loads[i] = ring_load(slice.ring(i, 0), assembly);
  RingCompliance compliance{slice.angles, Eigen::MatrixXd(count, count)};
  for (Eigen::Index column = 0; column < std::ssize(loads); ++column) {
    const Eigen::VectorXd motion = factors.solve(loads[column]);
    for (Eigen::Index row = 0; row < std::ssize(loads); ++row) {
      compliance.sinking(row, column) = loads[row].dot(motion);
    }
  }
  return compliance;
}

}  // namespace umwelt
