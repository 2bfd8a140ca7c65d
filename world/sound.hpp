#pragma once
#include <cstdint>

#include "core/geometry.hpp"
#include "core/ids.hpp"

namespace umwelt {

enum class SoundKind : std::uint8_t { footstep, impact };

struct Sound {
  SoundKind kind = SoundKind::impact;
  EntityId source = EntityId::none;
  Vec3 position = Vec3::Zero();
  float level_db = 0;  ///< Sound pressure level at one metre.
};

}  // namespace umwelt
