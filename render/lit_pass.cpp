#include "render/lit_pass.hpp"

#include "body/figure/looks.hpp"
#include "render/throngs/throng.hpp"

#include <algorithm>

namespace umwelt {
namespace {

// Locations in thing.vert, thing.frag, sunlight.glsl and occlusion.glsl.
constexpr GLint world_from_model_at = 0;
constexpr GLint colour_at = 1;
constexpr GLint emission_at = 2;
constexpr GLint finish_at = 3;
constexpr GLint mover_shadow_at = 4;
constexpr GLint occluders_at = 5;
// In figure.vert.
constexpr GLint is_dyed_at = 1;
constexpr GLint dyes_at = 64;

/// The viewer's own hands, and what is in them.
bool is_at_hand(const Frame& frame, EntityId viewer, EntityId entity) {
  const auto person = std::ranges::find(frame.people, viewer, &PlacedPerson::id);
  return person != frame.people.end() &&
         (entity == viewer || entity == person->held[left] || entity == person->held[right]);
}

bool is_opaque(const PlacedPart* placed) { return placed->part->material.opacity >= 1; }

bool hides_its_inside(const PlacedPart& placed, const Vec3& eye) {
  const Vec3 in_model = placed.world_from_model.inverse() * eye;
  return is_opaque(&placed) && !placed.part->has_holes() &&
         std::ranges::none_of(placed.part->closed_bounds, [&](const Box& piece) {
           return piece.exteriorDistance(in_model) < 2 * near_plane_m;
         });
}

}  // namespace

void LitPass::draw(const Frame& frame, const Viewpoint& viewpoint, int height_px) {
  const Mat4 clip = clip_from_world(viewpoint);
  in_view_.clear();
  for (const PlacedPart& placed : frame.parts) {
    if (may_show(clip, placed.bounds)) in_view_.push_back(&placed);
  }
  // Ordered by their far ends, floors and walls follow what hides them and are shaded less.
  std::ranges::sort(in_view_, {}, [&](const PlacedPart* placed) {
    const Vec3 offset = placed->bounds.center() - viewpoint.world_from_eye.position;
    return (offset.cwiseAbs() + placed->bounds.sizes() / 2).squaredNorm();
  });

  glEnable(GL_DEPTH_TEST);
  for (const PlacedPerson& person : frame.people) {
    if (person.vertices != nullptr && may_show(clip, person.bounds))
      draw_person(frame, viewpoint, person, height_px);
  }
  for (Throng* throng : frame.throngs) throng->draw(viewpoint, height_px);
  for (const PlacedPart* placed : in_view_) {
    if (is_opaque(placed)) draw_part(frame, viewpoint, *placed);
  }

  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDepthMask(GL_FALSE);
  for (Throng* throng : frame.throngs) throng->shade_ground();
  std::ranges::reverse(in_view_);
  for (const PlacedPart* placed : in_view_) {
    if (!is_opaque(placed)) draw_part(frame, viewpoint, *placed);
  }
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
  glDisable(GL_DEPTH_TEST);
}

void LitPass::use(Features features) {
  constexpr std::array<const char*, feature_count> names{"TEXTURED", "CUT_OUT", "WORN"};
  gl::Program& program = part_programs_[features.to_ulong()];
  if (program.name() == 0) {
    std::string defines = defines_;
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (features[i]) defines.append("\n#define ").append(names[i]);
    }
    program = gl::make_program({"thing.vert", "thing.frag"}, defines);
  }
  glUseProgram(program.name());
}

void LitPass::set_shadowing(const Frame& frame, const Viewpoint& viewpoint, EntityId receiver,
                            const Box& bounds) const {
  // What is at hand would lie in the shadow of a body that is not drawn.
  glUniform1f(mover_shadow_at, is_at_hand(frame, viewpoint.seen_by, receiver) ? 0 : 1);
  if (!occlusion_) return;
  const OccluderSlots slots = choose_occluders(frame.occluders, receiver, bounds, viewpoint);
  glUniform4fv(occluders_at, 4 * occluder_slots, slots[0][0].data());
}

void LitPass::draw_person(const Frame& frame, const Viewpoint& viewpoint,
                          const PlacedPerson& person, int height_px) {
  if (figure_program_.name() == 0)
    figure_program_ = gl::make_program({"figure.vert", "figure.frag"}, defines_);
  glUseProgram(figure_program_.name());
  set_shadowing(frame, viewpoint, person.id, person.bounds);
  glUniform1i(is_dyed_at, person.dyes != nullptr ? 1 : 0);
  if (person.dyes != nullptr) glUniform3fv(dyes_at, 5, person.dyes->top.data());
  const float pixel_m = person.bounds.exteriorDistance(viewpoint.world_from_eye.position) *
                        (viewpoint.field.up - viewpoint.field.down) / static_cast<float>(height_px);
  gl::draw(*person.vertices,
           person.id == viewpoint.seen_by ? *person.forearms : person.triangles_for(pixel_m));
}

void LitPass::draw_part(const Frame& frame, const Viewpoint& viewpoint, const PlacedPart& placed) {
  const GpuPart& part = *placed.part;
  const Material& material = part.material;
  use(Features()
          .set(textured, part.texture != 0)
          .set(cut_out, part.has_holes())
          .set(worn, placed.forearms != nullptr));
  if (part.texture != 0) glBindTextureUnit(0, part.texture);
  gl::set_uniform(world_from_model_at, matrix_of(placed.world_from_model));
  gl::set_uniform(colour_at, material.colour, material.opacity);
  gl::set_uniform(emission_at, material.emission, 0);
  glUniform3f(finish_at, material.roughness, material.metallic, material.alpha_cutoff);
  set_shadowing(frame, viewpoint, placed.thing, placed.bounds);
  const bool is_own = placed.forearms != nullptr && placed.thing == viewpoint.seen_by;
  gl::draw(part.layout, is_own ? *placed.forearms : part.open);
  if (hides_its_inside(placed, viewpoint.world_from_eye.position)) glEnable(GL_CULL_FACE);
  gl::draw(part.layout, part.closed);
  glDisable(GL_CULL_FACE);
}

}  // namespace umwelt
