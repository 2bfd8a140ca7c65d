#include "world/soft/balance.hpp"

#include "core/time.hpp"

namespace umwelt {
namespace {

/// A muscle pulls less the faster that it shortens.
constexpr float drive_damping_nspm = 10;
/// These bring an untouched ball's middle home, in a few ticks.
constexpr float homing_npm = 50;
constexpr float homing_damping_nspm = 1;
/// Of skin on foam or rubber. It builds up as a contact is drawn aside by as much as it is deep.
constexpr float friction = 1;

/// The unknowns are the three of the ball's shift, and then the drives.
constexpr int first_drive = 3;

struct System {
  Eigen::MatrixXd stiffness;
  Eigen::VectorXd force;

  /// A spring that is squeezed by `gains` for each metre of each unknown, and now pushes back so.
  void add_spring(const Eigen::VectorXd& gains, float force_n, float stiffness_npm) {
    force -= gains * force_n;
    for (Eigen::Index i = 0; i < gains.size(); ++i) {
      if (gains[i] != 0) stiffness.col(i) += gains * (gains[i] * stiffness_npm);
    }
  }

  void hold(Eigen::Index unknown) {
    stiffness.row(unknown).setZero();
    stiffness.col(unknown).setZero();
    stiffness(unknown, unknown) = 1;
    force[unknown] = 0;
  }

  /// By Gauss-Jordan. The stiffness is positive definite, so it needs no pivoting.
  Eigen::VectorXd solve() && {
    for (Eigen::Index pivot = 0; pivot < force.size(); ++pivot) {
      for (Eigen::Index i = 0; i < force.size(); ++i) {
        if (i == pivot) continue;
        const double share = stiffness(pivot, i) / stiffness(pivot, pivot);
        stiffness.col(i) -= stiffness.col(pivot) * share;
        force[i] -= force[pivot] * share;
      }
    }
    return force.cwiseQuotient(stiffness.diagonal());
  }
};

void add_contact(const Indenter& indenter, const Linkage& linkage, std::span<const Drive> drives,
                 const Vec3& shift_m, System& system) {
  Eigen::VectorXd gains(system.force.size());
  const auto ball_moving_along = [&](const Vec3& way) {
    gains.setZero();
    gains.head<3>() = way.cast<double>();
    if (linkage.arm) gains[first_drive + *linkage.arm] = -way.dot(linkage.arm_way);
    if (linkage.finger) gains[first_drive + *linkage.finger] = -way.dot(linkage.finger_way);
  };
  const Vec3& normal = indenter.dent.direction;
  ball_moving_along(normal);
  system.add_spring(gains, indenter.force_n, indenter.stiffness_npm);

  Vec3 slip_m = shift_m;
  if (linkage.arm) slip_m -= linkage.arm_way * drives[*linkage.arm].travel_m;
  if (linkage.finger) slip_m -= linkage.finger_way * drives[*linkage.finger].travel_m;
  slip_m -= normal * normal.dot(slip_m);
  const float friction_npm =
      friction * indenter.force_n / std::max({slip_m.norm(), indenter.reach_m, 1e-3f});
  const Vec3 across = normal.unitOrthogonal();
  for (const Vec3& way : {across, Vec3(normal.cross(across))}) {
    ball_moving_along(way);
    system.add_spring(gains, friction_npm * slip_m.dot(way), friction_npm);
  }
}

void add_tether(const Tether& tether, std::span<const Drive> drives, const Vec3& shift_m,
                System& system) {
  const Vec3 stretch_m = shift_m - tether.arm_way * drives[tether.arm].travel_m;
  for (int axis = 0; axis < 3; ++axis) {
    Eigen::VectorXd gains = Eigen::VectorXd::Unit(system.force.size(), axis);
    gains[first_drive + tether.arm] = -tether.arm_way[axis];
    system.add_spring(gains, tether.stiffness_npm * stretch_m[axis], tether.stiffness_npm);
  }
}

void add_drive(const Drive& drive, Eigen::Index unknown, System& system) {
  constexpr float damping_npm = drive_damping_nspm / tick_s;
  system.stiffness(unknown, unknown) += drive.stiffness_npm + damping_npm;
  system.force[unknown] +=
      std::min(drive.stiffness_npm * (drive.goal_m - drive.travel_m), drive.most_force_n) -
      damping_npm * (drive.travel_m - drive.earlier_m);
  const bool at_stop =
      system.force[unknown] > 0 ? drive.travel_m >= drive.room_m : drive.travel_m <= 0;
  if (at_stop) system.hold(unknown);
}

}  // namespace

float approach_balance(std::span<const Indenter> indenters, std::span<const Linkage> linkages,
                       std::span<const Tether> tethers, std::span<Drive> drives, BallShift& shift,
                       Caution& caution, float most_m) {
  const Eigen::Index count = first_drive + std::ssize(drives);
  System system{Eigen::MatrixXd::Zero(count, count), Eigen::VectorXd::Zero(count)};
  constexpr float damping_npm = homing_damping_nspm / tick_s;
  for (int axis = 0; axis < first_drive; ++axis) {
    system.stiffness(axis, axis) = homing_npm + damping_npm;
    system.force[axis] =
        -homing_npm * shift.now_m[axis] - damping_npm * (shift.now_m - shift.earlier_m)[axis];
  }
  for (std::size_t i = 0; i < indenters.size(); ++i) {
    if (indenters[i].force_n > 0)
      add_contact(indenters[i], linkages[i], drives, shift.now_m, system);
  }
  for (const Tether& tether : tethers) add_tether(tether, drives, shift.now_m, system);
  for (int i = 0; i < std::ssize(drives); ++i) add_drive(drives[i], first_drive + i, system);

  Eigen::VectorXf step_m = std::move(system).solve().cast<float>();
  const bool turns_back =
      caution.last_step_m.size() == count && step_m.dot(caution.last_step_m) < 0;
  caution = {step_m, std::clamp(caution.share * (turns_back ? 0.5f : 1.2f), 0.05f, 1.0f)};
  step_m *= caution.share;
  const float furthest_m = step_m.cwiseAbs().maxCoeff();
  if (furthest_m > most_m) step_m *= most_m / furthest_m;
  shift.now_m += step_m.head<3>();
  for (int i = 0; i < std::ssize(drives); ++i) {
    Drive& drive = drives[i];
    drive.travel_m = std::clamp(drive.travel_m + step_m[first_drive + i], 0.0f, drive.room_m);
  }
  return std::min(furthest_m, most_m);
}

}  // namespace umwelt
