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
  std::array<Mat4, 2> clip_from_world;
  Mat4 sun_from_world;
  std::array<Vec4, 2> eyes;
  std::int32_t eye_count;
  float eye_width_px;
  alignas(16) Vec4 toward_sun;
  Vec4 sun;
  Vec4 ambient;
  std::array<Vec4, 2> scenery_window;
  std::array<Vec4, 2> mover_window;
  Vec4 clutter_corner;
  Vec4 clutter_scale;
  Vec4 clutter_spread_m;
  std::array<std::array<Vec4, 2>, lamp_slots> lamps;
};

Mat4 sheet_from_world(std::span<const Viewpoint> eyes, std::size_t eye) {
  Mat4 clip = clip_from_world(eyes[std::min(eye, eyes.size() - 1)]);
  if (eyes.size() > 1) clip.row(0) = (clip.row(0) + (eye == 0 ? -1.0f : 1.0f) * clip.row(3)) / 2;
  return clip;
}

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

void LightRig::update_clutter(const Snapshot& snapshot, const Frame& frame, Workshop& workshop) {
  const bool may_order = !next_clutter_ || workshop.waits_for(Workshop::quick);
  if (occlusion_ && may_order && clutter_ordered_ != frame.scenery_hash) {
    next_clutter_.emplace(Workshop::quick,
                          [things = snapshot.things] { return measure_clutter(things); });
    clutter_ordered_ = frame.scenery_hash;
  }
  if (const Clutter* made = next_clutter_ ? workshop.collect(*next_clutter_) : nullptr) {
    clutter_ = {made->corner, made->cell_m, made->size};
    clutter_texture_ = upload(*made);
    next_clutter_.reset();
    update_clutter(snapshot, frame, workshop);  // It may have changed again meanwhile.
  }
}

void LightRig::bind(const Frame& frame, std::span<const Viewpoint> eyes, int width_px) const {
  const Lighting& lighting = frame.lighting;
  const ViewBlock block{
      .clip_from_world = {sheet_from_world(eyes, 0), sheet_from_world(eyes, 1)},
      .sun_from_world = matrix_of(shadows_.sun_from_world()),
      .eyes = {with_w(eyes.front().world_from_eye.position),
               with_w(eyes.back().world_from_eye.position)},
      .eye_count = static_cast<std::int32_t>(eyes.size()),
      .eye_width_px = static_cast<float>(width_px),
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
  if (eyes.front().reality == Reality::stand_ins) return;
  for (const SunShadows::Layer layer : {SunShadows::scenery, SunShadows::movers}) {
    glBindTextureUnit(depths_unit + layer, shadows_.texture(layer));
    glBindSampler(depths_unit + layer, uncompared_.name());
  }
}

}  // namespace umwelt
