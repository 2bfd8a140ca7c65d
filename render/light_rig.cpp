#include "render/light_rig.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace umwelt {
namespace {

constexpr int lamp_slots = 6;

// Texture units in view.glsl.
constexpr GLuint scenery_shadows_unit = 1;
constexpr GLuint mover_shadows_unit = 2;
constexpr GLuint clutter_unit = 3;
// In holdout.glsl: the first of the two.
constexpr GLuint depths_unit = 4;

/// The uniform block of view.glsl, which explains its fields.
struct ViewBlock {
  Mat4 clip_from_world;
  Mat4 sun_from_world;
  Vec4 eye;
  Vec4 toward_sun;
  Vec4 sun;
  Vec4 ambient;
  std::array<Vec4, 2> scenery_window;
  std::array<Vec4, 2> mover_window;
  Vec4 clutter_corner;
  Vec4 clutter_scale;
  Vec4 clutter_spread_m;
  std::array<std::array<Vec4, 2>, lamp_slots> lamps;
};

std::array<Vec4, 2> slot_of(const SunShadows::Window& window, int size) {
  const float texel_m = window.side_m / static_cast<float>(size);
  return {Vec4(window.corner.x(), window.corner.y(), window.top_m, texel_m),
          Vec4(1 / texel_m, 1 / texel_m, -1 / window.depth_m, 0)};
}

/// The lamps that give most light at `place`.
std::array<std::array<Vec4, 2>, lamp_slots> choose_lamps(const std::vector<Lamp>& lamps,
                                                         const Vec3& place) {
  std::array<Lamp, lamp_slots> chosen;
  chosen.fill({place + up(), Vec3::Zero()});
  const auto light = [&](const Lamp& lamp) {
    return lamp.colour.sum() / (1 + (lamp.position - place).squaredNorm());
  };
  std::ranges::partial_sort_copy(lamps, chosen, std::greater(), light, light);
  std::array<std::array<Vec4, 2>, lamp_slots> slots;
  std::ranges::transform(chosen, slots.begin(), [](const Lamp& lamp) {
    return std::array{with_w(lamp.position), with_w(lamp.colour)};
  });
  return slots;
}

gl::Texture upload(const Clutter& clutter) {
  GLuint name = 0;
  glCreateTextures(GL_TEXTURE_3D, 1, &name);
  const Eigen::Vector3i& size = clutter.size;
  glTextureStorage3D(name, 1, GL_RG8, size.x(), size.y(), size.z());
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTextureSubImage3D(name, 0, 0, 0, 0, size.x(), size.y(), size.z(), GL_RG, GL_UNSIGNED_BYTE,
                      clutter.cells.data());
  glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
  glTextureParameteri(name, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
    glTextureParameteri(name, wrap, GL_CLAMP_TO_EDGE);
  }
  return gl::Texture(name);
}

}  // namespace

LightRig::LightRig(const RenderQuality& quality)
    : occlusion_(quality.occlusion),
      shadows_(quality.shadow_size),
      view_block_(gl::make_buffer(sizeof(ViewBlock))),
      uncompared_(gl::make_nearest_sampler()) {}

std::string LightRig::shader_defines() const {
  // A small map's texels are large, so a narrower filter leaves its shadows as soft.
  const int filter_taps = shadows_.size() > 1024 ? 3 : 2;
  return fmt::format(
      "#define SHADOW_SIZE {}\n#define SHADOW_TAPS {}\n#define LAMPS {}\n#define OCCLUDERS {}\n",
      shadows_.size(), filter_taps, lamp_slots, occlusion_ ? occluder_slots : 0);
}

void LightRig::update_clutter(const Snapshot& snapshot, const Frame& frame) {
  if (occlusion_ && clutter_measured_ != frame.scenery_hash) {
    clutter_ = measure_clutter(snapshot.things);
    clutter_texture_ = upload(clutter_);
    clutter_measured_ = frame.scenery_hash;
  }
}

void LightRig::bind(const Frame& frame, const Viewpoint& viewpoint) const {
  const Lighting& lighting = frame.lighting;
  const ViewBlock block{
      .clip_from_world = clip_from_world(viewpoint),
      .sun_from_world = matrix_of(shadows_.sun_from_world()),
      .eye = with_w(viewpoint.world_from_eye.position),
      .toward_sun = with_w(lighting.toward_sun.normalized()),
      .sun = with_w(lighting.sun),
      .ambient = with_w(lighting.ambient),
      .scenery_window = slot_of(shadows_.window(SunShadows::scenery), shadows_.size()),
      .mover_window = slot_of(shadows_.window(SunShadows::movers), shadows_.size()),
      .clutter_corner = with_w(clutter_.corner),
      .clutter_scale = with_w((clutter_.size.cast<float>() * clutter_.cell_m).cwiseInverse()),
      .clutter_spread_m =
          clutter_.cell_m * Vec4(Clutter::spread_cells[0], Clutter::spread_cells[1], 0, 0),
      .lamps = choose_lamps(lighting.lamps, frame.focus)};
  glNamedBufferSubData(view_block_.name(), 0, sizeof block, &block);
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, view_block_.name());
  glBindTextureUnit(scenery_shadows_unit, shadows_.texture(SunShadows::scenery));
  glBindTextureUnit(mover_shadows_unit, shadows_.texture(SunShadows::movers));
  glBindTextureUnit(clutter_unit, clutter_texture_.name());
  if (viewpoint.reality == Reality::stand_ins) return;
  for (const SunShadows::Layer layer : {SunShadows::scenery, SunShadows::movers}) {
    glBindTextureUnit(depths_unit + layer, shadows_.texture(layer));
    glBindSampler(depths_unit + layer, uncompared_.name());
  }
}

}  // namespace umwelt
