#pragma once
#include <Eigen/Geometry>
#include <functional>

#include "core/pooled.hpp"

// The dynamics of rigid links on ball joints, in time linear in their number. All that is not said
// to be a link's own is in the world's axes.
namespace umwelt::dynamics {

using Vector = Eigen::Vector3d;
using Matrix = Eigen::Matrix3d;
using Rotation = Eigen::Quaterniond;

/// Its own frame has its origin at its joint.
struct Link {
  int parent = -1;                ///< Comes before it. Only the first link has none.
  Vector joint = Vector::Zero();  ///< In the parent's frame.
  double mass_kg = 1;
  Vector centre = Vector::Zero();       ///< Of its mass, in its own frame.
  Matrix inertia = Matrix::Identity();  ///< About that centre, in its own axes.
};

struct Linkage {
  pooled::Vector<Link> links;
  bool pinned = false;  ///< The first joint stays where it is. Otherwise the whole is free.
  Vector gravity_mps2 = {0, -9.81, 0};
};

struct State {
  Vector position = Vector::Zero();  ///< Of the first joint.
  Vector velocity_mps = Vector::Zero();
  pooled::Vector<Rotation> rotations;
  pooled::Vector<Vector> spins_radps;
};

struct Acceleration {
  Vector root_mps2 = Vector::Zero();
  pooled::Vector<Vector> spins_radps2;
};

/// What acts on one link.
struct Load {
  /// At its joint, with the opposite on its parent. On the first link it comes from outside.
  Vector muscle_nm = Vector::Zero();
  Vector force_n = Vector::Zero();    ///< From outside, at its joint.
  Vector moment_nm = Vector::Zero();  ///< Likewise.

  /// `lever` goes from the joint to where the force acts.
  void push(const Vector& lever, const Vector& by_n) {
    force_n += by_n;
    moment_nm += lever.cross(by_n);
  }
};
using Loads = pooled::Vector<Load>;

struct JointMotion {
  Vector position;
  Vector velocity_mps;
};
pooled::Vector<JointMotion> joint_motions(const Linkage& linkage, const State& state);

/// Forward dynamics, by the recursion of Armstrong and Green (1985).
Acceleration accelerate(const Linkage& linkage, const State& state, const Loads& loads);
/// Inverse dynamics, by Newton and Euler's equations: the muscles that give that acceleration, and
/// the force on the first joint.
Loads loads_for(const Linkage& linkage, const State& state, const Acceleration& acceleration);

using Controller = std::function<Loads(const State&)>;
/// One step of fourth-order Runge-Kutta. The controller is asked at each of its four stages.
State advance(const Linkage& linkage, const State& state, double step_s,
              const Controller& controller);

/// Changes the velocities as an impulse at `point` on that link does.
void strike(const Linkage& linkage, State& state, std::size_t link, const Vector& point,
            const Vector& impulse_ns);

/// Kinetic and potential.
double energy_j(const Linkage& linkage, const State& state);
Vector momentum_ns(const Linkage& linkage, const State& state);

}  // namespace umwelt::dynamics
