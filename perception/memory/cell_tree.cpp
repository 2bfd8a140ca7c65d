#include "perception/memory/cell_tree.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace umwelt {
namespace {

/// Each cube has a phase of its own, which spreads the work. The views of one glance all count.
bool is_due(const CellIndex& corner, CellTree::Stamp before, CellTree::Stamp now) {
  constexpr CellTree::Stamp period = CellTree::review_period;
  const Eigen::Vector3<unsigned> cube = corner.cast<unsigned>() / (2 * Brick::side);
  const unsigned phase = (7 * cube.x() + 11 * cube.y() + 17 * cube.z()) % period;
  return before == now || (before + phase) / period != (now + phase) / period;
}

}  // namespace

template <class Item>
CellTree::Link CellTree::Pool<Item>::add(Item item) {
  if (!spare.empty()) {
    const Link link = spare.back();
    spare.pop_back();
    items[link] = item;
    return link;
  }
  // Doubling would leave up to half of a memory's allowance unused.
  if (items.size() == items.capacity()) items.reserve(items.size() + items.size() / 8 + 16);
  items.push_back(item);
  return static_cast<Link>(items.size() - 1);
}

template <class Item>
void CellTree::Pool<Item>::release(Link link) {
  if (link <= all_free) return;
  items[link] = {};
  spare.push_back(link);
}

template <class Item>
std::size_t CellTree::Pool<Item>::bytes() const {
  return items.capacity() * sizeof(Item) + spare.capacity() * sizeof(Link);
}

std::size_t CellTree::bytes() const { return nodes_.bytes() + bricks_.bytes() + tenants_.bytes(); }

bool CellTree::holds(const CellIndex& cell) const {
  return cell.minCoeff() >= -half_side_ && cell.maxCoeff() < half_side_;
}

unsigned CellTree::child_of(const CellIndex& cell, int child_side) const {
  const auto upper = [&](int axis) {
    return static_cast<unsigned>(((cell[axis] + half_side_) & child_side) != 0);
  };
  return upper(0) | upper(1) << 1U | upper(2) << 2U;
}

const Brick& CellTree::brick_at(const CellIndex& cell) const {
  Link link = holds(cell) ? root : all_unknown;
  for (int side = half_side_; side >= Brick::side && link > all_free; side /= 2) {
    link = nodes_.items[link].children[child_of(cell, side)];
  }
  return bricks_.items[link];
}

std::array<const Brick*, 8> CellTree::bricks_round(const CellIndex& cell) const {
  Link link = holds(cell) ? root : all_unknown;
  for (int side = half_side_; side > Brick::side && link > all_free; side /= 2)
    link = nodes_.items[link].children[child_of(cell, side)];
  std::array<const Brick*, 8> bricks{};
  for (std::size_t i = 0; i < 8; ++i) bricks[i] = &bricks_.items[nodes_.items[link].children[i]];
  return bricks;
}

EntityId CellTree::tenant_of(const Brick& brick, std::uint64_t cell) const {
  Link link = brick.tenants;
  while (link != 0 && (tenants_.items[link].cells & cell) == 0) link = tenants_.items[link].next;
  return tenants_.items[link].entity;
}

std::vector<CellTree::Leaf> CellTree::leaves() const {
  std::vector<Leaf> found;
  add_leaves(root, CellIndex::Constant(-half_side_), 2 * half_side_, found);
  return found;
}

void CellTree::add_leaves(Link link, const CellIndex& corner, int side,
                          std::vector<Leaf>& out) const {
  const Node& node = nodes_.items[link];
  for (unsigned i = 0; i < 8; ++i) {
    const Link child = node.children[i];
    if (child == all_unknown) continue;
    const CellIndex child_corner = corner + octant(i) * (side / 2);
    if (child == all_free || side / 2 == Brick::side) {
      out.push_back({child_corner, side / 2, node.sensed_at[i], child});
    } else {
      add_leaves(child, child_corner, side / 2, out);
    }
  }
}

CellTree::Link CellTree::split(Link uniform, Stamp sensed_at) {
  Node node = nodes_.items[uniform];
  node.sensed_at.fill(sensed_at);
  return nodes_.add(node);
}

CellTree::Link& CellTree::link_to(const CellIndex& cell, int side, Stamp now) {
  if (!holds(cell)) grow_to_hold(cell);
  Link link = root;
  for (int child_side = half_side_;; child_side /= 2) {
    const unsigned i = child_of(cell, child_side);
    const Stamp before = nodes_.items[link].sensed_at[i];
    nodes_.items[link].sensed_at[i] = std::max(before, now);
    if (child_side == side) return nodes_.items[link].children[i];
    Link child = nodes_.items[link].children[i];
    if (child <= all_free) {
      child = split(child, before);
      nodes_.items[link].children[i] = child;
    }
    link = child;
  }
}

CellTree::Link CellTree::open_brick(const CellIndex& cell, Stamp now) {
  Link& link = link_to(cell, Brick::side, now);
  if (link <= all_free) link = bricks_.add(bricks_.items[link]);
  return link;
}

