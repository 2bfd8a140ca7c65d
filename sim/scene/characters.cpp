#include "sim/scene/characters.hpp"

#include <fmt/format.h>

#include "actors/mind/feeling/character.hpp"
#include "assets/embedded.hpp"
#include "assets/text.hpp"
#include "assets/yaml.hpp"
#include "sim/scene/voices.hpp"

namespace umwelt {
namespace {

constexpr Range a_share_of_one{0, 1};
constexpr std::size_t most_topics = 200;

const Field& built_in() {
  static const Field root = parse_yaml(embedded("minds/characters.yaml"), "characters.yaml");
  return root;
}

/// A scalar counts as a list of one.
std::span<const Field> one_or_more(const Field& field, std::size_t most) {
  return field.kind == Field::Kind::scalar ? std::span(&field, 1) : field.items(most);
}

std::vector<Topic> read_topics(const Field& field) {
  std::vector<Topic> topics;
  for (const Field& topic : one_or_more(field, most_topics)) {
    Topic& lines = topics.emplace_back();
    for (const Field& line : one_or_more(topic, most_topics)) lines.push_back(read_text(line));
    if (lines.empty()) topic.fail("a topic needs at least one line");
  }
  return topics;
}

/// One number for all emotions, or a map of some.
void read_emotions(const Field* field, Range range, Emotions& emotions) {
  if (field == nullptr) return;
  if (field->kind == Field::Kind::scalar) return emotions.values.fill(field->number(range));
  field->allow({emotion_names.begin(), emotion_names.end()});
  for (std::size_t i = 0; i < emotion_count; ++i)
    emotions.values[i] = field->number_or(emotion_names[i], emotions.values[i], range);
}

void read_temperament(const Field& field, Character& character) {
  read_emotions(field.find("thresholds"), a_share_of_one, character.thresholds);
  read_emotions(field.find("half_lives"), {0.1f, 86'400}, character.half_lives_s);
  const auto read_shares = [](const Field& from,
                              std::initializer_list<std::pair<std::string_view, float*>> shares) {
    for (const auto& [key, share] : shares) *share = from.number_or(key, *share, a_share_of_one);
  };
  read_shares(field, {{"flees_above", &character.flees_above},
                      {"confronts_above", &character.confronts_above},
                      {"sociable", &character.sociable},
                      {"helpful", &character.helpful},
                      {"trusting", &character.trusting}});
  if (const Field* standards = field.find("standards")) {
    standards->allow({"manners", "property", "honesty"});
    auto& [manners, property, honesty] = character.standards;
    read_shares(*standards,
                {{"manners", &manners}, {"property", &property}, {"honesty", &honesty}});
  }
}

const Field& temperament_named(const Field& name) {
  const Field& temperaments = built_in()["temperaments"];
  if (const Field* found = temperaments.find(lower_case(name.text()))) return *found;
  std::vector<std::string_view> names;
  for (const Field& temperament : temperaments.entries()) names.emplace_back(temperament.key);
  name.fail(
      fmt::format("there is no temperament `{}`{}", name.text(), suggestion(name.text(), names)));
}

}  // namespace

std::shared_ptr<const Character> usual_character() {
  static const auto usual = std::make_shared<const Character>(
      Character{.small_talk = read_topics(built_in()["small_talk"])});
  return usual;
}

std::shared_ptr<const Character> read_character(const Field& field, const Roster& roster) {
  auto character = std::make_shared<Character>(*usual_character());
  if (field.kind == Field::Kind::scalar) {
    read_temperament(temperament_named(field), *character);
    return character;
  }
  field.allow({"temperament", "thresholds", "half_lives", "flees_above", "confronts_above",
               "sociable", "helpful", "trusting", "standards", "likes", "owns", "topics"});
  if (const Field* name = field.find("temperament"))
    read_temperament(temperament_named(*name), *character);
  read_temperament(field, *character);
  if (const Field* likes = field.find("likes")) {
    for (const Field& entry : likes->entries()) {
      const Field name{
          .kind = Field::Kind::scalar, .origin = entry.origin, .key = "likes", .scalar = entry.key};
      character->likes[roster.find(name, a_thing | a_person).chief] = entry.number({-1, 1});
    }
  }
  if (const Field* owns = field.find("owns")) {
    for (const Field& name : one_or_more(*owns, most_topics))
      character->owns.insert(roster.find(name, a_thing).chief);
  }
  if (const Field* topics = field.find("topics")) character->own_topics = read_topics(*topics);
  return character;
}

}  // namespace umwelt
