#include <unordered_map>

#include "body/figure/meshing.hpp"

namespace umwelt::figure {
namespace {

using Cell = Eigen::Vector3i;

std::uint64_t key_of(const Cell& cell) {
  const auto bits = [&](int axis) { return std::uint64_t{static_cast<std::uint16_t>(cell[axis])}; };
  return bits(0) << 32U | bits(1) << 16U | bits(2);
}

Cell offset_of(int corner) { return {corner % 2, corner / 2 % 2, corner / 4}; }

/// Floods along the surface from a seed on each form, so that its cost follows area, not volume.
class Flood {
 public:
  Flood(const DistanceField& field, float cell) : field_(field), cell_(cell) {}

  Clay run() {
    for (const Stroke& stroke : field_.strokes()) {
      if (stroke.action == Stroke::add) seed_from(stroke.placement.origin);
    }
    while (clay_.vertices.size() < cells_.size()) visit(Cell(cells_[clay_.vertices.size()]));
    return std::move(clay_);
  }

 private:
  /// The first layer of cells straddles the seam. The other offsets keep flat faces off the grid.
  [[nodiscard]] Vec3 place_of(const Cell& corner) const {
    return (corner.cast<float>() + Vec3(-0.5f, 0.13f, 0.17f)) * cell_;
  }

  float sample(const Cell& corner) {
    const auto [entry, is_new] = samples_.try_emplace(key_of(corner));
    if (is_new) entry->second = field_(place_of(corner));
    return entry->second;
  }

  /// Queues the cell if it is new.
  Index vertex_of(const Cell& cell) {
    const auto [entry, is_new] = indices_.try_emplace(key_of(cell), cells_.size());
    if (is_new) cells_.push_back(cell);
    return entry->second;
  }

  void seed_from(const Vec3& inside) {
    Cell cell = (inside / cell_).cast<int>() + Cell::UnitX();
    if (sample(cell) >= 0) return;
    while (sample(cell + Cell::UnitZ()) < 0) ++cell.z();
    vertex_of(cell);
  }

  /// The vertices of the four cells round a grid edge, counter-clockwise seen from its far end.
  std::array<Index, 4> vertices_round(const Cell& start, int axis) {
    const Cell u = Cell::Unit((axis + 1) % 3);
    const Cell v = Cell::Unit((axis + 2) % 3);
    return {vertex_of(start), vertex_of(start - u), vertex_of(start - u - v), vertex_of(start - v)};
  }

  void visit(const Cell& cell) {
    std::array<float, 8> levels{};
    Vertex vertex;
    for (int corner = 0; corner < 8; ++corner) {
      levels[corner] = sample(cell + offset_of(corner));
      vertex.normal += (offset_of(corner).cast<float>() - Vec3::Constant(0.5f)) * levels[corner];
    }
    float crossings = 0;
    for (int edge = 0; edge < 24; ++edge) {
      const int from = edge / 3;
      const int axis = edge % 3;
      const int to = from | 1 << axis;
      if ((levels[from] < 0) == (levels[to] < 0)) continue;
      const Cell start = cell + offset_of(from);
      vertex.position += mix(place_of(start), place_of(cell + offset_of(to)),
                             levels[from] / (levels[from] - levels[to]));
      ++crossings;
      if (start.x() < 1) continue;
      const auto [a, b, c, d] = vertices_round(start, axis);
      if (from != 0) continue;  // Another cell makes this edge's quad.
      if (levels[from] < 0) {
        clay_.add_quad(a, b, c, d);
      } else {
        clay_.add_quad(a, d, c, b);
      }
    }
    vertex.position /= crossings;
    if (cell.x() == 0) vertex.position.x() = 0;
    vertex.normal.normalize();
    clay_.add(vertex);
  }

  const DistanceField& field_;
  float cell_;
  std::unordered_map<std::uint64_t, float> samples_;
  std::unordered_map<std::uint64_t, Index> indices_;
  std::vector<Cell> cells_;
  Clay clay_;
};

}  // namespace

Clay surface_nets(const DistanceField& field, float cell) { return Flood(field, cell).run(); }

}  // namespace umwelt::figure
