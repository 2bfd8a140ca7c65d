#include "perception/memory/cell_tree.hpp"

namespace umwelt {

template <class Item>
CellTree::Link CellTree::Pool<Item>::store(Link link, Item item) {
  if (link <= all_free) {
    if (spare.empty()) {
      spare.push_back(static_cast<Link>(items.size()));
      items.emplace_back();
    }
    link = spare.back();
    spare.pop_back();
  }
  items[link] = item;
  return link;
}

template <class Item>
void CellTree::Pool<Item>::release(Link link) {
  if (link <= all_free) return;
  items[link] = {};
  spare.push_back(link);
}

bool CellTree::holds(const CellIndex& cell) const {
  return cell.minCoeff() >= -half_side_ && cell.maxCoeff() < half_side_;
}

unsigned CellTree::child_of(const CellIndex& cell, int child_side) const {
  const auto upper = [&](int axis) { return ((cell[axis] + half_side_) & child_side) != 0; };
  return (upper(0) ? 1U : 0U) | (upper(1) ? 2U : 0U) | (upper(2) ? 4U : 0U);
}

const Brick& CellTree::brick_at(const CellIndex& cell) const {
  Link link = holds(cell) ? root_ : all_unknown;
  for (int side = half_side_; side >= Brick::side && link > all_free; side /= 2) {
    link = nodes_.items[link][child_of(cell, side)];
  }
  return bricks_.items[link];
}

Brick& CellTree::brick_to_change(const CellIndex& cell) {
  grow_to_hold(cell);
  if (root_ <= all_free) root_ = nodes_.store(root_, nodes_.items[root_]);
  Link link = root_;
  for (int side = half_side_; side >= Brick::side; side /= 2) {
    const unsigned index = child_of(cell, side);
    Link child = nodes_.items[link][index];
    if (child <= all_free) {
      child = side > Brick::side ? nodes_.store(child, nodes_.items[child])
                                 : bricks_.store(child, bricks_.items[child]);
      nodes_.items[link][index] = child;
    }
    link = child;
  }
  return bricks_.items[link];
}

void CellTree::grow_to_hold(const CellIndex& cell) {
  for (; !holds(cell); half_side_ *= 2) {
    // Each octant becomes the innermost corner of one twice its size.
    Node octants = nodes_.items[root_];
    for (std::size_t i = 0; i < octants.size(); ++i) {
      Node wrapper{};
      wrapper[7 - i] = octants[i];
      if (octants[i] != all_unknown) octants[i] = nodes_.store(all_unknown, wrapper);
    }
    root_ = nodes_.store(root_, octants);
  }
}

void CellTree::carve(const Carver& carver) {
  root_ = carve_node(carver, root_, CellIndex::Constant(-half_side_), 2 * half_side_);
}

CellTree::Link CellTree::carve_node(const Carver& carver, Link link, const CellIndex& corner,
                                    int side) {
  if (link == all_free) return link;
  if (side == Brick::side) {
    const Brick& brick = bricks_.items[link];
    if ((brick.free | brick.occupied) == Brick::all && brick.doubted == 0) return link;
  }
  const Exposure exposure = carver.exposure(corner, side);
  if (exposure == Exposure::none) return link;
  if (exposure == Exposure::all && link == all_unknown) return all_free;
  if (side == Brick::side) return carve_brick(carver, link, corner, exposure);

  Node node = nodes_.items[link];
  for (int i = 0; i < 8; ++i) {
    const CellIndex offset(i & 1, i >> 1 & 1, i >> 2);
    node[i] = carve_node(carver, node[i], corner + offset * (side / 2), side / 2);
  }
  if (node[0] > all_free || node != nodes_.items[node[0]]) return nodes_.store(link, node);
  nodes_.release(link);
  return node[0];
}

CellTree::Link CellTree::carve_brick(const Carver& carver, Link link, const CellIndex& corner,
                                     Exposure exposure) {
  const Brick& old = bricks_.items[link];
  const std::uint64_t empty =
      exposure == Exposure::all ? ~old.occupied | old.doubted : carver.empty_cells(corner, old);
  if ((empty & ~old.free) == 0) return link;
  Brick brick = old;
  brick.free |= empty;
  brick.occupied &= ~empty;
  brick.doubted &= ~empty;
  if (brick.free != Brick::all) return bricks_.store(link, brick);
  bricks_.release(link);
  return all_free;
}

std::size_t CellTree::bytes() const {
  return nodes_.items.capacity() * sizeof(Node) + bricks_.items.capacity() * sizeof(Brick) +
         (nodes_.spare.capacity() + bricks_.spare.capacity()) * sizeof(Link);
}

}  // namespace umwelt
