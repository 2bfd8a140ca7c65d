#include <fmt/format.h>
#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>

#include <stdexcept>

#include "actors/crowd/crowd.hpp"
#include "actors/crowd/figures.hpp"
#include "actors/crowd/guidance.hpp"
#include "bench/speed/bench.hpp"
#include "sim/scene/scene_file.hpp"

namespace umwelt::bench {
namespace {

constexpr std::array densities_per_m2{0.25f, 1.0f};
constexpr float beyond_m = 20;
constexpr int warming_steps = 20;
constexpr int timed_steps = 10;
constexpr int rounds = 5;

/// Four crowds mixed on an open square, each bound for a line beyond one of its sides.
std::shared_ptr<const CrowdsSetup> four_ways(int count, float per_m2) {
  const float half_m = std::sqrt(static_cast<float>(count) / per_m2) / 2;
  std::string text = "floor: false\ncrowds:\n";
  for (const Vec2& way : {Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)}) {
    const Vec2 from = way * (half_m + beyond_m) + crowd::rightward(way) * half_m;
    const Vec2 to = way * (half_m + beyond_m + 1) - crowd::rightward(way) * half_m;
    text += fmt::format(
        "  - {{name: c{0}, count: {1}, area: [[{2}, {2}], [{3}, {3}]], goal: [[{4}, {5}], [{6}, "
        "{7}]]}}\n",
        text.size(), count / 4, -half_m, half_m, from.x(), from.y(), to.x(), to.y());
  }
  return parse_scene(text).crowds;
}

/// The same people with the same errands, on a navigation mesh of one polygon.
class DetourPeople {
 public:
  DetourPeople(const CrowdsSetup& setup, std::span<const crowd::Member> members) {
    lay_floor(setup.plan.bounds());
    people_.init(static_cast<int>(members.size()), 0.25f, &mesh_);
    // What Recast's demo calls low quality: 11 samples.
    dtObstacleAvoidanceParams low = *people_.getObstacleAvoidanceParams(0);
    low.velBias = 0.5f;
    low.adaptiveDivs = 5;
    low.adaptiveRings = 2;
    low.adaptiveDepth = 1;
    people_.setObstacleAvoidanceParams(0, &low);
    for (const crowd::Member& member : members) {
      const dtCrowdAgentParams params{.radius = 0.2f,
                                      .height = 1.7f,
                                      .maxAcceleration = 8,
                                      .maxSpeed = member.pace_mps,
                                      .collisionQueryRange = 3,
                                      .updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE};
      const crowd::Area& goal = setup.destinations[member.destination].areas.front();
      const Vec2 target = member.place.cwiseMax(goal.min()).cwiseMin(goal.max());
      const int agent =
          people_.addAgent(Vec3(member.place.x(), 0, member.place.y()).data(), &params);
      people_.requestMoveTarget(agent, people_.getAgent(agent)->corridor.getFirstPoly(),
                                Vec3(target.x(), 0, target.y()).data());
    }
  }

  void step() { people_.update(crowd::step_s, nullptr); }
  double mean_speed_mps() {
    double sum = 0;
    for (int i = 0; i < people_.getAgentCount(); ++i) sum += Vec3(people_.getAgent(i)->vel).norm();
    return sum / people_.getAgentCount();
  }

