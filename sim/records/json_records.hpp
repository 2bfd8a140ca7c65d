#pragma once
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/event.hpp"

// events.jsonl, inputs.jsonl and summary.json. The readers throw InputError, naming `file`.
namespace umwelt {

struct Orders;
struct Strokes;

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

/// What inputs.jsonl holds.
struct InputLog {
  std::string source;                   ///< Who played the user: "headset", "stand_in", ...
  std::vector<Tick> recentred;          ///< The ticks that such inputs led to.
  std::map<Tick, float> microphone_db;  ///< From each of these ticks on.
  std::map<Tick, std::string> said;     ///< Begun in each of these ticks.
  std::map<Tick, Vec2> play_area_m;     ///< Told in each of these ticks.
  std::map<Tick, std::shared_ptr<const Orders>> orders;  ///< Given in each of these ticks.
  std::map<Tick, std::shared_ptr<Strokes>> strokes;      ///< Drawn in each of these ticks.
};

std::string inputs_header(std::string_view source);
std::string recentred_line(Tick tick);
std::string microphone_line(Tick tick, float level_db);
std::string said_line(Tick tick, const std::string& text);
std::string play_area_line(Tick tick, const Vec2& size_m);
std::string strokes_lines(Tick tick, const Strokes& strokes);
InputLog parse_input_log(std::string_view text, const std::string& file);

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

/// In quotes, and escaped.
std::string json_string(const std::string& text);
/// Sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);
std::string_view name_of(TaskState state);

}  // namespace umwelt
