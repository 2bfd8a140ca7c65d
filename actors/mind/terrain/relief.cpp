#include "actors/mind/terrain/relief.hpp"

namespace umwelt {
namespace {

constexpr float waist_m = 1;
constexpr float within_m = 10;
constexpr float above_and_below_m = 2.2f;
/// A ball of this radius covers a column's corners.
constexpr float probe_m = 0.036f;
constexpr float well_apart_m = 0.1f;

/// The height of the first thing that the probe meets, going up (1) or down (-1).
float first_met_y(Surfaces surfaces, const Vec3& from, float way) {
  for (float gone_m = 0; gone_m < above_and_below_m;) {
    const auto met =
        nearest(surfaces, {from + up() * (way * gone_m), probe_m}, above_and_below_m - gone_m);
    if (!met) break;
    if (met->gap_m < 0.001f) return met->position.y();
    gone_m += std::max(met->gap_m, 0.02f);
  }
  return way * Relief::endless;
}

}  // namespace

Relief::Relief(const Belief& belief, const Vec3& from) : waist_y_(from.y() + waist_m) {
  const Vec3 waist = from + up() * waist_m;
  const Vec3 reach(within_m, above_and_below_m, within_m);
  fixtures_ = belief.fixtures_in({Vec3(waist - reach), Vec3(waist + reach)});
  for (const Surface& fixture : fixtures_)
    bounds_.push_back(transformed(fixture.pose, fixture.shape->bounds()));
}

Square Relief::square_at(const Vec3& point) {
  return {static_cast<int>(std::floor(point.x() / cell_m)),
          static_cast<int>(std::floor(point.z() / cell_m))};
}

Vec3 Relief::centre_of(Square square, float y) {
  return {(static_cast<float>(square.x) + 0.5f) * cell_m, y,
          (static_cast<float>(square.z) + 0.5f) * cell_m};
}

const Relief::Column& Relief::at(Square square) {
  Page& page = pages_[key_of(tile_of(square))];
  Column& column = page.columns[std::countr_zero(bit_of(square))];
  if ((page.measured & bit_of(square)) == 0) column = measure(centre_of(square, waist_y_));
  page.measured |= bit_of(square);
  return column;
}

Relief::Column Relief::measure(const Vec3& waist) {
  ++measured_;
  const Vec3 half(probe_m, above_and_below_m, probe_m);
  const Box shaft(waist - half, waist + half);
  near_.clear();
  for (std::size_t i = 0; i < fixtures_.size(); ++i) {
    if (bounds_[i].intersects(shaft)) near_.push_back(fixtures_[i]);
  }
  if (nearest(near_, {waist, probe_m}, 0.001f)) return {.top_y = endless};
  const auto ground = cast(near_, waist, -up(), above_and_below_m);
  return {ground ? ground->position.y() : -endless, first_met_y(near_, waist, -1),
          first_met_y(near_, waist, 1)};
}

Relief::Profile Relief::along(const Vec3& from, const Vec3& to) {
  const float length_m = horizontal(to - from).norm();
  const int steps = 1 + static_cast<int>(length_m / cell_m);
  Profile profile;
  for (int step = 0; step <= steps; ++step) {
    const float share = static_cast<float>(step) / static_cast<float>(steps);
    const Column& column = at(mix(from, to, share));
    profile.top_y = std::max(profile.top_y, column.top_y);
    profile.ceiling_y = std::min(profile.ceiling_y, column.ceiling_y);
    if (column.top_y > from.y() + well_apart_m)
      profile.run_up_m = std::min(profile.run_up_m, share * length_m);
    if (column.top_y > to.y() + well_apart_m) profile.run_out_m = (1 - share) * length_m;
    if (column.ground_y < std::min(from.y(), to.y()) - well_apart_m)
      profile.gap_m += length_m / static_cast<float>(steps);
  }
  return profile;
}

bool Relief::holds(const Vec3& point, float slack_m) {
  const Column& column = at(point);
  return std::abs(column.ground_y - point.y()) < slack_m &&
         column.top_y < point.y() + slack_m + 0.02f;
}

}  // namespace umwelt
