#include "actors/mind/talk/lexicon.hpp"

#include <fmt/ranges.h>

#include "actors/mind/phrase.hpp"
#include "actors/mind/talk/phrases.hpp"

namespace umwelt {
namespace {

std::string joined(std::span<const std::string> words) {
  return fmt::format("{}", fmt::join(words, " "));
}

/// Whether the word only tells apart things of one kind.
bool is_a_label(const std::string& word) {
  constexpr auto labels = std::to_array<std::string_view>(
      {"left", "right", "north", "south", "east", "west", "near", "far", "front", "back"});
  return word.size() == 1 || std::ranges::count(labels, word) > 0;
}

}  // namespace

void Lexicon::add(Noun noun) {
  const Noun& added = nouns_.emplace_back(std::move(noun));
  by_name_[added.name] = &added;
  if (added.kind == Kind::person) people_.push_back(&added);
  const auto list = [&](Index& index, const std::string& key) {
    std::vector<const Noun*>& nouns = index[key];
    if (nouns.empty() || nouns.back() != &added) nouns.push_back(&added);
  };
  const std::string spoken = spoken_name(added.name);
  list(exactly_, joined(words_in(added.name)));
  list(exactly_, spoken);
  list(loosely_, spoken.substr(spoken.rfind(' ') + 1));
  // Some names have the noun first: box_left is "the left box", and one of "the box".
  if (const std::size_t gap = spoken.find(' '); gap != std::string::npos) {
    list(exactly_, spoken.substr(gap + 1) + ' ' + spoken.substr(0, gap));
    if (is_a_label(spoken.substr(gap + 1))) list(loosely_, spoken.substr(0, gap));
  }
  list(loosely_, spoken_name(added.name.substr(0, added.name.find('/'))));
}

const Noun* Lexicon::named(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : found->second;
}

std::span<const Noun* const> Lexicon::called(std::span<const std::string> words) const {
  const Phrase key = phrase("{}", fmt::join(words, " "));
  for (const Index* index : {&exactly_, &loosely_}) {
    if (const auto found = index->find(std::string_view(key)); found != index->end())
      return found->second;
  }
  return {};
}

std::span<const Noun* const> Lexicon::alone(const Noun* noun) const {
  if (noun == nullptr) return {};
  return {&by_name_.at(noun->name), 1};
}

std::string_view Lexicon::only_other_than(std::string_view person) const {
  if (people_.size() != 2) return {};
  return people_[people_.front()->name == person ? 1 : 0]->name;
}

}  // namespace umwelt
