#include <fmt/ranges.h>

#include "bench/measure.hpp"
#include "tests/support/room_trial.hpp"

namespace umwelt::bench {
namespace {

using namespace test;

constexpr std::size_t starts = 4;
constexpr int visits = 5;

void measure_reaching(std::string_view name, const RoomTrials& room) {
  std::size_t reachable = 0;
  std::array<int, 2> reached{};
  ReachTrial worst;
  for (const RoomTrials::Furniture& goal : room.furniture()) {
    if (!room.is_reachable(goal)) continue;
    ++reachable;
    for (const Vec3& start : room.starts(starts)) {
      for (const bool knows_all : {false, true}) {
        const ReachTrial trial = room.try_reaching(goal, start, knows_all);
        reached[knows_all ? 1 : 0] += trial.reached ? 1 : 0;
        worst.crossings += trial.crossings;
        worst.highest_m = std::max(worst.highest_m, trial.highest_m);
        worst.nearest_m = std::min(worst.nearest_m, trial.nearest_m);
        if (trial.reached && trial.crossings == 0 && trial.highest_m < 0.1f) continue;
        fmt::print(stderr,
                   "{} from ({:.2f}, {:.2f}){}: {}; {:.2f} m off, {} crossings, {:.2f} m up\n",
                   goal.name, start.x(), start.z(), knows_all ? ", knowing all" : "", trial.reason,
                   trial.gap_m, trial.crossings, trial.highest_m);
      }
    }
  }
  row(fmt::format("Quest `{}`: walks to each reachable piece ({} of {}) from {} places", name,
                  reachable, room.furniture().size(), starts),
      fmt::format(
          "{} of {} arrive with no knowledge, and {} with `knows: all`; {} ticks with a bone "
          "through a surface; hips and chest {:.2f} m from any; at most {:.2f} m off the floor",
          reached[0], reachable * starts, reached[1], worst.crossings, worst.nearest_m,
          worst.highest_m));
}

void measure_hiding(std::string_view name, const RoomTrials& room) {
  std::vector<std::string> results;
  for (const float height_m : {1.75f, 1.2f}) {
    int hidden = 0;
    int seen = 0;
    int seen_standing = 0;
    for (const RoomTrials::Furniture& cover : room.furniture()) {
      for (const Hideaway& hideaway : room.hideaways(cover, height_m, 6)) {
        const HidingTrial trial = room.try_hiding(hideaway);
        if (!trial.was_hidden) continue;
        ++hidden;
        seen += trial.seen_hidden ? 1 : 0;
        seen_standing += trial.seen_standing ? 1 : 0;
      }
    }
    results.push_back(
        hidden == 0 ? fmt::format("{} m tall: no piece hides them", height_m)
                    : fmt::format("{} m tall: seen in {} of {} places, and in {} on standing up",
                                  height_m, seen, hidden, seen_standing));
  }
  row(fmt::format("Quest `{}`: a user curled up behind or under a piece", name),
      fmt::format("{}", fmt::join(results, "; ")));
}

void measure_visits(std::string_view name, const std::filesystem::path& file) {
  int finished = 0;
  Tick longest = 0;
  float highest_m = 0;
  for (int seed = 0; seed < visits; ++seed) {
    Scenario run(load_scene("visit", {{fmt::format("room=\"{}\"", file.string())}, seed}));
    const float floor_y = run.world().people[0].ground.position.y();
    run.run([&] {
      highest_m = std::max(highest_m, run.world().people[0].ground.position.y() - floor_y);
    });
    bool all_done = true;
    for (const TaskOutcome& outcome : run.simulation().outcomes()) {
      if (outcome.state == TaskState::done) continue;
      all_done = false;
      fmt::print(stderr, "seed {}: {}: {}\n", seed, outcome.task, outcome.reason);
    }
    finished += all_done ? 1 : 0;
    longest = std::max(longest, run.world().tick);
  }
  row(fmt::format("Quest `{}`: `visit` with every task done", name),
      fmt::format("{} of {} seeds, within {:.0f} s; her ground is at most {:.2f} m above the floor",
                  finished, visits, seconds_at(longest), highest_m));
}

constexpr std::array quest_rooms{"living_room", "meeting_room", "office_small"};

std::filesystem::path file_of(const std::filesystem::path& data, std::string_view room) {
  return data / fmt::format("places/rooms/{}.json", room);
}

}  // namespace

void measure_rooms(const std::optional<std::filesystem::path>& data) {
  if (!data) return;
  for (const char* name : quest_rooms) {
    const RoomTrials room(file_of(*data, name));
    measure_reaching(name, room);
    measure_hiding(name, room);
    measure_visits(name, file_of(*data, name));
  }
}

}  // namespace umwelt::bench
