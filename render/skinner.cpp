#include "render/skinner.hpp"

#include <fmt/format.h>

#include <cstddef>

#include "body/figure/looks.hpp"
#include "body/figure/skin_cache.hpp"

namespace umwelt {
namespace {

// As in skin.comp, which reads these structs as they lie.
static_assert(sizeof(SkinVertex) == 104 && sizeof(Shift) == 32 && sizeof(Bulk) == 32);
constexpr GLuint group_size = 64;

struct PosedVertex {
  Vec3 position;
  Vec3 normal;
  Vec3 slope;
  float openness;
};

/// A rigid motion that blends without the skin collapsing at a twist (Kavan et al. 2008).
struct DualQuaternion {
  Vec4 real;
  Vec4 dual;
};

struct Bone {
  DualQuaternion at_root;
  DualQuaternion at_tip;
  Vec4 along;
};

/// All that changes from one frame to the next.
struct Posture {
  std::array<Bone, joint_count> bones;
  Bulks rest_bulks;
  Bulks bulks;
  std::array<Vec4, most_springs> sways;
  Vec4 eye_level;  ///< Dotted with a point and a 1, its height above the eyes in the head.
  float scale;
  alignas(16) Drivers drivers;
};

DualQuaternion dual_of(const Transform& motion) {
  const Vec3& move = motion.position;
  const Quat unit = motion.rotation.normalized();
  return {unit.coeffs(), (Quat(0, move.x(), move.y(), move.z()) * unit).coeffs() / 2};
}

Posture posture_of(const PersonState& state, const std::vector<Vec3>& sways) {
  const Skeleton& skeleton = state.person->skeleton;
  const Transform eyes = between_eyes(state.pose);
  const Vec3 upward = eyes.rotation * up() / skeleton.scale;
  Posture posture{.rest_bulks = bulks_of(skeleton.rest, skeleton.scale),
                  .bulks = bulks_of(state.pose, skeleton.scale),
                  .eye_level = {upward.x(), upward.y(), upward.z(), -upward.dot(eyes.position)},
                  .scale = skeleton.scale,
                  .drivers = drivers_of(skeleton, state.pose, state.face)};
  std::ranges::transform(bone_motions(skeleton, state.pose), posture.bones.begin(),
                         [](const BoneMotion& bone) {
                           return Bone{dual_of(bone.at_root), dual_of(bone.at_tip), bone.along};
                         });
  posture.sways.fill(Vec4::Zero());
  for (std::size_t i = 0; i < sways.size(); ++i) posture.sways.at(i).head<3>() = sways[i];
  return posture;
}

gl::Program make_skinning_program() {
  return gl::make_program(
      {"skin.comp"},
      fmt::format("#define GROUP_SIZE {}\n#define JOINTS {}\n#define BULKS {}\n#define SPRINGS {}\n"
                  "#define DRIVERS {}\n#define EYE {}\n#define LEG_BULKS {}",
                  group_size, joint_count, std::tuple_size_v<Bulks>, most_springs,
                  std::tuple_size_v<Drivers>, static_cast<int>(Finish::eye), leg_bulks));
}

Box bounds_of(const PersonState& state) {
  // The crown, the farthest flesh from any joint, is 0.19 m above the head's.
  const Vec3 flesh = Vec3::Constant(0.22f * state.person->skeleton.scale);
  Box joints;
  for (const Transform& frame : state.pose.joints) joints.extend(frame.position);
  return {joints.min() - flesh, joints.max() + flesh};
}

}  // namespace

const Skinner::RestSkin& Skinner::rest_skin(const Appearance& appearance) {
  const std::uint64_t key = hash_of_looks(appearance);
  if (!rest_.contains(key)) {
    const Skin skin = cached_skin(appearance);
    RestSkin& rest = rest_[key] = {.vertices = gl::make_buffer(skin.vertices),
                                   .shifts = gl::make_buffer(skin.shifts),
                                   .forearms = gl::make_triangles(skin.forearms),
                                   .vertex_count = static_cast<GLuint>(skin.vertices.size()),
                                   .springs = skin.springs};
    for (std::size_t i = 0; i < skin.levels.size(); ++i) {
      rest.levels.push_back({gl::make_triangles(skin.levels[i]), level_pixel_m[i]});
    }
  }
  return rest_.at(key);
}

Skinner::PosedSkin& Skinner::posed_skin(const Person& person, const RestSkin& rest) {
  const auto [entry, is_new] = posed_.try_emplace({person.id, &rest});
  PosedSkin& posed = entry->second;
  if (!is_new) return posed;
  posed = {gl::make_buffer(sizeof(Posture)),
           gl::make_buffer(rest.vertex_count * sizeof(PosedVertex)), gl::make_vertex_array()};
  const auto moving = [&](GLuint location, int count, std::size_t offset) {
    gl::set_attribute<PosedVertex>(posed.layout, location, posed.vertices, count, offset);
  };
  const auto fixed = [&](GLuint location, int count, std::size_t offset, GLenum type = GL_FLOAT) {
    gl::set_attribute<SkinVertex>(posed.layout, location, rest.vertices, count, offset, type);
  };
  moving(0, 3, offsetof(PosedVertex, position));
  moving(1, 3, offsetof(PosedVertex, normal));
  fixed(2, 3, offsetof(SkinVertex, colour));
  moving(4, 1, offsetof(PosedVertex, openness));
  fixed(5, 1, offsetof(SkinVertex, finish), GL_UNSIGNED_INT);
  moving(6, 3, offsetof(PosedVertex, slope));
  fixed(7, 1, offsetof(SkinVertex, grain.phase));
  fixed(8, 3, offsetof(SkinVertex, position));
  return posed;
}

PlacedPerson Skinner::pose(const PersonState& state, std::span<const Pad> pads, Tick tick) {
  if (program_.name() == 0) program_ = make_skinning_program();
  const Person& person = *state.person;
  const RestSkin& rest = rest_skin(person.appearance);
  PosedSkin& posed = posed_skin(person, rest);
  const Posture posture =
      posture_of(state, posed.springs.follow(rest.springs, person.skeleton, state.pose, tick));
  glNamedBufferSubData(posed.posture.name(), 0, sizeof posture, &posture);

  glUseProgram(program_.name());
  set_pads(pads);
  glBindBufferBase(GL_UNIFORM_BUFFER, 1, posed.posture.name());
  const std::array<GLuint, 3> buffers{rest.vertices.name(), rest.shifts.name(),
                                      posed.vertices.name()};
  glBindBuffersBase(GL_SHADER_STORAGE_BUFFER, 0, buffers.size(), buffers.data());
  glDispatchCompute((rest.vertex_count + group_size - 1) / group_size, 1, 1);
  gl::tally().posed_vertices += rest.vertex_count;
  glMemoryBarrier(GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);

  const Looks* looks = person.appearance.looks.get();
  return {.id = person.id,
          .vertices = &posed.layout,
          .levels = rest.levels,
          .forearms = &rest.forearms,
          .bounds = bounds_of(state),
          .held = {state.hands[left].held, state.hands[right].held},
          .scale = person.skeleton.scale,
          .dyes = looks != nullptr && looks->dyes ? &*looks->dyes : nullptr};
}

void Skinner::expect(const Appearance& appearance) {
  if (program_.name() == 0) program_ = make_skinning_program();
  rest_skin(appearance);
}

void Skinner::forget_all_but(const std::vector<PersonState>& people) {
  std::erase_if(posed_, [&](const auto& entry) {
    return std::ranges::none_of(
        people, [&](const PersonState& state) { return state.person->id == entry.first.first; });
  });
}

}  // namespace umwelt
