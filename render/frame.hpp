#pragma once
#include <vector>

#include "render/model_store.hpp"
#include "render/occluders.hpp"

namespace umwelt {

/// A part of a thing, in its place.
struct PlacedPart {
  const GpuPart* part = nullptr;
  EntityId thing = EntityId::none;
  bool movable = false;
  Transform world_from_model;
  Box bounds;  ///< In the world.
};

/// A person's skin, posed in the world's frame.
struct PlacedPerson {
  EntityId id = EntityId::none;
  const gl::VertexArray* vertices = nullptr;
  const gl::Triangles* whole = nullptr;
  const gl::Triangles* forearms = nullptr;
  Box bounds;
  std::array<EntityId, 2> held{};
};

/// A snapshot, made ready for any number of views.
struct Frame {
  std::vector<PlacedPart> parts;
  std::vector<PlacedPerson> people;
  std::vector<Occluder> occluders;
  Lighting lighting;
  Vec3 focus = Vec3::Zero();  ///< Where detail matters most.
  /// Changes when a fixed thing comes, goes or is moved, so that work on them can be kept.
  std::uint64_t scenery_hash = 0;
};

}  // namespace umwelt
