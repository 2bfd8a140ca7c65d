#include "app/live/window.hpp"

#include <GLFW/glfw3.h>

#include <cstdlib>
#include <string>

namespace umwelt {
namespace {

[[noreturn]] void give_up(const std::string& what) {
  const char* cause = nullptr;
  glfwGetError(&cause);
  const std::string message = cause != nullptr ? what + " (" + cause + ")" : what;
  glfwTerminate();
  throw NoWindow(message);
}

GLFWwindow* open(WindowSetup setup) {
#ifdef GLFW_PLATFORM_X11  // From GLFW 3.4 on, it would otherwise prefer Wayland.
  // Trying Wayland where there is none prints an error, and hides why X11 failed.
  if (setup.for_headset || std::getenv("WAYLAND_DISPLAY") == nullptr)
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
  if (glfwInit() == GLFW_FALSE) give_up("there is no display");
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
    if (const GLFWvidmode* screen = glfwGetVideoMode(monitor)) {
      setup.width = std::min(setup.width, screen->width);
      setup.height = std::min(setup.height, screen->height);
    }
  }
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_SRGB_CAPABLE, setup.for_headset ? GLFW_TRUE : GLFW_FALSE);
  glfwWindowHint(GLFW_VISIBLE, setup.visible ? GLFW_TRUE : GLFW_FALSE);
  GLFWwindow* handle = glfwCreateWindow(setup.width, setup.height, "Umwelt", nullptr, nullptr);
  if (handle == nullptr) give_up("the display has no OpenGL 4.5");
  glfwMakeContextCurrent(handle);
  glfwSwapInterval(setup.for_headset ? 0 : 1);
  return handle;
}

std::string utf8_of(unsigned code) {
  if (code < 0x80) return {static_cast<char>(code)};
  std::string bytes;
  unsigned room = 0x40;  // For what the first byte holds of it.
  for (; code >= room; code >>= 6U, room >>= 1U)
    bytes.insert(bytes.begin(), static_cast<char>(0x80U | (code & 0x3fU)));
  return static_cast<char>((0x100 - 2 * room) | code) + bytes;
}

Window& owner_of(GLFWwindow* handle) {
  return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

}  // namespace

Window::Window(const WindowSetup& setup) : handle_(open(setup)) { listen(); }

Window::~Window() { glfwTerminate(); }

WindowInput Window::poll() {
  input_ = {.held = down_};
  glfwPollEvents();
  Eigen::Vector2i size = Eigen::Vector2i::Zero();
  glfwGetWindowSize(handle_, &size.x(), &size.y());
  input_.pointer = mouse_px_.cast<float>().cwiseQuotient(size.cwiseMax(1).cast<float>());
  return input_;
}

bool Window::is_closed() const { return glfwWindowShouldClose(handle_) == GLFW_TRUE; }

void Window::capture_mouse(bool captured) {
  has_mouse_ = captured;
  glfwSetInputMode(handle_, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
  glfwGetCursorPos(handle_, &mouse_px_.x(), &mouse_px_.y());
}

Target Window::target() const {
  Target target;
  glfwGetFramebufferSize(handle_, &target.viewport.width, &target.viewport.height);
  // A minimised window may have no size.
  target.viewport = {0, 0, std::max(target.viewport.width, 1), std::max(target.viewport.height, 1)};
  return target;
}

void Window::swap() { glfwSwapBuffers(handle_); }

double Window::refresh_period_s() {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
  return 1.0 / (mode != nullptr && mode->refreshRate > 0 ? mode->refreshRate : 60);
}

void Window::listen() {
  glfwSetWindowUserPointer(handle_, this);
  glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int, int action, int) {
    owner_of(handle).on_button(key, action);
    std::string& typed = owner_of(handle).input_.typed;
    if (action != GLFW_RELEASE && key == GLFW_KEY_BACKSPACE) typed += '\b';
    if (action == GLFW_PRESS && key == GLFW_KEY_ESCAPE) typed += '\x1b';
    if (action == GLFW_PRESS && (key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER)) typed += '\n';
  });
  glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned code) {
    owner_of(handle).input_.typed += utf8_of(code);
  });
  glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int) {
    owner_of(handle).on_button(button, action);
  });
  glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x_px, double y_px) {
    owner_of(handle).on_mouse(x_px, y_px);
  });
}

void Window::on_button(int button, int action) {
  if (action == GLFW_RELEASE) down_.erase(button);
  if (action != GLFW_PRESS) return;
  down_.insert(button);
  input_.held.insert(button);
  input_.pressed.push_back(button);
}

void Window::on_mouse(double x_px, double y_px) {
  const Eigen::Vector2d now(x_px, y_px);
  if (has_mouse_) input_.mouse_px += (now - mouse_px_).cast<float>();
  mouse_px_ = now;
}

}  // namespace umwelt
