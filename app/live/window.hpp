#pragma once
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "render/target.hpp"

struct GLFWwindow;

namespace umwelt {

class NoWindow : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct WindowSetup {
  int width = 0;  ///< Less if the screen is smaller.
  int height = 0;
  bool visible = true;
  /// Its context is GLX, as OpenXR needs, and `swap` never waits for the monitor.
  bool for_headset = false;
};

/// What the user did since the last poll. Keys and mouse buttons go by GLFW's numbers, which do
/// not overlap.
struct WindowInput {
  std::vector<int> pressed;      ///< In order.
  std::set<int> held;            ///< At any time since, so that the shortest tap counts.
  Vec2 mouse_px = Vec2::Zero();  ///< How far a captured mouse moved: right and down.
  Vec2 pointer = Vec2::Zero();   ///< Where a free one is: from 0 to 1 across and down the window.
  std::string typed;             ///< In UTF-8, with the ASCII codes of Enter, Backspace and Escape.
};

/// A window whose OpenGL 4.5 core context is current while it lives. One at a time.
class Window {
 public:
  /// Throws NoWindow.
  explicit Window(const WindowSetup& setup);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  WindowInput poll();
  [[nodiscard]] bool is_closed() const;

  /// A captured mouse is hidden, and moves without end.
  void capture_mouse(bool captured);
  [[nodiscard]] bool has_mouse() const { return has_mouse_; }

  [[nodiscard]] Target target() const;
  void swap();
  /// Of the first monitor, or of a usual one.
  [[nodiscard]] static double refresh_period_s();

 private:
  void listen();
  void on_button(int button, int action);
  void on_mouse(double x_px, double y_px);

  GLFWwindow* handle_ = nullptr;
  WindowInput input_;
  std::set<int> down_;
  bool has_mouse_ = false;
  Eigen::Vector2d mouse_px_ = Eigen::Vector2d::Zero();
};

}  // namespace umwelt
