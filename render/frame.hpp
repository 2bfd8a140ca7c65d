#pragma once
#include <span>
#include <vector>

#include "render/model_store.hpp"
#include "render/occluders.hpp"

namespace umwelt {

class Throng;
struct Dyes;

/// A part of a thing or of an avatar, in its place.
struct PlacedPart {
  const GpuPart* part = nullptr;
  EntityId thing = EntityId::none;
  bool movable = false;
  Transform world_from_model;
  Box bounds;                               ///< In the world.
  const gl::Triangles* forearms = nullptr;  ///< An avatar's: all that its wearer sees of it.
};

struct DetailLevel {
  gl::Triangles triangles;
  float pixel_m = 0;  ///< It will do where a pixel is at least this wide, at a scale of 1.
};

/// A person's skin, posed in the world's frame. An avatar has none here, but parts.
struct PlacedPerson {
  EntityId id = EntityId::none;
  const gl::VertexArray* vertices = nullptr;
  std::span<const DetailLevel> levels;  ///< The finest first.
  const gl::Triangles* forearms = nullptr;
  Box bounds;
  std::array<EntityId, 2> held{};
  float scale = 1;
  const Dyes* dyes = nullptr;

  /// The fewest that will do where a pixel is this wide.
  [[nodiscard]] const gl::Triangles& triangles_for(float pixel_m) const {
    std::size_t level = levels.size() - 1;
    while (level > 0 && levels[level].pixel_m * scale > pixel_m) --level;
    return levels[level].triangles;
  }
};

/// A snapshot, made ready for any number of views.
struct Frame {
  std::vector<PlacedPart> parts;
  std::vector<PlacedPerson> people;
  std::vector<Throng*> throngs;
  std::vector<Occluder> occluders;
  Lighting lighting;
  Vec3 focus = Vec3::Zero();  ///< Where detail matters most.
  /// Changes when a fixed thing comes, goes or is moved, so that work on them can be kept.
  std::uint64_t scenery_hash = 0;
};

}  // namespace umwelt
