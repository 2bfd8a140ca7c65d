#pragma once
#include <cstdint>

namespace umwelt {

/// Names a thing or a person. It is no handle: it gives a mind no way to the true state.
enum class EntityId : std::uint32_t { none = 0 };

/// What a pixel shows: an entity in the low 24 bits, and which of its parts in the high 8.
using SurfaceId = std::uint32_t;

constexpr SurfaceId surface_id(EntityId entity, std::uint32_t part = 0) {
  return static_cast<std::uint32_t>(entity) | part << 24U;
}
constexpr EntityId entity_of(SurfaceId surface) { return EntityId{surface & 0xffffffU}; }
constexpr std::uint32_t part_of(SurfaceId surface) { return surface >> 24U; }

}  // namespace umwelt
