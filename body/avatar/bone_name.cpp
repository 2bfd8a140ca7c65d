#include "body/avatar/bone_name.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "core/ascii.hpp"

namespace umwelt {
namespace {

constexpr std::array fillers{"joint", "jnt", "bone", "bn", "bind", "def", "bend", "jx", "m"};
constexpr std::array helpers{"end",  "nub",   "leaf", "tip",   "site",   "ik",      "fk",
                             "mch",  "org",   "ctrl", "tweak", "target", "pole",    "twist",
                             "roll", "share", "sec",  "vis",   "assimp", "effector"};
/// What may follow a bare "l" or "r" in a name that is all in one case, such as "lfemur".
constexpr std::array sided_stems{
    "hip",    "thigh", "femur", "up",     "low",  "knee",   "shin",    "tibia", "calf",  "leg",
    "foot",   "ankle", "toe",   "collar", "clav", "sh",     "humerus", "arm",   "elbow", "fore",
    "radius", "hand",  "wrist", "thumb",  "eye",  "finger", "index",   "mid",   "ring",  "pinky"};

bool is_among(const std::string& word, std::span<const char* const> list) {
  return std::ranges::find(list, word) != list.end();
}

/// In lower case, split at separators, at digits and at changes of case: "LHipJoint2" has four.
std::vector<std::string> tokens_of(std::string_view name) {
  std::vector<std::string> tokens;
  char before = ' ';
  for (std::size_t i = 0; i < name.size(); before = name[i++]) {
    const char c = name[i];
    if (!is_upper(c) && !is_lower(c) && !is_digit(c)) continue;
    const bool opens_word = i + 1 < name.size() && is_lower(name[i + 1]);
    const bool continues = (is_digit(c) && is_digit(before)) ||
                           (is_lower(c) && (is_lower(before) || is_upper(before))) ||
                           (is_upper(c) && is_upper(before) && !opens_word);
    if (!continues) tokens.emplace_back();
    tokens.back() += is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return tokens;
}

/// Cuts the side off the front of a token, if it has one there.
std::optional<Side> take_side(std::string& token) {
  for (const Side side : {left, right}) {
    const std::string_view word = side == left ? "left" : "right";
    if (token.starts_with(word)) {
      token.erase(0, word.size());
      return side;
    }
    const std::string_view rest = std::string_view(token).substr(1);
    const auto follows = [&](const char* stem) { return rest.starts_with(stem); };
    if (token[0] == word[0] && (rest.empty() || std::ranges::any_of(sided_stems, follows))) {
      token.erase(0, 1);
      return side;
    }
  }
  return std::nullopt;
}

}  // namespace

bool BoneName::ends_with(std::string_view term) const {
  for (std::size_t i = words.size(); i > 0 && term.ends_with(words[i - 1]); --i) {
    term.remove_suffix(words[i - 1].size());
    if (term.empty()) return true;
  }
  return false;
}

bool BoneName::mentions(std::string_view term) const {
  return std::ranges::any_of(
      words, [&](const std::string& word) { return word.find(term) != std::string::npos; });
}

BoneName parse_bone_name(std::string_view name) {
  BoneName parsed;
  bool after_word = false;
  for (std::string token : tokens_of(name.substr(name.find_last_of(":|") + 1))) {
    if (is_digit(token[0])) {
      if (after_word) parsed.number = token;
      after_word = false;
      continue;
    }
    if (const std::optional<Side> side = take_side(token)) parsed.side = side;
    if (token.empty() || is_among(token, fillers)) continue;
    parsed.is_helper = parsed.is_helper || is_among(token, helpers);
    parsed.words.push_back(token);
    parsed.number.clear();
    after_word = true;
  }
  return parsed;
}

}  // namespace umwelt
