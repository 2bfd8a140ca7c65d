#include "render/posed_skin.hpp"

#include <fmt/format.h>

#include <cstddef>

namespace umwelt {
namespace {

// As in skin.comp, which reads these structs as they lie.
static_assert(sizeof(SkinVertex) == 104 && sizeof(Shift) == 32 && sizeof(Bulk) == 32);
constexpr GLuint group_size = 64;
constexpr GLint span_at = 0;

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

}  // namespace

gl::Program make_skinning_program() {
  return gl::make_program(
      {"skin.comp"},
      fmt::format("#define GROUP_SIZE {}\n#define JOINTS {}\n#define BULKS {}\n#define SPRINGS {}\n"
                  "#define DRIVERS {}\n#define EYE {}\n#define LEG_BULKS {}",
                  group_size, joint_count, std::tuple_size_v<Bulks>, most_springs,
                  std::tuple_size_v<Drivers>, static_cast<int>(Finish::eye), leg_bulks));
}

PosedSkin::PosedSkin(std::shared_ptr<const RestSkin> rest, const gl::Program& skinning)
    : rest_(std::move(rest)),
      skinning_(&skinning),
      posture_(gl::make_buffer(sizeof(Posture))),
      vertices_(gl::make_buffer(rest_->vertex_count * sizeof(PosedVertex))) {
  const auto moving = [&](GLuint location, int count, std::size_t offset) {
    gl::set_attribute<PosedVertex>(layout_, location, vertices_, count, offset);
  };
  const auto fixed = [&](GLuint location, int count, std::size_t offset, GLenum type = GL_FLOAT) {
    gl::set_attribute<SkinVertex>(layout_, location, rest_->vertices, count, offset, type);
  };
  moving(0, 3, offsetof(PosedVertex, position));
  moving(1, 3, offsetof(PosedVertex, normal));
  fixed(2, 3, offsetof(SkinVertex, colour));
  moving(4, 1, offsetof(PosedVertex, openness));
  fixed(5, 1, offsetof(SkinVertex, finish), GL_UNSIGNED_INT);
  moving(6, 3, offsetof(PosedVertex, slope));
  fixed(7, 1, offsetof(SkinVertex, grain.phase));
  fixed(8, 3, offsetof(SkinVertex, position));
}

void PosedSkin::take_posture(const PersonState& state, std::vector<Pad> pads, Tick tick) {
  const Skeleton& skeleton = state.person->skeleton;
  const Posture posture =
      posture_of(state, springs_.follow(rest_->springs, skeleton, state.pose, tick));
  glNamedBufferSubData(posture_.name(), 0, sizeof posture, &posture);
  pads_ = std::move(pads);
  scale_ = skeleton.scale;
  posed_ = 0;
}

const SkinMesh& PosedSkin::mesh_for(float pixel_m) const {
  std::size_t level = rest_->levels.size() - 1;
  while (level > 0 && level_pixel_m[level] * scale_ > pixel_m) --level;
  return rest_->levels[level];
}

void PosedSkin::pose(const SkinMesh& mesh) {
  if (mesh.vertices_needed <= posed_) return;
  glUseProgram(skinning_->name());
  set_pads(pads_);
  glUniform2ui(span_at, posed_, mesh.vertices_needed);
  glBindBufferBase(GL_UNIFORM_BUFFER, 1, posture_.name());
  const std::array buffers{rest_->vertices.name(), rest_->shifts.name(), vertices_.name(),
                           rest_->order.name()};
  glBindBuffersBase(GL_SHADER_STORAGE_BUFFER, 0, buffers.size(), buffers.data());
  const GLuint count = mesh.vertices_needed - std::exchange(posed_, mesh.vertices_needed);
  glDispatchCompute((count + group_size - 1) / group_size, 1, 1);
  gl::tally().posed_vertices += count;
}

void pose_shown(std::span<const PlacedPerson> people, const Outlook& outlook, float coarsening,
                std::vector<ShownPerson>& shown) {
  shown.clear();
  for (const PlacedPerson& person : people) {
    if (person.skin == nullptr || !outlook.may_show(person.bounds)) continue;
    const SkinMesh& mesh = person.id == outlook.seen_by()
                               ? person.skin->rest().forearms
                               : person.skin->mesh_for(coarsening * outlook.pixel_m(person.bounds));
    person.skin->pose(mesh);
    shown.push_back({&person, &mesh});
  }
  glMemoryBarrier(GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);
}

}  // namespace umwelt
