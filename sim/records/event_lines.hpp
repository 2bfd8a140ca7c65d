#pragma once
#include <string_view>

#include "sim/event.hpp"

// events.jsonl. The reader throws InputError, naming `file`.
namespace umwelt {

std::string event_line(const Event& event);

/// A `said` event.
struct SaidEvent {
  Tick tick = 0;
  std::string actor;
  std::string text;
  float level_db = 0;
  float seconds = 0;
};
/// Those of events.jsonl, in its order.
std::vector<SaidEvent> parse_said(std::string_view text, const std::string& file);

}  // namespace umwelt
