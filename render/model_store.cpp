#include "render/model_store.hpp"

#include <bit>
#include <cstddef>

#include "assets/model_file.hpp"
#include "render/closed_pieces.hpp"
#include "render/offscreen_context.hpp"

namespace umwelt {
namespace {

struct Vertex {
  Vec3 position;
  Vec3 normal;
  Vec3 colour;
  Vec2 uv;
};

std::vector<Vertex> vertices_of(const ModelPart& part) {
  std::vector<Vertex> vertices;
  vertices.reserve(part.mesh.positions.size());
  for (std::size_t i = 0; i < part.mesh.positions.size(); ++i) {
    vertices.push_back({part.mesh.positions[i],
                        i < part.normals.size() ? part.normals[i] : Vec3::Zero(),
                        i < part.colours.size() ? part.colours[i] : Vec3::Ones(),
                        i < part.uvs.size() ? part.uvs[i] : Vec2::Zero()});
  }
  return vertices;
}

GpuPart upload(const ModelPart& part, GLuint texture) {
  const ClosedPieces pieces = find_closed_pieces(part.mesh);
  GpuPart gpu{.vertices = gl::make_buffer(vertices_of(part)),
              .layout = gl::make_vertex_array(),
              .open = gl::make_triangles(pieces.open),
              .closed = gl::make_triangles(pieces.closed),
              .closed_bounds = pieces.bounds,
              .bounds = bounds_of(part.mesh),
              .material = part.material,
              .texture = texture};
  gpu.material.texture.reset();
  gl::set_attribute<Vertex>(gpu.layout, 0, gpu.vertices, 3, offsetof(Vertex, position));
  gl::set_attribute<Vertex>(gpu.layout, 1, gpu.vertices, 3, offsetof(Vertex, normal));
  gl::set_attribute<Vertex>(gpu.layout, 2, gpu.vertices, 3, offsetof(Vertex, colour));
  gl::set_attribute<Vertex>(gpu.layout, 3, gpu.vertices, 2, offsetof(Vertex, uv));
  return gpu;
}

gl::Texture upload(const Image& image, float anisotropy) {
  const auto levels =
      static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(image.width, image.height))));
  gl::Texture texture = gl::make_texture(GL_SRGB8_ALPHA8, image.width, image.height, levels);
  glTextureSubImage2D(texture.name(), 0, 0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE,
                      image.rgba.data());
  glGenerateTextureMipmap(texture.name());
  glTextureParameteri(texture.name(), GL_TEXTURE_WRAP_S, GL_REPEAT);
  glTextureParameteri(texture.name(), GL_TEXTURE_WRAP_T, GL_REPEAT);
  if (anisotropy > 1) glTextureParameterf(texture.name(), GL_TEXTURE_MAX_ANISOTROPY, anisotropy);
  return texture;
}

/// Keeps floors sharp at a slant. A GPU does it for nothing; software would crawl.
float affordable_anisotropy() {
  return !is_software_gl() && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic") ? 8 : 1;
}

}  // namespace

const GpuModel& ModelStore::uploaded(const std::shared_ptr<const Model>& model) {
  const auto [entry, is_new] = models_.try_emplace(model);
  if (is_new) {
    entry->second.serial = ++uploads_;
    entry->second.occluder = fit_occluder(mesh_of(*model));
    for (const ModelPart& part : model->parts) {
      if (part.mesh.triangles.empty()) continue;
      entry->second.parts.push_back(upload(part, texture_of(part.material.texture)));
    }
  }
  return entry->second;
}

GLuint ModelStore::texture_of(const std::shared_ptr<const Image>& image) {
  if (!image || image->rgba.empty()) return 0;
  const auto [entry, is_new] = textures_.try_emplace(image);
  if (is_new) entry->second = upload(*image, affordable_anisotropy());
  return entry->second.name();
}

void ModelStore::forget_unused() {
  const auto is_gone = [](const auto& entry) { return entry.first.expired(); };
  std::erase_if(models_, is_gone);
  std::erase_if(textures_, is_gone);
}

}  // namespace umwelt
