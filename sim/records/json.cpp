#include "sim/records/json.hpp"

#include <fmt/format.h>

#include "sim/records/json_string.hpp"

namespace umwelt {
namespace json_files {

double rounded(double value) { return std::round(value * 1e4) / 1e4; }

std::string text_of(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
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

Tick whole_at(const Json& json, const char* key, const Origin& origin) {
  return static_cast<Tick>(field_of(json.at(key), key, origin).whole(0, UINT32_MAX));
}

void check_format(const Json& json, const Origin& origin) {
  const Tick found = whole_at(json, "format", origin);
  if (found == run_format) return;
  throw InputError(origin, fmt::format("format {}, but this program reads {}", found, run_format));
}

}  // namespace json_files

std::string json_string(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace umwelt
