#include "body/dynamics/linkage.hpp"

#include <array>

#include "core/pooled.hpp"

namespace umwelt::dynamics {
namespace {

/// Multiplying by it takes the cross product with `v`.
Matrix crossing(const Vector& v) {
  Matrix matrix;
  matrix << 0, -v.z(), v.y(), v.z(), 0, -v.x(), -v.y(), v.x(), 0;
  return matrix;
}

/// A link as it lies now.
struct Placed {
  Vector from_parent;  ///< From its parent's joint to its own.
  Vector whirl_mps2;   ///< What the parent's spin adds to its joint's acceleration.
  Vector centre;       ///< From its joint.
  Matrix inertia;      ///< About its joint.
  /// What it takes at its joint to bear its weight and keep it spinning as it is.
  Vector steady_n;
  Vector steady_nm;
};

pooled::Vector<Placed> place(const Linkage& linkage, const State& state) {
  pooled::Vector<Placed> placed;
  placed.reserve(linkage.links.size());
  for (const Link& link : linkage.links) {
    const Matrix turn = state.rotations[placed.size()].toRotationMatrix();
    const Vector& spin = state.spins_radps[placed.size()];
    Placed now{Vector::Zero(), Vector::Zero(), turn * link.centre};
    if (link.parent >= 0) {
      const Vector& parent_spin = state.spins_radps[link.parent];
      now.from_parent = state.rotations[link.parent] * link.joint;
      now.whirl_mps2 = parent_spin.cross(parent_spin.cross(now.from_parent));
    }
    const Matrix lever = crossing(now.centre);
    now.inertia = turn * link.inertia * turn.transpose() - link.mass_kg * lever * lever;
    const Vector weight_n = link.mass_kg * linkage.gravity_mps2;
    now.steady_n = link.mass_kg * spin.cross(spin.cross(now.centre)) - weight_n;
    now.steady_nm = spin.cross(now.inertia * spin) - now.centre.cross(weight_n);
    placed.push_back(now);
  }
  return placed;
}

/// A link with all that hangs from it. With `a` its joint's acceleration and `α` its own:
/// turning α + coupling a = moment, and the force at the joint is mass a + couplingᵀ α + force.
struct Branch {
  Matrix turning;
  Matrix coupling;
  Matrix mass;
  Vector moment_nm;
  Vector force_n;
  // Once solved, α = spin_per_push a + free_spin.
  Matrix spin_per_push = Matrix::Zero();
  Vector free_spin = Vector::Zero();
};

/// How fast each part of a state changes.
struct Rate {
  Vector velocity_mps;
  pooled::Vector<Eigen::Vector4d> turning;
  Acceleration acceleration;
};

Rate rate_of(const Linkage& linkage, const State& state, const Controller& controller) {
  Rate rate{state.velocity_mps, {}, accelerate(linkage, state, controller(state))};
  rate.turning.reserve(state.rotations.size());
  for (std::size_t i = 0; i < state.rotations.size(); ++i) {
    const Vector& spin = state.spins_radps[i];
    rate.turning.emplace_back(
        (Rotation(0, spin.x(), spin.y(), spin.z()) * state.rotations[i]).coeffs() / 2);
  }
  return rate;
}

void add(State& state, const Rate& rate, double seconds) {
  state.position += rate.velocity_mps * seconds;
  state.velocity_mps += rate.acceleration.root_mps2 * seconds;
  for (std::size_t i = 0; i < state.rotations.size(); ++i) {
    state.rotations[i].coeffs() += rate.turning[i] * seconds;
    state.spins_radps[i] += rate.acceleration.spins_radps2[i] * seconds;
  }
}

State normalised(State state) {
  for (Rotation& rotation : state.rotations) rotation.normalize();
  return state;
}

}  // namespace

pooled::Vector<JointMotion> joint_motions(const Linkage& linkage, const State& state) {
  pooled::Vector<JointMotion> joints{{state.position, state.velocity_mps}};
  joints.reserve(linkage.links.size());
  for (std::size_t i = 1; i < linkage.links.size(); ++i) {
    const Link& link = linkage.links[i];
    const Vector lever = state.rotations[link.parent] * link.joint;
    joints.push_back(
        {joints[link.parent].position + lever,
         joints[link.parent].velocity_mps + state.spins_radps[link.parent].cross(lever)});
  }
  return joints;
}

Acceleration accelerate(const Linkage& linkage, const State& state, const Loads& loads) {
  const pooled::Vector<Link>& links = linkage.links;
  const pooled::Vector<Placed> placed = place(linkage, state);
  pooled::Vector<Branch> branches;
  branches.reserve(links.size());
  for (std::size_t i = 0; i < links.size(); ++i) {
    branches.push_back({placed[i].inertia, links[i].mass_kg * crossing(placed[i].centre),
                        links[i].mass_kg * Matrix::Identity(),
                        loads[i].muscle_nm + loads[i].moment_nm - placed[i].steady_nm,
                        placed[i].steady_n - loads[i].force_n});
  }

  // Inward: each branch becomes a mass and a force at its joint, for its parent to carry.
  for (std::size_t i = links.size(); i-- > 0;) {
    Branch& branch = branches[i];
    const Matrix give = branch.turning.inverse();
    branch.spin_per_push = -give * branch.coupling;
    branch.free_spin = give * branch.moment_nm;
    branch.mass += branch.coupling.transpose() * branch.spin_per_push;
    branch.force_n += branch.coupling.transpose() * branch.free_spin;
    if (i == 0) break;
    Branch& parent = branches[links[i].parent];
    const Matrix lever = crossing(placed[i].from_parent);
    const Vector force_n = branch.mass * placed[i].whirl_mps2 + branch.force_n;
    parent.turning -= lever * branch.mass * lever;
    parent.coupling += lever * branch.mass;
    parent.mass += branch.mass;
    parent.moment_nm -= loads[i].muscle_nm + lever * force_n;
    parent.force_n += force_n;
  }

  // Outward: each joint's acceleration gives its link's, and so its children's joints'.
  Acceleration result{.spins_radps2 = pooled::Vector<Vector>(links.size())};
  if (!linkage.pinned) result.root_mps2 = -(branches[0].mass.inverse() * branches[0].force_n);
  pooled::Vector<Vector> joints_mps2(links.size(), result.root_mps2);
  for (std::size_t i = 0; i < links.size(); ++i) {
    if (const int parent = links[i].parent; parent >= 0) {
      joints_mps2[i] = joints_mps2[parent] + placed[i].whirl_mps2 +
                       result.spins_radps2[parent].cross(placed[i].from_parent);
    }
    result.spins_radps2[i] = branches[i].spin_per_push * joints_mps2[i] + branches[i].free_spin;
  }
  return result;
}

Loads loads_for(const Linkage& linkage, const State& state, const Acceleration& acceleration) {
  const pooled::Vector<Link>& links = linkage.links;
  const pooled::Vector<Placed> placed = place(linkage, state);
  pooled::Vector<Vector> joints_mps2(links.size(), acceleration.root_mps2);
  pooled::Vector<Vector> forces_n(links.size());
  Loads loads(links.size());
  for (std::size_t i = 0; i < links.size(); ++i) {
    if (const int parent = links[i].parent; parent >= 0) {
      joints_mps2[i] = joints_mps2[parent] + placed[i].whirl_mps2 +
                       acceleration.spins_radps2[parent].cross(placed[i].from_parent);
    }
    const Vector& spin_radps2 = acceleration.spins_radps2[i];
    const Vector shove_n = links[i].mass_kg * joints_mps2[i];
    forces_n[i] =
        shove_n + links[i].mass_kg * spin_radps2.cross(placed[i].centre) + placed[i].steady_n;
    loads[i].muscle_nm =
        placed[i].inertia * spin_radps2 + placed[i].centre.cross(shove_n) + placed[i].steady_nm;
  }
  for (std::size_t i = links.size() - 1; i > 0; --i) {
    forces_n[links[i].parent] += forces_n[i];
    loads[links[i].parent].muscle_nm +=
        loads[i].muscle_nm + placed[i].from_parent.cross(forces_n[i]);
  }
  loads[0].force_n = forces_n[0];
  return loads;
}

State advance(const Linkage& linkage, const State& state, double step_s,
              const Controller& controller) {
  constexpr std::array weights{1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
  constexpr std::array next_stage{0.5, 0.5, 1.0, 0.0};
  State sum = state;
  State stage = state;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const Rate rate = rate_of(linkage, normalised(std::move(stage)), controller);
    add(sum, rate, weights[i] * step_s);
    stage = state;
    add(stage, rate, next_stage[i] * step_s);
  }
  return normalised(std::move(sum));
}

void strike(const Linkage& linkage, State& state, std::size_t link, const Vector& point,
            const Vector& impulse_ns) {
  // An impulse is to velocity as a force is to the acceleration of something weightless at rest.
  State at_rest = state;
  at_rest.spins_radps.assign(state.rotations.size(), Vector::Zero());
  Loads loads(linkage.links.size());
  loads[link].push(point - joint_motions(linkage, state)[link].position, impulse_ns);
  const Acceleration change =
      accelerate({linkage.links, linkage.pinned, Vector::Zero()}, at_rest, loads);
  state.velocity_mps += change.root_mps2;
  for (std::size_t i = 0; i < loads.size(); ++i) state.spins_radps[i] += change.spins_radps2[i];
}

double energy_j(const Linkage& linkage, const State& state) {
  double sum_j = 0;
  for (std::size_t i = 0; const auto& [position, velocity_mps] : joint_motions(linkage, state)) {
    const Link& link = linkage.links[i];
    const Vector centre = state.rotations[i] * link.centre;
    const Vector own_spin = state.rotations[i].conjugate() * state.spins_radps[i];
    sum_j += link.mass_kg * (velocity_mps + state.spins_radps[i].cross(centre)).squaredNorm() / 2 +
             own_spin.dot(link.inertia * own_spin) / 2 -
             link.mass_kg * linkage.gravity_mps2.dot(position + centre);
    ++i;
  }
  return sum_j;
}

Vector momentum_ns(const Linkage& linkage, const State& state) {
  Vector sum_ns = Vector::Zero();
  for (std::size_t i = 0; const JointMotion& joint : joint_motions(linkage, state)) {
    const Link& link = linkage.links[i];
    sum_ns += link.mass_kg *
              (joint.velocity_mps + state.spins_radps[i].cross(state.rotations[i] * link.centre));
    ++i;
  }
  return sum_ns;
}

}  // namespace umwelt::dynamics
