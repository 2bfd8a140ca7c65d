#include "sim/records/json_records.hpp"

#include <fmt/format.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "assets/user_file.hpp"
#include "core/error.hpp"
#include "core/valid_input.hpp"
#include "sim/records/csv.hpp"
#include "sim/records/order_lines.hpp"
#include "sim/scene/stroke.hpp"

namespace umwelt {
namespace {

using Json = nlohmann::ordered_json;

constexpr int format = 1;
constexpr int deepest_nesting = 16;

/// To a tenth of a millimetre or millisecond, so that it prints short.
double rounded(double value) { return std::round(value * 1e4) / 1e4; }

std::string text_of(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json json_of(float value) { return rounded(value); }
Json json_of(const std::string& value) { return value; }
Json json_of(const Vec3& value) {
  return {rounded(value.x()), rounded(value.y()), rounded(value.z())};
}
Json json_of(const std::vector<std::string>& value) { return value; }

/// Gives `read` the parsed text, and blames `origin` for whatever goes wrong in either.
template <class Read>
auto read_json(std::string_view text, const Origin& origin, Read read) {
  const auto refuse_depth = [&](int depth, Json::parse_event_t, Json&) {
    if (depth > deepest_nesting) throw InputError(origin, "nested too deeply");
    return true;
  };
  try {
    return read(Json::parse(text, refuse_depth));
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();  // "[json.exception.kind] cause"
    throw InputError(origin, printable(what.substr(what.find("] ") + 2, 200)));
  }
}

Field field_of(const Json& json, const std::string& key, const Origin& origin) {
  Field field{.origin = origin, .key = key};
  if (json.is_structured()) {
    field.kind = json.is_array() ? Field::Kind::list : Field::Kind::map;
    for (const auto& item : json.items())
      field.children.push_back(field_of(item.value(), json.is_array() ? key : item.key(), origin));
  } else if (!json.is_null()) {
    field.kind = Field::Kind::scalar;
    field.quoted = json.is_string();
    field.scalar = field.quoted ? json.get<std::string>() : json.dump();
  }
  return field;
}

/// The library would cast any number, however large.
Tick whole_at(const Json& json, const char* key, const Origin& origin) {
  return static_cast<Tick>(field_of(json.at(key), key, origin).whole(0, UINT32_MAX));
}

void check_format(const Json& json, const Origin& origin) {
  const Tick found = whole_at(json, "format", origin);
  if (found == format) return;
  throw InputError(origin, fmt::format("format {}, but this program reads {}", found, format));
}

Order order_of(std::string actor, const Json& intent, const Origin& origin) {
  return {std::move(actor), field_of(intent, "intent", origin), intent.dump()};
}

void read_order(const Json& line, const Origin& origin, InputLog& log) {
  std::shared_ptr<const Orders>& given = log.orders[whole_at(line, "tick", origin)];
  // The log is still being made, and nobody else has seen them.
  const auto orders = given ? std::const_pointer_cast<Orders>(given) : std::make_shared<Orders>();
  orders->list.push_back(order_of(line.at("actor").get<std::string>(), line.at("intent"), origin));
  given = orders;
}

Strokes& strokes_at(const Json& line, const Origin& origin, InputLog& log) {
  std::shared_ptr<Strokes>& strokes = log.strokes[whole_at(line, "tick", origin)];
  if (!strokes) strokes = std::make_shared<Strokes>();
  return *strokes;
}

void read_input(const Json& line, const Origin& origin, InputLog& log) {
  const auto kind = line.at("input").get<std::string>();
  if (kind == "start") {
    check_format(line, origin);
    log.source = line.at("source").get<std::string>();
  } else if (kind == "recentred") {
    log.recentred.push_back(whole_at(line, "tick", origin));
  } else if (kind == "microphone") {
    const auto level_db = line.at("db").get<float>();
    if (level_db < 0 || level_db > loudest_microphone_db)
      throw InputError(origin, fmt::format("db must be from 0 to {}", loudest_microphone_db));
    log.microphone_db[whole_at(line, "tick", origin)] = level_db;
  } else if (kind == "said") {
    log.said[whole_at(line, "tick", origin)] = line.at("text").get<std::string>();
  } else if (kind == "play_area") {
    const Vec2 size_m(line.at("x").get<float>(), line.at("z").get<float>());
    if (size_m.minCoeff() <= 0 || size_m.maxCoeff() > largest_play_area_m)
      throw InputError(origin,
                       fmt::format("x and z must be over 0 and at most {}", largest_play_area_m));
    log.play_area_m[whole_at(line, "tick", origin)] = size_m;
  } else if (kind == "stroke") {
    strokes_at(line, origin, log)
        .added.push_back(read_stroke(field_of(line, "stroke", origin), "points"));
  } else if (kind == "wipe") {
    strokes_at(line, origin, log).wipe = true;
  } else if (kind == "intent") {
    read_order(line, origin, log);
  } else {
    throw InputError(origin, fmt::format("unknown input '{:.40}'", kind));
  }
}

}  // namespace

std::string event_line(const Event& event) {
  Json line;
  line["t"] = rounded(seconds_at(event.tick));
  line["actor"] = event.actor;
  line["event"] = event.kind;
  line["what"] = event.what;
  for (const auto& [key, detail] : event.details) {
    line[key] = std::visit([](const auto& value) { return json_of(value); }, detail);
  }
  return text_of(line);
}

std::vector<SaidEvent> parse_said(std::string_view text, const std::string& file) {
  std::vector<SaidEvent> said;
  Lines lines(text);
  while (const auto line = lines.next()) {
    if (lines.unterminated() || line->find(R"("event":"said")") == std::string_view::npos) continue;
    said.push_back(read_json(*line, {file, lines.number()}, [](const Json& json) {
      const auto number = [&](const char* key, double most) {
        return std::clamp(json.at(key).get<double>(), 0.0, most);
      };
      return SaidEvent{ticks_in(number("t", 1e9)), json.at("actor").get<std::string>(),
                       json.at("text").get<std::string>(), static_cast<float>(number("db", 160)),
                       static_cast<float>(number("seconds", 3600))};
    }));
  }
  return said;
}

std::string inputs_header(std::string_view source) {
  return text_of(
      {{"t", 0.0}, {"tick", 0}, {"input", "start"}, {"format", format}, {"source", source}});
}

std::string recentred_line(Tick tick) {
  return text_of({{"t", rounded(seconds_at(tick))}, {"tick", tick}, {"input", "recentred"}});
}

std::string microphone_line(Tick tick, float level_db) {
  return text_of({{"t", rounded(seconds_at(tick))},
                  {"tick", tick},
                  {"input", "microphone"},
                  {"db", level_db}});
}

std::string said_line(Tick tick, const std::string& text) {
  return text_of(
      {{"t", rounded(seconds_at(tick))}, {"tick", tick}, {"input", "said"}, {"text", text}});
}

std::string play_area_line(Tick tick, const Vec2& size_m) {
  return text_of({{"t", rounded(seconds_at(tick))},
                  {"tick", tick},
                  {"input", "play_area"},
                  {"x", size_m.x()},
                  {"z", size_m.y()}});
}

std::string strokes_lines(Tick tick, const Strokes& strokes) {
  Json line{{"t", rounded(seconds_at(tick))}, {"tick", tick}, {"input", "wipe"}};
  std::string lines = strokes.wipe ? text_of(line) : "";
  line["input"] = "stroke";
  for (const GuideStroke& stroke : strokes.added) {
    line["width"] = stroke.width_m;
    line["strength"] = stroke.strength;
    line["points"] = Json::array();
    for (const Vec2& point : stroke.points) line["points"].push_back({point.x(), point.y()});
    lines += text_of(line);
  }
  return lines;
}

Order parse_order(std::string actor, std::string_view intent, const Origin& origin) {
  return read_json(intent, origin,
                   [&](const Json& json) { return order_of(std::move(actor), json, origin); });
}

std::string order_line(Tick tick, const Order& order) {
  return fmt::format(R"({{"t":{},"tick":{},"input":"intent","actor":{},"intent":{}}})",
                     rounded(seconds_at(tick)), tick, json_string(order.actor), order.json) +
         '\n';
}

InputLog parse_input_log(std::string_view text, const std::string& file) {
  InputLog log;
  Lines lines(text);
  while (const auto line = lines.next()) {
    const bool cut_short = lines.unterminated() && !Json::accept(*line);
    if (cut_short || line->find_first_not_of(" \t") == std::string_view::npos) continue;
    const Origin origin{file, lines.number()};
    read_json(*line, origin, [&](const Json& json) { read_input(json, origin, log); });
  }
  return log;
}

std::string summary_text(const Summary& summary) {
  Json json;
  json["format"] = format;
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

std::string json_string(const std::string& text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

std::string_view name_of(TaskState state) {
  if (state == TaskState::unfinished) return "unfinished";
  return state == TaskState::done ? "done" : "failed";
}

}  // namespace umwelt
