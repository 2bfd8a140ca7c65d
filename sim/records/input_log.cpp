#include "sim/records/input_log.hpp"

#include <fmt/format.h>

#include "assets/text.hpp"
#include "assets/user_file.hpp"
#include "core/valid_input.hpp"
#include "sim/records/json.hpp"
#include "sim/records/json_string.hpp"
#include "sim/scene/stroke.hpp"

namespace umwelt {
namespace {

using namespace json_files;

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

std::string inputs_header(std::string_view source) {
  return text_of(
      {{"t", 0.0}, {"tick", 0}, {"input", "start"}, {"format", run_format}, {"source", source}});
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

std::string order_line(Tick tick, const Order& order) {
  return fmt::format(R"({{"t":{},"tick":{},"input":"intent","actor":{},"intent":{}}})",
                     rounded(seconds_at(tick)), tick, json_string(order.actor), order.json) +
         '\n';
}

Order parse_order(std::string actor, std::string_view intent, const Origin& origin) {
  return read_json(intent, origin,
                   [&](const Json& json) { return order_of(std::move(actor), json, origin); });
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

}  // namespace umwelt
