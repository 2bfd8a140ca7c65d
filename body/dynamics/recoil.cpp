#include "body/dynamics/recoil.hpp"

#include "core/pooled.hpp"
#include "core/time.hpp"

namespace umwelt::dynamics {
namespace {

/// Of the critically damped return. A struck part is furthest out after 1 / this many seconds.
constexpr double return_radps = 14;
/// The legs hold the hips more firmly.
constexpr double hips_return_radps = 18;
constexpr double fastest_radps = 16;
constexpr int steps_per_tick = 2;

Vector pull(const Vector& off, const Vector& rate, double radps) {
  return -radps * radps * off - 2 * radps * rate;
}

Loads track(const Manikin& manikin, const Linkage& linkage, const State& now, const State& wanted) {
  Acceleration back{pull(now.position - wanted.position, now.velocity_mps, hips_return_radps)};
  for (std::size_t i = 0; i < now.rotations.size(); ++i) {
    back.spins_radps2.push_back(pull(turn_of(now.rotations[i] * wanted.rotations[i].conjugate()),
                                     now.spins_radps[i],
                                     i == 0 ? hips_return_radps : return_radps));
  }
  // All the muscles ease off with the weakest, or its neighbours would fling its link about.
  Loads loads = loads_for(linkage, now, back);
  const Loads coasting = loads_for(
      linkage, now, {.spins_radps2 = pooled::Vector<Vector>(loads.size(), Vector::Zero())});
  double excess = 1;
  for (std::size_t i = 1; i < loads.size(); ++i) {
    excess = std::max(excess, (loads[i].muscle_nm - coasting[i].muscle_nm).norm() /
                                  manikin.segments()[i].strength_nm);
  }
  for (std::size_t i = 0; i < loads.size(); ++i) {
    loads[i].muscle_nm += (coasting[i].muscle_nm - loads[i].muscle_nm) * (1 - 1 / excess);
    loads[i].force_n += (coasting[i].force_n - loads[i].force_n) * (1 - 1 / excess);
  }
  return loads;
}

}  // namespace

Recoil::Recoil(const Manikin& manikin)
    : off_{.rotations = pooled::Vector<Rotation>(manikin.segments().size(), Rotation::Identity()),
           .spins_radps = pooled::Vector<Vector>(manikin.segments().size(), Vector::Zero())} {}

State Recoil::state(const Manikin& manikin, const Pose& wanted) const {
  const State beneath = manikin.state_in(wanted);
  State state = off_;
  state.position += beneath.position;
  for (std::size_t i = 0; i < state.rotations.size(); ++i)
    state.rotations[i] *= beneath.rotations[i];
  return state;
}

Vec3 Recoil::take_blow(const Manikin& manikin, const Pose& wanted, Joint part, const Vec3& point,
                       const Vec3& impulse_ns) {
  State struck = state(manikin, wanted);
  manikin.strike(manikin.linkage_in(wanted), struck, part, point, impulse_ns, fastest_radps);
  Vec3 whole_mps = horizontal(impulse_ns) / static_cast<float>(manikin.mass_kg());
  off_.velocity_mps = struck.velocity_mps - whole_mps.cast<double>();
  off_.spins_radps = struck.spins_radps;
  return whole_mps;
}

Pose Recoil::step(const Manikin& manikin, const Pose& wanted) {
  const Linkage linkage = manikin.linkage_in(wanted);
  const State goal = manikin.state_in(wanted);
  State now = state(manikin, wanted);
  const auto tracking = [&](const State& stage) { return track(manikin, linkage, stage, goal); };
  for (int step = 0; step < steps_per_tick; ++step)
    now = advance(linkage, now, seconds_at(1) / steps_per_tick, std::cref(tracking));
  off_ = now;
  off_.position -= goal.position;
  for (std::size_t i = 0; i < goal.rotations.size(); ++i)
    off_.rotations[i] *= goal.rotations[i].conjugate();
  return manikin.moved(wanted, now);
}

bool Recoil::is_over() const {
  const auto is_back = [](const Rotation& off) { return off.vec().norm() < 5e-4; };
  const auto is_still = [](const Vector& spin_radps) { return spin_radps.norm() < 0.02; };
  return off_.position.norm() < 5e-4 && std::ranges::all_of(off_.rotations, is_back) &&
         std::ranges::all_of(off_.spins_radps, is_still);
}

}  // namespace umwelt::dynamics
