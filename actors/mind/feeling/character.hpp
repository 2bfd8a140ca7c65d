#pragma once
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "actors/demeanour.hpp"

namespace umwelt {

/// How much a breach of each offends her, from 0 to 1.
struct Standards {
  float manners = 0.7f;
  float property = 0.7f;
  float honesty = 0.7f;
};

/// Lines that follow one another, whoever says them.
using Topic = std::vector<std::string>;

/// What does not change about someone's inner life. Shares go from 0 to 1.
struct Character {
  /// The potential that an emotion must pass to be felt.
  Emotions thresholds{{0.25f, 0.25f, 0.25f, 0.25f, 0.25f, 0.25f, 0.25f, 0.25f, 0.25f}};
  /// In which its potential halves.
  Emotions half_lives_s{{10, 14, 10, 8, 7, 9, 14, 18, 15}};
  float flees_above = 0.85f;      ///< An intensity of fear.
  float confronts_above = 0.75f;  ///< Of anger.
  Standards standards;
  float sociable = 0.5f;
  float helpful = 0.6f;
  float trusting = 0.8f;

  /// Of people and things, from -1 to 1. She is acquainted with the people.
  std::map<std::string, float, std::less<>> likes;
  std::set<std::string, std::less<>> owns;
  std::vector<Topic> own_topics;
  std::vector<Topic> small_talk;  ///< That everyone knows.

  [[nodiscard]] float liking_for(std::string_view name) const {
    const auto found = likes.find(name);
    return found == likes.end() ? 0 : found->second;
  }
};

}  // namespace umwelt
