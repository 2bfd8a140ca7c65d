#pragma once
#include <functional>

#include "render/gl/program.hpp"
#include "render/target.hpp"

struct ImGuiContext;

namespace umwelt {

/// Draws Dear ImGui over the bound framebuffer. Debian's package is built without its back ends.
class Overlay {
 public:
  Overlay();
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;
  ~Overlay();

  /// `compose` makes the frame's calls of ImGui. It works in points, which grow with the window.
  void draw(const Viewport& viewport, const std::function<void()>& compose);

 private:
  ImGuiContext* context_;
  gl::Program program_;
  gl::VertexArray layout_;
  gl::Texture font_;
};

}  // namespace umwelt
