#include "render/model_store.hpp"

#include <bit>
#include <cstddef>

#include "assets/model_file.hpp"
#include "render/offscreen_context.hpp"

namespace umwelt {
namespace {

/// Making a triangle ready takes about as long as uploading this much.
constexpr std::size_t triangle_cost_bytes = 4096;

gl::Texture make_mipmapped(const Image& image, float anisotropy) {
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

ModelStore::ModelStore() : layout_(make_part_layout(pool_.triangles())) {
  gl::set_attribute<Vertex>(layout_, 0, pool_.vertices(), 3, offsetof(Vertex, position));
  gl::set_attribute<Vertex>(layout_, 1, pool_.vertices(), 3, offsetof(Vertex, normal));
  gl::set_attribute<Vertex>(layout_, 2, pool_.vertices(), 3, offsetof(Vertex, colour));
  gl::set_attribute<Vertex>(layout_, 3, pool_.vertices(), 2, offsetof(Vertex, uv));
}

ModelStore::ReadyModel ModelStore::make_ready(const Model& model) {
  ReadyModel ready{.occluder = fit_occluder(mesh_of(model))};
  for (const ModelPart& part : model.parts) {
    std::vector<Vertex> vertices;
    vertices.reserve(part.mesh.positions.size());
    for (std::size_t i = 0; i < part.mesh.positions.size(); ++i) {
      vertices.push_back({part.mesh.positions[i],
                          i < part.normals.size() ? part.normals[i] : Vec3::Zero(),
                          i < part.colours.size() ? part.colours[i] : Vec3::Ones(),
                          i < part.uvs.size() ? part.uvs[i] : Vec2::Zero()});
    }
    ready.parts.push_back({std::move(vertices), cut_into_patches(part)});
  }
  return ready;
}

const GpuModel* ModelStore::uploaded(const std::shared_ptr<const Model>& model,
                                     Workshop& workshop) {
  const auto [found, is_new] = models_.try_emplace(model);
  Entry& entry = found->second;
  if (is_new) {
    entry.order.emplace(Workshop::quick, [source = found->first] {
      const std::shared_ptr<const Model> still = source.lock();
      return still ? make_ready(*still) : ReadyModel{};
    });
  }
  if (!entry.order) return &entry.gpu;

  std::size_t triangles = 0;
  for (const ModelPart& part : model->parts) triangles += part.mesh.triangles.size();
  const ReadyModel* ready =
      workshop.collect(*entry.order, is_new ? triangles * triangle_cost_bytes : SIZE_MAX);
  if (ready == nullptr) return nullptr;
  for (std::size_t i = entry.leases.size(); i < ready->parts.size(); ++i) {
    const auto& [vertices, patchwork] = ready->parts[i];
    const Material& material = model->parts[i].material;
    if (!workshop.affords(std::span(vertices).size_bytes() +
                          std::span(patchwork.triangles).size_bytes() +
                          bytes_lacking(material.texture)))
      return nullptr;
    upload(ready->parts[i], material, entry);
  }
  entry.gpu.serial = ++uploads_;
  entry.gpu.occluder = ready->occluder;
  entry.order.reset();
  return &entry.gpu;
}

void ModelStore::upload(const ReadyPart& ready, const Material& material, Entry& entry) {
  const Patchwork& work = ready.patchwork;
  const auto& place = entry.leases.emplace_back(pool_.add(ready.vertices, work.triangles));
  if (work.patches.empty()) return;
  GpuPart& part = entry.gpu.parts.emplace_back(GpuPart{.layout = &layout_,
                                                       .first_vertex = place->first_vertex,
                                                       .first_triangle = place->first_triangle,
                                                       .patches = work.patches,
                                                       .closed_bounds = work.closed_bounds,
                                                       .material = material,
                                                       .texture = texture_of(material.texture)});
  part.material.texture.reset();
  for (const MeshPatch& patch : part.patches) part.bounds.extend(patch.bounds);
}

std::size_t ModelStore::bytes_lacking(const std::shared_ptr<const Image>& image) const {
  return !image || textures_.contains(image) ? 0 : image->rgba.size();
}

GLuint ModelStore::texture_of(const std::shared_ptr<const Image>& image) {
  if (!image || image->rgba.empty()) return 0;
  const auto [entry, is_new] = textures_.try_emplace(image);
  if (is_new) entry->second = make_mipmapped(*image, affordable_anisotropy());
  return entry->second.name();
}

void ModelStore::forget_unused() {
  const auto is_gone = [](const auto& entry) { return entry.first.expired(); };
  std::erase_if(models_, is_gone);
  std::erase_if(textures_, is_gone);
}

}  // namespace umwelt
