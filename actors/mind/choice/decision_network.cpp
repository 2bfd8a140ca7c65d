#include "actors/mind/choice/decision_network.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "core/pooled.hpp"

namespace umwelt {
namespace {

using Sizes = std::span<const std::size_t>;
using Variables = pooled::Vector<std::size_t>;

bool has(const Variables& variables, std::size_t variable) {
  return std::ranges::find(variables, variable) != variables.end();
}

double count_of(const Variables& variables, Sizes sizes) {
  return std::accumulate(variables.begin(), variables.end(), 1.0,
                         [&](double count, std::size_t variable) {
                           return count * static_cast<double>(sizes[variable]);
                         });
}

/// The variables that share a table with this one.
Variables neighbours_of(std::size_t variable, std::span<const Table> tables) {
  Variables neighbours;
  for (const Table& table : tables) {
    if (!has(table.variables, variable)) continue;
    for (const std::size_t other : table.variables) {
      if (other != variable && !has(neighbours, other)) neighbours.push_back(other);
    }
  }
  return neighbours;
}

double value_at(const Table& table, const Variables& states, Sizes sizes) {
  std::size_t index = 0;
  for (const std::size_t variable : table.variables)
    index = index * sizes[variable] + states[variable];
  return table.values[index];
}

/// Fills `sum` with the product of the tables, summed over the states of one variable.
void sum_out(std::size_t variable, std::span<const Table> tables, Sizes sizes, Table& sum) {
  Variables states(sizes.size());
  sum.values.resize(static_cast<std::size_t>(count_of(sum.variables, sizes)));
  for (double& value : sum.values) {
    for (states[variable] = 0; states[variable] < sizes[variable]; ++states[variable]) {
      double product = 1;
      for (const Table& table : tables) product *= value_at(table, states, sizes);
      value += product;
    }
    for (const std::size_t next : std::views::reverse(sum.variables)) {
      if (++states[next] < sizes[next]) break;
      states[next] = 0;
    }
  }
}

/// Takes each chance out of the tables in turn, the one with the smallest result first. `fill` is
/// given the chance, the tables that have it, and the one that takes their place.
template <class Fill>
void eliminate(pooled::Vector<Table>& tables, Sizes sizes, Fill fill) {
  Variables left(sizes.size() - 1);
  std::iota(left.begin(), left.end(), 1);
  while (!left.empty()) {
    const std::size_t variable = std::ranges::min(
        left, {}, [&](std::size_t one) { return count_of(neighbours_of(one, tables), sizes); });
    std::erase(left, variable);
    Table sum{neighbours_of(variable, tables)};
    pooled::Vector<Table> involved;
    for (const Table& table : tables) {
      if (has(table.variables, variable)) involved.push_back(table);
    }
    fill(variable, involved, sum);
    std::erase_if(tables, [&](const Table& table) { return has(table.variables, variable); });
    tables.push_back(std::move(sum));
  }
}

/// For each action, the product of the tables summed over all chances.
pooled::Vector<double> totals_of(pooled::Vector<Table> tables, Sizes sizes) {
  eliminate(tables, sizes, [&](std::size_t variable, std::span<const Table> involved, Table& sum) {
    sum_out(variable, involved, sizes, sum);
  });
  pooled::Vector<double> totals(sizes[0], 1);
  for (std::size_t action = 0; action < totals.size(); ++action) {
    for (const Table& table : tables)
      totals[action] *= table.values[table.variables.empty() ? 0 : action];
  }
  return totals;
}

}  // namespace

pooled::Vector<double> expected_utilities(const DecisionNetwork& network,
                                          std::span<const Table> evidence) {
  pooled::Vector<Table> tables = network.chances;
  tables.insert(tables.end(), evidence.begin(), evidence.end());
  const pooled::Vector<double> likelihoods = totals_of(tables, network.sizes);
  pooled::Vector<double> expected(network.sizes[0]);
  tables.emplace_back();
  for (const Table& utility : network.utilities) {
    tables.back() = utility;
    const pooled::Vector<double> weighted = totals_of(tables, network.sizes);
    for (std::size_t action = 0; action < expected.size(); ++action) {
      if (likelihoods[action] > 0) expected[action] += weighted[action] / likelihoods[action];
    }
  }
  return expected;
}

double cost_of(const DecisionNetwork& network) {
  double most = 0;
  for (const Table& utility : network.utilities) {
    pooled::Vector<Table> tables = network.chances;
    tables.push_back(utility);
    eliminate(tables, network.sizes, [&](std::size_t, std::span<const Table>, const Table& sum) {
      most = std::max(most, count_of(sum.variables, network.sizes));
    });
  }
  return most;
}

}  // namespace umwelt
