#pragma once
#include <Eigen/Core>
#include <vector>

namespace umwelt {

/// How the surface of a ball, of radius 1 and Young's modulus 1, answers to loads that are alike
/// all round one axis.
struct RingCompliance {
  /// Of each ring of surface nodes, from the axis. They crowd toward 0, where dents are made.
  std::vector<double> angle_rad;
  /// How far a row's ring sinks toward the centre of mass, under a force of 1 on a column's ring.
  Eigen::MatrixXd sinking;
};

/// Builds the ball of tetrahedra, and condenses its stiffness to its surface.
RingCompliance condense_ball(double poisson);

}  // namespace umwelt
