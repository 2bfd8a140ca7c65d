#include "sim/scene/networks.hpp"

#include <fmt/format.h>

#include <numeric>

#include "assets/embedded.hpp"
#include "assets/yaml.hpp"
#include "core/pooled.hpp"
#include "sim/scene/conditions.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_networks = 50;
constexpr std::size_t most_nodes = 24;
constexpr std::size_t most_states = 16;
constexpr double largest_table = 4096;

void flatten(const Field& field, Range range, pooled::Vector<double>& values) {
  if (field.kind != Field::Kind::list) return values.push_back(field.number(range));
  for (const Field& item : field.children) flatten(item, range, values);
}

std::vector<std::string> read_states(const Field& field) {
  std::vector<std::string> states;
  for (const Field& state : field.items(most_states)) states.push_back(state.text());
  if (states.size() < 2) field.fail_expecting("a list of two or more names");
  return states;
}

class NetworkReader {
 public:
  NetworkReader(const Field& field, const TaskReader& tasks) : tasks_(tasks) {
    field.allow({"actions", "chances", "utilities"});
    result_.actions = read_states(field["actions"]);
    add_variable("action", result_.actions.size(), true);
    if (const Field* chances = field.find("chances")) {
      if (chances->entries().size() > most_nodes)
        chances->fail(fmt::format("the limit is {} chances", most_nodes));
      for (const Field& chance : chances->entries()) read_chance(chance);
    }
    for (const Field& utility : field["utilities"].items(most_nodes)) {
      utility.allow({"given", "values"});
      Table& table = result_.network.utilities.emplace_back(Table{parents_of(utility)});
      table.values = read_table(utility["values"], {-1e6f, 1e6f}, table.variables, 1);
    }
    if (cost_of(result_.network) > largest_table)
      field.fail(fmt::format("`{}` is too tangled: solving it takes a table of over {} values",
                             field.key, largest_table));
  }

  Deliberation take() { return std::move(result_); }

 private:
  struct Variable {
    std::string_view name;
    bool follows_action;
  };

  void add_variable(std::string_view name, std::size_t states, bool follows_action) {
    variables_.push_back({name, follows_action});
    result_.network.sizes.push_back(states);
  }

  [[nodiscard]] pooled::Vector<std::size_t> parents_of(const Field& node) const {
    pooled::Vector<std::size_t> parents;
    for (const Field& name : node.items_of("given", most_nodes)) {
      const auto index = static_cast<std::size_t>(
          std::ranges::find(variables_, name.text(), &Variable::name) - variables_.begin());
      if (std::ranges::count(parents, index) > 0)
        name.fail(fmt::format("`{}` is given twice", name.text()));
      parents.push_back(index);
      if (index < variables_.size()) continue;
      std::vector<std::string_view> known;
      known.reserve(variables_.size());
      for (const Variable& variable : variables_) known.push_back(variable.name);
      name.fail(fmt::format("no chance above this one is named `{}`{}", name.text(),
                            suggestion(name.text(), known)));
    }
    return parents;
  }

  [[nodiscard]] pooled::Vector<double> read_table(const Field& field, Range range,
                                                  const pooled::Vector<std::size_t>& parents,
                                                  std::size_t row_size) const {
    auto count = static_cast<double>(row_size);
    for (const std::size_t parent : parents)
      count *= static_cast<double>(result_.network.sizes[parent]);
    if (count > largest_table)
      field.fail(fmt::format("the limit is {} values in a table", largest_table));
    pooled::Vector<double> values;
    flatten(field, range, values);
    if (static_cast<double>(values.size()) != count)
      field.fail(fmt::format(
          "`{}` needs {} numbers, {} for each way that what is given can be, and has {}", field.key,
          count, row_size, values.size()));
    return values;
  }

  void read_chance(const Field& field) {
    if (field.key == "action") field.fail("`action` is the name of the decision");
    field.allow({"given", "states", "p", "observed"});
    const Field* named = field.find("states");
    const std::size_t states = named != nullptr ? read_states(*named).size() : 2;
    Table table{parents_of(field)};
    const pooled::Vector<double> written =
        read_table(field["p"], {0, 1}, table.variables, named != nullptr ? states : 1);
    for (auto row = written.begin(); row != written.end();) {
      if (named == nullptr) {
        table.values.insert(table.values.end(), {1 - *row, *row});
        ++row;
        continue;
      }
      const auto end = row + static_cast<std::ptrdiff_t>(states);
      const double sum = std::accumulate(row, end, 0.0);
      if (std::abs(sum - 1) > 0.02)
        field["p"].fail(
            fmt::format("each row of `p` must add up to 1, and one adds up to {:.3g}", sum));
      for (; row != end; ++row) table.values.push_back(*row / sum);
    }
    const bool follows_action = std::ranges::any_of(
        table.variables, [&](std::size_t parent) { return variables_[parent].follows_action; });
    if (const Field* observed = field.find("observed")) {
      if (follows_action)
        observed->fail("what depends on `action` cannot be observed before she acts");
      if (states != 2) observed->fail("only a chance of two states can be observed");
      result_.observed.emplace_back(variables_.size(), read_condition(*observed, tasks_));
    }
    table.variables.push_back(variables_.size());
    result_.network.chances.push_back(std::move(table));
    add_variable(field.key, states, follows_action);
  }

  const TaskReader& tasks_;
  std::vector<Variable> variables_;
  Deliberation result_;
};

}  // namespace

Networks read_networks(const Field& root, const Roster& roster, Sources& sources) {
  static const Field built_in = parse_yaml(embedded("minds/networks.yaml"), "networks.yaml");
  Networks networks;
  // A network may not ask another, or a few of them could take for ever.
  const Networks none;
  const TaskReader tasks{{}, {}, roster, sources, none, true};
  for (const Field* list : {&built_in, root.find("networks")}) {
    if (list == nullptr) continue;
    if (list->entries().size() > most_networks)
      list->fail(fmt::format("the limit is {} networks", most_networks));
    for (const Field& field : list->entries())
      networks[field.key] =
          std::make_shared<const Deliberation>(NetworkReader(field, tasks).take());
  }
  return networks;
}

}  // namespace umwelt
