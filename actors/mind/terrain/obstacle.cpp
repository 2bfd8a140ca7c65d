#include "actors/mind/terrain/obstacle.hpp"

#include "actors/mind/terrain/abilities.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

constexpr float sample_m = 0.05f;
constexpr float stand_off_m = 0.75f;
constexpr float dip_m = 0.14f;
/// The upward part of the normal of the steepest ground that holds a foot.
constexpr float steepest = 0.75f;
// In samples.
constexpr std::size_t round_a_corner = 22;
constexpr std::size_t widest_gap = 30;
constexpr std::size_t thickest_hurdle = 10;
constexpr std::size_t underfoot = 3;

struct Sample {
  Vec3 at;
  Vec3 onward;
  std::size_t next;  ///< Of the way's points.
};

pooled::Vector<Sample> samples_of(const Vec3& here, std::span<const Vec3> way, std::size_t most) {
  pooled::Vector<Sample> samples;
  Vec3 at = here;
  for (std::size_t i = 0; i < way.size(); ++i) {
    while (horizontal(way[i] - at).norm() >= sample_m && samples.size() < most) {
      const Vec3 onward = horizontal(way[i] - at).normalized();
      at += onward * sample_m;
      samples.push_back({at, onward, i});
    }
  }
  return samples;
}

/// Reads the recognised shapes along a way, at the height that she has got to.
struct Scan {
  const Belief& belief;
  pooled::Vector<Surface> fixtures;
  float y;

  [[nodiscard]] std::optional<float> ground_at(const Vec3& point,
                                               float up_to_m = Abilities::easy_rise_m) const {
    const auto hit = cast(fixtures, horizontal(point) + up() * (y + up_to_m), -up(),
                          up_to_m + Abilities::easy_rise_m + 0.1f);
    return hit && hit->normal.y() > steepest ? std::optional(hit->position.y()) : std::nullopt;
  }

  /// Floor that she has not seen, or not made out, is no gap.
  [[nodiscard]] bool is_gap(const Vec3& point) const {
    const auto hit =
        cast(fixtures, horizontal(point) + up() * (y + 0.9f), -up(), 1 + Abilities::easy_rise_m);
    if (hit && (hit->normal.y() > steepest || hit->position.y() > y)) return false;
    const Vec3 cell = horizontal(point) + up() * (y - 0.03f);
    for (const float below_m : {0.0f, 0.1f, 0.2f}) {
      const Vec3 lower = cell - up() * below_m;
      if (belief.space().at(lower) != Occupancy::occupied) continue;
      const Track* track = belief.find(belief.space().label_at(lower));
      return track != nullptr && track->form;
    }
    return belief.space().at(cell) == Occupancy::free;
  }

  /// Under either foot, and with ground again further on. One sample alone may have fallen down a
  /// crack.
  [[nodiscard]] bool begins_gap(std::span<const Sample> rest) const {
    if (rest.size() < 2) return false;
    const Vec3 aside = rest[0].onward.cross(up()) * 0.08f;
    const auto opens = [&](const Vec3& by) {
      return is_gap(rest[0].at + by) && !ground_at(rest[1].at + by);
    };
    return (opens(aside) || opens(-aside)) && std::ranges::any_of(rest, [&](const Sample& later) {
             return ground_at(later.at).has_value();
           });
  }

  /// The way steps down here and comes up again later, and something near stands at this level.
  [[nodiscard]] bool begins_dip(const Sample& sample, std::span<const Vec3> way) const {
    if (ground_at(sample.at).value_or(y) > y - dip_m) return false;
    const auto is_level = [&](float at_y) { return std::abs(at_y - y) < dip_m; };
    const auto comes_up = [&](const Vec3& point) {
      return is_level(point.y()) && horizontal(point - sample.at).norm() > 1;
    };
    // A ledge that she has only cut across is no bank.
    const auto is_bank = [&](Side side) {
      const Vec3 back = sample.onward.cross(up()) * (0.2f * sign(side)) - sample.onward * 0.5f;
      return is_level(ground_at(sample.at + back).value_or(y - 1));
    };
    if (std::ranges::none_of(way, comes_up) || !std::ranges::all_of(sides, is_bank)) return false;
    for (const float ahead_m : {0.3f, 0.5f, 0.7f}) {
      for (int aside = -6; aside <= 6; ++aside) {
        const Vec3 point = sample.at + sample.onward * ahead_m +
                           sample.onward.cross(up()) * (0.2f * static_cast<float>(aside));
        if (is_level(ground_at(point).value_or(y - 1))) return true;
      }
    }
    return false;
  }

