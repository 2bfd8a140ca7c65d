#include "sim/experiment/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <limits>
#include <numeric>
#include <set>

#include "assets/embedded.hpp"
#include "assets/overrides.hpp"
#include "assets/user_file.hpp"
#include "assets/yaml.hpp"
#include "sim/experiment/measures.hpp"
#include "sim/experiment/row.hpp"
#include "sim/records/json_string.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view shipped_folder = "studies/";
constexpr std::size_t most_factors = 16;
constexpr std::size_t most_conditions = 1000;
constexpr std::size_t most_trials = 100'000;
constexpr float longest_trial_s = 3600;

/// As YAML on one line.
std::string flow_text(const Field& field) {
  const auto word = [](const std::string& text, bool quoted) {
    const bool plain = !quoted && !text.empty() && std::ranges::all_of(text, [](unsigned char c) {
      return std::isalnum(c) != 0 || c == '_' || c == '.' || c == '-' || c == '+' || c == '/';
    });
    return plain ? text : json_string(text);
  };
  if (field.kind == Field::Kind::nothing) return "null";
  if (field.kind == Field::Kind::scalar) return word(field.scalar, field.quoted);
  std::string text;
  for (const Field& child : field.children) {
    if (!text.empty()) text += ", ";
    if (field.kind == Field::Kind::map) text += word(child.key, false) + ": ";
    text += flow_text(child);
  }
  return field.kind == Field::Kind::map ? "{" + text + "}" : "[" + text + "]";
}

Setting setting_of(const std::string& key, const Field& value) {
  if (key == "seed") value.fail("give seeds with `seeds`, at the top of the file");
  const std::string assignment =
      key + "=" + (value.kind == Field::Kind::nothing ? "" : flow_text(value));
  if (key.empty() || end_of_key_path(assignment) != key.size())
    value.fail(fmt::format("`{}` is no path of keys, as in actors.ada.reaction", key));
  return {assignment, value.origin};
}

std::vector<Setting> read_settings(const Field& map) {
  std::vector<Setting> settings;
  for (const Field& entry : map.entries()) settings.push_back(setting_of(entry.key, entry));
  return settings;
}

/// A scene's key with a list of its values, or any name with a map of named levels.
Factor read_factor(const Field& field) {
  if (field.children.empty()) field.fail_expecting("a list of values, or named levels");
  if (field.children.size() > most_conditions)
    field.fail(fmt::format("a factor is over the limit of {} levels", most_conditions));
  Factor factor{printable(field.key), {}};
  std::set<std::string> labels;
  for (const Field& item : field.children) {
    Level level;
    if (field.kind == Field::Kind::map) {
      level = {item.key, read_settings(item)};
    } else {
      level = {item.kind == Field::Kind::scalar ? item.scalar : flow_text(item),
               {setting_of(field.key, item)}};
    }
    level.label = printable(level.label);
    if (!labels.insert(level.label).second)
      item.fail(fmt::format("the level `{}` is given twice", level.label));
    factor.levels.push_back(std::move(level));
  }
  if (std::ranges::count(bookkeeping_columns, factor.name) > 0 ||
      std::ranges::count(measures, factor.name, &Measure::column) > 0) {
    field.fail(
        fmt::format("the results have a column `{}` already: choose another name", field.key));
  }
  return factor;
}

std::vector<Factor> read_factors(const Field& map, std::size_t seeds) {
  if (map.entries().size() > most_factors)
    map.fail(fmt::format("there are over the limit of {} factors", most_factors));
  std::vector<Factor> factors;
  std::size_t conditions = 1;
  for (const Field& entry : map.entries()) {
    conditions *= factors.emplace_back(read_factor(entry)).levels.size();
    if (conditions > most_conditions)
      entry.fail(fmt::format("this makes over the limit of {} conditions", most_conditions));
    if (conditions * seeds > most_trials)
      entry.fail(fmt::format("this makes over the limit of {} trials", most_trials));
  }
  return factors;
}

std::vector<std::uint64_t> read_seeds(const Field* field) {
  if (field == nullptr) return {0};
  std::vector<std::uint64_t> seeds;
  if (field->kind != Field::Kind::list) {
    seeds.resize(field->whole(1, most_trials));
    std::iota(seeds.begin(), seeds.end(), std::uint64_t{0});
    return seeds;
  }
  std::set<std::uint64_t> given;
  for (const Field& item : field->items(most_trials)) {
    seeds.push_back(item.whole(0, std::numeric_limits<std::uint64_t>::max()));
    if (!given.insert(seeds.back()).second)
      item.fail(fmt::format("the seed {} is given twice", seeds.back()));
  }
  if (seeds.empty()) field->fail_expecting("a count, or a list of seeds");
  return seeds;
}

