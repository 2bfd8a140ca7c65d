#include "sim/scene/grid.hpp"

#include <fmt/format.h>

#include "assets/grid_map.hpp"

namespace umwelt {
namespace {

constexpr float longest_side_m = 520;

GridMap map_of(const Field& field, std::uint64_t seed, Sources& sources) {
  if (const Field* file = field.find("map")) return read_grid_map(sources.resolve(*file));
  const Field& maze = field.one_of({"map", "maze"});
  if (maze.items().size() != 2) maze.fail_expecting("[rooms along x, rooms along z]");
  const auto rooms = [&](std::size_t axis) {
    return static_cast<int>(maze.children[axis].whole(1, longest_grid_side / 3));
  };
  return make_maze(rooms(0), rooms(1), seed);
}

/// Its corners go counter-clockwise from `corner`, along `first` and then `second`.
void add_face(ModelPart& part, const Vec3& corner, const Vec3& first, const Vec3& second) {
  const auto base = static_cast<std::uint32_t>(part.mesh.positions.size());
  for (const Vec3& position :
       std::array<Vec3, 4>{corner, corner + first, corner + first + second, corner + second}) {
    part.mesh.positions.push_back(position);
    part.normals.push_back(first.cross(second).normalized());
  }
  part.mesh.triangles.push_back({base, base + 1, base + 2});
  part.mesh.triangles.push_back({base, base + 2, base + 3});
}

/// Calls `visit(first, count)` for each run of consecutive numbers in [-1, end] that pass the test.
template <class Test, class Visit>
void for_each_run(int end, Test test, Visit visit) {
  // Short runs keep triangles small, for culling.
  constexpr int longest = 8;
  for (int first = -1; first <= end;) {
    int count = 0;
    while (count < longest && first + count <= end && test(first + count)) ++count;
    if (count > 0) visit(first, static_cast<float>(count));
    first += std::max(count, 1);
  }
}

/// Only the faces that meet the air.
ModelPart walls_of(const GridMap& map, float cell_m, float height_m) {
  const auto solid = [&](int column, int row) {
    return column >= -1 && row >= -1 && column <= map.columns && row <= map.rows &&
           map.is_wall(column, row);
  };
  const auto at = [&](int column, int row) {
    return Vec3(static_cast<float>(column) * cell_m, 0, static_cast<float>(row) * cell_m);
  };
  const Vec3 rise = up() * height_m;
  const Vec3 x = at(1, 0);
  const Vec3 z = at(0, 1);
  ModelPart part;
  for (int row = -1; row <= map.rows; ++row) {
    for_each_run(
        map.columns, [&](int c) { return solid(c, row); },
        [&](int c, float n) { add_face(part, at(c, row) + rise, z, x * n); });
    for_each_run(
        map.columns, [&](int c) { return solid(c, row) && !solid(c, row - 1); },
        [&](int c, float n) { add_face(part, at(c, row), rise, x * n); });
    for_each_run(
        map.columns, [&](int c) { return solid(c, row) && !solid(c, row + 1); },
        [&](int c, float n) { add_face(part, at(c, row + 1), x * n, rise); });
  }
  for (int column = -1; column <= map.columns; ++column) {
    for_each_run(
        map.rows, [&](int r) { return solid(column, r) && !solid(column - 1, r); },
        [&](int r, float n) { add_face(part, at(column, r), z * n, rise); });
    for_each_run(
        map.rows, [&](int r) { return solid(column, r) && !solid(column + 1, r); },
        [&](int r, float n) { add_face(part, at(column + 1, r), rise, z * n); });
  }
  return part;
}

}  // namespace

Grid read_grid(const Field& field, std::uint64_t seed, Sources& sources) {
  field.allow({"map", "maze", "cell", "height", "colour"});
  const float cell_m = field.number_or("cell", 1, {0.05f, 100});
  const GridMap map = map_of(field, seed, sources);
  const Vec3 size = Vec3(static_cast<float>(map.columns), 0, static_cast<float>(map.rows)) * cell_m;
  if (size.maxCoeff() > longest_side_m) {
    field.fail(fmt::format("the grid is {:g} m across, over the limit of {:g}; make `cell` smaller",
                           size.maxCoeff(), longest_side_m));
  }
  ModelPart walls = walls_of(map, cell_m, field.number_or("height", 2.4f, {0.01f, 100}));
  const Field* colour = field.find("colour");
  walls.material = {.colour = colour != nullptr ? colour->colour() : Vec3(0.72f, 0.62f, 0.48f),
                    .roughness = 0.95f};
  const Vec3 outer_wall(cell_m, 0, cell_m);
  return {{{std::move(walls)}}, {-outer_wall, size + outer_wall}};
}

}  // namespace umwelt
