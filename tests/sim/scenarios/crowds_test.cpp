#include <set>

#include "assets/user_file.hpp"
#include "core/strokes.hpp"
#include "sim/records/recording.hpp"
#include "sim/records/run.hpp"
#include "sim/records/trajectories.hpp"
#include "tests/support/crowd_trial.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/test_data.hpp"

using namespace umwelt;
using namespace umwelt::test;
using crowd::Member;

namespace {

const std::string commuters =
    "crowds: [{name: commuters, count: 30, area: [[-3, 4], [3, 8]], goal: [[-1, -9], [1, -8]]";

/// How far toward +X the crowd is on average as it passes z = 0.
float passes_at_x(const std::string& scene, const std::filesystem::path& folder = ".") {
  crowd::Crowd people(parse_scene(scene, folder).crowds, 1);
  std::map<std::uint32_t, float> passed;
  for (int step = 0; step < 600 && people.goes_on(); ++step) {
    people.step({});
    for (const Member& member : people.members()) {
      if (member.place.y() < 0) passed.try_emplace(member.number, member.place.x());
    }
  }
  REQUIRE_FALSE(people.goes_on());
  float sum = 0;
  for (const auto& [number, x] : passed) sum += x;
  return sum / static_cast<float>(passed.size());
}

}  // namespace

TEST_CASE("Openings pass as many as they did in the Jülich runs") {
  // The last is 1.9 a metre a second, in line with the others.
  const auto [width_m, per_s] = GENERATE(table<float, float>(
      {{0.5f, 1.16f}, {0.7f, 1.73f}, {0.95f, 1.82f}, {1.2f, 2.4f}, {2.5f, 4.75f}}));
  CAPTURE(width_m);
  CrowdTrial trial(pierced_wall(4, width_m),
                   "  - {name: a, count: 120, area: [[-3, 1], [3, 7]], goal: [[-3, -4], [3, -3]]}");
  trial.run_for(120);
  REQUIRE(trial.is_empty());
  CHECK(flow_per_s(trial.crossed_s) == Approx(per_s).margin(0.2f * per_s));
  CHECK(trial.nearest_wall_m > 0.14f);
}

TEST_CASE("Speed falls with density as it does in real corridors") {
  // Between Weidmann's curve and the Jülich runs.
  const auto [per_m2, low, high] = GENERATE(table<float, float, float>({{0.5f, 1.3f, 1.34f},
                                                                        {1.11f, 1, 1.2f},
                                                                        {2.05f, 0.59f, 0.66f},
                                                                        {3, 0.33f, 0.35f},
                                                                        {6, 0, 0}}));
  CAPTURE(per_m2);
  CrowdTrial trial(
      {between(-2.2f, -30, -2, 30), between(2, -30, 2.2f, 30)},
      fmt::format(
          "  - {{name: a, count: {:.0f}, area: [[-2, -20], [2, 30]], goal: [[-2, -30], [2, -29]]}}",
          per_m2 * 200));
  trial.run_for(10);
  float sum = 0;
  float count = 0;
  for (const Member& member : trial.members()) {
    if (std::abs(member.place.y()) > 10) continue;
    sum -= member.velocity_mps.y();
    ++count;
  }
  CHECK(sum / count > low - 0.15f);
  CHECK(sum / count < high + 0.15f);
}

TEST_CASE("One walks 40 m in 26 to 34 s, and twenty get round a corner") {
  CrowdTrial alone({between(-1.2f, -2, -1, 42), between(1, -2, 1.2f, 42)},
                   "  - {name: a, count: 1, area: [[0, 40], [0, 40]], goal: [[-1, -2], [1, -1]]}");
  alone.run_for(60);
  CHECK(alone.crossed_s.at(0) == Approx(30).margin(4));

  CrowdTrial corner({between(0, -0.1f, 12, 0), between(12, 0, 12.1f, 12), between(0, 2, 10, 12)},
                    "  - {name: a, count: 20, area: [[0, 0], [6, 2]], goal: [[10, 11], [12, 12]]}");
  corner.run_for(40);
  CHECK(corner.is_empty());
  CHECK(corner.nearest_wall_m > 0.14f);
}

