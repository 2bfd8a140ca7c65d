#include "app/mind/space.hpp"

#include <set>

#include "app/mind/palette.hpp"

namespace umwelt {
namespace {

constexpr Tick survey_lasts = ticks_per_second / 4;
constexpr int reach = 160;
constexpr int side = 2 * reach;
constexpr float largest_furniture_m = 3;
/// The air that a person needs, above what she can step over.
constexpr float lowest_air_m = 0.2f;
constexpr float highest_air_m = 1.6f;

/// A copy of all that a survey needs.
struct Memory {
  Octree space;
  CellIndex underfoot;
  std::set<EntityId> furniture;
  std::optional<Box> world;
};

/// The cell that her ankles are in.
CellIndex cell_underfoot(const Belief& belief) {
  const Vec3 place = belief.here() / belief.space().cell_m();
  return Vec3(place.x(), place.y() + 0.5f, place.z()).array().floor().cast<int>();
}

/// Floors and walls are not: their whole shape would hide how little of them she has seen.
bool is_furniture(const Track& track) {
  return track.kind == Kind::fixture && track.form && !track.glazed &&
         track.form->shape->bounds().sizes().maxCoeff() < largest_furniture_m;
}

/// In sRGB: a hint of the colour that it has in her view.
Vec3 clay_of(EntityId entity, float tint) {
  const Vec3 plain = srgb_from_linear(palette::obstacle().colour);
  return entity == EntityId::none ? plain : mix(plain, palette::colour_of(entity), tint);
}

std::array<std::uint8_t, 3> bytes_of(const Vec3& srgb) {
  const auto byte = [&](int i) { return static_cast<std::uint8_t>(255 * saturate(srgb[i])); };
  return {byte(0), byte(1), byte(2)};
}

/// A bit for each cell of a block round someone.
class CellSet {
 public:
  explicit CellSet(const CellIndex& middle)
      : corner_(middle - CellIndex(reach, height / 2, reach)) {}

  [[nodiscard]] bool covers(const CellIndex& cell) const {
    const Eigen::Array3i at = cell - corner_;
    return (at >= 0).all() && (at < Eigen::Array3i(side, height, side)).all();
  }
  [[nodiscard]] bool has(const CellIndex& cell) const { return covers(cell) && bits_[index(cell)]; }
  void add(const CellIndex& cell) { bits_[index(cell)] = true; }

 private:
  static constexpr int height = 128;

  [[nodiscard]] std::size_t index(const CellIndex& cell) const {
    return (cell - corner_).dot(CellIndex(height, 1, side * height));
  }

