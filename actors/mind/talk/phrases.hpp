#pragma once
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/pooled.hpp"

namespace umwelt {

/// What is done by saying something.
enum class Act : std::uint8_t {
  remark,  ///< Anything that is none of the others.
  // Requests.
  bring,
  put,
  follow,
  come,
  go_to,
  sit,
  stop,
  // Questions.
  ask_where,
  ask_why,
  ask_feeling,
  // Statements of where something is, was when they saw it, or is not.
  tell,
  recall,
  deny,
  // Manners.
  greet,
  farewell,
  thank,
  apologise,
  praise,
  insult,
  refuse,
  cry_for_help,
};

/// Lower-case words, and slots: {thing} and {place} for names, {relation} for "on", "in" and such.
struct Idiom {
  Act act;
  std::string_view pattern;
};

/// What a person is likely to say to her aloud. Its only slots are {thing} and {place}.
std::span<const Idiom> request_phrases();
/// The further wordings that she understands in text.
std::span<const Idiom> other_phrases();

/// In lower case, with contractions written out, and "..." for what was not made out.
pooled::Vector<std::string> words_in(std::string_view text);
/// What people call a thing of that name: "house/Kitchen_Table.2" is "kitchen table".
std::string spoken_name(std::string_view name);

}  // namespace umwelt
