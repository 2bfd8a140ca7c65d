#pragma once
#include "body/figure/skin.hpp"
#include "render/gl/draw.hpp"

namespace umwelt {

/// A skin, with the order in which its vertices are to be posed: those of coarser meshes first.
struct ReadySkin {
  static ReadySkin of(Skin skin, const Appearance& appearance);
  [[nodiscard]] std::size_t size_bytes() const;

  Skin skin;
  std::vector<GLuint> order;
  std::array<GLuint, level_pixel_m.size()> levels_need{};  ///< How many of that order.
  GLuint forearms_need = 0;
};

struct SkinMesh {
  gl::Triangles triangles;
  GLuint vertices_needed = 0;
};

/// A Skin on the GPU, shared by everyone of those looks.
struct RestSkin {
  explicit RestSkin(const ReadySkin& ready);

  gl::Buffer vertices;
  gl::Buffer shifts;
  gl::Buffer order;
  std::size_t vertex_count;
  std::array<SkinMesh, level_pixel_m.size()> levels;  ///< The finest first.
  SkinMesh forearms;
  std::vector<SpringBone> springs;
};

}  // namespace umwelt
