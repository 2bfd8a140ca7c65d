#include "render/holdout_pass.hpp"

#include "core/hash.hpp"

namespace umwelt {
namespace {

// Locations in holdout.glsl and holdout_depth.frag.
constexpr GLint world_from_eye_at = 0;
constexpr GLint catching_at = 1;
constexpr GLint field_at = 2;

/// Of real people only the outline is needed.
constexpr float outline_px = 3;

}  // namespace

PartedFrame part_real_from_unreal(const Frame& frame, const std::vector<EntityId>& real,
                                  EntityId viewer) {
  PartedFrame halves;
  const auto half_of = [&](EntityId id) -> Frame& {
    return id == viewer || std::ranges::binary_search(real, id) ? halves.real : halves.unreal;
  };
  for (const PlacedPart& placed : frame.parts) half_of(placed.thing).parts.push_back(placed);
  for (const PlacedPerson& person : frame.people) half_of(person.id).people.push_back(person);
  for (const Occluder& one : frame.occluders) half_of(one.owner).occluders.push_back(one);
  halves.unreal.throngs = frame.throngs;
  halves.unreal.lighting = frame.lighting;
  halves.unreal.focus = frame.focus;
  halves.unreal.scenery_hash = Hash().add(frame.scenery_hash).value();
  return halves;
}

HoldoutPass::HoldoutPass(const std::string& shader_defines, bool occlusion)
    : defines_(shader_defines),
      occlusion_(occlusion),
      surfaces_(gl::make_program({"thing.vert", "holdout.frag"}, shader_defines)),
      no_vertices_(gl::make_vertex_array()) {}

void HoldoutPass::draw(const PartedFrame& frame, const Outlook& outlook) {
  if (occlusion_) occluders_.rank(frame.unreal.occluders, outlook.eye(), outlook.seen_by());
  pose_shown(frame.real.people, outlook, outline_px, people_);
  calls_.begin(false);
  for (const PlacedPart& placed : frame.real.parts) {
    // What is behind a real window shows through it.
    if (placed.part->material.opacity >= 1 && outlook.may_show(placed.bounds))
      calls_.add(placed, outlook, {}, occluders_.around(EntityId::none, placed.bounds));
  }
  glEnable(GL_DEPTH_TEST);
  glUseProgram(surfaces_.name());
  calls_.draw([&](const PartCalls::State&, const OccluderSet& occluders) {
    catch_shadows(frame.unreal, outlook.reality(), occluders);
  });
  PartCalls::place_in_world();
  for (const ShownPerson& shown : people_) {
    catch_shadows(frame.unreal, outlook.reality(),
                  occluders_.around(EntityId::none, shown.person->bounds));
    shown.draw(outlook);
  }
  glDisable(GL_DEPTH_TEST);
}

void HoldoutPass::catch_shadows(const Frame& casters, Reality reality,
                                const OccluderSet& occluders) const {
  const bool has_scenery = !std::ranges::all_of(casters.parts, &PlacedPart::movable);
  glUniform3f(catching_at, reality == Reality::unshadowed ? 0 : 1,
              std::tan(casters.lighting.sun_size_rad / 2), has_scenery ? 1 : 0);
  if (occlusion_) occluders.set_uniforms();
}

void HoldoutPass::draw_recorded(const Frame& casters, const Viewpoint& viewpoint,
                                const RecordedDepth& depth) {
  if (recorded_.name() == 0)
    recorded_ = gl::make_program({"develop.vert", "holdout_depth.frag"}, defines_);
  const gl::Texture texture = gl::make_texture(GL_R32F, depth.width, depth.height);
  glTextureSubImage2D(texture.name(), 0, 0, 0, depth.width, depth.height, GL_RED, GL_FLOAT,
                      depth.metres.data());
  glBindTextureUnit(0, texture.name());
  glUseProgram(recorded_.name());
  gl::set_uniform(world_from_eye_at, matrix_of(viewpoint.world_from_eye));
  const FieldOfView& field = viewpoint.field;
  glUniform4f(field_at, field.left, field.up, field.right, field.down);
  constexpr float anywhere_m = 1000;
  const Vec3& eye = viewpoint.world_from_eye.position;
  if (occlusion_) occluders_.rank(casters.occluders, eye, viewpoint.seen_by);
  catch_shadows(casters, viewpoint.reality,
                occluders_.around(EntityId::none, grown(Box(eye), anywhere_m)));
  glEnable(GL_DEPTH_TEST);
  gl::draw_vertices(no_vertices_, 0, 3);
  glDisable(GL_DEPTH_TEST);
}

}  // namespace umwelt