TEST_CASE("Two streams sort themselves into lanes") {
  CrowdTrial trial(
      {between(-2.2f, -15, -2, 15), between(2, -15, 2.2f, 15)},
      "  - {name: a, inflow: 2, area: [[-2, 11], [2, 13]], goal: [[-2, -15], [2, -14]]}\n"
      "  - {name: b, inflow: 2, area: [[-2, -13], [2, -11]], goal: [[-2, 14], [2, 15]]}");
  trial.run_for(40);
  float alike = 0;
  float pairs = 0;
  for (const Member& a : trial.members()) {
    for (const Member& b : trial.members()) {
      if (&a == &b || std::abs(a.place.y()) > 4 || std::abs(b.place.y()) > 4 ||
          std::abs(a.place.x() - b.place.x()) > 0.25f)
        continue;
      alike += a.party == b.party ? 1 : 0;
      ++pairs;
    }
  }
  REQUIRE(pairs > 30);
  CHECK(alike / pairs > 0.8f);          // It would be a half without lanes.
  CHECK(trial.members().size() < 130);  // Newcomers take the indices of those who left.
}

TEST_CASE("Nobody sticks in a door that is used both ways") {
  const auto [door_m, each] =
      GENERATE(table<float, int>({{0.9f, 1}, {0.9f, 4}, {0.9f, 15}, {0.55f, 3}}));
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    CAPTURE(door_m, each, seed);
    CrowdTrial trial = both_ways_through(door_m, each, seed);
    trial.run_for(90);
    CHECK(trial.is_empty());
    CHECK(trial.nearest_wall_m > 0.14f);
  }
}

TEST_CASE("A throng keeps its minimum separation") {
  CrowdTrial trial = throng(2000, GENERATE("flow", "sight"));
  double sum = 0;
  for (int step = 0; step < 100; ++step) {
    trial.step();
    sum += trial.share_too_close();
  }
  CHECK(sum / 100 < 0.0012);
  CHECK(trial.nearest_wall_m > 0.14f);
}

TEST_CASE("A crowd finds its way through a maze and round furniture") {
  const std::string scene = GENERATE(
      "grid: {maze: [5, 5], cell: 0.7}\ncrowds: [{name: a, count: 30, area: [[0, 0], [5, 5]], "
      "goal: [[9, 9], [10, 10]]}]",
      "things: [{name: sofa, prop: sofa, at: [0, 0, 0]}, {name: table, prop: table, at: [1.9, 0, "
      "0]}, {name: plant, prop: plant, at: [-1.7, 0, 0]}]\n"
      "crowds: [{name: a, count: 30, area: [[-2, 2], [2, 6]], goal: [[-1, -4], [1, -3]]}]");
  Scenario run(scene);
  while (run.world().crowd->will_empty && run.world().tick < ticks_in(120)) {
    run.run_for(0.1);
    for (std::size_t i = 0; i < 30; ++i) {
      for (const ThingState& state : run.world().things) {
        const Vec3 hips = (*run.world().crowd)[i].position + up() * 0.7f;
        REQUIRE_FALSE(state.thing->shape->nearest(state.pose.inverse() * hips, 0.1f));
      }
    }
  }
  CHECK(present_in(run.world()) == 0);
}

TEST_CASE("Members walk round the user, and move smoothly from tick to tick") {
  Scenario run(commuters + ", detail: " + GENERATE("sight", "flow") + "}]\nuser: {at: [0, 0, 0]}");
  float nearest_m = 10;
  float longest_m = 0;
  while (run.world().crowd->will_empty && run.world().tick < ticks_in(40)) {
    const auto before = run.world().crowd;
    run.step();
    for (std::size_t i = 0; i < before->size(); ++i) {
      const CrowdMember member = (*run.world().crowd)[i];
      if (!member.present() || !(*before)[i].present()) continue;
      nearest_m =
          std::min(nearest_m, (member.position - run.world().user()->ground.position).norm());
      longest_m = std::max(longest_m, (member.position - (*before)[i].position).norm());
    }
  }
  CHECK(present_in(run.world()) == 0);
  CHECK(nearest_m > 0.5f);
  CHECK(longest_m < 2.5f * tick_s);
}

