#include "render/rest_skin.hpp"

#include <meshoptimizer.h>

namespace umwelt {

ReadySkin ReadySkin::of(Skin skin, const Appearance& /*appearance*/) {
  ReadySkin ready;
  std::vector<bool> is_listed(skin.vertices.size());
  const auto list = [&](std::vector<Triangle>& triangles) {
    std::uint32_t* const indices = triangles.front().data();
    meshopt_optimizeVertexCache(indices, indices, 3 * triangles.size(), is_listed.size());
    for (const Triangle& triangle : triangles) {
      for (const std::uint32_t corner : triangle) {
        if (!is_listed[corner]) ready.order.push_back(corner);
        is_listed[corner] = true;
      }
    }
    return static_cast<GLuint>(ready.order.size());
  };
  for (std::size_t level = skin.levels.size(); level-- > 0;) {
    // Of the user, all that is drawn is these and a shadow.
    if (level == 1) ready.forearms_need = list(skin.forearms);
    ready.levels_need[level] = list(skin.levels[level]);
  }
  ready.skin = std::move(skin);
  return ready;
}

std::size_t ReadySkin::size_bytes() const {
  return std::span(skin.vertices).size_bytes() + std::span(skin.shifts).size_bytes();
}

RestSkin::RestSkin(const ReadySkin& ready)
    : vertices(gl::make_buffer(ready.skin.vertices)),
      shifts(gl::make_buffer(ready.skin.shifts)),
      order(gl::make_buffer(ready.order)),
      vertex_count(ready.skin.vertices.size()),
      forearms{gl::make_triangles(ready.skin.forearms), ready.forearms_need},
      springs(ready.skin.springs) {
  for (std::size_t i = 0; i < levels.size(); ++i)
    levels[i] = {gl::make_triangles(ready.skin.levels[i]), ready.levels_need[i]};
}

}  // namespace umwelt