 private:
  void lay_floor(const crowd::Area& bounds) {
    constexpr unsigned short none = 0xffff;
    const auto x = static_cast<unsigned short>(bounds.sizes().x() + 1);
    const auto z = static_cast<unsigned short>(bounds.sizes().y() + 1);
    const std::array<unsigned short, 12> corners{0, 0, 0, 0, 0, z, x, 0, z, x, 0, 0};
    const std::array<unsigned short, 8> polygon{0, 1, 2, 3, none, none, none, none};
    const unsigned short flags = 1;
    const unsigned char area = 0;
    dtNavMeshCreateParams params{.verts = corners.data(),
                                 .vertCount = 4,
                                 .polys = polygon.data(),
                                 .polyFlags = &flags,
                                 .polyAreas = &area,
                                 .polyCount = 1,
                                 .nvp = 4,
                                 .bmin = {bounds.min().x(), 0, bounds.min().y()},
                                 .bmax = {bounds.max().x() + 1, 1, bounds.max().y() + 1},
                                 .walkableHeight = 2,
                                 .walkableRadius = 0.2f,
                                 .walkableClimb = 0.5f,
                                 .cs = 1,
                                 .ch = 1};
    unsigned char* data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&params, &data, &size) ||
        dtStatusFailed(mesh_.init(data, size, DT_TILE_FREE_DATA)))
      throw std::runtime_error("Detour refused the floor");
  }

  dtNavMesh mesh_;
  dtCrowd people_;
};

/// The least microseconds that each takes for a step of one agent, once they are all under way.
std::vector<double> race(std::span<const std::pair<std::function<void()>, int>> steppers) {
  std::vector<std::function<void()>> jobs;
  for (const auto& [step, count] : steppers) {
    for (int i = 0; i < warming_steps; ++i) step();
    jobs.emplace_back([&work = step] {
      for (int i = 0; i < timed_steps; ++i) work();
    });
  }
  std::vector<double> us = best_ms(rounds, jobs);
  for (std::size_t i = 0; i < us.size(); ++i) us[i] *= 1000.0 / timed_steps / steppers[i].second;
  return us;
}

Row against_detour(float per_m2) {
  constexpr int count = 10'000;
  const auto setup = four_ways(count, per_m2);
  crowd::Crowd ours(setup, 1);
  DetourPeople theirs(*setup, ours.members());
  const std::vector<double> us =
      race({{{[&] { ours.step({}); }, count}, {[&] { theirs.step(); }, count}}});
  double speeds = 0;
  for (const crowd::Member& member : ours.members()) speeds += member.velocity_mps.norm();
  return {fmt::format("crowd_detour/{}_per_m2", per_m2),
          us[0],
          us[1],
          "DetourCrowd, low sampling",
          "us an agent step",
          {{"our_speed_mps", speeds / count}, {"peer_speed_mps", theirs.mean_speed_mps()}}};
}

}  // namespace

std::vector<Row> crowd_detour() {
  std::vector<Row> rows;
  rows.reserve(densities_per_m2.size() + 1);
  for (const float per_m2 : densities_per_m2) rows.push_back(against_detour(per_m2));
  rows.insert(rows.begin(), std::ranges::min(rows, {}, &Row::ratio));
  rows.front().name = "crowd_detour";
  return rows;
}

std::vector<Row> crowd_scaling() {
  crowd::Crowd many(four_ways(100'000, 1), 1);
  crowd::Crowd few(four_ways(1000, 1), 1);
  const std::vector<double> us =
      race({{{[&] { many.step({}); }, 100'000}, {[&] { few.step({}); }, 1000}}});
  return {
      {"crowd_scaling", us[0], us[1], "our own 1,000 agents, against 100,000", "us an agent step"}};
}

std::vector<Row> crowd_field() {
  const crowd::FloorPlan plan({Vec2(0, 0), Vec2(19.95f, 19.95f)},
                              {{{{5, 0}, {5, 14}}}, {{{13, 6}, {13, 20}}}});
  const auto guidance = std::make_shared<crowd::Guidance>(plan.bounds());
  guidance->add(GuideStroke{{{2, 2}, {3, 17}, {9, 17}, {10, 2}, {18, 3}}, 3});
  const std::array goal{crowd::Area(Vec2(17, 17), Vec2(19, 19))};
  const std::vector<std::function<void()>> jobs{
      [&] { crowd::FieldMarch(plan, goal, guidance).advance(); }};
  return {{"crowd_field",
           best_ms(rounds, jobs)[0],
           1000.0 / ticks_per_second,
           "one tick",
           "ms a guided field",
           {{"cells", static_cast<double>(plan.grid().size())}}}};
}

}  // namespace umwelt::bench
