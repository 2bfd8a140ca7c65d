#include "actors/mind/terrain/relief.hpp"

namespace umwelt {
namespace {

constexpr float waist_m = 1;
constexpr float within_m = 10;
constexpr float above_and_below_m = 2.2f;
/// A ball of this radius covers a column's corners.
constexpr float probe_m = 0.036f;
constexpr float well_apart_m = 0.1f;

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

float Relief::first_met_y(const Vec3& waist, float way) {
  const Vec3 middle = waist + up() * (way * above_and_below_m / 2);
  const Vec3 half(probe_m, above_and_below_m / 2 + probe_m, probe_m);
  const Box shaft(middle - half, middle + half);
  Box filled;
  near_.clear();
  for (std::size_t i = 0; i < fixtures_.size(); ++i) {
    if (!bounds_[i].intersects(shaft)) continue;
    near_.push_back(fixtures_[i]);
    filled.extend(bounds_[i]);
  }
  if (near_.empty()) return way * endless;
  const float to_first_m = way > 0 ? filled.min().y() - waist.y() : waist.y() - filled.max().y();
  for (float gone_m = std::max(to_first_m - probe_m, 0.0f); gone_m < above_and_below_m;) {
    ++probes_;
    const auto met =
        nearest(near_, {waist + up() * (way * gone_m), probe_m}, above_and_below_m - gone_m);
    if (!met) break;
    if (met->gap_m < 0.001f) return gone_m == 0 ? waist.y() : met->position.y();
    // So much of the column lies within the ball that was found empty.
    gone_m += std::max(std::sqrt(met->gap_m * (met->gap_m + 2 * probe_m)), 0.02f);
  }
  return way * endless;
}

Relief::Column Relief::measure(const Vec3& waist) {
  ++probes_;
  const float top_y = first_met_y(waist, -1);
  if (top_y == waist.y()) return {.top_y = endless};
  const auto ground = cast(near_, waist, -up(), above_and_below_m);
  return {ground ? ground->position.y() : -endless, top_y, first_met_y(waist, 1)};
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

bool Relief::bears(const Vec3& point) {
  ++probes_;
  return cast(fixtures_, point + up() * 0.05f, -up(), 0.1f).has_value();
}

bool Relief::holds(const Vec3& point, float slack_m) {
  const Column& column = at(point);
  return std::abs(column.ground_y - point.y()) < slack_m &&
         column.top_y < point.y() + slack_m + 0.02f;
}

}  // namespace umwelt
