#include "render/throngs/flock_painter.hpp"

#include "core/random.hpp"
#include "render/throngs/bird_mesh.hpp"

namespace umwelt {
namespace {

// Locations in bird.vert, thing.frag and sunlight.glsl.
constexpr GLint clip_from_world_at = 0;
constexpr GLint colour_at = 1;
constexpr GLint finish_at = 3;
constexpr GLint mover_shadow_at = 4;

struct Instance {
  Vec4 stand;  ///< Its place and size.
  Vec4 turn;
  Vec4 motion;   ///< Beat, effort, spread and peck.
  Vec4 plumage;  ///< Its row of bird.vert's table, and how light it is.
};

Instance instance_of(const Bird& bird) {
  // The first rows are the species' own. Two more are of pigeons: dark, and pied.
  Random random(std::uint64_t{bird.flock} << 16U | bird.number);
  const float luck = bird.species == Species::pigeon ? random.uniform() : 0;
  const float row = luck < 0.68f ? static_cast<float>(bird.species) : luck < 0.92f ? 3.0f : 4.0f;
  const float size = size_of(bird.species) * random.uniform(0.93f, 1.07f);
  return {with_w(bird.pose.position, size),
          bird.pose.rotation.coeffs(),
          {bird.beat, bird.effort, bird.spread, bird.peck},
          {row, random.uniform(0.8f, 1.1f), 0, 0}};
}

}  // namespace

FlockPainter::FlockPainter(const std::string& shader_defines)
    : lit_(gl::make_program({"bird.vert", "thing.frag"}, shader_defines + "#define NO_MOVERS")),
      caster_(gl::make_program({"bird.vert"}, "#define CASTER")) {
  const BirdMesh mesh = make_bird_mesh();
  vertices_ = gl::make_buffer(mesh.vertices);
  triangles_ = gl::make_triangles(mesh.triangles);
  using Vertex = BirdMesh::Vertex;
  gl::set_attribute<Vertex>(layout_, 0, vertices_, 3, offsetof(Vertex, position));
  gl::set_attribute<Vertex>(layout_, 1, vertices_, 3, offsetof(Vertex, normal));
  gl::set_attribute<Vertex>(layout_, 2, vertices_, 3, offsetof(Vertex, folded));
  gl::set_attribute<Vertex>(layout_, 3, vertices_, 2, offsetof(Vertex, part));
  for (GLuint i = 0; i < 4; ++i) {
    gl::set_attribute<Instance>(layout_, 4 + i, instances_.buffer(), 4, i * sizeof(Vec4));
    glVertexArrayBindingDivisor(layout_.name(), 4 + i, 1);
  }
}

void FlockPainter::prepare(const FlockView& flocks) {
  std::vector<Instance> instances;
  Box places;
  for (const Bird& bird : flocks.birds) {
    instances.push_back(instance_of(bird));
    places.extend(bird.pose.position);
  }
  instances_.fill(instances);
  count_ = static_cast<GLsizei>(instances.size());
  bounds_ = places.isEmpty() ? places : grown(places, 0.6f);
}

void FlockPainter::cast_shadows(const Mat4& clip_from_world, float /*blur_m*/) {
  glUseProgram(caster_.name());
  gl::set_uniform(clip_from_world_at, clip_from_world);
  gl::draw(layout_, triangles_, count_);
}

void FlockPainter::draw(const Viewpoint& viewpoint, int /*height_px*/) {
  if (count_ == 0 || !may_show(clip_from_world(viewpoint), bounds_)) return;
  glUseProgram(lit_.name());
  gl::set_uniform(colour_at, Vec3::Ones(), 1);
  glUniform3f(finish_at, 0.75f, 0, 0);
  glUniform1f(mover_shadow_at, 1);
  gl::draw(layout_, triangles_, count_);
}

}  // namespace umwelt
