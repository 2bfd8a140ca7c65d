#include "assets/rooms/facets.hpp"

#include <algorithm>

namespace umwelt {

void Levels::add(const Facet& facet) {
  if (facet.is_level()) area_m2_[std::lround(facet.middle().y() * 1000)] += facet.area_m2().norm();
}

std::vector<Levels::Level> Levels::peaks(float spread_m) const {
  const long spread_mm = std::lround(spread_m * 1000);
  std::vector<Level> windows;
  for (const auto& [height_mm, unused] : area_m2_) {
    const auto first = area_m2_.lower_bound(height_mm - spread_mm);
    const auto end = area_m2_.upper_bound(height_mm + spread_mm);
    Level window;
    for (auto at = first; at != end; ++at) window.area_m2 += at->second;
    // The median, which a rug or the underside of a board does not move.
    auto median = first;
    float below_m2 = median->second;
    while (below_m2 < window.area_m2 / 2) below_m2 += (++median)->second;
    window.y = static_cast<float>(median->first) / 1000;
    windows.push_back(window);
  }
  std::ranges::stable_sort(windows, std::greater(), &Level::area_m2);
  std::vector<Level> peaks;
  for (const Level& window : windows) {
    const auto overlaps = [&](const Level& peak) {
      return std::abs(peak.y - window.y) < 2 * spread_m;
    };
    if (std::ranges::none_of(peaks, overlaps)) peaks.push_back(window);
  }
  std::ranges::sort(peaks, {}, &Level::y);
  return peaks;
}

}  // namespace umwelt
