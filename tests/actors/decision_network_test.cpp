#include "actors/mind/choice/decision_network.hpp"

#include <utility>

#include "core/pooled.hpp"
#include "core/random.hpp"
#include "tests/support/catch.hpp"

namespace umwelt {
namespace {

/// Up to three of the first `count` variables, in any order.
Table random_table(const DecisionNetwork& network, std::size_t count, Random& random) {
  Table table;
  std::size_t size = 1;
  for (std::uint64_t left = random.next() % 4; left > 0; --left) {
    const std::size_t variable = random.next() % count;
    if (std::ranges::count(table.variables, variable) > 0) continue;
    table.variables.push_back(variable);
    size *= network.sizes[variable];
  }
  table.values.resize(size);
  return table;
}

DecisionNetwork random_network(Random& random) {
  DecisionNetwork network{{2 + random.next() % 3}};
  for (std::uint64_t left = random.next() % 8; left > 0; --left) {
    Table chance = random_table(network, network.sizes.size(), random);
    const std::size_t rows = std::exchange(chance.values, {}).size();
    chance.variables.push_back(network.sizes.size());
    network.sizes.push_back(2 + random.next() % 2);
    for (std::size_t row = 0; row < rows; ++row) {
      double rest = 1;
      for (std::size_t state = 1; state < network.sizes.back(); ++state)
        rest -= chance.values.emplace_back(rest * random.uniform(0.01f, 0.99f));
      chance.values.push_back(rest);
    }
    network.chances.push_back(chance);
  }
  for (std::uint64_t left = 1 + random.next() % 3; left > 0; --left) {
    network.utilities.push_back(random_table(network, network.sizes.size(), random));
    for (double& value : network.utilities.back().values) value = random.uniform(-10, 10);
  }
  return network;
}

/// Goes through every way that all the variables can be.
pooled::Vector<double> by_enumeration(const DecisionNetwork& network,
                                      const std::vector<Table>& evidence) {
  pooled::Vector<double> gains(network.sizes[0]);
  pooled::Vector<double> weights(network.sizes[0]);
  std::vector<std::size_t> states(network.sizes.size());
  const auto look_up = [&](const Table& table) {
    std::size_t index = 0;
    std::size_t stride = table.values.size();
    for (const std::size_t variable : table.variables)
      index += states[variable] * (stride /= network.sizes[variable]);
    return table.values[index];
  };
  for (std::size_t carried = 0; carried < states.size();) {
    double weight = 1;
    double utility = 0;
    for (const Table& table : network.chances) weight *= look_up(table);
    for (const Table& table : evidence) weight *= look_up(table);
    for (const Table& table : network.utilities) utility += look_up(table);
    gains[states[0]] += weight * utility;
    weights[states[0]] += weight;
    for (carried = 0; carried < states.size() && ++states[carried] == network.sizes[carried];)
      states[carried++] = 0;
  }
  for (std::size_t action = 0; action < gains.size(); ++action) gains[action] /= weights[action];
  return gains;
}

TEST_CASE("Decision networks agree with enumeration") {
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const DecisionNetwork network = random_network(random);
    std::vector<Table> evidence;
    for (std::size_t chance = 1; chance < network.sizes.size(); ++chance) {
      if (random.uniform() < 0.5f) continue;
      const bool is_sure = random.uniform() < 0.5f;
      Table& seen =
          evidence.emplace_back(Table{{chance}, pooled::Vector<double>(network.sizes[chance])});
      for (double& likelihood : seen.values) likelihood = is_sure ? 0 : random.uniform();
      seen.values[random.next() % seen.values.size()] = 1;
    }
    const pooled::Vector<double> ours = expected_utilities(network, evidence);
    const pooled::Vector<double> expected = by_enumeration(network, evidence);
    REQUIRE(ours.size() == expected.size());
    for (std::size_t action = 0; action < ours.size(); ++action)
      REQUIRE(std::abs(ours[action] - expected[action]) < 1e-9);
  }
}

TEST_CASE("A forecast of rain makes an umbrella worth carrying") {
  // The action, rain, and a forecast that is right four times in five.
  const DecisionNetwork network{
      {2, 2, 2}, {{{1}, {0.8, 0.2}}, {{1, 2}, {0.8, 0.2, 0.2, 0.8}}}, {{{0, 1}, {0, -10, -3, -3}}}};
  CHECK(std::abs(expected_utilities(network, {})[0] + 2) < 1e-12);
  const std::vector<Table> forecast{{{2}, {0, 1}}};
  CHECK(std::abs(expected_utilities(network, forecast)[0] + 5) < 1e-12);
  CHECK(std::abs(expected_utilities(network, forecast)[1] + 3) < 1e-12);
}

}  // namespace
}  // namespace umwelt