void CellTree::evict(Brick& brick, std::uint64_t cells) {
  if ((brick.occupied & cells) == 0) return;
  brick.occupied &= ~cells;
  brick.doubted &= ~cells;
  for (Link* link = &brick.tenants; *link != 0;) {
    Tenant& tenant = tenants_.items[*link];
    tenant.cells &= ~cells;
    if (tenant.cells != 0) {
      link = &tenant.next;
    } else {
      tenants_.release(std::exchange(*link, tenant.next));
    }
  }
}

void CellTree::occupy(Link link, std::uint64_t cells, EntityId entity) {
  Brick& brick = bricks_.items[link];
  cells &= ~brick.occupied | brick.doubted;
  if (cells == 0) return;
  evict(brick, cells);
  brick.occupied |= cells;
  brick.free &= ~cells;
  Link own = brick.tenants;
  while (own != 0 && tenants_.items[own].entity != entity) own = tenants_.items[own].next;
  if (own == 0) own = brick.tenants = tenants_.add({0, entity, brick.tenants});
  tenants_.items[own].cells |= cells;
}

void CellTree::doubt(Link link, std::uint64_t cells) {
  bricks_.items[link].doubted |= bricks_.items[link].occupied & cells;
}

void CellTree::doubt(EntityId entity) {
  for (Brick& brick : bricks_.items) {
    for (Link link = brick.tenants; link != 0; link = tenants_.items[link].next) {
      if (tenants_.items[link].entity == entity) brick.doubted |= tenants_.items[link].cells;
    }
  }
}

void CellTree::grow_to_hold(const CellIndex& cell) {
  for (; !holds(cell); half_side_ *= 2) {
    // Each octant becomes the innermost corner of one twice its size.
    Node octants = nodes_.items[root];
    for (std::size_t i = 0; i < 8; ++i) {
      if (octants.children[i] == all_unknown) continue;
      Node wrapper;
      wrapper.children[7 - i] = octants.children[i];
      wrapper.sensed_at[7 - i] = octants.sensed_at[i];
      octants.children[i] = nodes_.add(wrapper);
    }
    nodes_.items[root] = octants;
  }
}

void CellTree::carve(const Carver& carver, Stamp now) {
  carve_node(carver, root, CellIndex::Constant(-half_side_), 2 * half_side_, now);
}

CellTree::Link CellTree::carve_node(const Carver& carver, Link link, const CellIndex& corner,
                                    int side, Stamp now) {
  // Trees are far larger than the caches, so the children are sent for before they are needed.
  for (const Link child : nodes_.items[link].children) {
    __builtin_prefetch(side / 2 > Brick::side ? static_cast<const void*>(&nodes_.items[child])
                                              : &bricks_.items[child]);
  }
  const Exposure exposure = carver.exposure(corner, side);
  for (unsigned pending = exposure.some; pending != 0; pending &= pending - 1) {
    const auto i = static_cast<unsigned>(std::countr_zero(pending));
    const Stamp before = std::exchange(nodes_.items[link].sensed_at[i], now);
    Link child = nodes_.items[link].children[i];
    if (child == all_free) continue;
    const CellIndex child_corner = corner + octant(i) * (side / 2);
    const bool seen_through = (exposure.all >> i & 1U) != 0;
    if (seen_through && child == all_unknown) {
      child = all_free;
    } else if (side / 2 > Brick::side) {
      if (side / 4 == Brick::side && before != 0 && !is_due(child_corner, before, now)) continue;
      if (child == all_unknown) child = split(child, before);
      child = carve_node(carver, child, child_corner, side / 2, now);
    } else {
      const Brick& old = bricks_.items[child];
      const std::uint64_t open = ~(old.free | old.occupied) | old.doubted;
      if (open == 0) continue;
      child = free_cells(child, seen_through ? open : carver.empty_cells(child_corner, old));
    }
    nodes_.items[link].children[i] = child;
  }

  const Link first = nodes_.items[link].children[0];
  const bool uniform =
      first <= all_free && nodes_.items[link].children == nodes_.items[first].children;
  if (!uniform || link == root) return link;
  nodes_.release(link);
  return first;
}

CellTree::Link CellTree::free_cells(Link link, std::uint64_t cells) {
  if (cells == 0) return link;
  if (link == all_unknown) link = bricks_.add({});
  Brick& brick = bricks_.items[link];
  evict(brick, cells);
  brick.free |= cells;
  if (brick.free != Brick::all) return link;
  bricks_.release(link);
  return all_free;
}

void CellTree::keep_only(std::span<const Leaf> kept) {
  CellTree fresh;
  fresh.half_side_ = half_side_;
  for (const Leaf& leaf : kept) {
    Brick copy = bricks_.items[leaf.brick];
    for (Link link = std::exchange(copy.tenants, 0); link != 0; link = tenants_.items[link].next) {
      const Tenant& tenant = tenants_.items[link];
      copy.tenants = fresh.tenants_.add({tenant.cells, tenant.entity, copy.tenants});
    }
    fresh.link_to(leaf.corner, leaf.side, leaf.sensed_at) =
        leaf.brick == all_free ? all_free : fresh.bricks_.add(copy);
  }
  *this = std::move(fresh);
}

}  // namespace umwelt
