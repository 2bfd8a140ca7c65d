#include "actors/motion/speech/accents.hpp"

#include <functional>
#include <ranges>
#include <span>
#include <utility>

#include "actors/mind/talk/phrases.hpp"

namespace umwelt {
namespace {

using enum AccentKind;

constexpr std::size_t remembered_words = 24;
constexpr float least_gap_s = 0.42f;
constexpr float least_gap_of_beats_s = 0.6f;

// Each word is between spaces.
constexpr std::string_view verbs_that_link =
    " am is are was were have has had do does did will would can could shall should may must ";
constexpr std::string_view pronouns = " i you he she it we they me him her us them my your there ";
constexpr std::string_view slight_words = " be been so just very really quite too then please ";
constexpr std::string_view negations = " no not never nothing nobody none ";
constexpr std::string_view prepositions = " on in under behind beside by near at inside ";
constexpr std::string_view opposites =
    " left/right good/bad hot/cold old/new up/down this/that yours/mine before/after now/later "
    "fast/slow black/white here/there more/less first/last today/tomorrow yesterday/today ";
constexpr std::array<std::pair<AccentKind, std::string_view>, 6> emblems{{
    {greeting, " hello hi hey goodbye bye welcome "},
    {assent, " yes yeah certainly sure okay "},
    {large, " big bigger biggest large huge enormous wide giant everything everyone "},
    {small, " small smaller smallest tiny little narrow "},
    {shrug, " maybe perhaps whatever "},
    {denial, negations},
}};

bool lists(std::string_view list, const std::string& word) {
  return list.find(" " + word + " ") != std::string_view::npos;
}

/// A word of the utterance, or half of a contraction.
struct Token {
  std::string word;
  std::size_t index = 0;
  bool is_content = false;
  bool is_new = false;
  const Referent* names = nullptr;
};
using Tokens = std::span<const Token>;

auto one_of(std::string_view list) {
  return [list](const Token& token) { return lists(list, token.word); };
}

std::vector<Token> tokens_of(const Line& line, const Utterance& utterance) {
  std::vector<Token> tokens;
  std::string so_far;
  for (std::size_t i = 0; i < utterance.words.size(); ++i) {
    for (std::string& word : words_in(utterance.words[i].text)) {
      so_far += " " + word;
      const bool is_content = utterance.words[i].is_content && !lists(pronouns, word) &&
                              !lists(verbs_that_link, word) && !lists(slight_words, word);
      Token& token = tokens.emplace_back(Token{std::move(word), i, is_content});
      for (const Referent& referent : line.referents) {
        if (so_far.ends_with(" " + referent.words) &&
            (token.names == nullptr || token.names->words.size() < referent.words.size()))
          token.names = &referent;
      }
    }
  }
  return tokens;
}

/// With no parser, the theme is taken to end at the first auxiliary or "to be", if news follows.
Tokens rheme_of(Tokens clause) {
  const auto verb = std::ranges::find_if(clause, one_of(verbs_that_link));
  if (verb != clause.end() && std::any_of(verb + 1, clause.end(), std::mem_fn(&Token::is_content)))
    return {verb + 1, clause.end()};
  const auto news = std::ranges::find_if(clause, &Token::is_new);
  return news == clause.end() ? clause : Tokens(news, clause.end());
}

/// All that might be stressed in one line.
struct Proposals {
  const Line& line;
  const Utterance& utterance;
  std::vector<Accent> accents;

  void add(AccentKind kind, const Token& token) {
    accents.push_back({kind, token.index, utterance.words[token.index].stress_s});
  }

  void add_pointing(const Token& token) {
    const bool is_hearer = line.toward && (*line.toward - token.names->place).norm() < 0.3f;
    add(is_hearer ? yourself : point, token);
    accents.back().place = token.names->place;
  }

