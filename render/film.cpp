#include "render/film.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "render/gl/draw.hpp"

namespace umwelt {
namespace {

/// Enough for eyes, a window and an inset; older sizes, as of a resized window, are dropped.
constexpr std::size_t most_sheets = 4;

// Locations in develop.frag.
constexpr GLint corner_at = 0;
constexpr GLint encodes_at = 1;

int supported_samples(int wanted) {
  GLint colour = 1;
  GLint depth = 1;
  glGetIntegerv(GL_MAX_COLOR_TEXTURE_SAMPLES, &colour);
  glGetIntegerv(GL_MAX_DEPTH_TEXTURE_SAMPLES, &depth);
  return std::max(1, std::min({wanted, colour, depth}));
}

}  // namespace

Film::Film(int samples)
    : samples_(supported_samples(samples)),
      develop_(gl::make_program({"develop.vert", "develop.frag"},
                                fmt::format("#define SAMPLES {}", samples_))),
      no_vertices_(gl::make_vertex_array()) {}

Film::Sheet Film::make_sheet(int width, int height) const {
  const auto texture = [&](GLenum format) {
    return samples_ > 1 ? gl::make_multisampled_texture(format, width, height, samples_)
                        : gl::make_texture(format, width, height);
  };
  Sheet sheet{width, height, texture(GL_SRGB8_ALPHA8), texture(GL_DEPTH_COMPONENT24), {}};
  sheet.framebuffer = gl::make_framebuffer(sheet.colour.name(), sheet.depth.name());
  return sheet;
}

void Film::expose(const Viewport& viewport, int views, const std::optional<Vec3>& background) {
  const int width = views * viewport.width;
  const auto fitting = std::ranges::find_if(sheets_, [&](const Sheet& sheet) {
    return sheet.width == width && sheet.height == viewport.height;
  });
  if (fitting != sheets_.end()) {
    std::rotate(sheets_.begin(), fitting, fitting + 1);
  } else {
    if (sheets_.size() == most_sheets) sheets_.pop_back();
    sheets_.insert(sheets_.begin(), make_sheet(width, viewport.height));
  }
  glBindFramebuffer(GL_FRAMEBUFFER, sheets_.front().framebuffer.name());
  glViewport(0, 0, width, viewport.height);
  glEnable(GL_FRAMEBUFFER_SRGB);
  const Vec3 colour = background.value_or(Vec3::Zero());
  glClearColor(colour.x(), colour.y(), colour.z(), background ? 1 : 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

// With OpenGL's own conversion off, any format stores just what the shader gives it.
void Film::develop(int view, const Target& target) const {
  const auto [x, y, width, height] = target.viewport;
  glDisable(GL_FRAMEBUFFER_SRGB);
  glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
  glViewport(x, y, width, height);
  glUseProgram(develop_.name());
  glUniform2i(corner_at, x - view * width, y);
  glUniform1i(encodes_at, target.encoding == Encoding::srgb ? 1 : 0);
  glBindTextureUnit(0, sheets_.front().colour.name());
  gl::draw_vertices(no_vertices_, 0, 3);
  glBindTextureUnit(0, 0);
}

}  // namespace umwelt
