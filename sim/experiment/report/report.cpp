#include "sim/experiment/report/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "assets/embedded.hpp"
#include "sim/experiment/report/chart.hpp"
#include "sim/experiment/report/markup.hpp"
#include "sim/experiment/report/plans.hpp"
#include "sim/experiment/trial.hpp"
#include "sim/records/csv.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_groups = 60;
constexpr std::size_t most_table_rows = 2000;

/// Its text is escaped.
std::string element(std::string_view tag, std::string_view text) {
  return fmt::format("<{0}>{1}</{0}>", tag, escaped(text));
}

std::vector<std::string> factor_names(const Experiment& experiment) {
  std::vector<std::string> names;
  names.reserve(experiment.factors.size());
  for (const Factor& factor : experiment.factors) names.push_back(factor.name);
  return names;
}

/// Unless the file says by what, it is by as many of the first factors as a plot has room for.
Comparison comparison_for(const Experiment& experiment, std::span<const Row> rows) {
  if (!experiment.compared.empty()) return compare(experiment, rows, experiment.compared);
  std::vector<std::string> names;
  std::size_t groups = 1;
  for (const Factor& factor : experiment.factors) {
    groups *= factor.levels.size();
    if (names.empty() || groups <= most_groups) names.push_back(factor.name);
  }
  return compare(experiment, rows, names);
}

std::string_view title_of(const Experiment& experiment) {
  return experiment.title.empty() ? experiment.name : experiment.title;
}

std::string header_html(const Experiment& experiment, std::span<const Row> rows) {
  std::string html = "<header>" + element("h1", title_of(experiment));
  std::string description = experiment.description;
  std::ranges::replace(description, '\n', ' ');
  if (!description.empty()) html += element("p", description);
  const auto fact = [&](std::string_view name, const std::string& value) {
    html += "<div>" + element("dt", name) + element("dd", value) + "</div>";
  };
  const std::size_t planned = count_trials(experiment);
  const bool partial = rows.size() < planned && !experiment.participant;
  html += "<dl>";
  fact("Scene", std::filesystem::path(experiment.scene).filename().string());
  fact("Trials", fmt::format("{}{}", rows.size(), partial ? fmt::format(" of {}", planned) : ""));
  fact("Conditions", std::to_string(count_conditions(experiment)));
  fact("Seeds", std::to_string(experiment.seeds.size()));
  fact("Each lasts",
       experiment.seconds ? fmt::format("{:g} s", *experiment.seconds) : "until its tasks end");
  html += "</dl>";
  if (partial) html += element("aside", "Unfinished. The same command runs the rest.");

  const auto controls = std::ranges::count_if(rows, &Row::has_omniscient);
  if (controls > 0) {
    html += element("aside", fmt::format("An actor is omniscient in {} of these trials. That is a "
                                         "control condition: she perceives all that there is, "
                                         "hidden or not, as no person can.",
                                         controls));
  }
  return html + "</header>\n";
}

std::string plots_html(const Experiment& experiment, const Comparison& comparison,
                       std::span<const Quantity> quantities) {
  std::string words =
      "Large dots are means, bars their 95 % confidence intervals, and faint dots single trials.";
  std::vector<std::string> pooled = factor_names(experiment);
  std::erase_if(pooled, [&](const std::string& name) {
    return std::ranges::count(comparison.factors, name) > 0;
  });
  if (!pooled.empty()) words += fmt::format(" Trials are pooled over {}.", fmt::join(pooled, ", "));
  std::string html = element("p", words) + R"(<div class="plots">)";
  for (const Quantity& quantity : quantities) {
    html += fmt::format("<figure data-column=\"{}\">{}{}</figure>\n", escaped(quantity.column),
                        chart_svg(comparison, quantity), element("figcaption", quantity.meaning));
  }
  return html + "</div>";
}

