#pragma once
#include "actors/mind/talk/lexicon.hpp"
#include "actors/mind/talk/phrases.hpp"

namespace umwelt {

enum class Relation : std::uint8_t { on, in, under, behind, by };
constexpr std::array<std::string_view, 5> relation_words{"on", "in", "under", "behind", "by"};

/// A thing or person spoken of.
struct Reference {
  enum class Pronoun : std::uint8_t { none, it, me };

  std::span<const Noun* const> nouns;  ///< That it could be. None if the word is new to her.
  Pronoun pronoun = Pronoun::none;
};

/// Of one clause.
struct Meaning {
  Act act = Act::remark;
  Reference thing;
  Relation relation = Relation::on;
  Reference place;
};

struct Sense {
  std::vector<Meaning> meanings;    ///< Of the clauses that are more than a remark.
  const Noun* addressee = nullptr;  ///< If someone is called by name.
  const Noun* subject = nullptr;    ///< The last movable thing that is named at all.
  bool has_gaps = false;            ///< Some words were not made out.
};

/// The same for typed, recognised and overheard words.
Sense make_sense_of(std::string_view text, const Lexicon& lexicon);

std::string_view name_of(Act act);
constexpr bool is_request(Act act) { return act >= Act::bring && act <= Act::stop; }

}  // namespace umwelt