std::string read_scene_name(const Field& field, const fs::path& folder) {
  std::error_code ignored;
  const fs::path file = fs::absolute(locate(folder, field.text()), ignored);
  if (fs::is_regular_file(file, ignored)) return file.string();
  const std::vector<std::string_view> shipped = embedded_stems("scenes/");
  if (std::ranges::count(shipped, field.text()) > 0) return field.text();
  const fs::path written = field.text();
  field.fail(written.has_extension() || written.has_parent_path()
                 ? fmt::format("there is no file `{}` (looked for {})", field.text(),
                               file.lexically_normal().string())
                 : fmt::format("there is no file or shipped scene `{}`{}", field.text(),
                               suggestion(field.text(), shipped)));
}

std::string text_or_empty(const Field& map, std::string_view key) {
  const Field* found = map.find(key);
  return found != nullptr && found->kind != Field::Kind::nothing ? found->text() : "";
}

/// Any name will do if none is `known`.
std::vector<std::string> read_names(std::span<const Field> items, std::string_view kind,
                                    const std::optional<std::vector<std::string_view>>& known) {
  std::vector<std::string> names;
  for (const Field& item : items) {
    const std::string& name = item.text();
    if (known && std::ranges::count(*known, name) == 0)
      item.fail(fmt::format("there is no {} `{}`{}", kind, name, suggestion(name, *known)));
    if (std::ranges::count(names, name) > 0) item.fail(fmt::format("`{}` is given twice", name));
    names.push_back(name);
  }
  return names;
}

void read_report(const Field& map, Experiment& experiment) {
  constexpr std::size_t most_plots = 100;
  map.allow({"by", "measures"});
  std::vector<std::string_view> factors;
  factors.reserve(experiment.factors.size());
  for (const Factor& factor : experiment.factors) factors.emplace_back(factor.name);
  experiment.compared = read_names(map.items_of("by", most_factors), "factor", factors);

  // A participant's session adds columns of its own.
  std::optional<std::vector<std::string_view>> columns;
  if (!experiment.participant) {
    columns.emplace();
    for (const Measure& measure : measures) columns->push_back(measure.column);
  }
  experiment.plotted = read_names(map.items_of("measures", most_plots), "measure", columns);
}

}  // namespace

Experiment parse_experiment(std::string_view text, const fs::path& file) {
  Field root = parse_yaml(text, file.string());
  lower_keys(root, {"block_instructions"}, {"set", "factors"});
  if (root.entries().empty()) root.fail("the experiment is empty; start it with `format: 1`");
  if (const Field* format = root.find("format"); format != nullptr && format->whole(0, 1000) != 1)
    format->fail("this program reads experiments of format 1, not " + format->text());
  root.allow({"format", "title", "description", "scene", "seconds", "seeds", "set", "factors",
              "focus", "report", "participant"});

  Experiment experiment{.name = printable(file.stem().string()),
                        .title = text_or_empty(root, "title"),
                        .description = text_or_empty(root, "description"),
                        .scene = read_scene_name(root["scene"], file.parent_path()),
                        .seeds = read_seeds(root.find("seeds")),
                        .origin = root["scene"].origin,
                        .text = std::string(text)};
  if (const Field* seconds = root.find("seconds")) {
    // A float would round to another tick than `run --seconds` does.
    const float checked = seconds->number({0, longest_trial_s});
    experiment.seconds = as_number(seconds->scalar).value_or(checked);
  }
  if (const Field* fixed = root.find("set")) experiment.fixed = read_settings(*fixed);
  if (const Field* factors = root.find("factors"))
    experiment.factors = read_factors(*factors, experiment.seeds.size());
  if (const Field* focus = root.find("focus")) {
    focus->allow({"who", "target", "task"});
    experiment.focus = {text_or_empty(*focus, "who"), text_or_empty(*focus, "target"),
                        focus->origin, text_or_empty(*focus, "task")};
  }
  if (const Field* participant = root.find("participant")) experiment.participant = *participant;
  if (const Field* report = root.find("report")) read_report(*report, experiment);
  return experiment;
}

Experiment load_experiment(const std::string& file_or_shipped_name) {
  const fs::path file = file_or_shipped_name;
  std::error_code ignored;
  if (!fs::is_regular_file(file, ignored)) {
    const std::string shipped = fmt::format("{}{}.yaml", shipped_folder, file_or_shipped_name);
    if (const auto text = find_embedded(shipped)) return parse_experiment(*text, file);
    if (!file.has_extension() && !file.has_parent_path()) {
      throw InputError({file_or_shipped_name},
                       "there is no such file or shipped study" +
                           suggestion(file_or_shipped_name, shipped_studies()));
    }
  }
  return parse_experiment(read_user_text(file, largest_yaml_mb), file);
}

std::vector<std::string_view> shipped_studies() { return embedded_stems(shipped_folder); }

}  // namespace umwelt
