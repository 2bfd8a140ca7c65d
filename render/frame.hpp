#pragma once
#include <vector>

#include "render/gpu_part.hpp"
#include "render/occluders.hpp"

namespace umwelt {

class PosedSkin;
class Throng;
struct Dyes;

/// A part of a thing or of an avatar, in its place.
struct PlacedPart {
  const GpuPart* part = nullptr;
  EntityId thing = EntityId::none;
  bool movable = false;
  Transform world_from_model;
  Box bounds;       ///< In the world.
  float scale = 1;  ///< Of an avatar, against its file. The vertices already have it.
};

struct PlacedPerson {
  EntityId id = EntityId::none;
  PosedSkin* skin = nullptr;  ///< An avatar has none, but parts.
  Box bounds;
  std::array<EntityId, 2> held{};
  const Dyes* dyes = nullptr;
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
