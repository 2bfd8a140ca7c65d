#include "actors/mind/routes/floor_map.hpp"

#include <bit>

namespace umwelt {
namespace {

/// She steps up or down by this many cells, and by twice as many within a foot's length.
constexpr int highest_step = 2;

int floor_of(float x) { return static_cast<int>(std::floor(x)); }

/// A square near some centre, and the one before it on the way out from there.
struct Spoke {
  int dx;
  int dz;
  std::size_t before;

  [[nodiscard]] int squared() const { return dx * dx + dz * dz; }
};

constexpr std::size_t spoke_count = 69;

/// The squares within the ample clearance, nearest first.
const std::vector<Spoke>& spokes() {
  static const std::vector<Spoke> sorted = [] {
    std::vector<Spoke> all;
    for (int dz = -4; dz <= 4; ++dz) {
      for (int dx = -4; dx <= 4; ++dx) all.push_back({dx, dz, 0});
    }
    std::ranges::stable_sort(all, {}, &Spoke::squared);
    all.resize(spoke_count);
    for (Spoke& spoke : all) {
      const auto steps = static_cast<float>(std::max({std::abs(spoke.dx), std::abs(spoke.dz), 1}));
      const auto inward = [&](int d) {
        return std::lround(static_cast<float>(d) * (steps - 1) / steps);
      };
      spoke.before = std::ranges::find_if(all,
                                          [&](const Spoke& other) {
                                            return other.dx == inward(spoke.dx) &&
                                                   other.dz == inward(spoke.dz);
                                          }) -
                     all.begin();
    }
    return all;
  }();
  return sorted;
}

}  // namespace

FloorMap::FloorMap(const Me& me, std::span<const Sphere> shunned)
    : space_(&me.belief.space()),
      body_cells_(std::min(floor_of(me.height_m() / cell_m()), 26)),
      in_the_way_(shunned.begin(), shunned.end()) {
  const Belief& belief = me.belief;
  constexpr float bulky_m = 0.18f;
  for (const auto& [id, track] : belief.tracks()) {
    const bool bulky = track.kind == Kind::movable && track.source != Source::touch &&
                       track.radius_m() > bulky_m &&
                       track.position.y() - track.radius_m() < belief.here().y() + 0.3f;
    // Someone long out of sight has probably moved on.
    const bool present = track.kind == Kind::person && track.sigma_at(belief.now()) < 1.5f;
    if (bulky || present) in_the_way_.push_back({track.position, track.radius_m()});
    // Someone walking is expected to go on and to keep to their right, so two pass on opposite
    // sides.
    const Vec3 onward = horizontal(track.velocity_mps);
    if (!present || onward.norm() < 0.4f || belief.now() - track.sensed_at > ticks_per_second)
      continue;
    for (const float ahead_s : {0.4f, 0.8f, 1.2f}) {
      const Vec3 place = track.position + onward * ahead_s + onward.normalized().cross(up()) * 0.2f;
      if (horizontal(place - belief.here()).norm() > 0.8f)
        in_the_way_.push_back({place, track.radius_m()});
    }
  }
}

Square FloorMap::square_at(const Vec3& point) const {
  return {floor_of(point.x() / cell_m()), floor_of(point.z() / cell_m())};
}

Tread FloorMap::tread_at(const Vec3& point) {
  return step_to(square_at(point), floor_of(point.y() / cell_m() - 0.1f));
}

Vec3 FloorMap::centre_of(const Tread& tread) const {
  return Vec3(static_cast<float>(tread.square.x) + 0.5f, static_cast<float>(tread.level + 1),
              static_cast<float>(tread.square.z) + 0.5f) *
         cell_m();
}

FloorMap::Entry& FloorMap::entry(Square square, int level) {
  const Square within{square.x & (tile_side - 1), square.z & (tile_side - 1)};
  const auto bits = [](int value) { return static_cast<std::uint64_t>(value) & 0x1fffffU; };
  const std::uint64_t tile =
      bits(square.x - within.x) << 42U | bits(square.z - within.z) << 21U | bits(level);
  return tiles_[tile][within.z * tile_side + within.x];
}

Tread FloorMap::step_to(Square square, int from_level) {
  Entry& known = entry(square, from_level);
  if (!known.footing) {
    const auto [occupied, free] = space_->column(square.x, square.z, from_level - highest_step);
    constexpr std::uint32_t within_a_step = (1U << (2 * highest_step + 1)) - 1;
    const bool floored = (occupied & within_a_step) != 0;
    const unsigned up_to_floor =
        floored ? std::bit_width(occupied & within_a_step) : highest_step + 1;
    known.rise = static_cast<std::int8_t>(static_cast<int>(up_to_floor) - 1 - highest_step);
    const bool obstructed = (occupied >> up_to_floor & ((1U << body_cells_) - 1)) != 0;
    const bool hole = !floored && (free & within_a_step) == within_a_step;
    const Vec3 centre = centre_of({square, from_level});
    const bool taken = std::ranges::any_of(in_the_way_, [&](const Sphere& place) {
      return horizontal(place.centre - centre).norm() < place.radius_m &&
             std::abs(place.centre.y() - centre.y()) < 1.5f;
    });
    known.footing = floored ? Footing::firm : Footing::unknown;
    if (obstructed || hole || taken) known.footing = Footing::blocked;
  }
  return {square, from_level + known.rise, *known.footing};
}

float FloorMap::clearance_m(const Tread& tread) {
  float& known_m = entry(tread.square, tread.level).clearance_m;
  if (known_m >= 0) return known_m;
  known_m = ample_clearance_m;
  std::array<int, spoke_count> levels{tread.level};
  for (std::size_t i = 0; i < spoke_count; ++i) {
    const Spoke& spoke = spokes()[i];
    const Tread there =
        step_to({tread.square.x + spoke.dx, tread.square.z + spoke.dz}, levels[spoke.before]);
    levels[i] = there.level;
    const int most_rise = spoke.squared() <= 4 ? highest_step + 1 : 2 * highest_step;
    if (there.footing == Footing::blocked || std::abs(there.level - tread.level) > most_rise) {
      known_m = std::sqrt(static_cast<float>(spoke.squared())) * cell_m();
      break;
    }
  }
  return known_m;
}

std::vector<Tread> FloorMap::treads_along(const Vec3& from, const Vec3& to) {
  const int steps = 1 + floor_of(horizontal(to - from).norm() / (0.7f * cell_m()));
  std::vector<Tread> treads;
  Tread last = tread_at(from);
  for (int step = 1; step <= steps; ++step) {
    const Square square =
        square_at(mix(from, to, static_cast<float>(step) / static_cast<float>(steps)));
    if (square != last.square) last = treads.emplace_back(step_to(square, last.level));
  }
  return treads;
}

bool FloorMap::seen_to_hold(const Tread& tread) {
  return std::any_of(spokes().begin(), spokes().begin() + 9, [&](const Spoke& spoke) {
    return step_to({tread.square.x + spoke.dx, tread.square.z + spoke.dz}, tread.level).footing ==
           Footing::firm;
  });
}

}  // namespace umwelt
