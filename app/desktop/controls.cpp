#include "app/desktop/controls.hpp"

#include <GLFW/glfw3.h>

namespace umwelt {
namespace {

constexpr float look_rad_per_px = radians(0.12f);

constexpr std::array<std::pair<int, Action>, 9> bindings{{{GLFW_MOUSE_BUTTON_LEFT, Action::use},
                                                          {GLFW_KEY_E, Action::use},
                                                          {GLFW_MOUSE_BUTTON_RIGHT, Action::offer},
                                                          {GLFW_KEY_F, Action::offer},
                                                          {GLFW_KEY_Q, Action::let_go},
                                                          {GLFW_KEY_T, Action::toss},
                                                          {GLFW_KEY_H, Action::help},
                                                          {GLFW_KEY_F3, Action::timings},
                                                          {GLFW_KEY_ESCAPE, Action::leave}}};

constexpr std::array<std::pair<int, MindCommand>, 3> mind_bindings{
    {{GLFW_KEY_M, MindCommand::toggle},
     {GLFW_KEY_I, MindCommand::step_inside},
     {GLFW_KEY_TAB, MindCommand::next_actor}}};

constexpr std::array help{HelpLine{"W A S D", "walk", HelpLine::player},
                          HelpLine{"Mouse, arrows", "look", HelpLine::player},
                          HelpLine{"Click, E", "pick up", HelpLine::player},
                          HelpLine{"Right click, F", "hold out, draw back", HelpLine::player},
                          HelpLine{"Q", "let go", HelpLine::player},
                          HelpLine{"T", "throw", HelpLine::player},
                          HelpLine{"Enter", "type something to say", HelpLine::player},
                          HelpLine{"Hold V", "speak", HelpLine::player},
                          HelpLine{"Hold G", "draw a route for the crowd", HelpLine::crowd},
                          HelpLine{"O", "from above: drag to draw", HelpLine::crowd},
                          HelpLine{"X", "wipe the routes", HelpLine::crowd},
                          HelpLine{"Space", "pause", HelpLine::timeline},
                          HelpLine{"Drag, arrows", "go to another moment", HelpLine::timeline},
                          HelpLine{"Comma, period", "step one tick", HelpLine::timeline},
                          HelpLine{"M", "mind's eye", HelpLine::minds},
                          HelpLine{"I", "step inside her memory", HelpLine::minds},
                          HelpLine{"Tab", "next actor", HelpLine::minds},
                          HelpLine{"P", "pause: scenes and settings", HelpLine::menu},
                          HelpLine{"F3", "timings"},
                          HelpLine{"H", "hide this help"},
                          HelpLine{"Esc", "free the mouse, then quit"}};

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
