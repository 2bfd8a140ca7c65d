#pragma once
#include <cstdint>
#include <string_view>

#include "sim/event.hpp"

// summary.json. The reader throws InputError, naming `file`.
namespace umwelt {

/// A state to check a replay against.
struct Checkpoint {
  Tick tick = 0;
  std::uint64_t hash = 0;
  std::string build = {};  ///< The identity of the one that reached it.
};

struct Summary {
  Checkpoint reached;
  std::uint64_t seed = 0;
  std::string ended;  ///< How: "finished", "interrupted", ...; "unfinished" until then.
  std::vector<TaskOutcome> tasks;
  std::vector<std::string> omniscient;  ///< The actors who were.
};

std::string summary_text(const Summary& summary);
/// Whether the text is that of a summary whose end is missing.
bool is_cut_short(std::string_view summary);
Checkpoint parse_checkpoint(std::string_view summary, const std::string& file);

/// Sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);
std::string_view name_of(TaskState state);

}  // namespace umwelt
