#pragma once
#include "body/figure/plain_skin.hpp"
#include "body/figure/wardrobe.hpp"
#include "render/gl/draw.hpp"
#include "render/gl/stream.hpp"

namespace umwelt {

/// What member.vert is told of each member.
struct MemberInstance {
  Vec3 position;
  float scale;
  Vec2 facing;
  float bones;  ///< Which of the bound PlainBones she is posed by.
  std::array<std::array<std::uint8_t, 4>, 5> dyes;  ///< Halved, and then their roots.
};

/// Every level of every cut, in one buffer, so that one call draws a whole crowd.
class CrowdMeshes {
 public:
  static constexpr std::size_t level_count = PlainSkin::level_pixel_m.size();
  /// By level, then by cut: the nearest come first.
  using Batches = std::array<std::array<std::vector<MemberInstance>, cut_count>, level_count>;

  /// Takes a second or two for each cut whose skin is not cached.
  CrowdMeshes();

  /// With the program in use.
  void draw(const Batches& batches);
  /// Four vertices for each member of the last `draw`, as a strip.
  void draw_quads() const;

 private:
  void lay_out();

  std::array<std::array<gl::DrawCommand, cut_count>, level_count> meshes_{};
  gl::Buffer vertices_;
  gl::Buffer indices_;
  gl::Stream instance_stream_;
  gl::Stream command_stream_;
  gl::VertexArray layout_ = gl::make_vertex_array();
  std::vector<MemberInstance> instances_;
  std::vector<gl::DrawCommand> commands_;
};

}  // namespace umwelt
