#pragma once
#include <array>

#include "render/part_calls.hpp"
#include "render/posed_skin.hpp"

namespace umwelt {

/// The sun's two depth maps. The scenery's is redrawn only when something about it changes. The
/// other holds people and movable things, is fitted to them, and is redrawn every frame.
class SunShadows {
 public:
  enum Layer : std::uint8_t { scenery, movers };

  /// What a map covers: a square column in the sun's frame, whose +Z points at the sun.
  struct Window {
    Vec2 corner = Vec2::Zero();
    float side_m = 0;
    float top_m = 0;
    float depth_m = 0;

    bool operator==(const Window&) const = default;
  };

  explicit SunShadows(int size);

  void update(const Frame& frame);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] GLuint texture(Layer layer) const { return maps_[layer].depth.name(); }
  [[nodiscard]] const Window& window(Layer layer) const { return maps_[layer].window; }
  [[nodiscard]] const Transform& sun_from_world() const { return sun_from_world_; }

 private:
  struct Map {
    gl::Texture depth;
    gl::Framebuffer framebuffer;
    Window window;
  };

  [[nodiscard]] Window fit(const Frame& frame, Layer layer) const;
  void draw(const Frame& frame, Layer layer);

  int size_;
  std::array<Map, 2> maps_;
  gl::Program solid_;
  gl::Program cut_out_;
  Transform sun_from_world_;
  std::uint64_t scenery_drawn_ = 0;
  PartCalls calls_;
  std::vector<ShownPerson> people_;
};

}  // namespace umwelt
