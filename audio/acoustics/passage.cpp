#include "audio/acoustics/passage.hpp"

#include "audio/acoustics/materials.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

Bands in_open_air(float distance_m) {
  const Bands absorbed_db_per_m{0.001f, 0.005f, 0.03f};  // ISO 9613-1, at 20 °C.
  return spreading(distance_m) * left_after(absorbed_db_per_m * distance_m);
}

/// What is left after bending round edges. As in Maekawa's law for screens, the loss grows with the
/// logarithm of the detour in wavelengths, but it starts from nothing and more gently: in a room,
/// echoes fill the edge of a shadow.
Bands after_bending(float detour_m) {
  const Bands halving_detour_m{0.6f, 0.25f, 0.1f};
  return (1 + detour_m / halving_detour_m).inverse();
}

/// The longest way round corners that has at least this gain in some band.
float longest_way_m(float distance_m, float gain) {
  float short_m = 0;
  float long_m = 512;
  while (long_m - short_m > 0.25f) {
    const float detour_m = (short_m + long_m) / 2;
    const bool is_enough = spreading(distance_m + detour_m) * after_bending(detour_m)[0] >= gain;
    (is_enough ? short_m : long_m) = detour_m;
  }
  return distance_m + long_m;
}

/// The detour by which sound slips past something narrow: a table's leg, a chair's back.
std::optional<float> slip_past(const Vec3& before, const Vec3& after, const Barriers& barriers) {
  constexpr float aside_m = 0.4f;
  const Quat along = look_along(after - before);
  for (const Vec3& side : {Vec3(0, 1, 0), Vec3(1, 0, 0), Vec3(-1, 0, 0)}) {
    const Vec3 beside = (before + after) / 2 + along * side * aside_m;
    if (barriers.is_clear(before, beside) && barriers.is_clear(beside, after)) {
      return 2 * (beside - before).norm() - (after - before).norm();
    }
  }
  return std::nullopt;
}

struct Obstruction {
  Bands left = Bands::Ones();
  bool has_wall = false;
};

Obstruction obstruction_of(std::span<const Crossing> crossings, const Vec3& source, const Vec3& ear,
                           float faintest, const Barriers& barriers) {
  constexpr float run_up_m = 0.7f;
  const Vec3 direction = (ear - source).normalized();
  Obstruction all;
  float free_from_m = 0;
  for (std::size_t i = 0; i < crossings.size(); ++i) {
    const auto& [enter_m, leave_m, stuff] = crossings[i];
    const float free_to_m =
        i + 1 < crossings.size() ? crossings[i + 1].enter_m - 0.02f : (ear - source).norm();
    const Vec3 before = source + direction * std::max(enter_m - run_up_m, free_from_m);
    const Vec3 after = source + direction * std::min(leave_m + run_up_m, free_to_m);
    free_from_m = leave_m + 0.02f;

    const Bands as_wall = left_after(wall_loss_db(stuff));
    const std::optional<float> detour_m = slip_past(before, after, barriers);
    all.left *= detour_m ? Bands(after_bending(*detour_m).max(as_wall)) : as_wall;
    all.has_wall = all.has_wall || !detour_m;
    if (all.left.maxCoeff() < faintest) return {Bands::Zero(), true};
  }
  return all;
}

Way way_along(std::span<const Vec3> points, float distance_m) {
  float detour_m = -(points.back() - points.front()).norm();
  for (std::size_t i = 1; i < points.size(); ++i) detour_m += (points[i] - points[i - 1]).norm();
  detour_m = std::max(detour_m, 0.0f);
  return {in_open_air(distance_m + detour_m) * after_bending(detour_m), detour_m,
          (points[points.size() - 2] - points.back()).normalized()};
}

}  // namespace

Passage find_passage(const Vec3& source, EntityId maker, const Vec3& ear, float faintest,
                     const Barriers& barriers, const Routes& routes) {
  const float distance_m = (source - ear).norm();
  if (spreading(distance_m) < faintest) return {};
  const Way straight{in_open_air(distance_m), 0,
                     distance_m > 1e-4f ? Vec3((source - ear) / distance_m) : forward()};
  // A source may lie right on a floor or a wall.
  const Vec3 start = barriers.way_out(maker, source, ear) + (up() - straight.direction / 2) * 0.01f;
  const pooled::Vector<Crossing> crossings = barriers.crossings(start, ear);
  if (crossings.empty()) return {straight, {.direction = straight.direction}};

  const Obstruction obstruction =
      obstruction_of(crossings, start, ear, faintest / spreading(distance_m), barriers);
  Passage passage{{.direction = straight.direction},
                  {straight.gain * obstruction.left, 0, straight.direction}};
  const float worthwhile = std::max(faintest, passage.through.gain[0] / 4);
  const pooled::Vector<Vec3> round = routes.find(start, ear, longest_way_m(distance_m, worthwhile));
  if (!round.empty()) passage.open = way_along(round, distance_m);

  if (obstruction.has_wall) {
    // What goes round a wall does not also go through it.
    passage.through.gain *= (1 - passage.open.gain / straight.gain.max(1e-30f)).max(0);
  } else {
    if (passage.through.gain[1] > passage.open.gain[1]) passage.open = passage.through;
    passage.through.gain = 0;
  }
  return passage;
}

}  // namespace umwelt
