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
  void cast_shadows(const Mat4& clip_from_world, float blur_m) override;
  void draw(const Viewpoint& viewpoint, int height_px) override;

 private:
  gl::Program lit_;
  gl::Program caster_;
  gl::Buffer vertices_;
  gl::Triangles triangles_;
  gl::Stream instances_;
  gl::VertexArray layout_ = gl::make_vertex_array();
  GLsizei count_ = 0;
  Box bounds_;
};

}  // namespace umwelt
