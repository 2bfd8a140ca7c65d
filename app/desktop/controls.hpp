#pragma once
#include <span>

#include "app/live/window.hpp"
#include "app/mind/minds_eye.hpp"

namespace umwelt {

enum class Action : std::uint8_t { use, offer, let_go, toss, help, timings, leave };

/// What the user asks for with mouse and keys.
struct Controls {
  Vec3 walk = Vec3::Zero();      ///< In the body's axes, of length 0 or 1.
  Vec2 look_rad = Vec2::Zero();  ///< Yaw and pitch, added at once.
  Vec2 turn = Vec2::Zero();      ///< Yaw and pitch, from -1 to 1, for as long as keys are held.
  std::vector<Action> commands;
  std::vector<MindCommand> mind_commands;
};

Controls read_controls(const WindowInput& input);

struct HelpLine {
  enum Needs : std::uint8_t { nothing, player, minds, timeline, crowd, menu };

  const char* keys;
  const char* meaning;
  Needs needs = nothing;
};
std::span<const HelpLine> help_lines();

}  // namespace umwelt
