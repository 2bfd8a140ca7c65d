#pragma once
#include <BulletDynamics/Featherstone/btMultiBody.h>

#include "body/dynamics/linkage.hpp"
#include "core/random.hpp"

namespace umwelt::test {

/// Links of any size and mass on a pinned root, lying and spinning anyhow.
struct RandomLinkage {
  /// Each link hangs on the one before, or with `branches` on any before.
  RandomLinkage(std::uint64_t seed, int count, bool branches) : random(seed, "linkage") {
    linkage.pinned = true;
    for (int i = 0; i < count; ++i) {
      const int parent = branches && i > 0 ? static_cast<int>(random.next() % i) : i - 1;
      const double mass_kg = random.uniform(0.5f, 5);
      const Vec3 gyration{random.uniform(6, 10), random.uniform(6, 10), random.uniform(6, 10)};
      linkage.links.push_back({parent, any(0.2), mass_kg, any(0.1),
                               (gyration.cast<double>() * (mass_kg / 1000)).asDiagonal()});
      state.rotations.push_back(
          from_rotation_vector(random.normal_vector()).cast<double>().normalized());
      state.spins_radps.push_back(any(1.5));
      wanted.spins_radps2.push_back(any(10));
    }
  }

  dynamics::Vector any(double size) { return random.normal_vector().cast<double>() * size; }

  Random random;
  dynamics::Linkage linkage;
  dynamics::State state;
  dynamics::Acceleration wanted;
};

/// The most that its energy strays in ten seconds with no muscles, as a share of the most kinetic
/// energy that it has.
inline double energy_drift(const dynamics::Linkage& linkage, dynamics::State state, double step_s) {
  const double start_j = energy_j(linkage, state);
  const dynamics::Linkage weightless{linkage.links, linkage.pinned, dynamics::Vector::Zero()};
  double drift_j = 0;
  double kinetic_j = 0;
  for (auto left_to_go = std::lround(10 / step_s); left_to_go > 0; --left_to_go) {
    state = advance(linkage, state, step_s,
                    [&](const dynamics::State&) { return dynamics::Loads(linkage.links.size()); });
    drift_j = std::max(drift_j, std::abs(energy_j(linkage, state) - start_j));
    kinetic_j = std::max(kinetic_j, energy_j(weightless, state));
  }
  return drift_j / kinetic_j;
}

/// The largest difference in any link's acceleration, as a share of the largest acceleration.
inline double difference(const dynamics::Acceleration& a, const dynamics::Acceleration& b) {
  double gap = (a.root_mps2 - b.root_mps2).norm();
  double size = 0;
  for (std::size_t i = 0; i < a.spins_radps2.size(); ++i) {
    gap = std::max(gap, (a.spins_radps2[i] - b.spins_radps2[i]).norm());
    size = std::max(size, b.spins_radps2[i].norm());
  }
  return gap / size;
}

/// What Bullet's multibody makes of those muscles. The root must be pinned, and each link's own
/// axes its principal ones.
inline dynamics::Acceleration by_bullet(const dynamics::Linkage& linkage,
                                        const dynamics::State& state,
                                        const dynamics::Loads& loads) {
  using dynamics::Rotation;
  using dynamics::Vector;
  const auto theirs = [](const Vector& v) { return btVector3(v.x(), v.y(), v.z()); };
  const auto count = static_cast<int>(linkage.links.size());
  btMultiBody body(count, 1, {1, 1, 1}, true, false);
  body.setLinearDamping(0);
  body.setAngularDamping(0);
  for (int i = 0; const dynamics::Link& link : linkage.links) {
    const Vector from_parent =
        link.parent < 0 ? Vector(Vector::Zero()) : link.joint - linkage.links[link.parent].centre;
    body.setupSpherical(i++, link.mass_kg, theirs(link.inertia.diagonal()), link.parent,
                        btQuaternion::getIdentity(), theirs(from_parent), theirs(link.centre));
  }
  body.finalizeMultiDof();

  // Bullet has each joint's turn on its parent, and its spin and torque in the link's own axes.
  const auto of_parent = [&](int i, const auto& values, const auto& otherwise) {
    return linkage.links[i].parent < 0 ? otherwise : values[linkage.links[i].parent];
  };
  const Vector still = Vector::Zero();
  std::vector<btVector3> spins;
  for (int i = 0; i < count; ++i) {
    const Rotation own_from_world = state.rotations[i].conjugate();
    const Rotation turn =
        of_parent(i, state.rotations, Rotation::Identity()).conjugate() * state.rotations[i];
    body.setJointPosMultiDof(i, turn.coeffs().data());
    spins.push_back(
        theirs(own_from_world * (state.spins_radps[i] - of_parent(i, state.spins_radps, still))));
    body.setJointVelMultiDof(i, spins.back().m_floats);
    body.addJointTorqueMultiDof(i, theirs(own_from_world * loads[i].muscle_nm).m_floats);
    body.addLinkForce(i, theirs(linkage.gravity_mps2 * linkage.links[i].mass_kg));
  }
  constexpr float step_s = 0.01f;
  btAlignedObjectArray<btScalar> numbers;
  btAlignedObjectArray<btVector3> vectors;
  btAlignedObjectArray<btMatrix3x3> matrices;
  body.computeAccelerationsArticulatedBodyAlgorithmMultiDof(step_s, numbers, vectors, matrices,
                                                            false, false, false);

  dynamics::Acceleration result;
  for (int i = 0; i < count; ++i) {
    const btScalar* now = body.getJointVelMultiDof(i);
    const Vector own(now[0] - spins[i].x(), now[1] - spins[i].y(), now[2] - spins[i].z());
    result.spins_radps2.emplace_back(
        state.rotations[i] * own / step_s + of_parent(i, result.spins_radps2, still) -
        state.spins_radps[i].cross(of_parent(i, state.spins_radps, still)));
  }
  return result;
}

}  // namespace umwelt::test
