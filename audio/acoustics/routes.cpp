#include "audio/acoustics/routes.hpp"

#include <algorithm>
#include <functional>

#include "core/pooled.hpp"

namespace umwelt {
namespace {

/// Of one search: 20,000 square metres of floor.
constexpr std::size_t most_settled = 80'000;
/// What is kept is thrown away beyond these, which come to about 50 MB each.
constexpr std::size_t most_links = 5'000'000;
constexpr std::size_t most_flood_steps = 4'000'000;
/// One serves all who hear a sound, and is seldom asked for once that has ended.
constexpr std::size_t most_floods = 64;

/// Keeps only the points at which the way has to turn.
pooled::Vector<Vec3> corners_of(std::span<const Vec3> points, const Barriers& barriers) {
  pooled::Vector<Vec3> corners{points.front()};
  for (std::size_t seen = 0; seen + 1 < points.size();) {
    std::size_t hidden = points.size();
    std::size_t next = hidden - 1;
    for (++seen; seen + 1 < hidden; next = (seen + hidden) / 2) {
      (barriers.is_clear(corners.back(), points[next]) ? seen : hidden) = next;
    }
    corners.push_back(points[seen]);
  }
  return corners;
}

/// Moves a corner as far toward one neighbour as the other can see it.
void slide(Vec3& corner, Vec3 toward, const Vec3& seen_from, const Barriers& barriers) {
  constexpr float fine_m = 0.08f;
  while ((toward - corner).squaredNorm() > fine_m * fine_m) {
    const Vec3 halfway = (corner + toward) / 2;
    (barriers.is_clear(seen_from, halfway) ? corner : toward) = halfway;
  }
}

/// Pulls the way like a string, until it lies against the edges that it bends round.
void pull_taut(pooled::Vector<Vec3>& way, const Barriers& barriers) {
  for (std::size_t i = 1; i + 1 < way.size();) {
    const Vec3& before = way[i - 1];
    const Vec3& after = way[i + 1];
    if (way.size() > 3 && barriers.is_clear(before, after)) {
      way.erase(way.begin() + static_cast<std::ptrdiff_t>(i));
      continue;
    }
    // Round an upright edge, the shortest way climbs evenly.
    Vec3& corner = way[i++];
    const float in_m = horizontal(corner - before).norm();
    const float out_m = horizontal(after - corner).norm();
    const Vec3 even{corner.x(), mix(before.y(), after.y(), in_m / (in_m + out_m + 1e-6f)),
                    corner.z()};
    if (barriers.is_clear(before, even) && barriers.is_clear(even, after)) corner = even;
    slide(corner, after, before, barriers);
    slide(corner, before, after, barriers);
  }
}

}  // namespace

void Routes::Flood::start_from(Probes::Index start) {
  start_ = start;
  steps_.assign(start + 1, {});
  frontier_.clear();
  settled_ = 0;
  offer(start, 0, start);
}

void Routes::Flood::offer(Probes::Index probe, float length_m, Probes::Index before) {
  if (length_m >= steps_[probe].length_m) return;
  steps_[probe] = {length_m, before};
  frontier_.push_back({probe, length_m});
  std::ranges::push_heap(frontier_, std::greater(), &Probes::Link::length_m);
}

bool Routes::Flood::reach(std::optional<Probes::Index> goal, float longest_m, Probes& probes) {
  steps_.resize(probes.size());
  const auto has_arrived = [&] { return goal && steps_[*goal].settled; };
  while (!has_arrived() && !frontier_.empty() && frontier_.front().length_m <= longest_m &&
         settled_ < most_settled) {
    std::ranges::pop_heap(frontier_, std::greater(), &Probes::Link::length_m);
    const auto [probe, length_m] = frontier_.back();
    frontier_.pop_back();
    if (steps_[probe].settled) continue;
    steps_[probe].settled = true;
    ++settled_;
    const std::span<const Probes::Link> links = probes.links(probe);
    steps_.resize(probes.size());
    for (const Probes::Link& link : links) offer(link.to, length_m + link.length_m, probe);
  }
  return goal && has_arrived() && steps_[*goal].length_m <= longest_m;
}

Routes::Flood& Routes::flood_from(Probes::Index start) const {
  auto flood = std::ranges::find(floods_, start, &Flood::start);
  if (flood == floods_.end()) {
    if (floods_.size() < most_floods) floods_.emplace_back();
    flood = std::prev(floods_.end());
    flood->start_from(start);
  }
  std::rotate(floods_.begin(), flood, std::next(flood));
  return floods_.front();
}

pooled::Vector<Vec3> Routes::by_probes(const Vec3& from, const Vec3& to, float longest_m) const {
  const std::scoped_lock lock(mutex_);
  if (probes_.link_count() > most_links) {
    probes_.forget_all();
    floods_.clear();
  }
  if (floods_.size() * probes_.size() > most_flood_steps) floods_.clear();

  const std::optional<Probes::Index> start = probes_.nearest(from);
  const std::optional<Probes::Index> goal = probes_.nearest(to);
  if (!start || !goal) return {};
  Flood& flood = flood_from(*start);
  // Steps from probe to probe zigzag, and begin and end a little way off.
  if (!flood.reach(goal, 1.1f * longest_m + 1.5f, probes_)) return {};

  pooled::Vector<Vec3> points{to, probes_.position(*goal)};
  for (Probes::Index probe = *goal; probe != *start;) {
    probe = flood.before(probe);
    points.push_back(probes_.position(probe));
  }
  points.push_back(from);
  std::ranges::reverse(points);
  return points;
}

pooled::Vector<Vec3> Routes::find(const Vec3& from, const Vec3& to, float longest_m) const {
  const pooled::Vector<Vec3> points = by_probes(from, to, longest_m);
  if (points.empty()) return {};
  pooled::Vector<Vec3> way = corners_of(points, barriers_);
  pull_taut(way, barriers_);
  if (way.size() > 3) pull_taut(way, barriers_);
  return way;
}

void Routes::prepare(const Vec3& point) {
  constexpr float earshot_m = 12;
  constexpr std::size_t enough = 20'000;
  if (probes_.size() > enough) return;
  if (const auto start = probes_.nearest(point)) flood_from(*start).reach({}, earshot_m, probes_);
}

void Routes::forget(std::span<const Box> changed) {
  for (const Box& bounds : changed) probes_.forget(bounds);
  if (!changed.empty()) floods_.clear();
}

}  // namespace umwelt
