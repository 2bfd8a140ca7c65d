#include "actors/mind/talk/meaning.hpp"

namespace umwelt {
namespace {

using Words = std::span<const std::string>;
using Sayings = std::initializer_list<std::string_view>;

constexpr std::size_t longest_name = 4;
constexpr std::size_t most_adjectives = 2;

/// How many words the saying has, if they start with it, and else 0.
std::size_t length_of(std::string_view saying, Words words) {
  std::size_t count = 0;
  for (std::size_t at = 0; at <= saying.size(); ++count) {
    const std::size_t end = std::min(saying.find(' ', at), saying.size());
    if (count == words.size() || words[count] != saying.substr(at, end - at)) return 0;
    at = end + 1;
  }
  return count;
}

/// Takes the first of the sayings that they start with off the words.
bool take(Sayings sayings, Words& words) {
  for (const std::string_view saying : sayings) {
    const std::size_t length = length_of(saying, words);
    words = words.subspan(length);
    if (length > 0) return true;
  }
  return false;
}

bool take_article(Words& words) {
  return take({"the", "a", "an", "my", "your", "that", "this", "some", "another", "one"}, words);
}

bool take_filler(Words& words) {
  return take(
      {"please",    "could you", "can you",  "would you", "will you", "i think", "i believe",
       "i am sure", "go and",    "now",      "and",       "but",      "then",    "oh",
       "well",      "so",        "actually", "look",      "listen",   "yes",     "there",
       "very much", "again",     "for me",   "everyone",  "all"},
      words);
}

/// What may come between "the ball is" and "behind the crate".
bool take_padding(Words& words) {
  return take({"now",      "still",    "over",        "right",        "just",         "there",
               "here",     "up",       "down",        "back",         "somewhere",    "really",
               "actually", "probably", "certainly",   "definitely",   "currently",    "lying",
               "sitting",  "standing", "resting",     "hiding",       "hidden",       "kept",
               "located",  "waiting",  "to be found", "on the floor", "on the ground"},
              words);
}

std::optional<Relation> take_relation(Words& words) {
  // "On the floor" is padding only if a place follows it.
  if (Words rest = words; take_padding(rest)) {
    if (const std::optional<Relation> relation = take_relation(rest)) {
      words = rest;
      return relation;
    }
  }
  if (take({"on the other side of", "on the far side of"}, words)) return Relation::behind;
  if (take({"on top of", "on the top of", "on", "onto", "upon", "atop"}, words))
    return Relation::on;
  if (take({"behind", "in back of", "at the back of", "beyond", "past"}, words))
    return Relation::behind;
  if (take({"in front of", "by", "near to", "near", "close to", "beside", "next to", "at", "around",
            "round", "left of", "right of", "to the left of", "to the right of"},
           words))
    return Relation::by;
  if (take({"in", "inside of", "inside", "into", "within"}, words)) return Relation::in;
  if (take({"under", "underneath", "beneath", "below"}, words)) return Relation::under;
  return std::nullopt;
}

std::span<const Noun* const> take_name(Words& words, const Lexicon& lexicon) {
  for (std::size_t length = std::min(words.size(), longest_name); length > 0; --length) {
    const std::span<const Noun* const> nouns = lexicon.called(words.first(length));
    if (nouns.empty()) continue;
    words = words.subspan(length);
    return nouns;
  }
  return {};
}

bool ends_a_noun_phrase(Words words) {
  return words.empty() || take({"is", "are", "to", "..."}, words) || take_relation(words);
}

std::optional<Reference> take_reference(Words& words, const Lexicon& lexicon) {
  if (take({"it", "them"}, words)) return Reference{.pronoun = Reference::Pronoun::it};
  if (take({"me"}, words)) return Reference{.pronoun = Reference::Pronoun::me};
  const bool has_article = take_article(words);
  std::size_t skipped = 0;
  for (; skipped <= most_adjectives && !ends_a_noun_phrase(words); ++skipped) {
    if (const auto nouns = take_name(words, lexicon); !nouns.empty()) {
      take({"you want", "that you want", "you need", "you are looking for",
            "that you are looking for"},
           words);
      return Reference{nouns};
    }
    if (!has_article) break;
    words = words.subspan(1);
  }
  return skipped > 0 && ends_a_noun_phrase(words) ? std::optional(Reference{}) : std::nullopt;
}

/// Takes the phrase off the words, if they start with it.
std::optional<Meaning> take_phrase(const Idiom& phrase, Words& words, const Lexicon& lexicon) {
  Meaning meaning{phrase.act};
  // "Look on the table."
  if (phrase.act == Act::tell) meaning.thing.pronoun = Reference::Pronoun::it;
  Words rest = words;
  for (std::string_view pattern = phrase.pattern; !pattern.empty();) {
    const std::string_view part = pattern.substr(0, pattern.find(' '));
    pattern.remove_prefix(std::min(part.size() + 1, pattern.size()));
    if (part == "the" && pattern.starts_with('{')) continue;  // The slot takes any article.
    if (part == "{thing}" || part == "{place}") {
      const std::optional<Reference> reference = take_reference(rest, lexicon);
      if (!reference) return std::nullopt;
      (part == "{thing}" ? meaning.thing : meaning.place) = *reference;
    } else if (part == "{relation}" || ((part == "on" || part == "in") && !pattern.empty())) {
      const std::optional<Relation> relation = take_relation(rest);
      if (!relation) return std::nullopt;
      meaning.relation = *relation;
    } else if (!take({part}, rest)) {
      return std::nullopt;
    }
  }
  words = rest;
  return meaning;
}

const Noun* take_person(Words& words, const Lexicon& lexicon) {
  Words rest = words;
  const auto nouns = take_name(rest, lexicon);
  if (nouns.empty() || nouns.front()->kind != Kind::person) return nullptr;
  words = rest;
  return nouns.front();
}

/// Whether the clause has only politeness and names before its end or an "and".
bool adds_nothing(Words words, const Lexicon& lexicon) {
  while (!words.empty() && words.front() != "and") {
    if (!take_filler(words) && take_person(words, lexicon) == nullptr) return false;
  }
  return true;
}

bool is_statement(const Meaning& meaning) {
  return meaning.act >= Act::tell && meaning.act <= Act::deny && !meaning.place.nouns.empty();
}

/// Whether a statement may yet follow that word: not in a question, a denial or a supposition.
bool may_lead_in(Words words) {
  return !take(
      {"is",      "are",     "was", "were",   "do",      "did",     "what",    "who",  "why",
       "how",     "whether", "if",  "unless", "suppose", "imagine", "pretend", "wish", "hope",
       "thought", "doubt",   "not", "no",     "never",   "nobody",  "false",   "of"},
      words);
}

std::optional<Meaning> take_longest_phrase(Words& words, const Lexicon& lexicon) {
  std::optional<Meaning> best;
  Words after_best = words;
  for (const std::span<const Idiom> phrases : {request_phrases(), other_phrases()}) {
    for (const Idiom& phrase : phrases) {
      Words rest = words;
      const std::optional<Meaning> meaning = take_phrase(phrase, rest, lexicon);
      if (!meaning || rest.size() >= after_best.size()) continue;
      // "Stop" is a request, and "stop at nothing" is not.
      const bool is_terse = words.size() - rest.size() < 3 && meaning->thing.nouns.empty();
      if (is_terse && !adds_nothing(rest, lexicon)) continue;
      best = meaning;
      after_best = rest;
    }
  }
  words = after_best;
  return best;
}

/// "A coffee, please."
std::optional<Meaning> take_order(Words& words, const Lexicon& lexicon) {
  Words rest = words;
  const std::optional<Reference> thing = take_reference(rest, lexicon);
  if (!thing || thing->nouns.empty() || thing->nouns.front()->kind != Kind::movable ||
      !adds_nothing(rest, lexicon))
    return std::nullopt;
  words = rest;
  return Meaning{Act::bring, *thing};
}

void read_clause(Words words, bool says_please, const Lexicon& lexicon, Sense& sense) {
  bool is_reported = false;
  bool has_lead_in = false;  // Of words that mean nothing to her, as in "by the way".
  const Noun* called = nullptr;
  while (!words.empty()) {
    std::optional<Meaning> meaning = take_longest_phrase(words, lexicon);
    if (!meaning && says_please) meaning = take_order(words, lexicon);
    if (meaning && has_lead_in && !is_statement(*meaning)) return;
    if (meaning) {
      if (is_reported && meaning->act == Act::tell) meaning->act = Act::recall;
      sense.meanings.push_back(*meaning);
    } else if (const Noun* person = take_person(words, lexicon)) {
      is_reported = take({"told me", "said", "says"}, words);
      if (!is_reported) called = person;
    } else if (!take_filler(words)) {
      if (!may_lead_in(words)) return;
      has_lead_in = true;
      called = nullptr;
      words = words.subspan(1);
    }
    // Only a name that stands alone, or next to something understood, calls anyone.
    if (called != nullptr && (meaning || (words.empty() && !has_lead_in))) sense.addressee = called;
  }
}

/// A full stop ends a clause, but not within "cup.1" or "...".
std::vector<std::string_view> clauses_in(std::string_view text) {
  std::vector<std::string_view> clauses;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    const bool is_stop = i < text.size() && text[i] == '.' && (i == 0 || text[i - 1] != '.') &&
                         (i + 1 == text.size() || text[i + 1] == ' ');
    if (i < text.size() && !is_stop &&
        std::string_view(",;:!?\n").find(text[i]) == std::string_view::npos)
      continue;
    clauses.push_back(text.substr(start, i - start));
    start = i + 1;
  }
  return clauses;
}

}  // namespace

Sense make_sense_of(std::string_view text, const Lexicon& lexicon) {
  const pooled::Vector<std::string> all = words_in(text);
  Sense sense{.has_gaps = std::ranges::count(all, "...") > 0};
  const bool says_please = std::ranges::count(all, "please") > 0;
  for (const std::string_view clause : clauses_in(text))
    read_clause(words_in(clause), says_please, lexicon, sense);
  for (Words rest = all; !rest.empty();) {
    const auto nouns = take_name(rest, lexicon);
    if (nouns.empty()) rest = rest.subspan(1);
    if (!nouns.empty() && nouns.front()->kind == Kind::movable) sense.subject = nouns.front();
  }
  return sense;
}

std::string_view name_of(Act act) {
  constexpr auto names = std::to_array<std::string_view>(
      {"remark", "bring",  "put",       "follow",      "come",        "go_to",
       "sit",    "stop",   "ask_where", "ask_why",     "ask_feeling", "tell",
       "recall", "deny",   "greet",     "farewell",    "thank",       "apologise",
       "praise", "insult", "refuse",    "cry_for_help"});
  static_assert(names.size() == static_cast<std::size_t>(Act::cry_for_help) + 1);
  return names[static_cast<std::size_t>(act)];
}

}  // namespace umwelt
