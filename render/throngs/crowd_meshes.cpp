#include "render/throngs/crowd_meshes.hpp"

namespace umwelt {
namespace {

// Locations in member_instance.glsl and member.vert.
constexpr GLuint stand_at = 7;
constexpr GLuint stance_at = 8;
constexpr GLuint first_dye_at = 9;
constexpr GLuint dye_count = 5;

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): as SkinOrder calls it.
CrowdMeshes::ReadyCut CrowdMeshes::ReadyCut::of(Skin skin, const Appearance& appearance) {
  return {make_plain(skin, make_skeleton(appearance))};
}

std::size_t CrowdMeshes::ReadyCut::size_bytes() const {
  std::size_t bytes = 0;
  for (const auto& [vertices, triangles] : skin.levels)
    bytes += std::span(vertices).size_bytes() + std::span(triangles).size_bytes();
  return bytes;
}

CrowdMeshes::CrowdMeshes() {
  for (int cut = 0; cut < cut_count; ++cut)
    orders_.emplace_back(appearance_of_cut(cut), ReadyCut::of);

  using Vertex = PlainSkin::Vertex;
  const auto own = [&](GLuint location, int count, std::size_t offset, GLenum type = GL_FLOAT) {
    gl::set_attribute<Vertex>(layout_, location, pool_.vertices(), count, offset, type);
  };
  own(0, 3, offsetof(Vertex, position));
  own(1, 3, offsetof(Vertex, normal));
  own(2, 4, offsetof(Vertex, colour));  // And the openness.
  own(3, 1, offsetof(Vertex, finish), GL_UNSIGNED_INT);
  own(4, 4, offsetof(Vertex, binding.joints), GL_UNSIGNED_BYTE);
  own(5, 4, offsetof(Vertex, binding.weights));
  own(6, 4, offsetof(Vertex, slope));  // And the phase.
  const auto shared = [&](GLuint location, int count, std::size_t offset, GLenum type = GL_FLOAT) {
    gl::set_attribute<MemberInstance>(layout_, location, instance_stream_.buffer(), count, offset,
                                      type);
  };
  shared(stand_at, 4, offsetof(MemberInstance, position));  // And the scale.
  shared(stance_at, 3, offsetof(MemberInstance, facing));   // And the bones.
  for (GLuint dye = 0; dye < dye_count; ++dye)
    shared(first_dye_at + dye, 3, offsetof(MemberInstance, dyes) + std::size_t{4} * dye,
           GL_UNSIGNED_BYTE);
  glVertexArrayElementBuffer(layout_.name(), pool_.triangles().name());
}

void CrowdMeshes::update(Workshop& workshop) {
  for (int cut = 0; cut < cut_count; ++cut) {
    if (orders_[cut].is_done()) continue;
    orders_[cut].deliver(workshop, [&](const ReadyCut& ready) {
      for (std::size_t i = 0; i < level_count; ++i) {
        const auto& [vertices, triangles] = ready.skin.levels[i];
        meshes_[i][cut] = {pool_.add(vertices, triangles), static_cast<GLuint>(triangles.size())};
      }
    });
    if (orders_[cut].is_done()) cuts_made_.push_back(appearance_of_cut(cut));
  }
}

void CrowdMeshes::draw(const Batches& batches, int views) {
  commands_.clear();
  instances_.clear();
  for (std::size_t level = 0; level < level_count; ++level) {
    for (int cut = 0; cut < cut_count; ++cut) {
      const std::vector<MemberInstance>& batch = batches[level][cut];
      const auto& [place, triangle_count] = meshes_[level][cut];
      if (batch.empty() || !place) continue;
      commands_.push_back({3 * triangle_count, static_cast<GLuint>(batch.size() * views),
                           3 * place->first_triangle, place->first_vertex,
                           static_cast<GLuint>(instances_.size())});
      instances_.insert(instances_.end(), batch.begin(), batch.end());
    }
  }
  instance_stream_.fill(instances_);
  command_stream_.fill(commands_);
  for (GLuint location = stand_at; location < first_dye_at + dye_count; ++location)
    glVertexArrayBindingDivisor(layout_.name(), location, views);
  gl::draw(layout_, commands_, command_stream_.buffer());
}

void CrowdMeshes::draw_quads(int views) const {
  gl::draw_quads(layout_, static_cast<GLsizei>(instances_.size()) * views);
}

}  // namespace umwelt
