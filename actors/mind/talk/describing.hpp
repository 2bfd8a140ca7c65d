#pragma once
#include "actors/mind/psyche.hpp"

// Putting what she believes and feels into words.
namespace umwelt {

/// "the mug", "Ben" or, for the listener, "you".
std::string words_for(std::string_view name, const Me& me, std::string_view listener);
/// "Hello, Ben." for an acquaintance, and else "Hello."
std::string by_name(std::string_view words, const Me& me, std::string_view person, char stop = '.');
std::string as_sentence(std::string words);

/// Where it is or was as far as she knows, and how she knows. She calls it "it" if `is_subject`.
std::string whereabouts_of(std::string_view name, const Me& me, std::string_view listener,
                           bool is_subject);
/// "you took my mug"
std::string words_for(const Cause& cause, std::string_view listener);
std::string how_she_feels(const Psyche& psyche, std::string_view listener);
/// "I am looking for the mug.", from the reason of a decision.
std::string what_she_is_doing(std::string_view reason, const Me& me, std::string_view listener);

}  // namespace umwelt
