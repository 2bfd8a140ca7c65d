#include "body/dynamics/ragdoll.hpp"

#include "core/pooled.hpp"
#include "core/time.hpp"

namespace umwelt::dynamics {
namespace {

constexpr int steps_per_tick = 6;
constexpr double fastest_radps = 25;
// Of a joint, for each newton metre of its strength.
constexpr double stop_per_rad = 2.5;
constexpr double tone_per_rad = 0.07;
constexpr double damping_per_radps = 0.018;
// Of a contact, for each kilogram of its link.
constexpr double stiffness = 6000;
constexpr double damping = 70;
constexpr double friction = 0.7;
/// Nothing further from a surface can reach it within a tick.
constexpr float near_m = 0.08f;

/// A sphere of a link, and the plane that it may meet in this tick.
struct Contact {
  std::size_t link;
  Sphere own;
  Nearness plane;
};

Vector joint_torque_nm(const Manikin::Segment& segment, const State& state, std::size_t link,
                       std::size_t parent) {
  const Rotation at_rest = state.rotations[parent] * segment.at_rest.cast<double>();
  const Vector turn = turn_of(at_rest.conjugate() * state.rotations[link]);
  const Vector least = segment.least_rad.cast<double>();
  const Vector most = segment.most_rad.cast<double>();
  const Vector slack = (least + most) * 0.3;
  const Vector spring =
      stop_per_rad * (turn.cwiseMax(least).cwiseMin(most) - turn) + tone_per_rad * (slack - turn);
  return segment.strength_nm * (at_rest * spring - damping_per_radps * (state.spins_radps[link] -
                                                                        state.spins_radps[parent]));
}

void press(const Contact& contact, const Linkage& linkage, const State& state,
           const JointMotion& joint, Load& load) {
  const Vector normal = contact.plane.normal.cast<double>();
  const Vector lever = state.rotations[contact.link] * contact.own.centre.cast<double>() -
                       normal * contact.own.radius_m;
  const double depth_m = normal.dot(contact.plane.position.cast<double>() - joint.position - lever);
  if (depth_m <= 0) return;
  const double mass_kg = linkage.links[contact.link].mass_kg;
  const Vector velocity_mps = joint.velocity_mps + state.spins_radps[contact.link].cross(lever);
  const double rising_mps = normal.dot(velocity_mps);
  const double press_n = mass_kg * std::max(stiffness * depth_m - damping * rising_mps, 0.0);
  Vector drag_n = mass_kg * damping * (normal * rising_mps - velocity_mps);
  drag_n /= std::max(drag_n.norm() / (friction * press_n + 1e-9), 1.0);
  load.push(lever, normal * press_n + drag_n);
}

}  // namespace

Ragdoll::Ragdoll(const Manikin& manikin, const Pose& pose, State state)
    : pose_(pose), linkage_(manikin.linkage_in(pose)), state_(std::move(state)) {}

void Ragdoll::take_blow(const Manikin& manikin, Joint part, const Vec3& point,
                        const Vec3& impulse_ns) {
  manikin.strike(linkage_, state_, part, point, impulse_ns, fastest_radps);
}

Pose Ragdoll::step(const Manikin& manikin, Surfaces surfaces) {
  const pooled::Vector<Manikin::Segment>& segments = manikin.segments();
  pooled::Vector<Contact> contacts;
  for (std::size_t i = 0; const JointMotion& joint : joint_motions(linkage_, state_)) {
    const Transform frame{joint.position.cast<float>(), state_.rotations[i].cast<float>()};
    for (const Sphere& own : segments[i].flesh) {
      // Each is asked alone, so that a wall does not hide the floor.
      for (const Surface& surface : surfaces) {
        if (const auto plane = nearest({&surface, 1}, {frame * own.centre, own.radius_m}, near_m))
          contacts.push_back({i, own, *plane});
      }
    }
    ++i;
  }

  const auto loads_in = [&](const State& state) {
    Loads loads(segments.size());
    for (std::size_t i = 1; i < loads.size(); ++i)
      loads[i].muscle_nm = joint_torque_nm(segments[i], state, i, linkage_.links[i].parent);
    const pooled::Vector<JointMotion> joints = joint_motions(linkage_, state);
    for (const Contact& contact : contacts)
      press(contact, linkage_, state, joints[contact.link], loads[contact.link]);
    return loads;
  };
  for (int step = 0; step < steps_per_tick; ++step)
    state_ = advance(linkage_, state_, seconds_at(1) / steps_per_tick, loads_in);
  return manikin.moved(pose_, state_);
}

float Ragdoll::speed_mps() const {
  double most_mps = 0;
  for (const JointMotion& joint : joint_motions(linkage_, state_))
    most_mps = std::max(most_mps, joint.velocity_mps.norm());
  return static_cast<float>(most_mps);
}

}  // namespace umwelt::dynamics
