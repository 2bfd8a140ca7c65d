#include "render/holdout_pass.hpp"

#include "core/hash.hpp"

namespace umwelt {
namespace {

// Locations in thing.vert, holdout.glsl, holdout_depth.frag and occlusion.glsl.
constexpr GLint world_from_model_at = 0;
constexpr GLint world_from_eye_at = 0;
constexpr GLint catching_at = 1;
constexpr GLint field_at = 2;
constexpr GLint occluders_at = 5;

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

void HoldoutPass::draw(const PartedFrame& frame, const Viewpoint& viewpoint,
                       const RecordedDepth& recorded) {
  const Mat4 clip = clip_from_world(viewpoint);
  glEnable(GL_DEPTH_TEST);
  if (!recorded.metres.empty()) draw_recorded(frame.unreal, viewpoint, recorded);

  glUseProgram(surfaces_.name());
  for (const PlacedPart& placed : frame.real.parts) {
    const GpuPart& part = *placed.part;
    // What is behind a real window shows through it.
    if (part.material.opacity < 1 || !may_show(clip, placed.bounds)) continue;
    gl::set_uniform(world_from_model_at, matrix_of(placed.world_from_model));
    catch_shadows(frame.unreal, viewpoint, placed.bounds);
    const bool is_own = placed.forearms != nullptr && placed.thing == viewpoint.seen_by;
    gl::draw(part.layout, is_own ? *placed.forearms : part.open);
    gl::draw(part.layout, part.closed);
  }
  gl::set_uniform(world_from_model_at, Mat4(Mat4::Identity()));
  for (const PlacedPerson& person : frame.real.people) {
    if (person.vertices == nullptr || !may_show(clip, person.bounds)) continue;
    catch_shadows(frame.unreal, viewpoint, person.bounds);
    constexpr float rough_outline_m = 0.01f;
    gl::draw(*person.vertices, person.id == viewpoint.seen_by
                                   ? *person.forearms
                                   : person.triangles_for(rough_outline_m));
  }
  glDisable(GL_DEPTH_TEST);
}

void HoldoutPass::catch_shadows(const Frame& casters, const Viewpoint& viewpoint,
                                const Box& bounds) const {
  const bool has_scenery = !std::ranges::all_of(casters.parts, &PlacedPart::movable);
  glUniform3f(catching_at, viewpoint.reality == Reality::unshadowed ? 0 : 1,
              std::tan(casters.lighting.sun_size_rad / 2), has_scenery ? 1 : 0);
  if (!occlusion_) return;
  const OccluderSlots slots =
      choose_occluders(casters.occluders, EntityId::none, bounds, viewpoint);
  glUniform4fv(occluders_at, 4 * occluder_slots, slots[0][0].data());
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
  catch_shadows(casters, viewpoint, grown(Box(viewpoint.world_from_eye.position), anywhere_m));
  gl::draw_vertices(no_vertices_, 0, 3);
}

}  // namespace umwelt