std::string estimate_html(const std::optional<Estimate>& estimate, std::size_t trials) {
  if (!estimate) return R"(<td class="number">none</td>)";
  std::string html = R"(<td class="number">)" + figure_text(estimate->mean);
  if (const auto& interval = estimate->interval)
    html += element("small", figure_text(interval->low) + " to " + figure_text(interval->high));
  if (estimate->count < trials) html += element("small", fmt::format("n = {}", estimate->count));
  return html + "</td>";
}

std::string means_html(const Comparison& comparison, std::span<const Quantity> quantities) {
  const bool controls = std::ranges::any_of(comparison.groups, &TrialGroup::has_omniscient);
  std::string html = element("p",
                             "Under each mean is its 95 % interval over trials: Wilson’s for "
                             "success, and Student’s t for the rest. Where some trials have no "
                             "value, n says how many do, and the mean speaks only for those. With "
                             "several participants, it is Student’s t over their own means, and n "
                             "counts them.");
  html += R"(<div class="scroll" tabindex="0"><table id="means"><thead><tr>)";
  for (const std::string& factor : comparison.factors) html += element("th", factor);
  if (controls) html += "<th></th>";
  html += R"(<th class="number">n</th>)";
  for (const Quantity& quantity : quantities)
    html += R"(<th class="number">)" + escaped(quantity.title) + "</th>";
  html += "</tr></thead><tbody>\n";
  for (const TrialGroup& group : comparison.groups) {
    html += "<tr>";
    for (const std::string& level : group.levels) html += element("td", shortened(level, 80));
    if (controls) html += group.has_omniscient() ? "<td><mark>omniscient</mark></td>" : "<td></td>";
    html += fmt::format(R"(<td class="number">{}</td>)", group.rows.size());
    for (const Quantity& quantity : quantities)
      html += estimate_html(quantity.estimate(group), group.rows.size());
    html += "</tr>\n";
  }
  return html + "</tbody></table></div>";
}

std::string trials_html(std::span<const Row> rows) {
  std::vector<std::string> columns = columns_of(rows);
  std::erase_if(columns, [&](const std::string& column) {
    return std::ranges::all_of(rows, [&](const Row& row) { return row.text(column).empty(); });
  });
  const std::span<const Row> shown = rows.first(std::min(rows.size(), most_table_rows));
  std::string html = element(
      "p", shown.size() < rows.size()
               ? fmt::format("The first {}. All are in trial_results.csv.", shown.size())
               : "As in trial_results.csv, less its empty columns. Each folder can be replayed.");
  html += R"(<div class="scroll tall" tabindex="0"><table id="trials"><thead><tr>)";
  for (const std::string& column : columns) html += element("th", column);
  html += "</tr></thead><tbody>\n";
  for (const Row& row : shown) {
    html += "<tr>";
    for (const std::string& column : columns)
      html += element("td", shortened(row.text(column), 80));
    html += "</tr>\n";
  }
  return html + "</tbody></table></div>";
}

std::string file_html(const Experiment& experiment) {
  std::string html = "<details><summary>The experiment file</summary><pre>";
  Lines lines(experiment.text);
  while (const auto line = lines.next()) html += escaped(*line) + '\n';
  return html + "</pre></details>";
}

}  // namespace

std::string report_html(const Experiment& experiment, std::span<const Row> rows,
                        const PlanSource& plan_of) {
  std::string html = fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "{}\n<style>\n{}</style></head><body>\n{}<main>\n",
      element("title", title_of(experiment)), embedded("report/report.css"),
      header_html(experiment, rows));
  const auto section = [&](std::string_view title, const std::string& content) {
    if (!content.empty()) html += "<section>" + element("h2", title) + content + "</section>\n";
  };
  if (!rows.empty()) {
    const Comparison comparison = comparison_for(experiment, rows);
    const std::vector<Quantity> quantities = quantities_in(experiment, rows);
    if (!quantities.empty()) {
      section("Results", plots_html(experiment, comparison, quantities));
      section("Means", means_html(comparison, quantities));
    }
    section("From above", plans_html(comparison, plan_of));
    section("Trials", trials_html(rows));
  }
  return html + file_html(experiment) + "</main></body></html>\n";
}

}  // namespace umwelt
