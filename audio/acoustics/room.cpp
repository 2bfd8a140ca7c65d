#include "audio/acoustics/room.hpp"

#include "audio/acoustics/materials.hpp"

namespace umwelt {

RoomEcho room_at(const Vec3& point, const Barriers& barriers) {
  constexpr int ray_count = 96;
  constexpr float farthest_m = 60;
  constexpr float golden_angle_rad = 2.39996f;
  float met = 0;
  float absorbed = 0;
  float total_m = 0;
  for (int ray = 0; ray < ray_count; ++ray) {
    const float y = 1 - (2 * static_cast<float>(ray) + 1) / ray_count;
    const Vec3 direction =
        heading(golden_angle_rad * static_cast<float>(ray)) * std::sqrt(1 - y * y) + up() * y;
    const std::optional<Crossing> face = barriers.cast(point, direction, farthest_m);
    absorbed += face ? absorption_of(face->stuff) : 1;
    if (!face) continue;
    ++met;
    total_m += face->enter_m;
  }
  if (met == 0) return {};
  const float absorption = std::min(absorbed / ray_count, 0.99f);
  const float free_path_m = std::max(total_m / met, 0.5f);
  // A room of the usual shape has this much surface for its mean free path.
  const float surface_m2 = 20 * free_path_m * free_path_m;
  // With only the ground and a wall to meet, little comes back a second time.
  const float enclosure = smoothstep(0.75f, 1, met / ray_count);
  return {13.8f * free_path_m / (speed_of_sound_mps * -std::log(1 - absorption)),
          enclosure * 16 * pi * (1 - absorption) / (surface_m2 * absorption), free_path_m};
}

}  // namespace umwelt
