#include "actors/mind/terrain/obstacle.hpp"

#include "actors/mind/terrain/abilities.hpp"

namespace umwelt {
namespace {

constexpr float sample_m = 0.05f;
constexpr float stand_off_m = 0.75f;
// In samples.
constexpr std::size_t widest_gap = 30;
constexpr std::size_t thickest_hurdle = 10;
constexpr std::size_t underfoot = 3;

struct Sample {
  Vec3 at;
  Vec3 onward;
  std::size_t next;  ///< Of the way's points.
};

std::vector<Sample> samples_of(const Vec3& here, std::span<const Vec3> way, std::size_t most) {
  std::vector<Sample> samples;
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
  std::vector<Surface> fixtures;
  float y;

  [[nodiscard]] std::optional<float> ground_at(const Vec3& point,
                                               float up_to_m = Abilities::easy_rise_m) const {
    const auto hit = cast(fixtures, horizontal(point) + up() * (y + up_to_m), -up(),
                          up_to_m + Abilities::easy_rise_m + 0.1f);
    return hit ? std::optional(hit->position.y()) : std::nullopt;
  }

  /// Floor that she has not seen, or not made out, is no gap.
  [[nodiscard]] bool is_gap(const Vec3& point) const {
    if (ground_at(point)) return false;
    const Vec3 cell = horizontal(point) + up() * (y - 0.03f);
    const Track* track = belief.find(belief.space().label_at(cell));
    return belief.space().at(cell) == Occupancy::free || (track != nullptr && track->form);
  }

  [[nodiscard]] bool is_hurdle(const Sample& sample, const Sample& beyond) const {
    const bool meets = std::ranges::any_of(std::array{0.14f, 0.26f}, [&](float height_m) {
      const auto met = nearest(fixtures, {horizontal(sample.at) + up() * (y + height_m), 0.06f}, 0);
      return met && met->normal.dot(sample.onward) < -0.1f;
    });
    return meets && ground_at(beyond.at, 0.9f).value_or(y) < y + 0.04f;
  }
};

}  // namespace

std::optional<Obstacle> obstacle_on(const Me& me, const Route& route, float within_m) {
  const Vec3& here = me.belief.here();
  const auto reach = static_cast<std::size_t>((within_m + stand_off_m) / sample_m);
  const std::vector<Vec3> way = route.ahead();
  const std::vector<Sample> samples = samples_of(here, way, reach + widest_gap);
  Box region(Vec3(here - up()), Vec3(here + up()));
  for (const Sample& sample : samples) region.extend(sample.at);
  Scan scan{me.belief, me.belief.fixtures_in(region), here.y()};

  const auto begins_at = [&](std::size_t i) {
    const std::size_t stand = i - std::min(i, static_cast<std::size_t>(stand_off_m / sample_m));
    Obstacle obstacle{stand == 0 ? here : samples[stand].at,
                      static_cast<float>(stand) * sample_m,
                      {samples[i].at}};
    obstacle.way.insert(obstacle.way.end(), way.begin() + static_cast<long>(samples[i].next),
                        way.end());
    return obstacle;
  };
  const std::optional<Vec3> linked = route.obstacle();
  for (std::size_t i = 0; i < std::min(reach, samples.size()); ++i) {
    const Sample& sample = samples[i];
    if (linked && samples[i].next >= route.points_left() &&
        (*linked - sample.at).dot(sample.onward) < sample_m) {
      return begins_at(i);
    }
    const std::span<const Sample> rest = std::span(samples).subspan(i);
    const auto holds = [&](const Sample& later) { return scan.ground_at(later.at).has_value(); };
    // One sample alone may have fallen down a crack.
    if (i >= underfoot && rest.size() > 1 && scan.is_gap(sample.at) && !holds(rest[1]) &&
        std::ranges::any_of(rest, holds)) {
      return begins_at(i);
    }
    if (rest.size() > thickest_hurdle && scan.is_hurdle(sample, rest[thickest_hurdle]))
      return begins_at(i);
    scan.y = scan.ground_at(sample.at).value_or(scan.y);
  }
  return std::nullopt;
}

}  // namespace umwelt
