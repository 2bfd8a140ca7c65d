#pragma once
#include <memory>
#include <string>

#include "render/film.hpp"
#include "render/outlook.hpp"
#include "world/smoke.hpp"

namespace umwelt {

/// Veils what has been drawn on the film by the smoke before it, under the bound LightRig.
class SmokePass {
 public:
  SmokePass(const std::string& shader_defines, const Film& film);

  /// Once a frame. With none, nothing is drawn.
  void prepare(const std::shared_ptr<const Smoke>& smoke, double time_s);
  void draw(const Outlook& outlook, const Film& film) const;

 private:
  gl::Program program_;
  gl::VertexArray no_vertices_ = gl::make_vertex_array();
  gl::Texture extinction_;
  std::shared_ptr<const Smoke> smoke_;
  bool is_clear_ = true;
  float time_s_ = 0;
};

}  // namespace umwelt