  /// A route may run into a part of a shape that she has yet to see.
  [[nodiscard]] bool is_walled(const Sample& sample) const {
    return nearest(fixtures, {horizontal(sample.at) + up() * (y + 0.75f), 0.15f}, 0).has_value();
  }

  /// It lies before both legs. The corner of a plinth or a kerb that she cuts is no hurdle.
  [[nodiscard]] bool is_hurdle(const Sample& sample, const Sample& beyond) const {
    const bool meets = std::ranges::any_of(std::array{0.14f, 0.26f}, [&](float height_m) {
      const auto met = nearest(fixtures, {horizontal(sample.at) + up() * (y + height_m), 0.06f}, 0);
      return met && met->normal.dot(sample.onward) < -0.1f;
    });
    const auto bars = [&](Side side) {
      const Vec3 beside = horizontal(sample.at) + sample.onward.cross(up()) * (0.2f * sign(side));
      return std::ranges::any_of(std::array{0.1f, 0.2f, 0.26f}, [&](float height_m) {
        const Vec3 from = beside - sample.onward * 0.5f + up() * (y + height_m);
        return cast(fixtures, from, sample.onward, 1.1f).has_value();
      });
    };
    return meets && ground_at(beyond.at, 0.9f).value_or(y + 1) < y + 0.04f && !is_walled(beyond) &&
           std::ranges::all_of(sides, bars);
  }
};

}  // namespace

std::optional<Obstacle> obstacle_on(const Me& me, const Route& route, float within_m, bool wades) {
  const Vec3& here = me.belief.here();
  const auto reach = static_cast<std::size_t>((within_m + stand_off_m) / sample_m);
  const pooled::Vector<Vec3> way = route.ahead();
  const pooled::Vector<Sample> samples = samples_of(here, way, reach + widest_gap);
  Box region(Vec3(here - up()), Vec3(here + up()));
  for (const Sample& sample : samples) region.extend(sample.at);
  Scan scan{me.belief, me.belief.fixtures_in(region), here.y()};

  const std::optional<Vec3> linked = route.obstacle();
  for (std::size_t i = 0; i < std::min(reach, samples.size()); ++i) {
    const Sample& sample = samples[i];
    const std::size_t stand = i - std::min(i, static_cast<std::size_t>(stand_off_m / sample_m));
    // She makes straight for where she will stand, so that must not be far round a corner.
    if (samples[stand].next > 0 && stand > round_a_corner) break;
    const std::span<const Sample> rest = std::span(samples).subspan(i);
    const std::span<const Vec3> beyond = std::span(way).subspan(sample.next);
    const bool is_linked = linked && sample.next >= route.points_left();
    if (!is_linked && scan.is_walled(sample)) break;
    const bool must =
        (is_linked && (*linked - sample.at).dot(sample.onward) < sample_m) ||
        (i >= underfoot && scan.begins_gap(rest)) ||
        (rest.size() > thickest_hurdle && scan.is_hurdle(sample, rest[thickest_hurdle]));
    if (must || (!wades && scan.begins_dip(sample, beyond))) {
      Obstacle obstacle{stand == 0 ? here : samples[stand].at, {sample.at}};
      obstacle.way.insert(obstacle.way.end(), beyond.begin(), beyond.end());
      if (!must) obstacle.keeps_above_y = scan.y - dip_m;
      return obstacle;
    }
    scan.y = scan.ground_at(sample.at).value_or(scan.y);
  }
  return std::nullopt;
}

}  // namespace umwelt
