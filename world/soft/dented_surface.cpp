#include "world/soft/dented_surface.hpp"

#include "world/soft/strain.hpp"

namespace umwelt {

DentedSurface::DentedSurface(const DentTable& table, std::span<const Dent> dents) {
  constexpr int last = DentTable::samples - 1;
  // Slopes are taken over more than one element, whose edges would show in the shading.
  constexpr int stride = 2;
  for (const Dent& dent : dents) {
    const DentTable::Entry entry = table.find(dent);
    Hollow& hollow = hollows_.emplace_back(Hollow{dent.direction, {}, {}});
    for (int i = 0; i <= last; ++i) hollow.sinking[i] = entry.sinking_at(i);
    for (int i = 1; i <= last; ++i) {
      const int before = std::max(i - stride, 0);
      const int after = std::min(i + stride, last);
      const float run = ProfilePlace::chord_at(after) - ProfilePlace::chord_at(before);
      hollow.slope_over_chord[i] =
          (hollow.sinking[after] - hollow.sinking[before]) / (run * ProfilePlace::chord_at(i));
    }
  }
}

DentedSurface::Point DentedSurface::toward(const Vec3& unit_direction) const {
  float sinking = 0;
  Vec3 gradient = Vec3::Zero();
  for (const Hollow& hollow : hollows_) {
    const Vec3 chord = unit_direction - hollow.direction;
    const auto [i, beyond] = ProfilePlace(chord.norm());
    sinking += mix(hollow.sinking[i], hollow.sinking[i + 1], beyond);
    gradient += chord * mix(hollow.slope_over_chord[i], hollow.slope_over_chord[i + 1], beyond);
  }
  gradient -= unit_direction * unit_direction.dot(gradient);
  const float radius = radius_after(sinking);
  return {radius,
          (unit_direction * radius + gradient * radius_lost_per_sinking(sinking)).normalized()};
}

}  // namespace umwelt
