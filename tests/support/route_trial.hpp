#pragma once
#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "assets/user_file.hpp"
#include "assets/yaml.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt::test {

/// Getting from one point to another in some place.
struct RouteProblem {
  std::string place;  ///< Keys of a scene.
  Vec3 start;
  Vec3 goal;
  float listed_m = 0;  ///< The length that its source gives.
};

struct RouteTrial {
  bool arrived = false;
  std::string reason;
  float length_m = 0;
  float nearest_wall_m = 1;  ///< To the middle of her chest.
};

/// The problems of a Moving AI map, from the .scen file beside it.
inline std::vector<RouteProblem> maze_problems(const std::filesystem::path& map) {
  std::ifstream lines(map.string() + ".scen");
  std::string skipped;
  std::getline(lines, skipped);
  std::vector<RouteProblem> problems;
  RouteProblem one{fmt::format("grid: {{map: \"{}\"}}", map.string()), Vec3::Zero(), Vec3::Zero()};
  while (lines >> skipped >> skipped >> skipped >> skipped >> one.start.x() >> one.start.z() >>
         one.goal.x() >> one.goal.z() >> one.listed_m) {
    const Vec3 middle(0.5f, 0, 0.5f);
    problems.push_back({one.place, one.start + middle, one.goal + middle, one.listed_m});
  }
  return problems;
}

/// The pairs that a scenes.json lists for the models beside it.
inline std::vector<RouteProblem> model_problems(const std::filesystem::path& index) {
  std::vector<RouteProblem> problems;
  const Field models = read_yaml(index);
  for (const Field& model : models.items()) {
    const std::string place = fmt::format("floor: false\nthings: [{{name: place, model: \"{}\"}}]",
                                          (index.parent_path() / model["file"].text()).string());
    for (const Field& pair : model["pairs_model_labelled"].items()) {
      problems.push_back({place, pair["start"].triple(), pair["goal"].triple(),
                          pair["path_length"].number({0, 1e4f})});
    }
  }
  return problems;
}

inline std::string scene_of(const RouteProblem& problem, bool knows_all) {
  const auto point = [](const Vec3& p) { return fmt::format("[{}, {}, {}]", p.x(), p.y(), p.z()); };
  return fmt::format("{}\nactors: [{{name: ada, at: {}, knows: {}, do: [walk_to: {}]}}]",
                     problem.place, point(problem.start), knows_all ? "all" : "[]",
                     point(problem.goal));
}

/// She has a quarter of an hour.
inline RouteTrial try_route(const RouteProblem& problem, bool knows_all) {
  Scenario run(scene_of(problem, knows_all));
  RouteTrial trial;
  const PersonState& ada = run.world().people[0];
  while (!run.ended() && run.world().tick < ticks_in(900)) {
    const Vec3 before = ada.ground.position;
    run.step();
    trial.length_m += horizontal(ada.ground.position - before).norm();
    for (const auto& [thing, pose] : run.world().things) {
      const auto near = thing->shape->nearest(pose.inverse() * ada.pose[Joint::chest].position,
                                              trial.nearest_wall_m);
      if (near) trial.nearest_wall_m = near->distance_m;
    }
  }
  trial.arrived =
      run.outcome().state == TaskState::done && (ada.ground.position - problem.goal).norm() < 0.4f;
  trial.reason = run.outcome().reason;
  return trial;
}

}  // namespace umwelt::test
