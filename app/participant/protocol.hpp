#pragma once
#include <map>

#include "app/participant/card.hpp"
#include "sim/experiment/trial.hpp"

namespace umwelt {

struct Question {
  std::string name;  ///< Of its column.
  Card card;
  bool after_block = false;  ///< Else after each trial.
};

/// An experiment's `participant`: what a person is told and asked, and how trials are grouped.
struct Protocol {
  std::vector<std::string> instructions;  ///< A card for each.
  std::vector<std::size_t> blocked;       ///< The factors that stay the same within a block.
  std::map<std::string, std::string> block_instructions;  ///< By the label of a level.
  std::vector<Question> questions;
  std::string farewell = "That was the last trial. Thank you.";
};

/// Throws InputError.
Protocol read_protocol(const Experiment& experiment);

/// The order of so many conditions for a participant, who counts from 0. Over as many participants
/// as there are conditions, or twice as many if that is odd, each condition takes each place and
/// follows each other equally often (Williams 1949).
std::vector<std::size_t> balanced_order(std::size_t conditions, std::size_t participant);

/// Every trial, in counterbalanced blocks, and shuffled within each.
std::vector<std::vector<Trial>> blocks_for(const Experiment& experiment, const Protocol& protocol,
                                           std::size_t participant);

}  // namespace umwelt
