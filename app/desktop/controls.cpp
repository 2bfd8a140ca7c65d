#include "app/desktop/controls.hpp"

#include <GLFW/glfw3.h>

namespace umwelt {
namespace {

constexpr float look_rad_per_px = radians(0.12f);

constexpr std::array<std::pair<int, Command>, 8> bindings{
    {{GLFW_MOUSE_BUTTON_LEFT, Command::use},
     {GLFW_KEY_E, Command::use},
     {GLFW_MOUSE_BUTTON_RIGHT, Command::offer},
     {GLFW_KEY_F, Command::offer},
     {GLFW_KEY_Q, Command::let_go},
     {GLFW_KEY_T, Command::toss},
     {GLFW_KEY_H, Command::help},
     {GLFW_KEY_ESCAPE, Command::leave}}};

constexpr std::array<std::pair<int, MindCommand>, 3> mind_bindings{
    {{GLFW_KEY_M, MindCommand::toggle},
     {GLFW_KEY_I, MindCommand::step_inside},
     {GLFW_KEY_TAB, MindCommand::next_actor}}};

constexpr std::array help{HelpLine{"W A S D", "walk", true},
                          HelpLine{"Mouse, arrows", "look", true},
                          HelpLine{"Click, E", "pick up", true},
                          HelpLine{"Right click, F", "hold out, draw back", true},
                          HelpLine{"Q", "let go", true},
                          HelpLine{"T", "throw", true},
                          HelpLine{"M", "mind's eye", false},
                          HelpLine{"I", "step inside her memory", false},
                          HelpLine{"Tab", "next actor", false},
                          HelpLine{"H", "hide this help", false},
                          HelpLine{"Esc", "free the mouse, then quit", false}};

}  // namespace

Controls read_controls(const WindowInput& input) {
  const auto axis = [&](int less, int more) {
    return static_cast<float>(input.held.count(more)) - static_cast<float>(input.held.count(less));
  };
  Controls controls{
      Vec3(axis(GLFW_KEY_A, GLFW_KEY_D), 0, axis(GLFW_KEY_W, GLFW_KEY_S)).normalized(),
      input.mouse_px * -look_rad_per_px,
      {axis(GLFW_KEY_RIGHT, GLFW_KEY_LEFT), axis(GLFW_KEY_DOWN, GLFW_KEY_UP)}};
  for (const int pressed : input.pressed) {
    for (const auto& [button, command] : bindings) {
      if (button == pressed) controls.commands.push_back(command);
    }
    for (const auto& [button, command] : mind_bindings) {
      if (button == pressed) controls.mind_commands.push_back(command);
    }
  }
  return controls;
}

std::span<const HelpLine> help_lines() { return help; }

}  // namespace umwelt
