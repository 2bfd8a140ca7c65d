#include "render/lit_pass.hpp"

#include <algorithm>

#include "body/figure/looks.hpp"
#include "render/throngs/throng.hpp"

namespace umwelt {
namespace {

// Locations in sunlight.glsl and figure.vert.
constexpr GLint mover_shadow_at = 4;
constexpr GLint is_dyed_at = 1;
constexpr GLint dyes_at = 64;

/// The viewer's own hands, and what is in them.
bool is_at_hand(const Frame& frame, EntityId viewer, EntityId entity) {
  const auto person = std::ranges::find(frame.people, viewer, &PlacedPerson::id);
  return person != frame.people.end() &&
         (entity == viewer || entity == person->held[left] || entity == person->held[right]);
}

bool is_opaque(const PlacedPart& placed) { return placed.part->material.opacity >= 1; }

bool hides_its_inside(const PlacedPart& placed, const Outlook& outlook) {
  const Vec3 in_model = placed.world_from_model.inverse() * outlook.eye();
  const auto may_hold_an_eye = [&](const Box& piece) {
    return piece.exteriorDistance(in_model) < 2 * near_plane_m + outlook.spread_m();
  };
  const GpuPart& part = *placed.part;
  return is_opaque(placed) && !part.has_holes() &&
         !(may_hold_an_eye(part.bounds) &&
           std::ranges::any_of(part.closed_bounds, may_hold_an_eye));
}

}  // namespace

void LitPass::compile() {
  figure_program();
  for (std::size_t bits = 0; bits < part_programs_.size(); ++bits) {
    if (const Features features(bits); features[textured] || !features[cut_out])
      part_program(features);
  }
}

void LitPass::draw(const Frame& frame, const Outlook& outlook) {
  if (occlusion_) occluders_.rank(frame.occluders, outlook.eye(), outlook.seen_by());
  in_view_.clear();
  for (const PlacedPart& placed : frame.parts) {
    if (outlook.may_show(placed.bounds)) in_view_.push_back(&placed);
  }
  // Ordered by their far ends, floors and walls follow what hides them and are shaded less.
  std::ranges::sort(in_view_, {}, [&](const PlacedPart* placed) {
    const Vec3 offset = placed->bounds.center() - outlook.eye();
    return (offset.cwiseAbs() + placed->bounds.sizes() / 2).squaredNorm();
  });

  glEnable(GL_DEPTH_TEST);
  draw_people(frame, outlook);
  for (Throng* throng : frame.throngs) throng->draw(outlook);
  draw_parts(frame, outlook, true);

  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDepthMask(GL_FALSE);
  for (Throng* throng : frame.throngs) throng->shade_ground(outlook);
  std::ranges::reverse(in_view_);
  draw_parts(frame, outlook, false);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
  glDisable(GL_DEPTH_TEST);
}

const gl::Program& LitPass::part_program(Features features) {
  constexpr std::array<const char*, feature_count> names{"TEXTURED", "CUT_OUT", "WORN"};
  gl::Program& program = part_programs_[features.to_ulong()];
  if (program.name() == 0) {
    std::string defines = defines_;
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (features[i]) defines.append("\n#define ").append(names[i]);
    }
    program = gl::make_program({"thing.vert", "thing.frag"}, defines);
  }
  return program;
}

const gl::Program& LitPass::figure_program() {
  if (figure_program_.name() == 0)
    figure_program_ = gl::make_program({"figure.vert", "figure.frag"}, defines_);
  return figure_program_;
}

void LitPass::set_shadowing(bool is_at_hand, const OccluderSet& occluders) const {
  // What is at hand would lie in the shadow of a body that is not drawn.
  glUniform1f(mover_shadow_at, is_at_hand ? 0 : 1);
  if (occlusion_) occluders.set_uniforms();
}

void LitPass::draw_people(const Frame& frame, const Outlook& outlook) {
  pose_shown(frame.people, outlook, 1, people_);
  std::ranges::sort(people_, {},
                    [&](const ShownPerson& one) { return outlook.pixel_m(one.person->bounds); });
  for (const ShownPerson& shown : people_) {
    const PlacedPerson& person = *shown.person;
    glUseProgram(figure_program().name());
    set_shadowing(person.id == outlook.seen_by(), occluders_.around(person.id, person.bounds));
    glUniform1i(is_dyed_at, person.dyes != nullptr ? 1 : 0);
    if (person.dyes != nullptr) glUniform3fv(dyes_at, 5, person.dyes->top.data());
    shown.draw(outlook);
  }
}

void LitPass::draw_parts(const Frame& frame, const Outlook& outlook, bool opaque_ones) {
  calls_.begin(!opaque_ones);
  for (const PlacedPart* placed : in_view_) {
    if (is_opaque(*placed) != opaque_ones) continue;
    const GpuPart& part = *placed->part;
    calls_.add(*placed, outlook,
               {.texture = part.texture,
                .has_holes = part.has_holes(),
                .is_worn = part.forearms.has_value(),
                .is_at_hand = is_at_hand(frame, outlook.seen_by(), placed->thing),
                .hides_backs = hides_its_inside(*placed, outlook)},
               occluders_.around(placed->thing, placed->bounds));
  }
  calls_.draw([this](const PartCalls::State& state, const OccluderSet& occluders) {
    const Features features = Features()
                                  .set(textured, state.texture != 0)
                                  .set(cut_out, state.has_holes)
                                  .set(worn, state.is_worn);
    glUseProgram(part_program(features).name());
    set_shadowing(state.is_at_hand, occluders);
  });
}

}  // namespace umwelt
