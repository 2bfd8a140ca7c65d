#include "sim/schema/schema.hpp"

#include <fmt/ranges.h>

#include <set>

#include "assets/unknown_name.hpp"
#include "assets/user_file.hpp"
#include "assets/yaml.hpp"
#include "sim/experiment/experiment.hpp"
#include "sim/scene/scene_file.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/catch.hpp"

namespace umwelt::test {
namespace {

namespace fs = std::filesystem;

/// Walks good files beside a schema. At each rule it spoils the file, and compares what the reader
/// then says that it would take with what the rule says.
class Comparison {
 public:
  Comparison(const std::string& schema, std::function<void(const Field&)> read)
      : schema_(parse_yaml(schema, "schema")), read_(std::move(read)) {}

  void walk_each_in(const fs::path& folder) {
    for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
      if (file.path().filename().string().starts_with("found_")) continue;
      CAPTURE(file.path());
      document_ = read_yaml(file.path());
      walk(document_, schema_);
    }
  }

  /// The first key of each map that no file has, but for those in the given definitions.
  [[nodiscard]] std::vector<std::string> untried(const std::set<std::string>& but) const {
    std::vector<std::string> keys;
    const auto visit = [&](const Field& rule, const auto& self) -> void {
      if (but.contains(rule.key)) return;
      const Field* known = rule.kind == Field::Kind::map ? rule.find("properties") : nullptr;
      if (known != nullptr && !tried_.contains({&rule, ""}))
        keys.push_back(known->children.at(0).key);
      for (const Field& part : rule.children) self(part, self);
    };
    visit(schema_, visit);
    return keys;
  }

  int ranges = 0;

 private:
  void walk(Field& value, const Field& rule) {
    if (const Field* ref = rule.find("$ref"))
      walk(value, schema_["definitions"][ref->text().substr(ref->text().rfind('/') + 1)]);
    for (const char* key : {"allOf", "anyOf"}) {
      for (const Field& form : rule.items_of(key)) walk(value, form);
    }
    if (value.kind == Field::Kind::map) walk_map(value, rule);
    if (const Field* items = rule.find("items");
        items != nullptr && value.kind == Field::Kind::list) {
      for (Field& item : value.children) walk(item, *items);
    }
    if (value.is_number() && rule.find("maximum") != nullptr) compare_range(value, rule);
    if (std::ranges::count(rule.items_of("enum"), value.scalar, &Field::scalar) > 0)
      compare_words(value, rule);
  }

  void walk_map(Field& map, const Field& rule) {
    const Field* known = rule.find("properties");
    if (known == nullptr) {
      const Field* each = rule.find("additionalProperties");
      for (Field& entry : each != nullptr ? map.children : std::span<Field>()) walk(entry, *each);
      return;
    }
    const auto is_known = [&](const Field& entry) { return known->find(entry.key) != nullptr; };
    const auto is_given = [&](const Field& key) { return map.find(key.text()) != nullptr; };
    if (!std::ranges::all_of(map.children, is_known) ||
        !std::ranges::all_of(rule.items_of("required"), is_given))
      return;
    const bool holds_calls = rule.find("minProperties") != nullptr;
    if (!holds_calls && tried_.emplace(&rule, "").second) compare_keys(map, *known);
    for (Field& entry : map.children) walk(entry, (*known)[entry.key]);
  }

  void compare_keys(Field& map, const Field& known) {
    std::set<std::string> in_schema;
    for (const Field& entry : known.entries()) in_schema.insert(entry.key);
    std::set<std::string> in_reader;
    map.entry("no_such_key").assign("1");
    try {
      read_(document_);
    } catch (const UnknownName& error) {
      in_reader.insert(error.known().begin(), error.known().end());
    }
    map.children.pop_back();
    CHECK(in_schema == in_reader);
  }

  std::string refusal_of(Field& value, std::string spoilt) {
    std::string cause = "(nothing was refused)";
    std::swap(value.scalar, spoilt);
    try {
      read_(document_);
    } catch (const InputError& error) {
      cause = error.cause();
    }
    std::swap(value.scalar, spoilt);
    return cause;
  }

  void compare_range(Field& value, const Field& rule) {
    if (!tried_.emplace(&rule, value.key).second) return;
    const auto end = [&](const char* key) {
      return rule["type"].text() == "integer" ? rule[key].text()
                                              : fmt::format("{}", rule[key].number({-1e9f, 1e9f}));
    };
    const std::string range = fmt::format("number from {} to {},", end("minimum"), end("maximum"));
    const std::string cause = refusal_of(value, "1e30");
    CAPTURE(cause, range);
    CHECK(cause.find(range) != std::string::npos);
    ++ranges;
  }

  /// Where the reader lists them all. The longer lists are the program's own.
  void compare_words(Field& value, const Field& rule) {
    if (!tried_.emplace(&rule, value.key).second) return;
    std::vector<std::string> words;
    for (const Field& word : rule["enum"].items()) words.push_back(word.text());
    const std::string cause = refusal_of(value, "no_such_word");
    CAPTURE(cause, words);
    CHECK(cause.find("no_such_word") != std::string::npos);
    if (cause.find(" must be " + words.front()) != std::string::npos)
      CHECK(cause.find(fmt::format("be {},", fmt::join(words, " or "))) != std::string::npos);
  }

  Field schema_;
  std::function<void(const Field&)> read_;
  Field document_;
  std::set<std::pair<const Field*, std::string>> tried_;
};

}  // namespace

TEST_CASE("The schemas that are kept are those that the program prints") {
  INFO("Write them again: umwelt schema KIND > docs/schemas/KIND.schema.json");
  const fs::path kept = fuzz_inputs() / "../../../docs/schemas";
  CHECK(bool{read_user_file(kept / "scene.schema.json") == scene_schema()});
  CHECK(bool{read_user_file(kept / "experiment.schema.json") == experiment_schema()});
  INFO("Describe each task and condition in assets/data/schemas/scene.yaml");
  CHECK(scene_schema().find(R"("description": "")") == std::string::npos);
}

TEST_CASE("The schema of scenes has just the keys, ranges and words that the reader takes") {
  Comparison comparison(scene_schema(),
                        [](const Field& root) { scene_of(root, fuzz_inputs() / "scene", {}); });
  comparison.walk_each_in(fuzz_inputs() / "scene");
  const std::vector<std::string> untried = comparison.untried({"task", "condition", "thresholds"});
  CAPTURE(untried);
  CHECK(untried.empty());
  CHECK(comparison.ranges > 100);
}

TEST_CASE("The schema of experiments has just the keys and ranges that the reader takes") {
  Comparison comparison(experiment_schema(),
                        [](const Field& root) { parse_experiment(to_yaml(root), "study.yaml"); });
  comparison.walk_each_in(fuzz_inputs() / "experiment");
  const std::vector<std::string> untried = comparison.untried({"participant"});
  CAPTURE(untried);
  CHECK(untried.empty());
  CHECK(comparison.ranges == 2);
}

}  // namespace umwelt::test
