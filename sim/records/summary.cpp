#include "sim/records/summary.hpp"

#include <fmt/format.h>

#include <charconv>

#include "sim/records/json.hpp"

namespace umwelt {

using namespace json_files;

std::string summary_text(const Summary& summary) {
  Json json;
  json["format"] = run_format;
  json["ended"] = summary.ended;
  json["seconds"] = rounded(seconds_at(summary.reached.tick));
  json["ticks"] = summary.reached.tick;
  json["seed"] = summary.seed;
  json["hash"] = hash_text(summary.reached.hash);
  json["build"] = summary.reached.build;
  if (!summary.omniscient.empty()) json["omniscient"] = summary.omniscient;
  json["tasks"] = Json::array();
  for (const TaskOutcome& outcome : summary.tasks) {
    Json task;
    task["actor"] = outcome.actor;
    task["task"] = outcome.task;
    task["outcome"] = name_of(outcome.state);
    if (outcome.state != TaskState::unfinished) task["t"] = rounded(seconds_at(outcome.ended));
    if (!outcome.reason.empty()) task["reason"] = outcome.reason;
    json["tasks"].push_back(std::move(task));
  }
  return text_of(json, 2);
}

bool is_cut_short(std::string_view summary) {
  return summary.empty() || (summary.starts_with('{') && !Json::accept(summary) &&
                             summary.find("\n}") == std::string_view::npos);
}

Checkpoint parse_checkpoint(std::string_view summary, const std::string& file) {
  return read_json(summary, {file}, [&](const Json& json) {
    check_format(json, {file});
    Checkpoint checkpoint{whole_at(json, "ticks", {file})};
    const auto hash = json.at("hash").get<std::string>();
    const char* end = hash.data() + hash.size();
    if (std::from_chars(hash.data(), end, checkpoint.hash, 16).ptr != end) {
      throw InputError({file}, "hash is not hexadecimal");
    }
    checkpoint.build = json.value("build", "");
    return checkpoint;
  });
}

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

std::string_view name_of(TaskState state) {
  if (state == TaskState::unfinished) return "unfinished";
  return state == TaskState::done ? "done" : "failed";
}

}  // namespace umwelt
