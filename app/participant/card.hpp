#pragma once
#include <optional>
#include <string>

namespace umwelt {

/// Words to read between trials, perhaps with a scale to answer on.
struct Card {
  std::string title;
  std::string words;
  int points = 0;   ///< The scale runs from 1 to this; 0 if there is none.
  std::string low;  ///< What its ends mean.
  std::string high;
  std::optional<int> rating;
};

}  // namespace umwelt