  void add_for(Tokens clause, Tokens rheme, bool asks) {
    const auto has = [&](std::string_view list) {
      return std::ranges::any_of(clause, one_of(list));
    };
    // Of "the ball is in the box" she shows the box alone. So a liar does not give herself away.
    const bool places_its_theme = std::ranges::any_of(rheme, one_of(prepositions));
    bool has_passed_preposition = false;
    const bool is_ignorant = has(negations) && has(" know idea ");
    for (const Token& token : clause) {
      has_passed_preposition = has_passed_preposition || lists(prepositions, token.word);
      if (token.names != nullptr && !has(" where ") &&
          (!places_its_theme || has_passed_preposition))
        add_pointing(token);
      for (const auto& [kind, words] : emblems) {
        if (lists(words, token.word)) add(kind == denial && is_ignorant ? shrug : kind, token);
      }
      if (token.is_new && &token >= rheme.data()) add(beat, token);
    }
    const Token& last = clause.back();
    if (lists(" me mine myself ", last.word)) add(myself, last);
    if (lists(" you yours yourself ", last.word)) add(yourself, last);
    if (last.word == "here") add(here, last);
    if (lists(" sorry glad happy afraid ", last.word) && has(" i ")) add(myself, last);

    const auto backward = std::views::reverse(rheme);
    const auto news = std::ranges::find_if(backward, &Token::is_new);
    const Token& focus = news == backward.end() ? last : *news;
    if (asks) add(question, focus);
    for (Accent& accent : accents) accent.is_focus = accent.is_focus || accent.word == focus.index;
  }

  /// "Tea or coffee", "not this but that", "red, not blue", and words that are opposites.
  void add_contrasts(Tokens tokens) {
    const auto add_pair = [&](const Token& first, const Token& second) {
      for (const auto& [kind, token] : {std::pair(first_of_two, &first), {second_of_two, &second}})
        token->names != nullptr ? add_pointing(*token) : add(kind, *token);
    };
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
      const auto opposite = std::find_if(token + 1, tokens.end(), [&](const Token& other) {
        return lists(opposites, token->word + "/" + other.word) ||
               lists(opposites, other.word + "/" + token->word);
      });
      if (opposite != tokens.end()) return add_pair(*token, *opposite);
    }
    for (auto pivot = tokens.begin() + 1; pivot < tokens.end(); ++pivot) {
      const bool corrects =
          pivot->word == "not" && utterance.words[(pivot - 1)->index].text.ends_with(',');
      if (!corrects && !lists(" or but than ", pivot->word)) continue;
      const auto is_content = std::mem_fn(&Token::is_content);
      const auto before = std::find_if(std::reverse_iterator(pivot), tokens.rend(), is_content);
      const auto after = std::find_if(pivot + 1, tokens.end(), is_content);
      if (before != tokens.rend() && after != tokens.end()) add_pair(*before, *after);
    }
  }
};

std::vector<Accent> thinned(std::vector<Accent> proposed) {
  std::ranges::stable_sort(proposed, std::greater(),
                           [](const Accent& one) { return std::pair(one.kind, one.is_focus); });
  std::vector<Accent> kept;
  for (const Accent& accent : proposed) {
    const bool crowds = std::ranges::any_of(kept, [&](const Accent& other) {
      // The two halves of a contrast have a hand each.
      const bool is_pair = accent.kind == first_of_two && other.kind == second_of_two;
      const float gap_s = accent.kind == beat ? least_gap_of_beats_s : least_gap_s;
      return std::abs(other.time_s - accent.time_s) < (is_pair ? 0.25f : gap_s);
    });
    if (!crowds) kept.push_back(accent);
  }
  std::ranges::sort(kept, {}, &Accent::time_s);
  return kept;
}

}  // namespace

Emphasis Discourse::emphasise(const Line& line, const Utterance& utterance) {
  std::vector<Token> tokens = tokens_of(line, utterance);
  if (tokens.empty()) return {};
  for (Token& token : tokens) {
    if (!token.is_content) continue;
    const std::string stem = token.word.substr(0, token.word.find_last_not_of('s') + 1);
    token.is_new = std::ranges::count(given_, stem) == 0;
    given_.push_back(stem);
    if (given_.size() > remembered_words) given_.pop_front();
  }

  Emphasis emphasis;
  Proposals proposals{line, utterance};
  auto first = tokens.begin();
  for (auto next = first + 1;; ++next) {
    const Word& last = utterance.words[(next - 1)->index];
    const std::size_t mark = last.text.find_first_of(",.;:!?", last.text.size() / 2);
    if (next != tokens.end() && (next->index == (next - 1)->index || mark == std::string::npos))
      continue;
    const Tokens clause(std::exchange(first, next), next);
    const Tokens rheme = rheme_of(clause);
    const bool asks = last.text.find('?') != std::string::npos;
    emphasis.clauses.push_back({utterance.words[clause.front().index].begin_s,
                                utterance.words[rheme.front().index].begin_s, last.end_s, asks});
    proposals.add_for(clause, rheme, asks);
    if (next == tokens.end()) break;
  }
  proposals.add_contrasts(tokens);
  emphasis.accents = thinned(std::move(proposals.accents));
  return emphasis;
}

}  // namespace umwelt
