#pragma once
#include <string>

#include "render/gl/draw.hpp"
#include "render/gl/program.hpp"
#include "render/gl/stream.hpp"
#include "render/throngs/throng.hpp"
#include "world/flock_view.hpp"

namespace umwelt {

/// Draws all the birds in one call. Their wings, heads and legs are moved by the shader.
class FlockPainter final : public Throng {
 public:
  explicit FlockPainter(const std::string& shader_defines);

  /// Once a frame.
  void prepare(const FlockView& flocks);

  [[nodiscard]] Box bounds() const override { return bounds_; }
  void cast_shadows(const Outlook& outlook) override;
  void draw(const Outlook& outlook) override;

 private:
  struct Instance {
    Vec4 stand;  ///< Its place and size.
    Vec4 turn;
    Vec4 motion;   ///< Beat, effort, spread and peck.
    Vec4 plumage;  ///< Its row of bird.vert's table, and how light it is.
  };

  static Instance instance_of(const Bird& bird);
  /// Those that may show, with the program in use.
  void draw_shown(const Outlook& outlook);

  gl::Program lit_;
  gl::Program caster_;
  gl::Buffer vertices_;
  gl::Triangles triangles_;
  gl::Stream instances_;
  gl::VertexArray layout_ = gl::make_vertex_array();
  std::vector<Instance> birds_;
  std::vector<Instance> shown_;
  Box bounds_;
};

}  // namespace umwelt
