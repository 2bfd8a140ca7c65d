#include "render/avatar_skinner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "body/avatar/avatar.hpp"

namespace umwelt {
namespace {

// As in avatar_skin.comp, which reads these structs as they lie.
constexpr GLuint group_size = 64;
constexpr GLint size_at = 0;
constexpr GLint expression_at = 256;

struct Oriented {
  Vec4 position = Vec4::Zero();
  Vec4 normal = Vec4::Zero();
};

struct BoundVertex {
  Oriented place;
  std::array<float, 4> weights;
  std::array<int, 4> joints;
  Vec3 colour;
  int shifts = -1;  ///< The first of `morph_count`, if any morph moves it.
  Vec2 uv;
  float linear;  ///< How far it goes from the dual quaternions' place to the joints' average.
};
static_assert(sizeof(BoundVertex) == 96);

/// For each joint, a dual quaternion's real part and then its dual part.
using Palette = std::array<std::array<Vec4, 2>, joint_count>;

Vec4 padded(const Vec3& v) { return {v.x(), v.y(), v.z(), 0}; }

Palette palette_of(const Pose& motions) {
  Palette palette;
  for (int i = 0; i < joint_count; ++i) {
    const Quat turn = motions.joints[i].rotation.normalized();
    palette[i] = {turn.coeffs(), (Quat(padded(motions.joints[i].position)) * turn).coeffs() / 2};
  }
  return palette;
}

/// Avatars are weighted for linear blending, which flattens a shoulder as the arm comes down. Dual
/// quaternions alone would leave it puffed up.
float linear_share(const Influences& influences) {
  float collar = 0;
  for (std::size_t i = 0; i < influences.bones.size(); ++i) {
    const int bone = influences.bones[i];
    if (bone < trunk_joint_count && bone > index_of(Joint::spine)) collar += influences.weights[i];
    for (const Side side : sides) {
      if (bone == index_of(joint(side, Limb::shoulder))) collar += influences.weights[i];
    }
  }
  return 0.8f * saturate(10 * collar);
}

std::vector<BoundVertex> vertices_of(const RiggedPart& part) {
  const ModelPart& surface = part.surface;
  std::vector<BoundVertex> vertices(part.influences.size());
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    vertices[i] = {.place = {padded(surface.mesh.positions[i]), padded(surface.normals[i])},
                   .weights = part.influences[i].weights,
                   .joints = part.influences[i].bones,
                   .colour = surface.colours.empty() ? Vec3::Ones() : surface.colours[i],
                   .uv = surface.uvs.empty() ? Vec2::Zero() : surface.uvs[i],
                   .linear = linear_share(part.influences[i])};
  }
  return vertices;
}

/// Gives a row of shifts to each vertex that some morph moves.
std::vector<Oriented> shifts_of(const RiggedPart& part, std::vector<BoundVertex>& vertices) {
  std::vector<Oriented> shifts;
  for (std::size_t morph = 0; morph < part.morphs.size(); ++morph) {
    for (const auto& [vertex, position, normal] : part.morphs[morph].moves) {
      int& row = vertices[vertex].shifts;
      if (row < 0) {
        row = static_cast<int>(shifts.size());
        shifts.resize(shifts.size() + morph_count);
      }
      shifts[row + morph].position += padded(position);
      shifts[row + morph].normal += padded(normal);
    }
  }
  return shifts;
}

std::vector<Triangle> forearms_of(const RiggedPart& part) {
  const auto is_past_elbow = [&](std::uint32_t vertex) {
    const int place = (part.influences[vertex].bones[0] - trunk_joint_count) % side_joint_count;
    return place >= static_cast<int>(Limb::lower_arm);
  };
  std::vector<Triangle> triangles = part.surface.mesh.triangles;
  std::erase_if(triangles, [&](const Triangle& corners) {
    return !std::ranges::all_of(corners, is_past_elbow);
  });
  return triangles;
}

Box bounds_of(const Pose& pose, float flesh_m) {
  Box joints;
  for (const Transform& frame : pose.joints) joints.extend(frame.position);
  return {joints.min() - Vec3::Constant(flesh_m), joints.max() + Vec3::Constant(flesh_m)};
}

}  // namespace

struct AvatarSkinner::ReadyPart {
  explicit ReadyPart(const RiggedPart& part)
      : vertices(vertices_of(part)),
        shifts(shifts_of(part, vertices)),
        patchwork(as_one_patch(part.surface)) {
    const std::vector<Triangle> own = forearms_of(part);
    std::vector<Triangle>& all = patchwork.triangles;
    forearms = {static_cast<std::uint32_t>(all.size()), static_cast<std::uint32_t>(own.size())};
    all.insert(all.end(), own.begin(), own.end());
  }

  std::vector<BoundVertex> vertices;
  std::vector<Oriented> shifts;
  Patchwork patchwork;
  TriangleRun forearms;
};

