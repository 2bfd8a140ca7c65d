#include "sim/experiment/results.hpp"

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "assets/user_file.hpp"
#include "assets/yaml.hpp"
#include "core/hash.hpp"
#include "sim/experiment/meter.hpp"
#include "sim/experiment/report/report.hpp"
#include "sim/experiment/trial.hpp"
#include "sim/records/files.hpp"
#include "sim/records/summary.hpp"
#include "sim/user/motion_file.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

constexpr int format = 1;
constexpr std::size_t largest_record_mb = 64;
constexpr int deepest_folder = 2;
constexpr std::array<std::string_view, 3> kind_names{"sweep", "people", "rehearsal"};
constexpr std::array<std::string_view, 3> path_roles{"subject", "person", "target"};

void write_json(const fs::path& file, const Json& json, int indent) {
  replace_file(file, json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n');
}

/// Nothing if the file is missing or damaged, as a power cut can leave it.
template <class Read>
auto read_json(const fs::path& file, Read read) -> std::optional<decltype(read(Json()))> {
  std::error_code ignored;
  if (!fs::is_regular_file(file, ignored)) return std::nullopt;
  try {
    const auto shallow = [](int depth, Json::parse_event_t, Json&) { return depth < 8; };
    const Json json = Json::parse(read_user_text(file, largest_record_mb), shallow);
    if (const int found = json.at("format").get<int>(); found != format) {
      throw InputError({file.string()},
                       fmt::format("this program reads format {}, not {}", format, found));
    }
    return read(json);
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

/// Loads each condition's scene, and hashes all that decides the results.
std::string check_and_identify(const Experiment& experiment, std::set<std::string>& warnings) {
  Hash hash;
  std::map<std::uint64_t, std::size_t> conditions;
  const auto add = [&](std::string_view text) { hash.add(text).add(std::uint64_t{text.size()}); };
  for (std::size_t condition = 0; condition < count_conditions(experiment); ++condition) {
    const Trial trial = trial_at(experiment, condition);
    const Scene scene = load_trial_scene(experiment, trial);
    if (scene.user && !scene.user->motion.empty()) read_motion(*scene.user);
    warnings.insert(scene.warnings.begin(), scene.warnings.end());
    const auto [same, is_new] = conditions.emplace(Hash().add(scene.as_run).value(), condition);
    if (!is_new && conditions.size() == condition) {
      warnings.insert(fmt::format(
          "trials {} and {} have the very same scene; does one factor overwrite another's key?",
          same->second + 1, condition + 1));
    }
    const Focus focus = focus_in(scene, experiment.focus);
    for (const std::string& text : {scene.as_run, focus.who, focus.target, focus.task}) add(text);
    for (const auto& [name, label] : trial.factors) add(fmt::format("{}\n{}", name, label));
  }
  add(experiment.seconds ? std::to_string(ticks_in(*experiment.seconds)) : "");
  add(experiment.participant ? to_yaml(*experiment.participant) : "");
  return hash_text(hash.value());
}

void refuse_if_used(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with("trial_") || name == experiment_file::report ||
        name == experiment_file::identity || name == run_file::summary) {
      throw InputError({folder.string()},
                       "already holds " + printable(name) +
                           ", which is not known to be this experiment's: name a new folder");
    }
  }
}

/// A copy under another name is not counted again.
bool is_trial_folder(const fs::path& path) {
  constexpr std::string_view prefix = "trial_";
  const std::string name = path.filename().string();
  return name.starts_with(prefix) &&
         name.find_first_not_of("0123456789", prefix.size()) == std::string::npos;
}

/// Throws InputError unless the trials of `wanted` can join those of `held`.
void check_goes_on(const Json& held, const Json& wanted, const fs::path& folder) {
  const auto refuse = [&](const std::string& cause) { throw InputError({folder.string()}, cause); };
  if (held.at("kind") != wanted.at("kind")) {
    refuse(fmt::format(
        "holds trials of the kind `{}`, and these would be `{}`; one report must not mix "
        "them. Check --participant, or name a new folder",
        printable(held.at("kind").get<std::string>()), wanted.at("kind").get<std::string>()));
  }
  const Json& before = held.at("seeds");
  const Json& now = wanted.at("seeds");
  // People's trials are shuffled, so more seeds would change the order of those that are done.
  const bool extends = wanted.at("kind") == "sweep" && before.size() < now.size() &&
                       std::equal(before.begin(), before.end(), now.begin());
  if (held.at("identity") != wanted.at("identity") || (before != now && !extends)) {
    refuse(
        "holds a different experiment, or this one before it, its scene, a file that it uses or "
        "the program's version changed: name a new folder");
  }
}

void find_results(const fs::path& folder, int depth, std::vector<fs::path>& found) {
  std::error_code ignored;
  std::vector<fs::path> within;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.is_directory(ignored)) within.push_back(entry.path());
  }
  // The shorter first, so that trial_10000 follows trial_9999.
  std::ranges::sort(within, {},
                    [](const fs::path& path) { return std::pair(path.native().size(), path); });
  for (const fs::path& path : within) {
    if (fs::exists(path / experiment_file::result, ignored)) {
      if (is_trial_folder(path)) found.push_back(path);
    } else if (depth < deepest_folder && !fs::exists(path / experiment_file::identity, ignored)) {
      find_results(path, depth + 1, found);
    }
  }
}