  CellIndex corner_;
  std::vector<bool> bits_ = std::vector<bool>(std::size_t{side} * side * height);
};

/// For each column of a square, row by row: how much of a person's air the cubes fill.
std::vector<float> share_of_air(const std::vector<Octree::Cube>& cubes, const CellIndex& corner,
                                float cell_m) {
  const int lowest = static_cast<int>(std::lround(lowest_air_m / cell_m));
  const int highest = std::max(static_cast<int>(std::lround(highest_air_m / cell_m)), lowest + 1);
  std::vector<float> shares(std::size_t{side} * side);
  for (const Octree::Cube& cube : cubes) {
    const CellIndex from = (cube.corner - corner).cwiseMax(CellIndex(0, lowest, 0));
    const CellIndex to = (cube.corner - corner + CellIndex::Constant(cube.side))
                             .cwiseMin(CellIndex(side, highest, side));
    if (to.y() <= from.y()) continue;
    const float share =
        static_cast<float>(to.y() - from.y()) / static_cast<float>(highest - lowest);
    for (int z = from.z(); z < to.z(); ++z) {
      for (int x = from.x(); x < to.x(); ++x) shares[z * side + x] += share;
    }
  }
  return shares;
}

/// The faces that no other cell covers.
Cells occupied_cells(const Memory& memory) {
  const CellIndex& underfoot = memory.underfoot;
  std::array<CellSet, 2> by_kind{CellSet(underfoot), CellSet(underfoot)};
  const auto kind_of = [&](const Octree::Cube& cube) {
    return memory.world || memory.furniture.contains(cube.label) ? 0 : 1;
  };
  std::vector<Octree::Cube> cubes = memory.space.occupied_cubes();
  std::erase_if(cubes, [&](const Octree::Cube& cube) { return !by_kind[0].covers(cube.corner); });
  for (const Octree::Cube& cube : cubes) by_kind[kind_of(cube)].add(cube.corner);

  Cells cells{memory.space.cell_m()};
  const auto speck = bytes_of(srgb_from_linear(palette::belief().colour));
  for (const Octree::Cube& cube : cubes) {
    const bool is_tile = kind_of(cube) == 1;
    const Vec3 centre = memory.space.box_of(cube).center();
    const auto colour = is_tile ? bytes_of(clay_of(cube.label, 0.18f) * 0.8f) : speck;
    for (std::uint8_t face = 0; face < 6; ++face) {
      const CellIndex beyond = cube.corner + CellIndex::Unit(face / 2) * (face % 2 == 1 ? 1 : -1);
      if (by_kind[1].has(beyond) || (!is_tile && by_kind[0].has(beyond))) continue;
      (is_tile ? cells.tiles : cells.specks).push_back({centre, colour, face});
    }
  }
  return cells;
}

/// At her feet: the more opaque a pixel, the more of the air above it is known.
Chart known_air(const Memory& memory) {
  const std::optional<Box>& world = memory.world;
  const Octree& space = memory.space;
  const CellIndex corner = memory.underfoot - CellIndex(reach, 0, reach);
  const std::vector<float> free = share_of_air(space.free_cubes(), corner, space.cell_m());
  // Over the world, the foot of a known wall is not to be shown as unseen.
  const std::vector<float> filled = share_of_air(
      world ? space.occupied_cubes() : std::vector<Octree::Cube>(), corner, space.cell_m());

  Chart chart{corner.cast<float>() * space.cell_m() + up() * (world ? 0.025f : 0.003f),
              space.cell_m(),
              {side, side, std::vector<std::uint8_t>(4 * free.size())}};
  const auto [r, g, b] = bytes_of(srgb_from_linear(palette::free_space().colour));
  for (int i = 0; i < side * side; ++i) {
    const Vec3 place = chart.corner + CellIndex(i % side, 0, i / side).cast<float>() * chart.cell_m;
    const bool beyond = world && !world->contains(place);
    const float known = beyond || filled[i] > 0 ? 1 : free[i];
    if (known == 0) continue;
    const std::array pixel{r, g, b, static_cast<std::uint8_t>(mix(55, 255, known))};
    std::ranges::copy(pixel, &chart.image.rgba[std::size_t{4} * i]);
  }
  return chart;
}

void draw_furniture(const Belief& belief, Diagram& diagram) {
  for (const auto& [id, track] : belief.tracks()) {
    if (!track.form || !is_furniture(track)) continue;
    diagram.solids.push_back(
        {{{track.form->shape, track.form->pose}}, {linear_from_srgb(clay_of(id, 0.5f) * 0.86f)}});
  }
}

}  // namespace

void RememberedSpace::draw(const Belief& belief, const std::optional<Box>& world, bool waits,
                           Diagram& diagram) {
  const auto start = [&] {
    next_ = start_survey(belief, world);
    started_at_ = belief.now();
  };
  if (!next_.valid()) start();
  const bool is_due = !shown_.cells || belief.now() - started_at_ >= survey_lasts;
  if (is_due && (waits || next_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)) {
    shown_ = next_.get();
    start();
  }
  diagram.cells = shown_.cells;
  diagram.chart = shown_.chart;
  if (!world) draw_furniture(belief, diagram);
}

std::future<RememberedSpace::Survey> RememberedSpace::start_survey(
    const Belief& belief, const std::optional<Box>& world) {
  Memory copy{belief.space(), cell_underfoot(belief), {}, world};
  for (const auto& [id, track] : belief.tracks()) {
    if (is_furniture(track)) copy.furniture.insert(id);
  }
  return std::async(std::launch::async, [memory = std::move(copy)] {
    return Survey{std::make_shared<const Cells>(occupied_cells(memory)),
                  std::make_shared<const Chart>(known_air(memory))};
  });
}

}  // namespace umwelt