const std::vector<AvatarSkinner::BoundPart>* AvatarSkinner::bound_parts(const Worn& avatar,
                                                                        ModelStore& textures,
                                                                        Workshop& workshop) {
  const auto [entry, is_new] = bound_.try_emplace(avatar);
  auto& [order, parts] = entry->second;
  if (is_new) {
    order.emplace(Workshop::quick, [avatar] {
      return std::vector<ReadyPart>(avatar->parts.begin(), avatar->parts.end());
    });
  }
  if (!order) return &parts;
  const std::vector<ReadyPart>* all = workshop.collect(*order);
  if (all == nullptr) return nullptr;
  while (parts.size() < all->size()) {
    const ReadyPart& ready = (*all)[parts.size()];
    const Material& material = avatar->parts[parts.size()].surface.material;
    if (!workshop.affords(std::span(ready.vertices).size_bytes() +
                          std::span(ready.shifts).size_bytes() +
                          textures.bytes_lacking(material.texture)))
      return nullptr;
    parts.push_back({gl::make_buffer(ready.vertices),
                     gl::make_buffer(ready.shifts),
                     gl::make_buffer(ready.patchwork.triangles),
                     static_cast<GLuint>(ready.vertices.size()),
                     {.patches = ready.patchwork.patches,
                      .forearms = ready.forearms,
                      .material = material,
                      .texture = textures.texture_of(material.texture)}});
  }
  order.reset();
  return &parts;
}

const AvatarSkinner::PosedAvatar& AvatarSkinner::posed_avatar(const Person& person,
                                                              const std::vector<BoundPart>& parts) {
  const auto [entry, is_new] = posed_.try_emplace({person.id, person.appearance.avatar});
  PosedAvatar& posed = entry->second;
  if (!is_new) return posed;
  posed.palette = gl::make_buffer(sizeof(Palette));
  for (const BoundPart& bound : parts) {
    PosedPart& part =
        posed.parts.emplace_back(PosedPart{gl::make_buffer(bound.vertex_count * sizeof(Oriented)),
                                           make_part_layout(bound.triangles), bound.unposed});
    part.gpu.layout = &part.layout;
    gl::set_attribute<Oriented>(part.layout, 0, part.vertices, 3, offsetof(Oriented, position));
    gl::set_attribute<Oriented>(part.layout, 1, part.vertices, 3, offsetof(Oriented, normal));
    gl::set_attribute<BoundVertex>(part.layout, 2, bound.vertices, 3,
                                   offsetof(BoundVertex, colour));
    gl::set_attribute<BoundVertex>(part.layout, 3, bound.vertices, 2, offsetof(BoundVertex, uv));
  }
  return posed;
}

void AvatarSkinner::compile() {
  if (program_.name() != 0) return;
  program_ = gl::make_program(
      {"avatar_skin.comp"},
      fmt::format("#define GROUP_SIZE {}\n#define MORPHS {}", group_size, morph_count));
}

void AvatarSkinner::place(const PersonState& state, std::span<const Pad> pads, ModelStore& textures,
                          Workshop& workshop, Frame& frame) {
  compile();
  const Person& person = *state.person;
  const Avatar& avatar = *person.appearance.avatar;
  const std::vector<BoundPart>* parts = bound_parts(person.appearance.avatar, textures, workshop);
  if (parts == nullptr) return;
  const std::vector<BoundPart>& bound = *parts;
  const PosedAvatar& posed = posed_avatar(person, bound);
  const float size = person.appearance.height_m / avatar.height_m;
  const Palette palette = palette_of(skin_motions(avatar, size, state.pose));
  glNamedBufferSubData(posed.palette.name(), 0, sizeof palette, palette.data());
  glUseProgram(program_.name());
  set_pads(pads);
  glUniform1f(size_at, size);
  glUniform1fv(expression_at, morph_count, state.face.data());

  const Box bounds = bounds_of(state.pose, avatar.flesh_m * size);
  for (std::size_t i = 0; i < bound.size(); ++i) {
    const std::array<GLuint, 4> buffers{bound[i].vertices.name(), bound[i].shifts.name(),
                                        posed.palette.name(), posed.parts[i].vertices.name()};
    glBindBuffersBase(GL_SHADER_STORAGE_BUFFER, 0, buffers.size(), buffers.data());
    glDispatchCompute((bound[i].vertex_count + group_size - 1) / group_size, 1, 1);
    gl::tally().posed_vertices += bound[i].vertex_count;
    frame.parts.push_back({&posed.parts[i].gpu, person.id, true, {}, bounds, size});
  }
  glMemoryBarrier(GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);
  frame.people.push_back({.id = person.id,
                          .bounds = bounds,
                          .held = {state.hands[left].held, state.hands[right].held}});
}

void AvatarSkinner::forget_all_but(const std::vector<PersonState>& people) {
  const auto is_worn = [&](const Worn& avatar, std::optional<EntityId> by) {
    return std::ranges::any_of(people, [&](const PersonState& state) {
      return state.person->appearance.avatar == avatar &&
             state.person->id == by.value_or(state.person->id);
    });
  };
  std::erase_if(posed_,
                [&](const auto& entry) { return !is_worn(entry.first.second, entry.first.first); });
  std::erase_if(bound_, [&](const auto& entry) { return !is_worn(entry.first, std::nullopt); });
}

}  // namespace umwelt