TEST_CASE("Crowds do the same on any number of threads") {
  const Scene scene = parse_scene(
      "floor: [40, 40]\nsmoke: [{at: [0, 0]}]\ncrowds:\n"
      "  - {name: a, count: 900, area: [[-15, -15], [15, 15]], goal: [[18, -5], [19, 5]], groups: "
      "{size: [1, 4], switching: 0.5}}\n"
      "  - {name: b, count: 900, area: [[-15, -15], [15, 15]], goal: [[-19, -5], [-18, 5]], "
      "detail: flow, inflow: 5}");
  Scenario one(scene, 1);
  Scenario two(scene, 2);
  const std::uint64_t at_first = one.simulation().hash();
  one.run_for(4);
  two.run_for(4);
  CHECK(one.simulation().hash() == two.simulation().hash());
  CHECK(one.simulation().hash() != at_first);
}

TEST_CASE(
    "A stroke or a recorded walk draws a crowd aside, and one that points back stops nobody") {
  CHECK(std::abs(passes_at_x(commuters + "}]")) < 0.5f);
  CHECK(passes_at_x(commuters + ", guide: [{stroke: [[0, 6], [5, 0], [0, -8]]}]}]") > 3.5f);
  passes_at_x(commuters + ", guide: [{stroke: [[0, -9], [0, 9]], width: 25}]}]");

  std::string walk;
  for (int frame = 0; frame <= 140; ++frame)
    walk +=
        fmt::format("1 {} {} {} 170\n", frame, -500 + std::abs(frame - 70) * 7, -600 + frame * 10);
  Scratch scratch;
  scratch.write("walk.txt", walk);
  CHECK(passes_at_x(commuters + ", guide: [{trajectories: walk.txt}]}]", scratch.path()) < -3.5f);
}

TEST_CASE("A stroke that is drawn live is recorded, and replays") {
  const Scratch scratch;
  const Scene scene = parse_scene(commuters + "}]");
  Simulation simulation(scene, 1);
  auto nobody = scripted_user(scene, simulation.snapshot());
  Run run(std::move(simulation), std::move(nobody), {.folder = scratch.path() / "run"});
  run.step({.strokes = std::make_shared<Strokes>(
                std::vector{GuideStroke{{{0.1f, 6}, {5.3f, 0}, {0, -8}}}}, true)});
  float furthest_m = 0;
  while (!run.is_over()) {
    run.step({});
    furthest_m = std::max(furthest_m, (*run.snapshot().crowd)[0].position.x());
  }
  run.end("finished");
  CHECK(furthest_m > 3);
  CHECK(present_in(run.snapshot()) == 0);

  Simulation again(scene, 1);
  const auto replay =
      replayed_user(read_recording(scratch.path() / "run"), scene, again.snapshot());
  while (again.snapshot().tick < run.snapshot().tick) again.step(replay->next(again.snapshot()));
  CHECK(again.hash() == run.simulation()->hash());

  const auto paths =
      parse_trajectories(read_user_file(scratch.path() / "run" / "trajectories.txt"), "run", {});
  REQUIRE(paths.size() == 30);
  CHECK((paths[0].front() - scene.crowds->parties[0].places[0]).norm() < 0.01f);
  CHECK(paths[0].back().y() < -8);
}

TEST_CASE("Real trajectory files are read in metres", "[data]") {
  const auto [name, people] =
      GENERATE(table<std::string, std::size_t>({{"uo-050-180-180.txt", 61},
                                                {"040_c_56_h-.txt", 75},
                                                {"bi_corr_400_b_03.txt", 480},
                                                {"ucy_zara01_obsmat.txt", 148}}));
  const auto file = data_file("places/crowds/" + name);
  if (!file) return;
  const auto paths = parse_trajectories(read_user_file(*file), name, {});
  CHECK(paths.size() == people);
  CHECK((paths[0].back() - paths[0].front()).norm() == Approx(10).margin(8));
}

