#include "render/throngs/crowd_meshes.hpp"

#include "body/figure/skin_cache.hpp"

namespace umwelt {

CrowdMeshes::CrowdMeshes() {
  std::vector<PlainSkin::Vertex> vertices;
  std::vector<Triangle> triangles;
  for (int cut = 0; cut < cut_count; ++cut) {
    const Appearance appearance = appearance_of_cut(cut);
    const PlainSkin skin = make_plain(cached_skin(appearance), make_skeleton(appearance));
    for (std::size_t i = 0; i < level_count; ++i) {
      const PlainSkin::Level& level = skin.levels[i];
      meshes_[i][cut] = {.index_count = static_cast<GLuint>(3 * level.triangles.size()),
                         .first_index = static_cast<GLuint>(3 * triangles.size()),
                         .first_vertex = static_cast<GLint>(vertices.size())};
      vertices.insert(vertices.end(), level.vertices.begin(), level.vertices.end());
      triangles.insert(triangles.end(), level.triangles.begin(), level.triangles.end());
    }
  }
  vertices_ = gl::make_buffer(vertices);
  indices_ = gl::make_buffer(triangles);
  lay_out();
}

// The locations are those of member.vert and member_instance.glsl.
void CrowdMeshes::lay_out() {
  using Vertex = PlainSkin::Vertex;
  const auto own = [&](GLuint location, int count, std::size_t offset, GLenum type = GL_FLOAT) {
    gl::set_attribute<Vertex>(layout_, location, vertices_, count, offset, type);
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
    glVertexArrayBindingDivisor(layout_.name(), location, 1);
  };
  shared(7, 4, offsetof(MemberInstance, position));  // And the scale.
  shared(8, 3, offsetof(MemberInstance, facing));    // And the bones.
  for (GLuint dye = 0; dye < 5; ++dye)
    shared(9 + dye, 3, offsetof(MemberInstance, dyes) + std::size_t{4} * dye, GL_UNSIGNED_BYTE);
  glVertexArrayElementBuffer(layout_.name(), indices_.name());
}

void CrowdMeshes::draw(const Batches& batches) {
  commands_.clear();
  instances_.clear();
  for (std::size_t level = 0; level < level_count; ++level) {
    for (int cut = 0; cut < cut_count; ++cut) {
      const std::vector<MemberInstance>& batch = batches[level][cut];
      if (batch.empty()) continue;
      gl::DrawCommand& command = commands_.emplace_back(meshes_[level][cut]);
      command.instance_count = static_cast<GLuint>(batch.size());
      command.first_instance = static_cast<GLuint>(instances_.size());
      instances_.insert(instances_.end(), batch.begin(), batch.end());
    }
  }
  instance_stream_.fill(instances_);
  command_stream_.fill(commands_);
  gl::draw(layout_, commands_, command_stream_.buffer());
}

void CrowdMeshes::draw_quads() const {
  gl::draw_quads(layout_, static_cast<GLsizei>(instances_.size()));
}

}  // namespace umwelt
