#pragma once
#include <fmt/format.h>

#include <map>

#include "actors/crowd/crowd.hpp"
#include "actors/crowd/figures.hpp"
#include "actors/crowd/neighbourhood.hpp"
#include "tests/support/scenario.hpp"
#include "world/crowd_view.hpp"

namespace umwelt::test {

inline crowd::Area between(float x0, float z0, float x1, float z1) {
  return {Vec2(x0, z0), Vec2(x1, z1)};
}

/// A scene with no floor, and these boxes as walls.
inline std::string walled_scene(const std::vector<crowd::Area>& walls, const std::string& rest,
                                std::uint64_t seed = 1) {
  std::string text = fmt::format("seed: {}\nfloor: false\nthings:\n", seed);
  for (const crowd::Area& wall : walls) {
    text += fmt::format("  - {{name: wall{}, box: [{}, 3, {}], at: [{}, 1.5, {}]}}\n", text.size(),
                        wall.sizes().x(), wall.sizes().y(), wall.center().x(), wall.center().y());
  }
  return text + rest;
}

/// A wall along z = 0, `half_m` to each side, with an opening in the middle.
inline std::vector<crowd::Area> pierced_wall(float half_m, float opening_m, float thick_m = 0.2f) {
  return {between(-half_m, -thick_m, -opening_m / 2, 0),
          between(opening_m / 2, -thick_m, half_m, 0)};
}

/// From the 20 % crossing to the 80 % one.
inline float flow_per_s(const std::vector<float>& crossed_s) {
  const std::size_t first = crossed_s.size() / 5;
  const std::size_t last = crossed_s.size() * 4 / 5;
  return static_cast<float>(last - first) / (crossed_s.at(last) - crossed_s.at(first));
}

/// Steps crowds with no world round them, and watches the walls.
class CrowdTrial {
 public:
  CrowdTrial(std::vector<crowd::Area> walls, const std::string& crowds, std::uint64_t seed = 1)
      : walls_(std::move(walls)),
        crowd_(parse_scene(walled_scene(walls_, "crowds:\n" + crowds, seed)).crowds, seed) {}

  void step() {
    const std::vector<crowd::Member> before(members().begin(), members().end());
    crowd_.step({});
    seconds += crowd::step_s;
    for (std::size_t i = 0; i < before.size(); ++i) {
      if (!is_present(before[i].state)) continue;
      const Vec2 to = members()[i].place;
      if (before[i].place.y() > 0 && to.y() <= 0) crossed_s.push_back(seconds);
      for (const crowd::Area& wall : walls_) {
        for (const float t : {0.25f, 0.5f, 0.75f, 1.0f})
          nearest_wall_m =
              std::min(nearest_wall_m,
                       wall.exteriorDistance(Vec2(before[i].place + (to - before[i].place) * t)));
      }
    }
  }
  /// Until all have left, at most.
  void run_for(float more_s) {
    for (const float end_s = seconds + more_s; seconds < end_s - 0.01f && crowd_.goes_on();) step();
  }

  [[nodiscard]] std::span<const crowd::Member> members() const { return crowd_.members(); }
  [[nodiscard]] crowd::Crowd& crowd() { return crowd_; }
  [[nodiscard]] bool is_empty() const { return !crowd_.goes_on(); }
  [[nodiscard]] std::vector<Vec2> places() const {
    std::vector<Vec2> all;
    for (const crowd::Member& member : members()) {
      if (is_present(member.state)) all.push_back(member.place);
    }
    return all;
  }
  /// The share of those present who are nearer to someone than the minimum separation.
  [[nodiscard]] double share_too_close() const {
    const std::vector<Vec2> all = places();
    crowd::Neighbourhood near;
    near.sort(all);
    const auto count = std::ranges::count_if(all, [&](const Vec2& place) {
      int found = 0;
      near.for_each_within(place, crowd::least_apart_m, [&](std::uint32_t) { ++found; });
      return found > 1;
    });
    return static_cast<double>(count) / static_cast<double>(std::max<std::size_t>(all.size(), 1));
  }

  float seconds = 0;
  std::vector<float> crossed_s;  ///< When people went over z = 0 toward -Z.
  float nearest_wall_m = 1e3f;

 private:
  std::vector<crowd::Area> walls_;
  crowd::Crowd crowd_;
};

/// So many from each side, both ways at once through a door.
inline CrowdTrial both_ways_through(float door_m, int each, std::uint64_t seed) {
  return {pierced_wall(6, door_m),
          fmt::format(
              "  - {{name: a, count: {0}, area: [[-2, 1], [2, 4]], goal: [[-2, -6], [2, -5]]}}\n"
              "  - {{name: b, count: {0}, area: [[-2, -4], [2, -1]], goal: [[-2, 5], [2, 6]]}}\n",
              each),
          seed};
}

/// Two blocks, at 5 a square metre, that press through each other between pillars.
inline CrowdTrial throng(int count, std::string_view detail) {
  const float side_m = std::sqrt(static_cast<float>(count) / 5);
  return {{between(-3, -1, -1, 1), between(2, -1, 4, 1)},
          fmt::format("  - {{name: a, detail: {0}, count: {1}, area: [[-{2}, 0.2], [{2}, {2}]], "
                      "goal: [[-2, -{3}], [2, -{4}]]}}\n"
                      "  - {{name: b, detail: {0}, count: {1}, area: [[-{2}, -0.2], [{2}, -{2}]], "
                      "goal: [[-2, {3}], [2, {4}]]}}\n",
                      detail, count / 2, side_m / 2, side_m / 2 + 2, side_m / 2 + 3)};
}

/// People stand in two rooms. The west one's way out is through the east one, whose door is at
/// x = 20. A store further west is shut off from both. `more` ends the scene.
inline std::string two_rooms(const std::string& more, std::uint64_t seed = 1,
                             const std::string& east_emergency = "") {
  const std::vector walls{between(-24.2f, -5, -24, 5), between(-24, -5.2f, 20, -5),
                          between(-24, 5, 20, 5.2f),   between(-20.2f, -5, -20, 5),
                          between(-0.1f, -5, 0.1f, 3), between(2, -3, 2.2f, 5),
                          between(20, -5, 20.2f, -1),  between(20, 1, 20.2f, 5)};
  return walled_scene(walls,
                      fmt::format("crowds:\n"
                                  "  - {{name: west, count: 20, area: [[-18, -4], [-8, 4]], "
                                  "emergency: {{exits: [[23, -2], [24, 2]]}}}}\n"
                                  "  - {{name: east, count: 20, area: [[8, -4], [18, 4]], "
                                  "emergency: {{exits: [[23, -2], [24, 2]]{}}}}}\n{}",
                                  east_emergency, more),
                      seed);
}

/// What each member who fled had first noticed, by name.
inline std::map<std::string, std::string> frights_in(const Scenario& run) {
  std::map<std::string, std::string> frights;
  for (const Event& event : run.events()) {
    if (event.kind == "fled") frights[event.actor] = event.what;
  }
  return frights;
}

inline std::size_t present_in(const Snapshot& world) {
  return std::ranges::count_if(*world.crowd->passages, is_present, &CrowdView::Passage::state);
}

}  // namespace umwelt::test
