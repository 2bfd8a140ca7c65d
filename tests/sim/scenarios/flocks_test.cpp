#include <fmt/format.h>

#include "sim/records/playback.hpp"
#include "sim/records/run.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/scenario.hpp"
#include "tests/support/scratch.hpp"
#include "world/flock_view.hpp"

using namespace umwelt;
using test::Scenario;

namespace {

constexpr int bird_count = 24;

std::string square(std::uint64_t seed, std::string_view rest) {
  return fmt::format(
      "seed: {}\nfloor: [30, 30]\n"
      "flocks: [{{name: birds, count: {}, area: [[-1.5, -1.5], [1.5, 1.5]]}}]\n{}",
      seed, bird_count, rest);
}

std::ptrdiff_t count_aloft(const Snapshot& world) {
  return std::ranges::count_if(world.flocks->birds,
                               [](const Bird& bird) { return bird.pose.position.y() > 0.05f; });
}

std::ptrdiff_t count_of(const Scenario& run, std::string_view kind, std::string_view what) {
  return std::ranges::count_if(
      run.events(), [&](const Event& event) { return event.kind == kind && event.what == what; });
}

}  // namespace

TEST_CASE("Birds that are left alone walk and peck where they live", "[flock]") {
  Scenario run(square(1, ""));
  const auto first = run.world().flocks->birds;
  std::vector<bool> has_pecked(bird_count);
  for (; run.world().tick < ticks_in(20); run.step()) {
    for (const Bird& bird : run.world().flocks->birds) {
      REQUIRE(std::abs(bird.pose.position.y()) < 0.001f);
      REQUIRE(bird.pose.position.cwiseAbs().maxCoeff() < 1.6f);
      if (bird.peck > 0.8f) has_pecked[bird.number] = true;
    }
  }
  CHECK(std::ranges::count(has_pecked, true) == bird_count);
  for (const Bird& bird : run.world().flocks->birds)
    CHECK(bird.pose.position != first[bird.number].pose.position);
}

TEST_CASE("Birds scatter from someone, wheel together, miss what is there and land", "[flock]") {
  const auto seed = GENERATE(1U, 2U, 3U, 4U);
  CAPTURE(seed);
  Scenario run(square(seed, R"(
things:
  - {name: wall, box: [8, 7, 0.05], at: [0, 3.5, -3]}
  - {name: post, cylinder: [0.4, 7], at: [3, 3.5, 1.5]}
passers_by: [{name: bo, path: [[0, -7, 0], [12, 9, 0]]}])"));
  float best_order = 0;
  float nearest_m = 9;
  std::ptrdiff_t most_aloft = 0;
  while (run.world().tick < ticks_in(35)) {
    const auto before = run.world().flocks->birds;
    run.step();
    Vec3 ways = Vec3::Zero();
    for (const Bird& bird : run.world().flocks->birds) {
      const Vec3& at = bird.pose.position;
      const Vec3& was = before[bird.number].pose.position;
      REQUIRE((at - was).norm() < 10 * tick_s);
      REQUIRE((at.y() > -0.001f && at.y() < 6.5f));
      REQUIRE(horizontal(at - Vec3(3, 0, 1.5f)).norm() > 0.38f);
      REQUIRE((std::abs(at.x()) > 4 || (at.z() > -3) == (was.z() > -3)));
      const Vec3& bo = run.world().people[0].ground.position;
      nearest_m = std::min(nearest_m, (at - closest_on_segment(bo, bo + up() * 1.7f, at)).norm());
      ways += (at - was).normalized();
    }
    most_aloft = std::max(most_aloft, count_aloft(run.world()));
    if (count_aloft(run.world()) == bird_count && run.world().tick > ticks_in(7))
      best_order = std::max(best_order, ways.norm() / bird_count);
  }
  CHECK(count_of(run, "took_off", "person") > 0);
  CHECK(count_of(run, "took_off", "flock") > 0);
  CHECK(most_aloft == bird_count);
  CHECK(best_order > 0.6f);  // Headings at random would give 0.2.
  CHECK(nearest_m > 0.4f);
  CHECK(count_aloft(run.world()) == 0);
}

TEST_CASE("Birds heed only what they see or hear", "[flock]") {
  const auto after = [](std::string_view rest) {
    Scenario run(square(1, fmt::format("things: [{{name: wall, box: [20, 3, 0.2], at: [0, 1.5, "
                                       "-1.8]}}]\n{}",
                                       rest)));
    run.run_for(4);
    return run;
  };
  const auto are_alike = [](const Scenario& one, const Scenario& other) {
    return std::ranges::equal(
        one.world().flocks->birds, other.world().flocks->birds,
        [](const Bird& a, const Bird& b) { return a.pose.position == b.pose.position; });
  };
  const Scenario alone = after("");
  CHECK(are_alike(alone, after("passers_by: [{name: bo, path: [[0, -3, -2.3], [4, 3, -2.3]]}]")));
  CHECK(count_aloft(after("passers_by: [{name: bo, path: [[0, -3, 2.3], [4, 3, 2.3]]}]").world()) >
        10);
  CHECK(are_alike(alone, after("timeline: [{time: 2, sound: bang, at: [0, 1, 12], db: 70}]")));
  CHECK(count_of(after("timeline: [{time: 2, sound: bang, at: [0, 1, 12], db: 100}]"), "took_off",
                 "noise") == bird_count);
}

TEST_CASE("Birds are played back as they flew", "[flock]") {
  const test::Scratch scratch;
  const Scene scene =
      parse_scene(square(1, "timeline: [{time: 0.2, sound: bang, at: [0, 1, 3], db: 95}]"));
  Simulation simulation(scene, 1);
  auto user = scripted_user(simulation.scene(), simulation.snapshot());
  Run run(std::move(simulation), std::move(user), {ticks_in(2), scratch.path()});
  while (!run.is_over()) run.step({});
  run.end("finished");
  Playback playback(scene, scratch.path() / "poses.bin");
  while (!playback.is_over()) playback.step({});
  REQUIRE(count_aloft(playback.snapshot()) == bird_count);
  for (const Bird& bird : run.snapshot().flocks->birds) {
    const Bird& shown = playback.snapshot().flocks->birds[bird.number];
    CHECK((shown.pose.position - bird.pose.position).norm() < 0.001f);
    CHECK(std::abs(shown.spread - bird.spread) < 0.01f);
  }
}

TEST_CASE("A flock that cannot be is refused", "[flock]") {
  const auto refused = [](std::string_view entry, std::string_view why) {
    test::check_refused(
        [&] { return parse_scene(fmt::format("flocks: [{{name: birds, {}}}]", entry)); }, why);
  };
  refused("count: 400, area: [[0, 0], [1, 1]]", "birds fit");
  refused("count: 3, area: [[50, 50], [60, 60]]", "only 0 birds fit");
  refused("count: 3, area: [[0, 0], [0, 4]]", "half a metre");
  refused("count: 501, area: [[0, 0], [4, 4]]", "500");
  refused("count: 3, area: [[0, 0], [4, 4]], species: pidgeon", "pigeon");
}
