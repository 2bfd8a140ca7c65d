#include "app/participant/protocol.hpp"

#include <fmt/format.h>

#include "core/random.hpp"

namespace umwelt {
namespace {

constexpr std::size_t longest_card = 600;
constexpr std::size_t longest_question = 240;
constexpr std::size_t longest_end = 36;

std::string words_of(const Field& field, std::size_t most) {
  const std::string& text = field.text();
  constexpr std::size_t line_length = 40;  // What a line's end wastes, at worst.
  if (text.size() + line_length * std::ranges::count(text, '\n') > most)
    field.fail(fmt::format(
        "this is too long for its place on a card; the limit is about {} characters", most));
  return text;
}

std::span<const Field> one_or_more(const Field& field) {
  return field.kind == Field::Kind::scalar ? std::span(&field, 1) : field.items(100);
}

Question read_question(const Field& field) {
  field.allow({"name", "ask", "scale", "low", "high", "after"});
  Question question{field["name"].text(),
                    {.words = words_of(field["ask"], longest_question), .points = 7}};
  if (const Field* scale = field.find("scale"))
    question.card.points = static_cast<int>(scale->whole(2, 10));
  if (const Field* low = field.find("low")) question.card.low = words_of(*low, longest_end);
  if (const Field* high = field.find("high")) question.card.high = words_of(*high, longest_end);
  if (const Field* after = field.find("after"))
    question.after_block = after->choice({"trial", "block"}) == 1;
  return question;
}

std::vector<std::size_t> read_blocked(const Field& field, std::span<const Factor> factors) {
  std::vector<std::string_view> names;
  for (const Factor& factor : factors) names.emplace_back(factor.name);
  std::vector<std::size_t> blocked;
  for (const Field& name : one_or_more(field)) {
    const auto found = std::ranges::find(names, name.text());
    if (found == names.end())
      name.fail(
          fmt::format("no factor is named `{}`{}", name.text(), suggestion(name.text(), names)));
    blocked.push_back(found - names.begin());
  }
  return blocked;
}

}  // namespace

Protocol read_protocol(const Experiment& experiment) {
  Protocol protocol;
  if (!experiment.factors.empty()) protocol.blocked = {0};
  if (!experiment.participant) return protocol;
  const Field& field = *experiment.participant;
  field.allow({"instructions", "blocks", "block_instructions", "questions", "farewell"});
  if (const Field* pages = field.find("instructions")) {
    for (const Field& page : one_or_more(*pages))
      protocol.instructions.push_back(words_of(page, longest_card));
  }
  if (const Field* blocks = field.find("blocks"))
    protocol.blocked = read_blocked(*blocks, experiment.factors);
  if (const Field* pages = field.find("block_instructions")) {
    std::vector<std::string_view> labels;
    for (const std::size_t factor : protocol.blocked) {
      for (const Level& level : experiment.factors[factor].levels) labels.emplace_back(level.label);
    }
    pages->allow(labels);
    for (const Field& page : pages->entries())
      protocol.block_instructions[page.key] = words_of(page, longest_card);
  }
  for (const Field& written : field.items_of("questions", 50)) {
    Question question = read_question(written);
    if (std::ranges::count(protocol.questions, question.name, &Question::name) > 0)
      written.fail(fmt::format("two questions are named `{}`", question.name));
    protocol.questions.push_back(std::move(question));
  }
  if (const Field* farewell = field.find("farewell"))
    protocol.farewell = words_of(*farewell, longest_card);
  return protocol;
}

std::vector<std::size_t> balanced_order(std::size_t conditions, std::size_t participant) {
  std::vector<std::size_t> order(conditions);
  for (std::size_t place = 0; place < conditions; ++place) {
    const std::size_t first_row = place % 2 == 1 ? (place + 1) / 2 : conditions - place / 2;
    order[place] = (first_row + participant % conditions) % conditions;
  }
  if (conditions % 2 == 1 && participant / conditions % 2 == 1) std::ranges::reverse(order);
  return order;
}

std::vector<std::vector<Trial>> blocks_for(const Experiment& experiment, const Protocol& protocol,
                                           std::size_t participant) {
  std::map<std::vector<std::string>, std::size_t> numbers;
  std::vector<std::vector<Trial>> listed;
  for (std::size_t index = 0; index < count_trials(experiment); ++index) {
    Trial trial = trial_at(experiment, index);
    std::vector<std::string> levels;
    levels.reserve(protocol.blocked.size());
    for (const std::size_t factor : protocol.blocked) levels.push_back(trial.factors[factor].text);
    const auto [entry, is_new] = numbers.emplace(levels, listed.size());
    if (is_new) listed.emplace_back();
    listed[entry->second].push_back(std::move(trial));
  }
  Random random(participant, "order of trials");
  std::vector<std::vector<Trial>> blocks;
  for (const std::size_t next : balanced_order(listed.size(), participant)) {
    std::vector<Trial>& block = blocks.emplace_back(std::move(listed[next]));
    // std::shuffle's order differs between libraries, and a resumed session must have the same.
    for (std::size_t rest = block.size(); rest > 1; --rest)
      std::swap(block[rest - 1], block[random.next() % rest]);
  }
  return blocks;
}

}  // namespace umwelt
