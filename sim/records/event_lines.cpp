#include "sim/records/event_lines.hpp"

#include "assets/text.hpp"
#include "assets/user_file.hpp"
#include "sim/records/json.hpp"

namespace umwelt {
namespace {

using namespace json_files;

Json json_of(float value) { return rounded(value); }

Json json_of(int value) { return value; }

Json json_of(const std::string& value) { return value; }

Json json_of(const Vec3& value) {
  return {rounded(value.x()), rounded(value.y()), rounded(value.z())};
}

Json json_of(const std::vector<std::string>& value) { return value; }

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

}  // namespace umwelt
