#include "perception/memory/octree.hpp"

#include <algorithm>
#include <limits>

#include "perception/memory/view_carver.hpp"

namespace umwelt {
namespace {

/// How far into a surface its cell is looked for, so that one on a cell's border has a definite
/// side.
constexpr float nudge_m = 0.002f;
constexpr float farthest_cell = 1 << 28;

int steps_over(float length_m, float step_m) { return static_cast<int>(length_m / step_m) + 1; }

/// Visits points of a triangle no more than `step_m` apart.
template <class Visit>
void sample(Witnesses::Facet corners, float step_m, Visit visit) {
  const auto length = [&](int from, int to) { return (corners[to] - corners[from]).norm(); };
  while (length(0, 1) >
         std::min(length(1, 2), length(2, 0))) {  // Rows run along the shortest edge.
    std::ranges::rotate(corners, corners.begin() + 1);
  }
  const int rows = steps_over(std::max(length(1, 2), length(2, 0)), step_m);
  for (int row = 0; row <= rows; ++row) {
    const float rise = static_cast<float>(row) / static_cast<float>(rows);
    const Vec3 from = mix(corners[0], corners[2], rise);
    const Vec3 to = mix(corners[1], corners[2], rise);
    const int steps = steps_over((to - from).norm(), step_m);
    for (int step = 0; step <= steps; ++step) {
      visit(mix(from, to, static_cast<float>(step) / static_cast<float>(steps)));
    }
  }
}

/// Marks cells as occupied. Those in a row mostly share a brick, which is then found only once.
/// A cell that two things share keeps the label of the first.
class Marker {
 public:
  explicit Marker(CellTree& cells) : cells_(cells) {}

  void mark(const CellIndex& cell, std::uint16_t label) {
    const auto differing_bits = static_cast<unsigned>(
        (cell.x() ^ last_.x()) | (cell.y() ^ last_.y()) | (cell.z() ^ last_.z()));
    if (brick_ == nullptr || differing_bits >= Brick::side) {
      brick_ = &cells_.brick_to_change(cell);
      last_ = cell;
    }
    const unsigned bit = Brick::bit_of(cell);
    const std::uint64_t mask = std::uint64_t{1} << bit;
    if ((brick_->occupied & ~brick_->doubted & mask) != 0) return;
    brick_->occupied |= mask;
    brick_->free &= ~mask;
    brick_->doubted &= ~mask;
    brick_->labels[bit] = label;
  }

