#include "sim/schema/schema.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "actors/mind/choice/tests.hpp"
#include "actors/mind/feeling/character.hpp"
#include "assets/embedded.hpp"
#include "assets/yaml.hpp"
#include "body/pose.hpp"
#include "sim/scene/sounds.hpp"
#include "sim/scene/tasks.hpp"
#include "sim/vocabulary.hpp"

namespace umwelt {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const Field& field) {
  if (field.kind == Field::Kind::scalar) {
    const bool is_text = field.quoted || !Json::accept(field.scalar);
    return is_text ? Json(field.scalar) : Json::parse(field.scalar);
  }
  Json json = field.kind == Field::Kind::list ? Json::array() : Json::object();
  for (const Field& child : field.children)
    (json.is_array() ? json.emplace_back() : json[child.key]) = json_of(child);
  return json;
}

Json embedded_yaml(const std::string& file) { return json_of(parse_yaml(embedded(file), file)); }

Json schema_with(const char* key, Json value) {
  Json schema;
  schema[key] = std::move(value);
  return schema;
}

Json any_of(const std::vector<Json>& forms) {
  return forms.size() == 1 ? forms.front() : schema_with("anyOf", forms);
}

Json ref_to(std::string_view definition) { return schema_with("ref", definition); }

Json expanded(const Json& schema);

/// Of a list or a map of schemas.
Json each_expanded(Json schemas) {
  for (Json& schema : schemas) schema = expanded(schema);
  return schemas;
}

/// With the short forms written out.
Json expanded(const Json& schema) {
  Json full = Json::object();
  // The readers take a key with no value for an empty list or map.
  const auto holds = [&](const char* type) { full["type"] = Json::array({type, "null"}); };
  for (const auto& [key, value] : schema.items()) {
    if (key == "about") {
      full["description"] = value;
    } else if (key == "ref") {
      // Draft 7 ignores all that stands beside a $ref.
      const Json target = schema_with("$ref", "#/definitions/" + value.get<std::string>());
      full.update(schema.size() == 1 ? target : schema_with("allOf", Json::array({target})));
    } else if (key == "number" || key == "whole") {
      full["type"] = key == "whole" ? "integer" : "number";
      full["minimum"] = value[0];
      full["maximum"] = value[1];
    } else if (key == "size") {
      full["minItems"] = value[0];
      full["maxItems"] = value[1];
    } else if (key == "list") {
      holds("array");
      full["items"] = expanded(value);
    } else if (key == "each") {
      holds("object");
      full["additionalProperties"] = expanded(value);
    } else if (key == "keys") {
      holds("object");
      full["additionalProperties"] = false;
      full["properties"] = each_expanded(value);
    } else {
      full[key] = key == "anyOf" || key == "definitions" ? each_expanded(value) : value;
    }
  }
  return full;
}

std::string schema_text(const Json& schema) {
  Json full = schema_with("$schema", "http://json-schema.org/draft-07/schema#");
  full.update(expanded(schema));
  return full.dump(1) + '\n';
}

Json argument_schema(const TaskParameter& parameter) {
  const unsigned accepts = parameter.accepts;
  std::vector<Json> forms;
  if (const std::optional<Range> range = range_of(accepts)) {
    forms.push_back(schema_with(accepts == a_count ? "whole" : "number",
                                Json::array({range->low, range->high})));
  }
  if ((accepts & a_word) != 0) {
    const bool is_switch = parameter.words.front() == "true";
    forms.push_back(is_switch ? schema_with("type", "boolean")
                              : schema_with("enum", parameter.words));
  }
  if ((accepts & a_point) != 0) forms.push_back(ref_to("point"));
  if ((accepts & (a_thing | a_person)) != 0) forms.push_back(ref_to("name"));
  if (accepts == a_text) forms.push_back(ref_to("text"));
  if (accepts == a_recording) forms.push_back(ref_to("path"));
  return any_of(forms);
}

std::vector<std::string> required_keys(const TaskSignature& signature) {
  std::vector<std::string> keys;
  for (const TaskParameter& parameter : signature.parameters) {
    if (parameter.required) keys.push_back(parameter.key);
  }
  return keys;
}

