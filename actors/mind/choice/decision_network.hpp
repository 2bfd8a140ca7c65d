#pragma once
#include <cstddef>
#include <span>

#include "core/pooled.hpp"

namespace umwelt {

/// A number for each way in which its variables can be. The last variable changes fastest.
struct Table {
  pooled::Vector<std::size_t> variables;
  pooled::Vector<double> values;
};

/// A Bayesian network with one decision and its utilities, as in Yu and Terzopoulos.
struct DecisionNetwork {
  /// How many states each variable has. Variable 0 is the decision, and the others are chances.
  pooled::Vector<std::size_t> sizes;
  /// For each chance, in order: its probability given its parents, with itself as last variable.
  pooled::Vector<Table> chances;
  pooled::Vector<Table> utilities;  ///< They add up.
};

/// Of each action, by variable elimination. Each of the `evidence` is the likelihood of what is
/// observed, over the states of one chance. It is all zeros if the evidence is impossible.
pooled::Vector<double> expected_utilities(const DecisionNetwork& network,
                                          std::span<const Table> evidence);

/// How many values the largest table on the way would have.
double cost_of(const DecisionNetwork& network);

}  // namespace umwelt
