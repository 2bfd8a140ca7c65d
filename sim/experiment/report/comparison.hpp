#pragma once
#include "sim/experiment/experiment.hpp"
#include "sim/experiment/row.hpp"
#include "sim/experiment/statistics.hpp"

namespace umwelt {

/// The trials that share a level of each of some factors.
struct TrialGroup {
  std::vector<std::string> levels;
  std::vector<const Row*> rows;

  [[nodiscard]] bool has_omniscient() const;
  /// Its levels from the `first` on, and whether anyone was omniscient.
  [[nodiscard]] std::string label(std::size_t first = 0) const;
  [[nodiscard]] std::vector<double> values(std::string_view column) const;
};

/// Trials, told apart by some factors and pooled over the rest.
struct Comparison {
  std::vector<std::string> factors;
  std::vector<TrialGroup> groups;  ///< In the experiment's order. None is empty.
};

/// It points into `rows`.
Comparison compare(const Experiment& experiment, std::span<const Row> rows,
                   std::vector<std::string> factors);

/// A column of numbers, as the report presents it.
struct Quantity {
  std::string column;
  std::string title;
  std::string meaning;
  bool is_proportion = false;

  /// Nothing if no trial of the group has a value.
  [[nodiscard]] std::optional<Estimate> estimate(const TrialGroup& group) const;
};

/// Those that the experiment asks for; or else each that some trial has, and that tells anything.
std::vector<Quantity> quantities_in(const Experiment& experiment, std::span<const Row> rows);

}  // namespace umwelt
