#pragma once
#include <nlohmann/json.hpp>

#include "assets/field.hpp"
#include "core/time.hpp"

// What the JSON files of a run folder share.
namespace umwelt::json_files {

using Json = nlohmann::ordered_json;

constexpr int run_format = 1;

/// To a tenth of a millimetre or millisecond, so that it prints short.
double rounded(double value);
/// With a line's end.
std::string text_of(const Json& json, int indent = -1);
Field field_of(const Json& json, const std::string& key, const Origin& origin);
/// The library would cast any number, however large.
Tick whole_at(const Json& json, const char* key, const Origin& origin);
void check_format(const Json& json, const Origin& origin);

/// Gives `read` the parsed text, and blames `origin` for whatever goes wrong in either.
template <class Read>
auto read_json(std::string_view text, const Origin& origin, Read read) {
  constexpr int deepest_nesting = 16;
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

}  // namespace umwelt::json_files
