#pragma once
#include <memory>
#include <string>

#include "core/time.hpp"

namespace umwelt {

struct Utterance;

/// What a person is in the middle of saying.
struct Speaking {
  std::string text;
  Tick began = 0;  ///< With the breath before the first word.
  Tick ends = 0;
  float level_db = 0;
  std::shared_ptr<const Utterance> utterance;  ///< Null in a run that is only played back.
};

}  // namespace umwelt