double to_millimetres(float metres) { return std::round(double{metres} * 1000) / 1000; }

}  // namespace

std::vector<std::string> check_conditions(const Experiment& experiment) {
  std::set<std::string> warnings;
  check_and_identify(experiment, warnings);
  return {warnings.begin(), warnings.end()};
}

std::vector<std::string> prepare_folder(const Experiment& experiment, const fs::path& folder,
                                        TrialKind kind) {
  std::set<std::string> warnings;
  const std::string identity = check_and_identify(experiment, warnings);

  make_folder(folder);
  const fs::path file = folder / experiment_file::identity;
  const Json wanted{{"format", format},
                    {"name", experiment.name},
                    {"kind", kind_names[static_cast<std::size_t>(kind)]},
                    {"identity", identity},
                    {"seeds", experiment.seeds},
                    {"trials", count_trials(experiment)},
                    {"file", experiment.text}};
  const std::optional<bool> is_same = read_json(file, [&](const Json& held) {
    check_goes_on(held, wanted, folder);
    return held.at("seeds") == wanted.at("seeds");
  });
  if (!is_same) refuse_if_used(folder);
  if (is_same != true) write_json(file, wanted, 2);
  return {warnings.begin(), warnings.end()};
}

void save_result(const fs::path& run_folder, const Row& row, const GroundPlan& plan) {
  Json drawn{{"format", format}, {"obstacles", Json::array()}, {"paths", Json::array()}};
  for (const GroundPlan::Block& block : plan.obstacles) {
    Json& numbers = drawn["obstacles"].emplace_back();
    for (const float metres : block) numbers.push_back(to_millimetres(metres));
  }
  for (const GroundPlan::Path& path : plan.paths) {
    Json points = Json::array();
    for (const Vec2& point : path.points)
      points.push_back(Json::array({to_millimetres(point.x()), to_millimetres(point.y())}));
    drawn["paths"].push_back({{"name", path.name},
                              {"of", path_roles[static_cast<std::size_t>(path.of)]},
                              {"points", std::move(points)}});
  }
  write_json(run_folder / experiment_file::plan, drawn, -1);

  Json result{{"format", format}, {"cells", Json::object()}};
  for (const auto& [name, text] : row.cells) result["cells"][name] = text;
  write_json(run_folder / experiment_file::result, result, 2);
}

std::optional<Row> saved_result(const fs::path& run_folder) {
  return read_json(run_folder / experiment_file::result, [](const Json& json) {
    Row row;
    for (const auto& cell : json.at("cells").items())
      row.cells.push_back({cell.key(), cell.value().get<std::string>()});
    return row;
  });
}

GroundPlan saved_plan(const fs::path& run_folder) {
  const auto read = [](const Json& json) {
    GroundPlan plan{json.at("obstacles").get<std::vector<GroundPlan::Block>>(), {}};
    for (const Json& item : json.at("paths")) {
      GroundPlan::Path& path = plan.paths.emplace_back();
      path.name = item.at("name").get<std::string>();
      const auto* role = std::ranges::find(path_roles, item.at("of").get<std::string>());
      if (role != path_roles.end())
        path.of = static_cast<GroundPlan::Path::Of>(role - path_roles.begin());
      for (const Json& point : item.at("points"))
        path.points.emplace_back(point.at(0).get<float>(), point.at(1).get<float>());
    }
    return plan;
  };
  return read_json(run_folder / experiment_file::plan, read).value_or(GroundPlan{});
}

void discard_trial(const fs::path& run_folder) {
  std::error_code unreachable;  // Writing the run will say why.
  for (const char* name : {experiment_file::result, experiment_file::plan})
    fs::remove(run_folder / name, unreachable);
  for (const char* name : run_file::all) fs::remove(run_folder / name, unreachable);
}

std::vector<std::size_t> unfinished_trials(const Experiment& experiment, const fs::path& folder) {
  std::vector<std::size_t> indices;
  for (std::size_t index = 0; index < count_trials(experiment); ++index) {
    if (!saved_result(folder / folder_name({.index = index}))) indices.push_back(index);
  }
  return indices;
}

std::vector<Row> saved_results(const fs::path& folder) {
  std::vector<fs::path> run_folders;
  find_results(folder, 1, run_folders);
  std::vector<Row> rows;
  for (const fs::path& run_folder : run_folders) {
    std::optional<Row> row = saved_result(run_folder);
    if (!row) continue;
    row->set("folder", run_folder.lexically_relative(folder).generic_string());
    rows.push_back(std::move(*row));
  }
  return rows;
}

std::vector<Row> gather(const Experiment& experiment, const fs::path& folder) {
  std::vector<Row> rows = saved_results(folder);
  const auto plan_of = [&](const Row& row) { return saved_plan(folder / row.text("folder")); };
  replace_file(folder / experiment_file::results, to_csv(rows));
  replace_file(folder / experiment_file::report, report_html(experiment, rows, plan_of));
  return rows;
}

}  // namespace umwelt
