#include "audio/acoustics/probes.hpp"

#include <algorithm>

#include "core/pooled.hpp"
#include "core/sort_few.hpp"

namespace umwelt {
namespace {

/// No doorway is narrower.
constexpr float spacing_m = 0.5f;
/// Keeps the columns off the round coordinates where people put walls.
constexpr float offset_m = 0.2371f;
constexpr float head_height_m = 1.5f;
constexpr float least_headroom_m = 0.8f;
constexpr float steepest_link_m = 1.5f;
constexpr int most_in_a_hall = 4;

float place_of(int cell) { return static_cast<float>(cell) * spacing_m + offset_m; }
int cell_before(float place_m) {
  return static_cast<int>(std::floor(std::clamp((place_m - offset_m) / spacing_m, -1e6f, 1e6f)));
}
int cell_nearest(float place_m) { return cell_before(place_m + spacing_m / 2); }

std::uint64_t key_of(int x, int z) {
  return std::uint64_t{static_cast<std::uint32_t>(x)} << 32U | static_cast<std::uint32_t>(z);
}

/// One at head height over each floor. Under a high ceiling there are more above it, by which sound
/// climbs a stairwell or passes over a partition.
pooled::Vector<float> probe_heights(std::span<const Crossing> layers) {
  pooled::Vector<float> heights;
  for (std::size_t i = 0; i + 1 < layers.size(); ++i) {
    const float ceiling_m = layers[i + 1].enter_m;
    const float headroom_m = ceiling_m - layers[i].leave_m;
    if (headroom_m < least_headroom_m) continue;
    heights.push_back(layers[i].leave_m + std::min(head_height_m, 0.6f * headroom_m));
    for (int count = 1; count < most_in_a_hall && heights.back() + 2 < ceiling_m; ++count) {
      heights.push_back(heights.back() + 0.95f * steepest_link_m);
    }
  }
  if (!layers.empty()) heights.push_back(layers.back().leave_m + head_height_m);
  return heights;
}

}  // namespace

Probes::Range Probes::column(int x, int z) {
  const auto [entry, is_new] = columns_.try_emplace(key_of(x, z));
  if (is_new) {
    entry->second.first = static_cast<Index>(probes_.size());
    for (const float y : probe_heights(barriers_.layers_at(place_of(x), place_of(z)))) {
      probes_.push_back({{place_of(x), y, place_of(z)}});
    }
    entry->second.end = static_cast<Index>(probes_.size());
  }
  return entry->second;
}

std::optional<Probes::Index> Probes::nearest(const Vec3& point) {
  const int x = cell_before(point.x());
  const int z = cell_before(point.z());
  const auto distance = [&](Index probe) { return (position(probe) - point).squaredNorm(); };
  // The wider squares are for a point that is tucked under or behind something.
  for (const int ring : {0, 1, 2}) {
    pooled::Vector<Index> near;
    for (int dx = -ring; dx <= ring + 1; ++dx) {
      for (int dz = -ring; dz <= ring + 1; ++dz) {
        if (std::min(dx, dz) > -ring && std::max(dx, dz) <= ring) continue;
        for (auto [probe, end] = column(x + dx, z + dz); probe < end; ++probe) {
          if (std::abs(position(probe).y() - point.y()) < 3) near.push_back(probe);
        }
      }
    }
    sort_few(near, std::less(), distance);
    for (const Index probe : near) {
      if (barriers_.is_clear(point, position(probe))) return probe;
    }
  }
  return std::nullopt;
}

std::span<const Probes::Link> Probes::links(Index probe) {
  if (const std::optional<Range> known = probes_[probe].links) {
    return std::span(links_).subspan(known->first, known->end - known->first);
  }
  const Vec3 from = position(probe);
  const auto first = static_cast<Index>(links_.size());
  for (const int dx : {-1, 0, 1}) {
    for (const int dz : {-1, 0, 1}) {
      for (auto [other, end] = column(cell_nearest(from.x()) + dx, cell_nearest(from.z()) + dz);
           other < end; ++other) {
        const Vec3& to = position(other);
        if (other == probe || std::abs(to.y() - from.y()) > steepest_link_m) continue;
        if (barriers_.is_clear(from, to)) links_.push_back({other, (to - from).norm()});
      }
    }
  }
  probes_[probe].links = {first, static_cast<Index>(links_.size())};
  return std::span(links_).subspan(first);
}

void Probes::forget(const Box& bounds) {
  // The columns round the bounds are placed anew, and the ring round those is linked anew.
  const int x0 = cell_before(bounds.min().x()) - 1;
  const int x1 = cell_before(bounds.max().x()) + 2;
  const int z0 = cell_before(bounds.min().z()) - 1;
  const int z1 = cell_before(bounds.max().z()) + 2;
  if (std::int64_t{x1 - x0} * (z1 - z0) > std::ssize(columns_)) {
    forget_all();
    return;
  }
  for (int x = x0; x <= x1; ++x) {
    for (int z = z0; z <= z1; ++z) {
      const auto found = columns_.find(key_of(x, z));
      if (found == columns_.end()) continue;
      for (auto [probe, end] = found->second; probe < end; ++probe) probes_[probe].links.reset();
      if (x > x0 && x < x1 && z > z0 && z < z1) columns_.erase(found);
    }
  }
}

void Probes::forget_all() {
  if (!columns_.empty()) columns_.clear();
  probes_.clear();
  links_.clear();
}

}  // namespace umwelt
