#include "render/skinner.hpp"

#include <fmt/format.h>

#include <cstddef>

#include "body/figure/skin_cache.hpp"

namespace umwelt {
namespace {

// As in skin.comp, which reads these structs as they lie.
static_assert(sizeof(SkinVertex) == 68 && sizeof(Shift) == 24);
constexpr GLuint group_size = 64;
constexpr GLint scale_at = 0;
constexpr GLint expression_at = 1;

struct PosedVertex {
  Vec3 position;
  Vec3 normal;
};

/// A rigid motion that blends without the skin collapsing at a twist (Kavan et al. 2008).
struct DualQuaternion {
  Vec4 real;
  Vec4 dual;
};
using Palette = std::array<DualQuaternion, joint_count>;

Palette palette_of(const PersonState& state) {
  Palette palette;
  for (int i = 0; i < joint_count; ++i) {
    const auto [move, turn] =
        state.pose.joints[i] * state.person->skeleton.rest.joints[i].inverse();
    const Quat unit = turn.normalized();
    palette[i] = {unit.coeffs(), (Quat(0, move.x(), move.y(), move.z()) * unit).coeffs() / 2};
  }
  return palette;
}

Box bounds_of(const PersonState& state) {
  // The crown, the farthest flesh from any joint, is 0.19 m above the head's.
  const Vec3 flesh = Vec3::Constant(0.22f * state.person->skeleton.scale);
  Box joints;
  for (const Transform& frame : state.pose.joints) joints.extend(frame.position);
  return {joints.min() - flesh, joints.max() + flesh};
}

}  // namespace

const Skinner::RestSkin& Skinner::rest_skin(Figure figure) {
  if (!rest_.contains(figure)) {
    const Skin skin = cached_skin(figure);
    rest_[figure] = {gl::make_buffer(skin.vertices), gl::make_buffer(skin.shifts),
                     gl::make_triangles(skin.whole), gl::make_triangles(skin.forearms),
                     static_cast<GLuint>(skin.vertices.size())};
  }
  return rest_.at(figure);
}

const Skinner::PosedSkin& Skinner::posed_skin(const Person& person) {
  const RestSkin& rest = rest_skin(person.appearance.figure);
  const auto [entry, is_new] = posed_.try_emplace({person.id, person.appearance.figure});
  PosedSkin& posed = entry->second;
  if (is_new) {
    posed = {gl::make_buffer(sizeof(Palette)),
             gl::make_buffer(rest.vertex_count * sizeof(PosedVertex)), gl::make_vertex_array()};
    gl::set_attribute<PosedVertex>(posed.layout, 0, posed.vertices, 3,
                                   offsetof(PosedVertex, position));
    gl::set_attribute<PosedVertex>(posed.layout, 1, posed.vertices, 3,
                                   offsetof(PosedVertex, normal));
    gl::set_attribute<SkinVertex>(posed.layout, 2, rest.vertices, 3, offsetof(SkinVertex, colour));
    gl::set_attribute<SkinVertex>(posed.layout, 4, rest.vertices, 1,
                                  offsetof(SkinVertex, openness));
    gl::set_attribute<SkinVertex>(posed.layout, 5, rest.vertices, 1, offsetof(SkinVertex, finish),
                                  GL_UNSIGNED_INT);
  }
  return posed;
}

PlacedPerson Skinner::pose(const PersonState& state) {
  if (program_.name() == 0) {
    program_ = gl::make_program(
        {"skin.comp"}, fmt::format("#define GROUP_SIZE {}\n#define JOINTS {}\n#define MORPHS {}",
                                   group_size, joint_count, morph_count));
  }
  const Person& person = *state.person;
  const RestSkin& rest = rest_skin(person.appearance.figure);
  const PosedSkin& posed = posed_skin(person);
  const Palette palette = palette_of(state);
  glNamedBufferSubData(posed.joints.name(), 0, sizeof palette, palette.data());

  glUseProgram(program_.name());
  glUniform1f(scale_at, person.skeleton.scale);
  glUniform1fv(expression_at, morph_count, state.face.data());
  const std::array<GLuint, 4> buffers{rest.vertices.name(), rest.shifts.name(), posed.joints.name(),
                                      posed.vertices.name()};
  glBindBuffersBase(GL_SHADER_STORAGE_BUFFER, 0, buffers.size(), buffers.data());
  glDispatchCompute((rest.vertex_count + group_size - 1) / group_size, 1, 1);
  glMemoryBarrier(GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);

  return {.id = person.id,
          .vertices = &posed.layout,
          .whole = &rest.whole,
          .forearms = &rest.forearms,
          .bounds = bounds_of(state),
          .held = {state.hands[left].held, state.hands[right].held}};
}

void Skinner::forget_all_but(const std::vector<PersonState>& people) {
  std::erase_if(posed_, [&](const auto& entry) {
    return std::ranges::none_of(
        people, [&](const PersonState& state) { return state.person->id == entry.first.first; });
  });
}

}  // namespace umwelt
