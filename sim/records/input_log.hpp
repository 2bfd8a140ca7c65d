#pragma once
#include <map>
#include <memory>
#include <string_view>

#include "core/strokes.hpp"
#include "core/time.hpp"
#include "sim/orders.hpp"

// inputs.jsonl. The readers throw InputError, naming `file`.
namespace umwelt {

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

/// From the JSON of an intent, or `null`. Throws InputError, blaming `origin`.
Order parse_order(std::string actor, std::string_view intent, const Origin& origin);
/// A line of inputs.jsonl.
std::string order_line(Tick tick, const Order& order);

}  // namespace umwelt
