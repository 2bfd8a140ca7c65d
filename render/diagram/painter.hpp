#pragma once
#include <map>

#include "render/diagram/layout.hpp"
#include "render/gl/draw.hpp"
#include "render/gl/program.hpp"

namespace umwelt {

/// Draws diagrams into the bound framebuffer, in linear light and against the depth that is there.
class Painter {
 public:
  Painter();

  /// Once a frame.
  void prepare(Diagram diagram);
  /// Once for each eye. It spoils the depth, and leaves depth test and blending off.
  void draw(const Viewpoint& viewpoint);

 private:
  template <class Source, class Uploaded>
  using Uploads = std::map<std::weak_ptr<const Source>, Uploaded, std::owner_less<>>;

  struct GpuShape {
    gl::Buffer vertices;
    gl::VertexArray layout;
    gl::Triangles triangles;
  };
  struct GpuFaces {
    gl::Buffer buffer;
    gl::Texture texture;
    GLsizei count = 0;
  };
  /// Some of the vertices in `flats_`.
  struct Batch {
    GLint first = 0;
    GLsizei count = 0;
  };

  static GpuShape upload(const Shape& shape);
  static GpuFaces upload(const std::vector<Cells::Face>& faces);
  void upload_flats();

  void use(const gl::Program& program) const;
  void draw_faces(const GpuFaces& faces, bool as_specks) const;
  void draw_chart(const Chart& chart) const;
  void draw_form(const Form& form);
  void draw_ghosts();
  void draw_flats(const Batch& batch, float opacity = 1) const;
  void draw_page();

  gl::Program flat_program_;
  gl::Program form_program_;
  gl::Program cells_program_;
  gl::Program chart_program_;
  gl::VertexArray no_vertices_;
  Layout layout_;

  Diagram diagram_;
  Viewpoint viewpoint_;
  Uploads<Shape, GpuShape> shapes_;
  Uploads<Image, gl::Texture> images_;
  std::vector<std::shared_ptr<const Image>> pictured_;
  GpuFaces tiles_;
  GpuFaces specks_;
  gl::Texture chart_;
  gl::Buffer flats_;
  gl::VertexArray flats_layout_;
  Batch veils_;
  Batch lines_;
  Batch words_;  ///< The dots too.
  Batch pictures_;
};

}  // namespace umwelt
