#include "world/grip.hpp"

namespace umwelt {
namespace {

// A relaxed arm: a kilogram sags 8 mm, and six kilograms cannot be lifted.
constexpr float stiffness_npm = 1200;
constexpr float most_force_n = 60;
constexpr float stiffness_nmprad = 10;
constexpr float most_torque_nm = 4;
constexpr float damping_over_stiffness_s = 0.04f;

}  // namespace

void GripSpring::relax(HeldBody& body, float step_s) {
  const float closing_time_s = damping_over_stiffness_s + step_s;

  const float give = 1 / (step_s * closing_time_s * stiffness_npm);
  const Vec3 shortfall = goal_velocity_mps + (goal.position - body.pose.position) / closing_time_s -
                         body.velocity_mps - impulse * give;
  const Vec3 total =
      clamp_length(impulse + shortfall / (body.inverse_mass + give), most_force_n * step_s);
  body.velocity_mps += (total - impulse) * body.inverse_mass;
  impulse = total;

  const float twist_give = 1 / (step_s * closing_time_s * stiffness_nmprad);
  const Vec3 twist = rotation_vector(goal.rotation * body.pose.rotation.conjugate());
  const Vec3 spin_shortfall =
      goal_spin_radps + twist / closing_time_s - body.spin_radps - angular_impulse * twist_give;
  const Eigen::Matrix3f response = body.inverse_inertia + Eigen::Matrix3f::Identity() * twist_give;
  const Vec3 angular_total =
      clamp_length(angular_impulse + response.inverse() * spin_shortfall, most_torque_nm * step_s);
  body.spin_radps += body.inverse_inertia * (angular_total - angular_impulse);
  angular_impulse = angular_total;
}

}  // namespace umwelt
