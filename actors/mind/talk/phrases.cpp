#include "actors/mind/talk/phrases.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/ascii.hpp"

namespace umwelt {
namespace {

constexpr auto requests = std::to_array<Idiom>({
    {Act::bring, "bring me the {thing}"},
    {Act::bring, "give me the {thing}"},
    {Act::bring, "fetch the {thing}"},
    {Act::put, "put the {thing} on the {place}"},
    {Act::follow, "follow me"},
    {Act::come, "come here"},
    {Act::go_to, "go to the {place}"},
    {Act::sit, "sit down"},
    {Act::stop, "stop"},
    {Act::stop, "wait here"},
    {Act::ask_where, "where is the {thing}"},
    {Act::ask_where, "have you seen the {thing}"},
    {Act::ask_why, "why"},
    {Act::ask_why, "what are you doing"},
    {Act::ask_feeling, "how are you"},
    {Act::tell, "the {thing} is on the {place}"},
    {Act::tell, "the {thing} is in the {place}"},
    {Act::greet, "hello"},
    {Act::farewell, "goodbye"},
    {Act::thank, "thank you"},
    {Act::apologise, "i am sorry"},
});

constexpr auto others = std::to_array<Idiom>({
    {Act::bring, "bring {thing}"},
    {Act::bring, "fetch me {thing}"},
    {Act::bring, "get me {thing}"},
    {Act::bring, "get {thing}"},
    {Act::bring, "go get {thing}"},
    {Act::bring, "find me {thing}"},
    {Act::bring, "hand me {thing}"},
    {Act::bring, "pass me {thing}"},
    {Act::bring, "pass {thing}"},
    {Act::bring, "give {thing} back"},
    {Act::bring, "may i have {thing}"},
    {Act::bring, "can i have {thing}"},
    {Act::bring, "could i have {thing}"},
    {Act::bring, "i would like {thing}"},
    {Act::bring, "i will have {thing}"},
    {Act::put, "put {thing} {relation} {place}"},
    {Act::put, "take {thing} to {place}"},
    {Act::put, "bring {thing} to {place}"},
    {Act::put, "give {thing} to {place}"},
    {Act::follow, "come with me"},
    {Act::follow, "come along"},
    {Act::come, "come"},
    {Act::come, "come over here"},
    {Act::come, "come to me"},
    {Act::come, "come back"},
    {Act::come, "come closer"},
    {Act::go_to, "walk to {place}"},
    {Act::go_to, "go over to {place}"},
    {Act::sit, "sit"},
    {Act::sit, "take a seat"},
    {Act::sit, "have a seat"},
    {Act::stop, "stop it"},
    {Act::stop, "stop that"},
    {Act::stop, "stop following me"},
    {Act::stop, "wait"},
    {Act::stop, "stay"},
    {Act::stop, "stay here"},
    {Act::stop, "never mind"},
    {Act::stop, "do not follow me"},
    {Act::ask_where, "where are {thing}"},
    {Act::ask_where, "where was {thing}"},
    {Act::ask_where, "where did you see {thing}"},
    {Act::ask_where, "where did you last see {thing}"},
    {Act::ask_where, "where did you put {thing}"},
    {Act::ask_where, "know where {thing} is"},
    {Act::ask_where, "do you know where {thing} is"},
    {Act::ask_where, "tell me where {thing} is"},
    {Act::ask_where, "did you see {thing}"},
    {Act::ask_where, "is {thing} {relation} {place}"},
    {Act::ask_where, "where can i find {thing}"},
    {Act::ask_where, "where has {thing} gone"},
    {Act::ask_where, "where did {thing} go"},
    {Act::ask_where, "who has {thing}"},
    {Act::ask_why, "why not"},
    {Act::ask_why, "why did you"},
    {Act::ask_why, "why are you"},
    {Act::ask_why, "why is that"},
    {Act::ask_why, "what is the matter"},
    {Act::ask_why, "what is wrong"},
    {Act::ask_feeling, "how do you feel"},
    {Act::ask_feeling, "are you all right"},
    {Act::ask_feeling, "are you alright"},
    {Act::ask_feeling, "are you ok"},
    {Act::ask_feeling, "are you okay"},
    {Act::tell, "{thing} is {relation} {place}"},
    {Act::tell, "{thing} are {relation} {place}"},
    {Act::tell, "{thing} lies {relation} {place}"},
    {Act::tell, "{thing} sits {relation} {place}"},
    {Act::tell, "{thing} must be {relation} {place}"},
    {Act::tell, "{thing} should be {relation} {place}"},
    {Act::tell, "{thing} can be found {relation} {place}"},
    {Act::tell, "{thing} rolled {relation} {place}"},
    {Act::tell, "{thing} has rolled {relation} {place}"},
    {Act::tell, "{thing} fell {relation} {place}"},
    {Act::tell, "{thing} has been moved to {place}"},
    {Act::tell, "{thing} was moved to {place}"},
    {Act::tell, "there is {thing} {relation} {place}"},
    {Act::tell, "i put {thing} {relation} {place}"},
    {Act::tell, "have put {thing} {relation} {place}"},
    {Act::tell, "i just put {thing} {relation} {place}"},
    {Act::tell, "left {thing} {relation} {place}"},
    {Act::tell, "hid {thing} {relation} {place}"},
    {Act::tell, "hidden {thing} {relation} {place}"},
    {Act::tell, "placed {thing} {relation} {place}"},
    {Act::tell, "dropped {thing} {relation} {place}"},
    {Act::tell, "moved {thing} to {place}"},
    {Act::tell, "moved {thing} {relation} {place}"},
    {Act::tell, "find {thing} {relation} {place}"},
    {Act::tell, "i can see {thing} {relation} {place}"},
    {Act::tell, "i see {thing} {relation} {place}"},
    {Act::tell, "look for {thing} {relation} {place}"},
    {Act::tell, "look {relation} {place}"},
    {Act::recall, "saw {thing} {relation} {place}"},
    {Act::recall, "i have seen {thing} {relation} {place}"},
    {Act::recall, "{thing} was {relation} {place}"},
    {Act::recall, "i was told {thing} is {relation} {place}"},
    {Act::deny, "{thing} is not {relation} {place}"},
    {Act::greet, "hi"},
    {Act::greet, "hey"},
    {Act::greet, "good morning"},
    {Act::greet, "good afternoon"},
    {Act::greet, "good evening"},
    {Act::greet, "good to see you"},
    {Act::greet, "nice to see you"},
    {Act::farewell, "bye"},
    {Act::farewell, "good bye"},
    {Act::farewell, "good night"},
    {Act::farewell, "see you"},
    {Act::farewell, "see you later"},
    {Act::farewell, "i must be going"},
    {Act::thank, "thanks"},
    {Act::thank, "cheers"},
    {Act::apologise, "sorry"},
    {Act::apologise, "i am so sorry"},
    {Act::apologise, "forgive me"},
    {Act::apologise, "i apologise"},
    {Act::apologise, "i apologize"},
    {Act::praise, "well done"},
    {Act::praise, "good job"},
    {Act::praise, "i like you"},
    {Act::praise, "i love you"},
    {Act::praise, "you are kind"},
    {Act::praise, "you are wonderful"},
    {Act::praise, "you are clever"},
    {Act::praise, "you are great"},
    {Act::praise, "you look well"},
    {Act::praise, "you look lovely"},
    {Act::praise, "you look great"},
    {Act::insult, "shut up"},
    {Act::insult, "go away"},
    {Act::insult, "get lost"},
    {Act::insult, "idiot"},
    {Act::insult, "i hate you"},
    {Act::insult, "you are stupid"},
    {Act::insult, "you are an idiot"},
    {Act::insult, "you are a fool"},
    {Act::insult, "you are a bore"},
    {Act::insult, "you are boring"},
    {Act::insult, "you are ugly"},
    {Act::insult, "you are useless"},
    {Act::insult, "nobody asked you"},
    {Act::insult, "what nonsense"},
    {Act::refuse, "no"},
    {Act::refuse, "i will not"},
    {Act::refuse, "i can not"},
    {Act::refuse, "there is none left"},
    {Act::cry_for_help, "help"},
    {Act::cry_for_help, "help me"},
    {Act::cry_for_help, "somebody help"},
    {Act::cry_for_help, "i need help"},
});

/// Every byte of an accented letter counts as a letter.
bool is_of_a_word(char c) {
  return is_upper(c) || is_lower(c) || is_digit(c) || c == '\'' ||
         static_cast<unsigned char>(c) >= 0x80;
}

void add_written_out(std::string word, pooled::Vector<std::string>& words) {
  constexpr std::array<std::array<std::string_view, 3>, 10> endings{{{"can't", "can", "not"},
                                                                     {"cannot", "can", "not"},
                                                                     {"won't", "will", "not"},
                                                                     {"n't", "", "not"},
                                                                     {"'s", "", "is"},
                                                                     {"'m", "", "am"},
                                                                     {"'re", "", "are"},
                                                                     {"'d", "", "would"},
                                                                     {"'ll", "", "will"},
                                                                     {"'ve", "", "have"}}};
  std::string_view second;
  for (const auto& [ending, stem, rest] : endings) {
    if (!word.ends_with(ending)) continue;
    word.replace(word.size() - ending.size(), ending.size(), stem);
    second = rest;
    break;
  }
  std::erase(word, '\'');
  if (!word.empty()) words.push_back(std::move(word));
  if (!second.empty()) words.emplace_back(second);
}

}  // namespace

std::span<const Idiom> request_phrases() { return requests; }
std::span<const Idiom> other_phrases() { return others; }

pooled::Vector<std::string> words_in(std::string_view text) {
  constexpr std::string_view typographic_apostrophe = "\u2019";
  pooled::Vector<std::string> words;
  std::string word;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (text.substr(i).starts_with(typographic_apostrophe)) {
      word += '\'';
      i += typographic_apostrophe.size() - 1;
      continue;
    }
    const bool starts_a_part = i > 0 && is_lower(text[i - 1]) && (is_upper(c) || is_digit(c));
    if (!is_of_a_word(c) || starts_a_part) add_written_out(std::exchange(word, {}), words);
    if (is_of_a_word(c)) word += is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
    if (text.substr(i).starts_with("...")) {
      words.emplace_back("...");
      i += 2;
    }
  }
  add_written_out(word, words);
  return words;
}

std::string spoken_name(std::string_view name) {
  pooled::Vector<std::string> words = words_in(name.substr(name.rfind('/') + 1));
  while (words.size() > 1 && std::ranges::all_of(words.back(), is_digit)) words.pop_back();
  return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace umwelt
