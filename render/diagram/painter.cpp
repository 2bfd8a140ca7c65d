#include "render/diagram/painter.hpp"

#include <cstddef>

#include "render/projection.hpp"

namespace umwelt {
namespace {

// Locations in the diagram's shaders. The first three are in diagram.glsl.
constexpr GLint clip_from_world_at = 0;
constexpr GLint eye_at = 1;
constexpr GLint backdrop_at = 2;
constexpr GLint opacity_at = 3;
constexpr GLint world_from_form_at = 3;
constexpr GLint ink_at = 4;
constexpr GLint is_ghost_at = 5;
constexpr GLint cell_at = 3;
constexpr GLint chart_corner_at = 3;

constexpr float hidden_opacity = 0.45f;
constexpr float speck_pt = 2.7f;

struct FormVertex {
  Vec3 position;
  Vec3 normal = Vec3::Zero();
};

gl::Texture texture_of(const Image& image) {
  gl::Texture texture = gl::make_texture(GL_SRGB8_ALPHA8, image.width, image.height);
  glTextureSubImage2D(texture.name(), 0, 0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE,
                      image.rgba.data());
  return texture;
}

}  // namespace

Painter::Painter()
    : flat_program_(gl::make_program({"diagram_flat.vert", "diagram_flat.frag"})),
      form_program_(gl::make_program({"diagram_form.vert", "diagram_form.frag"})),
      cells_program_(gl::make_program({"diagram_cells.vert", "diagram_cells.frag"})),
      chart_program_(gl::make_program({"diagram_chart.vert", "diagram_chart.frag"})),
      no_vertices_(gl::make_vertex_array()),
      flats_layout_(gl::make_vertex_array()) {}

void Painter::prepare(Diagram diagram) {
  if (diagram.cells && diagram.cells != diagram_.cells) {
    tiles_ = upload(diagram.cells->tiles);
    specks_ = upload(diagram.cells->specks);
  }
  if (diagram.chart && diagram.chart != diagram_.chart) chart_ = texture_of(diagram.chart->image);
  diagram_ = std::move(diagram);
  upload_flats();

  const auto is_gone = [](const auto& entry) { return entry.first.expired(); };
  std::erase_if(shapes_, is_gone);
  std::erase_if(images_, is_gone);
}

Painter::GpuShape Painter::upload(const Shape& shape) {
  const Mesh& mesh = shape.mesh();
  std::vector<FormVertex> vertices;
  vertices.reserve(mesh.positions.size());
  for (const Vec3& position : mesh.positions) vertices.push_back({position});
  for (const auto& [a, b, c] : mesh.triangles) {
    const Vec3 normal =
        (mesh.positions[b] - mesh.positions[a]).cross(mesh.positions[c] - mesh.positions[a]);
    for (const std::uint32_t corner : {a, b, c}) vertices[corner].normal += normal;
  }
  for (FormVertex& vertex : vertices) vertex.normal.normalize();
  GpuShape gpu{gl::make_buffer(vertices), gl::make_vertex_array(),
               gl::make_triangles(mesh.triangles)};
  gl::set_attribute<FormVertex>(gpu.layout, 0, gpu.vertices, 3, offsetof(FormVertex, position));
  gl::set_attribute<FormVertex>(gpu.layout, 1, gpu.vertices, 3, offsetof(FormVertex, normal));
  return gpu;
}

/// The vertex shader fetches each face for itself: in software, instancing would cost far more.
Painter::GpuFaces Painter::upload(const std::vector<Cells::Face>& faces) {
  static_assert(sizeof(Cells::Face) == 16);
  GLuint name = 0;
  glCreateTextures(GL_TEXTURE_BUFFER, 1, &name);
  GpuFaces gpu{gl::make_buffer(faces), gl::Texture(name), static_cast<GLsizei>(faces.size())};
  glTextureBuffer(name, GL_RGBA32UI, gpu.buffer.name());
  return gpu;
}

void Painter::upload_flats() {
  Flats flats;
  GLint batched = 0;
  const auto end_batch = [&] {
    const GLint first = std::exchange(batched, static_cast<GLint>(flats.size()));
    return Batch{first, batched - first};
  };
  for (const Veil& veil : diagram_.veils) add(flats, veil);
  veils_ = end_batch();
  for (const DrawnLine& line : diagram_.lines) add(flats, diagram_.reader, line);
  lines_ = end_batch();
  for (const Dot& dot : diagram_.dots) add(flats, diagram_.reader, dot);
  Page page = layout_.lay_out(diagram_);
  flats.insert(flats.end(), page.words.begin(), page.words.end());
  words_ = end_batch();
  flats.insert(flats.end(), page.pictures.begin(), page.pictures.end());
  pictures_ = end_batch();
  pictured_ = std::move(page.images);

  flats_ = gl::make_buffer(flats);
  gl::set_attribute<FlatVertex>(flats_layout_, 0, flats_, 3, offsetof(FlatVertex, position));
  gl::set_attribute<FlatVertex>(flats_layout_, 1, flats_, 2, offsetof(FlatVertex, place));
  gl::set_attribute<FlatVertex>(flats_layout_, 2, flats_, 4, offsetof(FlatVertex, ink));
  gl::set_attribute<FlatVertex>(flats_layout_, 3, flats_, 4, offsetof(FlatVertex, outline));
  gl::set_attribute<FlatVertex>(flats_layout_, 4, flats_, 1, offsetof(FlatVertex, fill));
}

void Painter::draw(const Viewpoint& viewpoint) {
  if (diagram_.empty()) return;
  viewpoint_ = viewpoint;
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  if (diagram_.cells) draw_faces(tiles_, false);
  use(form_program_);
  glUniform1i(is_ghost_at, 0);
  for (const Form& solid : diagram_.solids) draw_form(solid);

  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  if (diagram_.chart) draw_chart(*diagram_.chart);
  glDepthMask(GL_FALSE);
  if (diagram_.cells) draw_faces(specks_, true);
  glBindTextureUnit(0, layout_.letters());
  draw_flats(veils_);
  draw_flats(lines_);
  glDepthFunc(GL_GREATER);
  draw_flats(lines_, hidden_opacity);
  glDepthMask(GL_TRUE);

  draw_ghosts();
  glDisable(GL_DEPTH_TEST);
  glDepthFunc(GL_LESS);
  draw_page();
  glDisable(GL_BLEND);
}

void Painter::use(const gl::Program& program) const {
  glUseProgram(program.name());
  gl::set_uniform(clip_from_world_at, clip_from_world(viewpoint_));
  gl::set_uniform(eye_at, viewpoint_.world_from_eye.position, 1);
  gl::set_uniform(backdrop_at, diagram_.backdrop.value_or(Vec3::Zero()), diagram_.backdrop ? 1 : 0);
}

void Painter::draw_faces(const GpuFaces& faces, bool as_specks) const {
  if (faces.count == 0) return;
  use(cells_program_);
  glUniform2f(cell_at, diagram_.cells->cell_m,
              as_specks ? speck_pt * diagram_.reader.point_tan : 0);
  glBindTextureUnit(0, faces.texture.name());
  glEnable(GL_CULL_FACE);
  gl::draw_vertices(no_vertices_, 0, 6 * faces.count);
  glDisable(GL_CULL_FACE);
}

void Painter::draw_chart(const Chart& chart) const {
  use(chart_program_);
  gl::set_uniform(chart_corner_at, chart.corner, chart.cell_m);
  glBindTextureUnit(0, chart_.name());
  glDepthMask(diagram_.backdrop ? GL_TRUE : GL_FALSE);
  gl::draw_quads(no_vertices_, 1);
}

void Painter::draw_form(const Form& form) {
  gl::set_uniform(ink_at, form.ink.colour, form.ink.opacity);
  for (const auto& [shape, pose] : form.pieces) {
    const auto [entry, is_new] = shapes_.try_emplace(shape);
    if (is_new) entry->second = upload(*shape);
    gl::set_uniform(world_from_form_at, matrix_of(pose));
    gl::draw(entry->second.layout, entry->second.triangles);
  }
}

/// Each is drawn first into the depth alone, so that only its nearest surface shows.
void Painter::draw_ghosts() {
  if (diagram_.ghosts.empty()) return;
  glClear(GL_DEPTH_BUFFER_BIT);
  glDepthFunc(GL_LEQUAL);
  use(form_program_);
  glUniform1i(is_ghost_at, 1);
  for (const Form& ghost : diagram_.ghosts) {
    for (const GLboolean shows : {GLboolean{GL_FALSE}, GLboolean{GL_TRUE}}) {
      glColorMask(shows, shows, shows, shows);
      draw_form(ghost);
    }
  }
}

void Painter::draw_flats(const Batch& batch, float opacity) const {
  if (batch.count == 0) return;
  use(flat_program_);
  glUniform1f(opacity_at, opacity);
  gl::draw_vertices(flats_layout_, batch.first, batch.count);
}

void Painter::draw_page() {
  draw_flats(words_);
  Batch quad{pictures_.first, 6};
  for (const std::shared_ptr<const Image>& image : pictured_) {
    const auto [entry, is_new] = images_.try_emplace(image);
    if (is_new) entry->second = texture_of(*image);
    glBindTextureUnit(0, entry->second.name());
    draw_flats(quad);
    quad.first += quad.count;
  }
}

}  // namespace umwelt
