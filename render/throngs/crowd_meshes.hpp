#pragma once
#include "body/figure/plain_skin.hpp"
#include "body/figure/wardrobe.hpp"
#include "render/gl/draw.hpp"
#include "render/gl/mesh_pool.hpp"
#include "render/gl/stream.hpp"
#include "render/skin_order.hpp"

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

  CrowdMeshes();

  /// Once a frame: takes in the cuts that the workshop has made.
  void update(Workshop& workshop);
  /// Those that have come and are no mannequins. Their skins are in the cache.
  [[nodiscard]] const std::vector<Appearance>& cuts_made() const { return cuts_made_; }
  /// With the program in use.
  void draw(const Batches& batches, int views);
  /// Four vertices for each member of the last `draw`, as a strip.
  void draw_quads(int views) const;

 private:
  using Pool = gl::MeshPool<PlainSkin::Vertex>;
  struct ReadyCut {
    static ReadyCut of(Skin skin, const Appearance& appearance);
    [[nodiscard]] std::size_t size_bytes() const;

    PlainSkin skin;
  };
  struct Level {
    Pool::Lease place;  ///< Null until it has come.
    GLuint triangle_count = 0;
  };

  Pool pool_;
  std::vector<SkinOrder<ReadyCut>> orders_;
  std::vector<Appearance> cuts_made_;
  std::array<std::array<Level, cut_count>, level_count> meshes_;
  gl::Stream instance_stream_;
  gl::Stream command_stream_;
  gl::VertexArray layout_ = gl::make_vertex_array();
  std::vector<MemberInstance> instances_;
  std::vector<gl::DrawCommand> commands_;
};

}  // namespace umwelt
