#pragma once
#include <optional>
#include <vector>

#include "core/geometry.hpp"
#include "render/gl/program.hpp"
#include "render/target.hpp"

namespace umwelt {

/// The multisampled colour and depth that a view is drawn on, before it is copied to its target.
/// Shaders write linear light here, and only `develop` knows of the target's encoding.
class Film {
 public:
  explicit Film(int samples);

  /// Binds a blank sheet, for so many views of the viewport's size side by side. With no
  /// background, it is clear.
  void expose(const Viewport& viewport, int views, const std::optional<Vec3>& background);
  /// Averages the samples of one view of the sheet last exposed into the target.
  void develop(int view, const Target& target) const;

  [[nodiscard]] int samples() const { return samples_; }
  /// Of the sheet last exposed.
  [[nodiscard]] GLuint depth_texture() const { return sheets_.front().depth.name(); }

 private:
  struct Sheet {
    int width = 0;
    int height = 0;
    gl::Texture colour;
    gl::Texture depth;
    gl::Framebuffer framebuffer;
  };

  [[nodiscard]] Sheet make_sheet(int width, int height) const;

  int samples_;
  gl::Program develop_;
  gl::VertexArray no_vertices_;
  std::vector<Sheet> sheets_;  ///< The latest used is first.
};

}  // namespace umwelt
