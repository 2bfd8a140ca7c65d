#include "sim/experiment/report/comparison.hpp"

#include <map>

#include "sim/experiment/measures.hpp"

namespace umwelt {
namespace {

/// Numbers that say which of a participant's trials a row is.
constexpr std::array<std::string_view, 12> session_columns{
    "experiment",         "ppid",    "session_num",  "block_num",  "trial_num",
    "trial_num_in_block", "attempt", "design_trial", "start_time", "end_time",
    "start_unix_time",    "frames"};

/// Each participant's mean. A person's trials are no independent samples.
std::vector<double> means_by_person(const TrialGroup& group, std::string_view column) {
  std::map<std::string_view, std::pair<double, int>> sums;
  for (const Row* row : group.rows) {
    const std::optional<double> value = row->number(column);
    if (!value) continue;
    auto& [sum, count] = sums[row->text("ppid")];
    sum += *value;
    ++count;
  }
  std::vector<double> means;
  means.reserve(sums.size());
  for (const auto& [ppid, total] : sums) means.push_back(total.first / total.second);
  return means;
}

bool is_a_result(const std::string& column, const Experiment& experiment,
                 std::span<const Row> rows) {
  if (std::ranges::count(bookkeeping_columns, column) > 0 ||
      std::ranges::count(session_columns, column) > 0 ||
      std::ranges::count(experiment.factors, column, &Factor::name) > 0)
    return false;
  bool tells = false;
  for (const Row& row : rows) {
    const std::optional<double> value = row.number(column);
    if (!value && !row.text(column).empty()) return false;
    tells = tells || (value && (*value != 0 || column == "success"));
  }
  return tells;
}

}  // namespace

bool TrialGroup::has_omniscient() const { return std::ranges::any_of(rows, &Row::has_omniscient); }

std::string TrialGroup::label(std::size_t first) const {
  std::string text;
  for (std::size_t i = first; i < levels.size(); ++i) text += (i > first ? " · " : "") + levels[i];
  if (!has_omniscient() || text.find("omniscient") != std::string::npos) return text;
  // In front, where shortening spares it.
  return text.empty() ? "omniscient" : "(omniscient) " + text;
}

std::vector<double> TrialGroup::values(std::string_view column) const {
  std::vector<double> found;
  for (const Row* row : rows) {
    if (const std::optional<double> value = row->number(column)) found.push_back(*value);
  }
  return found;
}

Comparison compare(const Experiment& experiment, std::span<const Row> rows,
                   std::vector<std::string> factors) {
  std::map<std::vector<std::ptrdiff_t>, TrialGroup> groups;
  for (const Row& row : rows) {
    std::vector<std::ptrdiff_t> places;
    std::vector<std::string> labels;
    for (const std::string& name : factors) {
      const auto& levels = std::ranges::find(experiment.factors, name, &Factor::name)->levels;
      labels.emplace_back(row.text(name));
      places.push_back(std::ranges::find(levels, labels.back(), &Level::label) - levels.begin());
    }
    TrialGroup& group = groups[places];
    group.levels = std::move(labels);
    group.rows.push_back(&row);
  }
  Comparison comparison{std::move(factors), {}};
  for (auto& [places, group] : groups) comparison.groups.push_back(std::move(group));
  return comparison;
}

std::optional<Estimate> Quantity::estimate(const TrialGroup& group) const {
  const std::vector<double> values = group.values(column);
  if (values.empty()) return std::nullopt;
  if (const std::vector<double> means = means_by_person(group, column); means.size() > 1) {
    Estimate over_people = estimate_mean(means);
    if (is_proportion && over_people.interval)
      over_people.interval = {std::max(over_people.interval->low, 0.0),
                              std::min(over_people.interval->high, 1.0)};
    return over_people;
  }
  return is_proportion ? estimate_proportion(values) : estimate_mean(values);
}

std::vector<Quantity> quantities_in(const Experiment& experiment, std::span<const Row> rows) {
  std::vector<std::string> columns = experiment.plotted;
  if (columns.empty()) {
    columns = columns_of(rows);
    std::erase_if(columns,
                  [&](const std::string& name) { return !is_a_result(name, experiment, rows); });
  }
  std::vector<Quantity> quantities;
  for (const std::string& column : columns) {
    Quantity& quantity = quantities.emplace_back(Quantity{column, column, "", column == "success"});
    const auto* const known = std::ranges::find(measures, column, &Measure::column);
    if (known == measures.end()) continue;
    quantity.title = known->title;
    quantity.meaning = known->meaning;
  }
  return quantities;
}

}  // namespace umwelt
