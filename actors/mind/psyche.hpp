#pragma once
#include <utility>
#include <variant>

#include "actors/mind/behaviour.hpp"
#include "actors/mind/feeling/feelings.hpp"
#include "actors/mind/talk/meaning.hpp"
#include "core/random.hpp"

namespace umwelt {

constexpr Tick long_ago = -(Tick{1} << 40);

/// A wrong that she holds against someone, until it is made good or fades.
struct Grievance {
  Cause cause;
  std::string thing;  ///< That she wants back, if any.
  Tick at = 0;
  bool is_aired = false;
};

/// How she stands with one person.
struct Regard {
  float liking = 0;  ///< From -1 to 1. Left alone, it drifts back to her character's.
  float trust = 0;
  bool is_acquainted = false;
  std::optional<Grievance> grievance;
  Tick seen_at = long_ago;
  Tick greeted_at = long_ago;  ///< By her.
  Tick parted_at = long_ago;
  Tick chatted_at = long_ago;
  Tick spoke_to_her_at = long_ago;
  Tick cried_for_help_at = long_ago;

  void warm_by(float amount) { liking = std::clamp(liking + amount, -1.0f, 1.0f); }
};

/// Words that she has made out.
struct Said {
  Tick at = 0;          ///< When she took them in.
  std::string speaker;  ///< As far as she can tell; empty if she cannot.
  std::string text;
  Sense sense;
  bool is_to_her = false;
};

/// Something to say at the next pause.
struct Reply {
  std::string text;
  std::string to;
  Tick thought_at = 0;
  HeadSign head_sign = HeadSign::none;
};

/// Something in her inner life, for the record.
struct InnerEvent {
  std::string_view kind;
  std::string what;
  std::vector<std::pair<std::string_view, std::variant<float, std::string>>> details;
};

/// What she carries from one task to the next, beside her belief. Percepts alone change it.
struct Psyche {
  Psyche(std::string own_name, std::shared_ptr<const Character> own_character,
         std::shared_ptr<const Lexicon> nouns, Random stream)
      : name(std::move(own_name)),
        character(std::move(own_character)),
        lexicon(std::move(nouns)),
        random(stream) {}

  std::string name;
  std::shared_ptr<const Character> character;
  std::shared_ptr<const Lexicon> lexicon;
  Random random;

  Feelings feelings;
  std::map<std::string, Regard, std::less<>> regards;
  float startle = 0;  ///< In this tick.

  std::deque<Said> said;          ///< In the last ten seconds, the oldest first.
  std::string talker;             ///< Whom she hears now, or heard last.
  Tick quiet_from = long_ago;     ///< It is to come while anyone talks, herself too.
  const Noun* subject = nullptr;  ///< What "it" would be.
  std::deque<Reply> replies;

  // What her behaviours note of themselves.
  std::string wanted;  ///< The movable thing that she is after.
  Tick wanted_at = long_ago;
  Tick offering_at = long_ago;

  std::vector<InnerEvent> events;

  Regard& regard(std::string_view person);
  /// A stranger whom she cannot place is met with her usual trust.
  [[nodiscard]] float trust_in(std::string_view person) {
    return person.empty() ? character->trusting : regard(person).trust;
  }
  [[nodiscard]] bool wants(std::string_view thing, Tick now) const {
    return wanted == thing && now - wanted_at < ticks_per_second;
  }
  /// How far she would have them stand, as they talk.
  [[nodiscard]] float distance_from_m(std::string_view person);
  /// Someone has fallen short of a standard of hers, by `gravity` from 0 to 1.
  void take_offence(const Cause& cause, float gravity, Tick now, std::string thing = {});
  void forgive(std::string_view person);
  void reply(std::string text, std::string_view to, Tick now, HeadSign sign = HeadSign::none);
};

// A behaviour calls these in each such tick.
void note_wanting(const Me& me, std::string_view name);
void note_offering(const Me& me);

}  // namespace umwelt
