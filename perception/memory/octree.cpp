#include "perception/memory/octree.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <optional>
#include <utility>

#include "perception/memo.hpp"
#include "perception/memory/facet_finder.hpp"
#include "perception/memory/hits.hpp"
#include "perception/memory/view_carver.hpp"
#include "perception/percepts.hpp"

namespace umwelt {
namespace {

using Leaf = CellTree::Leaf;

constexpr float farthest_cell = 1 << 28;
constexpr Tick sweep_period = ticks_per_second / 2;

Witnesses::Facet facet_of(const Mesh& mesh, const Triangle& triangle, const Transform& pose) {
  return {pose * mesh.positions[triangle[0]], pose * mesh.positions[triangle[1]],
          pose * mesh.positions[triangle[2]]};
}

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

}  // namespace

CellIndex Octree::cell_of(const Vec3& point) const {
  const auto index = [&](float x) {
    return floor_of(std::min(std::max(-farthest_cell, x / cell_m()), farthest_cell));
  };
  return {index(point.x()), index(point.y()), index(point.z())};
}

void Octree::age_to(Tick now) {
  now_ = std::max(now_, now);
  if (now_ - swept_at_ < sweep_period) return;
  swept_at_ = now_;
  std::erase_if(bumps_, [&](const Bump& bump) {
    if (now_ - bump.at < ticks_in(bump_lasts_s)) return false;
    const std::uint64_t mask = Brick::mask_of(bump.cell);
    if ((cells_.brick_at(bump.cell).occupied & mask) != 0) {
      cells_.doubt(cells_.open_brick(bump.cell, 0), mask);
    }
    return true;
  });
  if (!params_.forget_after_s) return;
  const Tick oldest = now_ - ticks_in(*params_.forget_after_s);
  std::vector<Leaf> leaves = cells_.leaves();
  if (std::erase_if(leaves, [&](const Leaf& leaf) { return leaf.sensed_at < oldest; }) > 0) {
    keep_only(leaves);
  }
}

void Octree::keep_only(std::span<const Leaf> kept) {
  cells_.keep_only(kept);
  witnesses_.keep_if([&](const Vec3& point) {
    // The surface's cell may lie either side of a brick's border.
    for (unsigned i = 0; i < 8; ++i) {
      const Vec3 aside = (CellTree::octant(i).cast<float>().array() - 0.5f) * cell_m();
      if (cells_.brick_at(cell_of(point + aside)).occupied != 0) return true;
    }
    return false;
  });
}

void Octree::make_room(const Vec3& here) {
  while (bytes() > params_.most_bytes) {
    std::vector<Leaf> leaves = cells_.leaves();
    if (leaves.empty()) return;
    // More goes than must, so that this is seldom done.
    const std::size_t kept = leaves.size() * 3 / 4;
    std::ranges::stable_sort(leaves, std::greater(), [&](const Leaf& leaf) {
      return std::pair(leaf.sensed_at,
                       -box_of({leaf.corner, leaf.side}).squaredExteriorDistance(here));
    });
    keep_only(std::span(leaves).first(kept));
  }
}

void Octree::fuse(const Glance& glance, std::span<const EntityId> transient) {
  age_to(glance.tick);
  const Transform& eye = glance.wide.camera.world_from_eye;
  if (const std::optional<Look> last = std::exchange(last_look_, std::nullopt);
      last && glance.tick - last->at <= ticks_per_second / 10 &&
      (eye.position - last->eye.position).norm() < cell_m() &&
      eye.rotation.angularDistance(last->eye.rotation) < radians(5))
    return;
  last_look_ = {eye, glance.tick};
  for (const View* view : glance.views()) fuse(*view, transient);
}

void Octree::fuse(const View& view, std::span<const EntityId> transient) {
  if (view.ids.empty()) return;
  const Vec3& eye = view.camera.world_from_eye.position;
  cells_.grow_to_hold(cell_of(eye - Vec3::Constant(reach_m)));
  cells_.grow_to_hold(cell_of(eye + Vec3::Constant(reach_m)));
  const float within_m = std::min(reach_m, Hits::most_cells * cell_m());
  const ViewCarver carver(view, cell_m(), within_m);
  for (const EntityId moved : witnesses_.catch_moved(view)) cells_.doubt(moved);
  cells_.carve(carver, stamp());
  mark_hits(view, transient, within_m);
  make_room(eye);
}

[[gnu::flatten]] void Octree::mark_hits(const View& view, std::span<const EntityId> transient,
                                        float within_m) {
  Memo<bool, 64> obstacles;
  const auto is_obstacle = [&](EntityId entity) {
    return obstacles.of(static_cast<std::uint32_t>(entity), [&] {
      return entity != view.viewer && !std::ranges::binary_search(transient, entity);
    });
  };
  Memo<CellTree::Link, 512> bricks;
  FacetFinder facets(view);
  const Hits hits(view, cell_m(), within_m, nudge_m);
  for (std::size_t i = 0; i < hits.size(); ++i) {
    const EntityId entity = entity_of(view.ids[hits.pixel(i)]);
    if (!is_obstacle(entity)) continue;
    const CellTree::Link link =
        bricks.of(hits.brick(i), [&] { return cells_.open_brick(hits.brick_corner(i), stamp()); });
    const Brick& brick = cells_.brick(link);
    if ((brick.occupied & ~brick.doubted & hits.mask(i)) != 0) continue;
    cells_.occupy(link, hits.mask(i), entity);
    facets.look_at(hits.pixel(i));
  }
  // What is known already gets a look here and there, which may be from nearer than before.
  constexpr std::size_t stride = 241;
  for (std::size_t i = stamp() % stride; i < hits.size(); i += stride)
    facets.look_at(hits.pixel(i));
  facets.offer(witnesses_, within_m, std::cref(is_obstacle));
}

void Octree::add_surface(const Mesh& mesh, const Transform& world_from_mesh, EntityId entity) {
  add_glass(mesh, world_from_mesh, entity);
  for (const Triangle& triangle : mesh.triangles) {
    witnesses_.offer(entity, facet_of(mesh, triangle, world_from_mesh), Witnesses::Grade::sure);
  }
}

void Octree::add_glass(const Mesh& mesh, const Transform& world_from_mesh, EntityId entity) {
  // Points in a row mostly share a brick, which is then found only once.
  std::optional<std::pair<CellIndex, CellTree::Link>> last;
  const auto occupy = [&](const Vec3& point) {
    const CellIndex cell = cell_of(point);
    const CellIndex corner = cell - Brick::offset_of(Brick::bit_of(cell));
    if (!last || last->first != corner) last = {corner, cells_.open_brick(corner, stamp())};
    cells_.occupy(last->second, Brick::mask_of(cell), entity);
  };
  for (const Triangle& triangle : mesh.triangles) {
    Witnesses::Facet facet = facet_of(mesh, triangle, world_from_mesh);
    // Inward and toward its middle, so that a box whose faces lie on borders fills no more cells.
    const Vec3 inward = (facet[2] - facet[0]).cross(facet[1] - facet[0]).normalized();
    const Vec3 middle = (facet[0] + facet[1] + facet[2]) / 3;
    for (Vec3& corner : facet) corner += inward * nudge_m + clamp_length(middle - corner, nudge_m);
    sample(facet, cell_m() / 2, occupy);
  }
}

void Octree::mark(const Vec3& point, EntityId entity) {
  const CellIndex cell = cell_of(point);
  const CellTree::Link link = cells_.open_brick(cell, stamp());
  const Brick& brick = cells_.brick(link);
  if (const auto bump = std::ranges::find(bumps_, cell, &Bump::cell); bump != bumps_.end()) {
    bump->at = now_;
  } else if ((brick.occupied & ~brick.doubted & Brick::mask_of(cell)) == 0) {
    bumps_.push_back({cell, now_});
  }
  cells_.occupy(link, Brick::mask_of(cell), entity);
  make_room(point);
}

Occupancy Octree::at(const Vec3& point) const {
  const CellIndex cell = cell_of(point);
  const Brick& brick = cells_.brick_at(cell);
  if ((brick.occupied & Brick::mask_of(cell)) != 0) return Occupancy::occupied;
  return (brick.free & Brick::mask_of(cell)) != 0 ? Occupancy::free : Occupancy::unknown;
}

EntityId Octree::label_at(const Vec3& point) const {
  const CellIndex cell = cell_of(point);
  return cells_.tenant_of(cells_.brick_at(cell), Brick::mask_of(cell));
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

std::vector<Octree::Cube> Octree::occupied_cubes() const {
  std::vector<Cube> cubes;
  for (const Leaf& leaf : cells_.leaves()) {
    const Brick& brick = cells_.brick(leaf.brick);
    for (std::uint64_t cells = brick.occupied; cells != 0; cells &= cells - 1) {
      const CellIndex offset = Brick::offset_of(std::countr_zero(cells));
      cubes.push_back({leaf.corner + offset, 1, cells_.tenant_of(brick, Brick::mask_of(offset))});
    }
  }
  return cubes;
}

std::vector<Octree::Cube> Octree::free_cubes() const {
  constexpr std::uint64_t first_octant = 0x330033;
  std::vector<Cube> cubes;
  for (const Leaf& leaf : cells_.leaves()) {
    std::uint64_t cells = cells_.brick(leaf.brick).free;
    if (cells == Brick::all) {
      cubes.push_back({leaf.corner, leaf.side});
      continue;
    }
    for (unsigned i = 0; i < 8; ++i) {
      const CellIndex offset = CellTree::octant(i) * 2;
      const std::uint64_t octant = first_octant << Brick::bit_of(offset);
      if ((cells & octant) != octant) continue;
      cubes.push_back({leaf.corner + offset, 2});
      cells &= ~octant;
    }
    for (; cells != 0; cells &= cells - 1) {
      cubes.push_back({leaf.corner + Brick::offset_of(std::countr_zero(cells)), 1});
    }
  }
  return cubes;
}

Box Octree::box_of(const Cube& cube) const {
  return {Vec3(cube.corner.cast<float>() * cell_m()),
          Vec3((cube.corner.array() + cube.side).cast<float>() * cell_m())};
}

std::size_t Octree::bytes() const {
  return sizeof(Octree) + cells_.bytes() + witnesses_.bytes() + bumps_.capacity() * sizeof(Bump);
}

}  // namespace umwelt
