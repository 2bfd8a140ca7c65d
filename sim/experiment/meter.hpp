#pragma once
#include <memory>

#include "sim/experiment/experiment.hpp"
#include "sim/experiment/ground_plan.hpp"
#include "sim/experiment/row.hpp"
#include "sim/records/summary.hpp"

namespace umwelt {

class Simulation;
struct Scene;
struct Summary;

/// Fills in `who` and `target`, where it can. Throws InputError if the scene lacks what is named.
Focus focus_in(const Scene& scene, Focus focus);

/// Takes a run's measures as it goes, whoever drives it. It changes nothing.
class Meter {
 public:
  /// Before the first tick. Throws InputError.
  Meter(const Focus& focus, const Simulation& simulation);
  Meter(Meter&&) noexcept;
  Meter& operator=(Meter&&) noexcept;
  ~Meter();

  /// After each tick.
  void observe(const Simulation& simulation);

  /// Adds `omniscient`, the measures and `hash`.
  void fill(Row& row, const Summary& summary) const;
  [[nodiscard]] GroundPlan plan() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace umwelt
