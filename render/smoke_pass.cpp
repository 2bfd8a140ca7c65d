#include "render/smoke_pass.hpp"

#include <fmt/format.h>

#include "render/gl/draw.hpp"

namespace umwelt {
namespace {

// In smoke.frag.
constexpr GLint world_from_clip_at = 3;
constexpr GLint low_corner_at = 1;
constexpr GLint high_corner_at = 2;
constexpr GLuint depths_unit = 6;

/// From above it is drawn thinner, or it would hide the people that the view is for.
constexpr float shown_from_above = 0.3f;

}  // namespace

SmokePass::SmokePass(const std::string& shader_defines, const Film& film)
    : program_(
          gl::make_program({"develop.vert", "smoke.frag"},
                           fmt::format("{}#define SAMPLES {}", shader_defines, film.samples()))) {}

void SmokePass::prepare(const std::shared_ptr<const Smoke>& smoke, double time_s) {
  time_s_ = static_cast<float>(time_s);
  if (std::exchange(smoke_, smoke) == smoke) return;
  is_clear_ = !smoke || std::ranges::max(smoke->extinction_per_m) == 0;
  if (is_clear_) return;
  const GroundGrid& grid = smoke->grid;
  extinction_ = gl::make_texture(GL_R16F, grid.columns, grid.rows);
  glTextureSubImage2D(extinction_.name(), 0, 0, 0, grid.columns, grid.rows, GL_RED, GL_FLOAT,
                      smoke->extinction_per_m.data());
}

void SmokePass::draw(const Outlook& outlook, const Film& film) const {
  if (is_clear_) return;
  const GroundGrid& grid = smoke_->grid;
  const Vec2 far =
      grid.origin + Eigen::Vector2i(grid.columns, grid.rows).cast<float>() * grid.cell_m;
  const float above = smoothstep(0, 2, outlook.eye().y() - smoke_->top_y);
  glUseProgram(program_.name());
  for (GLint at = world_from_clip_at; const Mat4& clip : outlook.clips())
    gl::set_uniform(at++, Mat4(clip.cast<double>().inverse().cast<float>()));
  gl::set_uniform(low_corner_at, {grid.origin.x(), smoke_->floor_y, grid.origin.y()}, time_s_);
  gl::set_uniform(high_corner_at, {far.x(), smoke_->top_y, far.y()},
                  mix(1, shown_from_above, above));
  glBindTextureUnit(0, extinction_.name());
  // The depth stays attached, which is sound for as long as nothing writes to it.
  glTextureBarrier();
  glBindTextureUnit(depths_unit, film.depth_texture());
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  gl::draw_vertices(no_vertices_, 0, 3);
  glDisable(GL_BLEND);
  glBindTextureUnit(depths_unit, 0);
}

}  // namespace umwelt