/// What may follow the name of a task or a test: its keys, or else the first one's value alone.
Json call_schema(const TaskSignature& signature, const Json& definitions) {
  const std::vector<TaskParameter>& parameters = signature.parameters;
  const unsigned first = parameters.empty() ? 0 : parameters.front().accepts;
  if (first == a_performance) return ref_to("performance");
  if (signature.task == "wait_until") return ref_to("condition");
  if (first == a_plan)
    return ref_to(definitions.contains(signature.task) ? signature.task : "tasks");

  Json keyed = schema_with("keys", Json::object());
  for (const TaskParameter& parameter : parameters)
    keyed["keys"][parameter.key] = argument_schema(parameter);
  std::vector<std::string> required = required_keys(signature);
  if (!required.empty()) keyed["required"] = required;
  if (parameters.empty()) return keyed;
  std::erase(required, parameters.front().key);
  return required.empty() ? any_of({argument_schema(parameters.front()), keyed}) : keyed;
}

/// A map of calls, or the bare name of one that needs no value. `map` has any further keys.
Json calls_schema(std::span<const TaskSignature> signatures, Json map, const Json& descriptions,
                  const Json& definitions) {
  std::set<std::string> bare;
  for (const TaskSignature& signature : signatures) {
    map["keys"][signature.task] = call_schema(signature, definitions);
    if (required_keys(signature).empty()) bare.insert(signature.task);
  }
  for (const auto& entry : map["keys"].items())
    entry.value()["about"] = descriptions.value(entry.key(), "");
  map["minProperties"] = 1;
  return any_of({map, schema_with("enum", bare)});
}

void define_calls(Json& schema) {
  Json& definitions = schema["definitions"];
  const Vocabulary vocabulary = task_vocabulary();
  // One definition serves actors and the stand-in, or each tree of tasks would need two.
  std::vector<TaskSignature> tasks = vocabulary.stand_in;
  tasks.insert(tasks.end(), vocabulary.actor.begin(), vocabulary.actor.end());
  const Json task =
      calls_schema(tasks, schema_with("maxProperties", 1), schema["tasks"], definitions);
  definitions["task"] = task;

  Json connectives;
  connectives["all"] = connectives["any"] = schema_with("list", ref_to("condition"));
  connectives["not"] = ref_to("condition");
  connectives["decides"] = ref_to("decides");
  connectives["seconds"] = ref_to("seconds");
  definitions["condition"] = calls_schema(test_signatures(), schema_with("keys", connectives),
                                          schema["conditions"], definitions);
  schema.erase("tasks");
  schema.erase("conditions");
}

/// A map from any of `names` to that definition.
template <class Names>
Json map_schema(const Names& names, std::string_view definition) {
  Json keys;
  for (const auto& name : names) keys[std::string(name)] = ref_to(definition);
  return schema_with("keys", keys);
}

void define_names(Json& definitions) {
  const auto define = [&](const std::string& name, const Json& words) {
    definitions[name] = schema_with("enum", words);
  };
  define("shipped_prop", embedded_stems("props/"));
  define("built_in_sound", built_in_sounds);
  for (const std::string folder : {"hair", "tops", "bottoms", "shoes"})
    define(folder + "_style", embedded_stems("figure/" + folder + "/"));

  std::vector<std::string> temperaments;
  const Json characters = embedded_yaml("minds/characters.yaml");
  for (const auto& entry : characters["temperaments"].items()) temperaments.push_back(entry.key());
  define("temperament", temperaments);

  std::vector<std::string> joints(joint_count);
  for (int i = 0; i < joint_count; ++i) joints[i] = name_of(joint_at(i));
  define("joint", joints);
  definitions["bones"] = map_schema(joints, "text");
  definitions["thresholds"] = any_of({ref_to("share"), map_schema(emotion_names, "share")});
  definitions["half_lives"] = any_of({ref_to("half_life"), map_schema(emotion_names, "half_life")});
}

}  // namespace

std::string scene_schema() {
  Json schema = embedded_yaml("schemas/scene.yaml");
  define_names(schema["definitions"]);
  define_calls(schema);
  return schema_text(schema);
}

std::string experiment_schema() { return schema_text(embedded_yaml("schemas/experiment.yaml")); }

}  // namespace umwelt
