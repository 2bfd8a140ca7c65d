#include "render/throngs/flock_painter.hpp"

#include "core/random.hpp"
#include "render/throngs/bird_mesh.hpp"

namespace umwelt {
namespace {

// Locations in bird.vert and sunlight.glsl.
constexpr GLint clip_from_world_at = 0;
constexpr GLint mover_shadow_at = 4;

constexpr GLuint first_instance_location = 4;
constexpr GLuint instance_locations = 4;

/// With its wings out or up.
Box box_round(const Vec4& stand) { return grown(Box(Vec3(stand.head<3>())), 0.5f * stand.w()); }

}  // namespace

FlockPainter::Instance FlockPainter::instance_of(const Bird& bird) {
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
  for (GLuint i = 0; i < instance_locations; ++i) {
    gl::set_attribute<Instance>(layout_, first_instance_location + i, instances_.buffer(), 4,
                                i * sizeof(Vec4));
  }
}

void FlockPainter::prepare(const FlockView& flocks) {
  birds_.clear();
  bounds_.setEmpty();
  for (const Bird& bird : flocks.birds)
    bounds_.extend(box_round(birds_.emplace_back(instance_of(bird)).stand));
}

void FlockPainter::draw_shown(const Outlook& outlook) {
  shown_.clear();
  std::ranges::copy_if(birds_, std::back_inserter(shown_), [&](const Instance& bird) {
    return outlook.may_show(box_round(bird.stand));
  });
  instances_.fill(shown_);
  for (GLuint i = 0; i < instance_locations; ++i)
    glVertexArrayBindingDivisor(layout_.name(), first_instance_location + i, outlook.views());
  gl::draw(layout_, triangles_, static_cast<GLsizei>(shown_.size()) * outlook.views());
}

void FlockPainter::cast_shadows(const Outlook& outlook) {
  glUseProgram(caster_.name());
  gl::set_uniform(clip_from_world_at, outlook.clips().front());
  draw_shown(outlook);
}

void FlockPainter::draw(const Outlook& outlook) {
  glUseProgram(lit_.name());
  glUniform1f(mover_shadow_at, 1);
  draw_shown(outlook);
}

}  // namespace umwelt
