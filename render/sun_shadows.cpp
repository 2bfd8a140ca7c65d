#include "render/sun_shadows.hpp"

#include <cmath>

#include "core/hash.hpp"
#include "render/throngs/throng.hpp"

namespace umwelt {
namespace {

/// From the focus, across the sun's rays. Nothing farther casts a shadow.
constexpr std::array<float, 2> reach_m{20, 10};
/// The focus moves in these steps, so that the scenery's map is seldom redrawn.
constexpr float focus_step_m = 4;
/// A smaller window would only make the shadows' edges hard.
constexpr float least_side_m = 8;
/// Room for the filter and for the fade at a window's edge.
constexpr float margin = 1.15f;

/// The filter blurs all that is finer than this.
constexpr float blur_texels = 3;

// In shadow.vert.
constexpr GLint clip_from_world_at = 0;

bool casts_into(SunShadows::Layer layer, const PlacedPart& placed) {
  const Material& material = placed.part->material;
  return placed.movable == (layer == SunShadows::movers) && material.casts_shadow &&
         material.opacity > 0.5f;
}

Mat4 clip_from_sun(const SunShadows::Window& window) {
  const float scale = 2 / window.side_m;
  Mat4 matrix = Mat4::Identity();
  matrix.row(0) = Vec4(scale, 0, 0, -scale * window.corner.x() - 1);
  matrix.row(1) = Vec4(0, scale, 0, -scale * window.corner.y() - 1);
  matrix.row(2) = Vec4(0, 0, -2 / window.depth_m, 2 * window.top_m / window.depth_m - 1);
  return matrix;
}

gl::Texture make_depth_map(int size) {
  gl::Texture texture = gl::make_texture(GL_DEPTH_COMPONENT16, size, size);
  glTextureParameteri(texture.name(), GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glTextureParameteri(texture.name(), GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
  return texture;
}

}  // namespace

SunShadows::SunShadows(int size)
    : size_(size),
      solid_(gl::make_program({"shadow.vert"})),
      cut_out_(gl::make_program({"shadow.vert", "shadow.frag"})) {
  for (Map& map : maps_) {
    map.depth = make_depth_map(size);
    map.framebuffer = gl::make_framebuffer(0, map.depth.name());
  }
}

void SunShadows::update(const Frame& frame) {
  sun_from_world_.rotation = rotation_between(frame.lighting.toward_sun, Vec3::UnitZ());
  const std::uint64_t wanted = Hash().add(frame.scenery_hash).add(sun_from_world_).value();
  if (const Window window = fit(frame, scenery);
      window != maps_[scenery].window || wanted != scenery_drawn_) {
    maps_[scenery].window = window;
    scenery_drawn_ = wanted;
    draw(frame, scenery);
  }
  maps_[movers].window = fit(frame, movers);
  draw(frame, movers);
}

// Sizes go in steps and corners fall on whole texels, so shadows' edges do not crawl.
SunShadows::Window SunShadows::fit(const Frame& frame, Layer layer) const {
  const Vec3 focus = (sun_from_world_ * frame.focus / focus_step_m).array().round() * focus_step_m;
  const Vec3 reach = reach_m[layer] * Vec3(1, 1, 4);
  const Box near(focus - reach, focus + reach);
  Box casters;
  const auto add = [&](const Box& bounds) {
    const Box within = transformed(sun_from_world_, bounds).intersection(near);
    if (!within.isEmpty()) casters.extend(within);
  };
  for (const PlacedPart& placed : frame.parts) {
    if (casts_into(layer, placed)) add(placed.bounds);
  }
  if (layer == movers) {
    for (const PlacedPerson& person : frame.people) add(person.bounds);
    for (const Throng* throng : frame.throngs) {
      if (!throng->bounds().isEmpty()) add(throng->bounds());
    }
  }
  if (casters.isEmpty()) casters.extend(focus);

  float side_m = least_side_m;
  while (side_m < margin * casters.sizes().head<2>().maxCoeff()) side_m *= 1.25f;
  const float texel_m = side_m / static_cast<float>(size_);
  const Vec2 corner = casters.center().head<2>().array() - side_m / 2;
  const float top_m = std::ceil(casters.max().z()) + 1;
  return {.corner = (corner / texel_m).array().round() * texel_m,
          .side_m = side_m,
          .top_m = top_m,
          .depth_m = top_m - std::floor(casters.min().z()) + 1};
}

void SunShadows::draw(const Frame& frame, Layer layer) {
  const Mat4 clip_from_world = clip_from_sun(maps_[layer].window) * matrix_of(sun_from_world_);
  const float texel_m = maps_[layer].window.side_m / static_cast<float>(size_);
  const Outlook outlook(clip_from_world, texel_m);
  const auto use = [&](const gl::Program& program) {
    glUseProgram(program.name());
    gl::set_uniform(clip_from_world_at, clip_from_world);
  };
  if (layer == movers) pose_shown(frame.people, outlook, blur_texels, people_);
  glBindFramebuffer(GL_FRAMEBUFFER, maps_[layer].framebuffer.name());
  glViewport(0, 0, size_, size_);
  glClear(GL_DEPTH_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
  calls_.begin(false);
  for (const PlacedPart& placed : frame.parts) {
    if (!casts_into(layer, placed)) continue;
    const bool has_holes = placed.part->has_holes();
    calls_.add(placed, outlook, {has_holes ? placed.part->texture : 0, has_holes});
  }
  calls_.draw([&](const PartCalls::State& state, const OccluderSet&) {
    use(state.has_holes ? cut_out_ : solid_);
  });
  if (layer == movers) {
    use(solid_);
    PartCalls::place_in_world();
    for (const ShownPerson& person : people_) person.draw(outlook);
    for (Throng* throng : frame.throngs)
      throng->cast_shadows(Outlook(clip_from_world, blur_texels * texel_m));
  }
  glDisable(GL_DEPTH_TEST);
}

}  // namespace umwelt