TEST_CASE("Groups keep together from stop to stop, and face what they came to see") {
  CrowdTrial trial({},
                   "  - {name: a, count: 4, area: [[-1, -1], [1, 1]], goal: [[20, 0], [21, 2]], "
                   "groups: {size: 4}, order: any,\n"
                   "     visit: [{at: [[-8, -8], [-5, -5]], stay: 8, facing: [-6, -30]}, {at: [[5, "
                   "-8], [8, -5]], stay: 8, facing: [6, -30]}]}",
                   GENERATE(1U, 2U, 3U));
  std::map<std::pair<std::uint32_t, bool>, float> gazed_s;
  while (trial.seconds < 90 && trial.places().size() == 4) {
    trial.step();
    for (const Member& member : trial.members()) {
      REQUIRE((member.place - trial.members()[0].place).norm() < 4);
      if (member.state == MemberState::staying && member.facing.y() < -0.95f)
        gazed_s[{member.number, member.place.x() > 0}] += crowd::step_s;
    }
  }
  trial.run_for(5);
  CHECK(trial.is_empty());
  REQUIRE(gazed_s.size() == 8);
  for (const auto& [who, seconds] : gazed_s) CHECK(seconds > 3);
}

TEST_CASE("Someone who joins another group goes where that goes") {
  const auto strays = [](float switching) {
    Scenario run(
        fmt::format("crowds:\n"
                    "  - {{name: a, count: 30, area: [[-3, 2], [3, 8]], goal: [[-3, -10], [3, "
                    "-9]], groups: {{size: 3, switching: {}}}}}\n"
                    "  - {{name: b, count: 30, area: [[-3, -8], [3, -2]], goal: [[-3, 9], [3, "
                    "10]], groups: {{size: 3}}}}",
                    switching));
    run.run_for(60);
    CHECK(present_in(run.world()) == 0);
    std::set<std::string> joined;
    for (const Event& event : run.events()) joined.insert(event.actor);
    int count = 0;
    for (std::size_t i = 0; i < 30; ++i) {
      if ((*run.world().crowd)[i].position.z() < 0) continue;
      CHECK(joined.contains(run.world().crowd->name_of(i)));
      ++count;
    }
    return count;
  };
  CHECK(strays(0) == 0);
  CHECK(strays(1) > 2);
}

TEST_CASE("A member who is taken out waits to be put back") {
  CrowdTrial trial({},
                   "  - {name: a, count: 1, area: [[0, 5], [0, 5]], goal: [[-1, -4], [1, -3]]}");
  trial.crowd().take_out(0);
  trial.run_for(20);
  CHECK(trial.members()[0].state == MemberState::away);
  CHECK(trial.crowd().wish_of(0, {0, 2}).y() < -1.3f);
  trial.crowd().put_back(0, {{0, 1}, Vec2::Zero(), {0, -1}});
  trial.run_for(5);
  CHECK(trial.is_empty());
}

TEST_CASE("Crowds that cannot be are refused") {
  const auto refuse = [](const std::string& entry, std::string_view cause) {
    check_refused(
        [&] {
          return parse_scene(
              "things: [{name: wall, box: [20, 2, 1], at: [0, 1, 0]}]\ncrowds: [{name: a, " +
              entry + "}]");
        },
        cause);
  };
  refuse("count: 5, area: [[0, 2], [2, 4]], goal: [[0, -4], [2, -2]]", "scene.yaml:2: no way");
  refuse("count: 5, area: [[0, 2], [2, 4]], goal: [[0, 0.4], [2, 0.45]]", "no way");
  refuse("count: 500, area: [[0, 2], [2, 4]]", "only ");
  refuse("count: 9999999, area: [[0, 2], [2, 4]]", "200000");
  refuse("count: 5, area: [0, 2]", "two corners");
  refuse("count: 5, area: [[0, 2], [2, 4000]]", "600 m across");
  refuse("count: 5, area: [[0, 2], [2, .nan]]", "area");
  refuse("count: 5, area: [[0, 2], [2, 4]], emergency: {}", "needs `exits`");
  refuse("count: 5, area: [[0, 2], [2, 4]], gaol: 3", "did you mean `goal`");
  check_refused([] { return parse_trajectories("# x\n1 1 0 0\n1 2 0 nan\n", "walk.txt", {}); },
                "walk.txt:3: `nan`");
  check_refused([] { return parse_trajectories("1 1 0 0\n1 2 0\n", "walk.txt", {}); },
                "walk.txt:2");
}
