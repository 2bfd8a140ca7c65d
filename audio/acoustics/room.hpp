#pragma once
#include "audio/acoustics/barriers.hpp"

namespace umwelt {

/// How the space round a point echoes.
struct RoomEcho {
  float decay_s = 0;  ///< For an echo to fall by 60 dB.
  /// The power of the echoes anywhere in it, over that of the sound itself at one metre.
  float echo = 0;
  float free_path_m = 0;  ///< How far sound goes between surfaces.
};

/// By rays in all directions, and Eyring's formula. Out of doors there is next to no echo.
RoomEcho room_at(const Vec3& point, const Barriers& barriers);

}  // namespace umwelt