 private:
  CellTree& cells_;
  Brick* brick_ = nullptr;
  CellIndex last_ = CellIndex::Zero();
};

}  // namespace

Octree::Octree(float cell_m) : cell_m_(cell_m) {}

CellIndex Octree::cell_of(const Vec3& point) const {
  const auto index = [&](float x) {
    const float cells = std::min(std::max(-farthest_cell, x / cell_m_), farthest_cell);
    const int truncated = static_cast<int>(cells);
    return truncated - static_cast<int>(cells < static_cast<float>(truncated));
  };
  return {index(point.x()), index(point.y()), index(point.z())};
}

std::uint16_t Octree::label_of(EntityId entity) {
  if (const auto known = labels_.find(entity); known != labels_.end()) return known->second;
  if (entities_.size() > std::numeric_limits<std::uint16_t>::max()) return 0;
  entities_.push_back(entity);
  return labels_[entity] = static_cast<std::uint16_t>(entities_.size() - 1);
}

void Octree::doubt(EntityId entity) {
  const std::uint16_t label = label_of(entity);
  for (Brick& brick : cells_.bricks()) {
    for (unsigned bit = 0; bit < brick.labels.size(); ++bit) {
      if (brick.labels[bit] == label) brick.doubted |= brick.occupied & std::uint64_t{1} << bit;
    }
  }
}

void Octree::mark_hits(const View& view, std::span<const EntityId> transient) {
  const Projector projector(view.camera);
  Marker marker(cells_);
  EntityId entity = EntityId::none;
  bool is_obstacle = false;
  std::uint16_t label = 0;
  for (int row = 0, pixel = 0; row < view.camera.height; ++row) {
    for (int column = 0; column < view.camera.width; ++column, ++pixel) {
      if (view.depth_m[pixel] > reach_m) continue;
      if (entity_of(view.ids[pixel]) != entity) {
        entity = entity_of(view.ids[pixel]);
        is_obstacle = !std::ranges::binary_search(transient, entity);
        if (is_obstacle) label = label_of(entity);
      }
      if (!is_obstacle) continue;
      const Vec3 hit = projector.to_world(column, row, view.depth_m[pixel] + nudge_m);
      if ((hit - projector.eye).squaredNorm() <= reach_m * reach_m)
        marker.mark(cell_of(hit), label);
    }
  }
}

void Octree::fuse(const View& view, std::span<const EntityId> transient) {
  if (view.ids.empty()) return;
  for (const EntityId moved : witnesses_.catch_moved(view)) doubt(moved);

  const Vec3& eye = view.camera.world_from_eye.position;
  cells_.grow_to_hold(cell_of(eye - Vec3::Constant(reach_m)));
  cells_.grow_to_hold(cell_of(eye + Vec3::Constant(reach_m)));
  cells_.carve(ViewCarver(view, cell_m_, reach_m));

  mark_hits(view, transient);
  witnesses_.collect(view, transient, reach_m);
}

void Octree::add_surface(const Mesh& mesh, const Transform& world_from_mesh, EntityId entity) {
  const std::uint16_t label = label_of(entity);
  Marker marker(cells_);
  for (const auto& [a, b, c] : mesh.triangles) {
    Witnesses::Facet facet{world_from_mesh * mesh.positions[a], world_from_mesh * mesh.positions[b],
                           world_from_mesh * mesh.positions[c]};
    witnesses_.offer(entity, facet, Witnesses::Grade::sure);
    // Inward and toward its middle, so that a box whose faces lie on borders fills no more cells.
    const Vec3 inward = (facet[2] - facet[0]).cross(facet[1] - facet[0]).normalized();
    const Vec3 middle = (facet[0] + facet[1] + facet[2]) / 3;
    for (Vec3& corner : facet) corner += inward * nudge_m + clamp_length(middle - corner, nudge_m);
    sample(facet, cell_m_ / 2, [&](const Vec3& point) { marker.mark(cell_of(point), label); });
  }
}

Occupancy Octree::at(const Vec3& point) const {
  const CellIndex cell = cell_of(point);
  const Brick& brick = cells_.brick_at(cell);
  const std::uint64_t mask = std::uint64_t{1} << Brick::bit_of(cell);
  if ((brick.occupied & mask) != 0) return Occupancy::occupied;
  return (brick.free & mask) != 0 ? Occupancy::free : Occupancy::unknown;
}

EntityId Octree::label_at(const Vec3& point) const {
  if (at(point) != Occupancy::occupied) return EntityId::none;
  const CellIndex cell = cell_of(point);
  return entities_[cells_.brick_at(cell).labels[Brick::bit_of(cell)]];
}

Octree::Column Octree::column(int x, int z, int lowest_y) const {
  const unsigned skipped = static_cast<unsigned>(lowest_y) % Brick::side;
  const unsigned first_bit = Brick::bit_of({x, 0, z});
  std::uint64_t occupied = 0;
  std::uint64_t free = 0;
  for (unsigned rise = 0; rise < 32 + skipped; rise += Brick::side) {
    const Brick& brick = cells_.brick_at({x, lowest_y + static_cast<int>(rise), z});
    occupied |= (brick.occupied >> first_bit & 0xfU) << rise;
    free |= (brick.free >> first_bit & 0xfU) << rise;
  }
  return {static_cast<std::uint32_t>(occupied >> skipped),
          static_cast<std::uint32_t>(free >> skipped)};
}

std::size_t Octree::bytes() const {
  constexpr std::size_t bytes_per_label = 56;  // In the list and in the map.
  return sizeof(Octree) + cells_.bytes() + witnesses_.bytes() + entities_.size() * bytes_per_label;
}

}  // namespace umwelt
