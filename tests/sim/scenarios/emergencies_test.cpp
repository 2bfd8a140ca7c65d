#include "tests/support/catch.hpp"
#include "tests/support/crowd_trial.hpp"
#include "world/smoke.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

const std::string shut_away =
    "timeline: [{time: 1, sound: alarm, at: [-22, 2, 0], db: 60, seconds: 90}]\n";
const std::string everywhere =
    "timeline: [{time: 1, sound: alarm, at: [1, 2, 0], db: 100, seconds: 90}]\n";

std::ptrdiff_t count_of(const Scenario& run, std::string_view kind) {
  return std::ranges::count(run.events(), kind, &Event::kind);
}

/// A hall with a way out at each end, of which the west one is the main one.
std::string hall(const std::string& crowds, const std::string& more) {
  return walled_scene({between(-20, -3.2f, 20, -3), between(-20, 3, 20, 3.2f)},
                      fmt::format(fmt::runtime("crowds:\n" + crowds + more),
                                  "exits: [[[-24, -1], [-23, 1]], [[23, -1], [24, 1]]]"));
}

int count_left_east(const Scenario& run, std::uint16_t crowd) {
  int count = 0;
  for (const CrowdView::Passage& member : *run.world().crowd->passages)
    count += member.crowd == crowd && member.state == MemberState::gone && member.to.place.x() > 0;
  return count;
}

}  // namespace

TEST_CASE("All who hear an alarm leave") {
  Scenario run(two_rooms(everywhere));
  run.run_for(60);
  CHECK(count_of(run, "heard") == 40);
  CHECK(present_in(run.world()) == 0);
  for (const Event& event : run.events()) CHECK(event.tick > ticks_in(1));
}

TEST_CASE("An alarm out of earshot, and smoke out of sight, change nothing") {
  Scenario quiet(two_rooms(""));
  Scenario run(two_rooms(shut_away + "smoke: [{at: [-22, 0]}]"));
  quiet.run_for(40);
  run.run_for(40);
  CHECK(run.events().empty());
  CHECK(run.simulation().hash() == quiet.simulation().hash());
  const Smoke& smoke = *run.world().smoke;
  CHECK(smoke.grid.sum_along(smoke.extinction_per_m, {-23, -4}, {-23, 4}) > 10);
  CHECK(smoke.grid.sum_along(smoke.extinction_per_m, {-19, -4}, {-19, 4}) == 0);
}

TEST_CASE(
    "With the alarm out of earshot, people leave on seeing smoke, or others who run from it") {
  Scenario run(two_rooms(shut_away + "smoke: [{at: [-19, 0], time: 1}]", GENERATE(1U, 2U)));
  // Nobody in the east room is startled until someone has run into it.
  const auto is_invaded = [&] {
    return std::ranges::any_of(*run.world().crowd->passages, [](const CrowdView::Passage& member) {
      return member.crowd == 0 && member.to.place.x() > 0;
    });
  };
  while (!is_invaded() && run.world().tick < ticks_in(60)) run.step();
  for (const Event& event : run.events()) CHECK(event.actor.starts_with("west"));
  run.run_for(60);
  std::map<std::string, int> causes;
  for (const auto& [name, cause] : frights_in(run)) {
    CHECK(run.event(name, "saw", cause) != nullptr);
    ++causes[name.substr(0, 4) + ' ' + cause];
  }
  CHECK(count_of(run, "heard") == 0);
  CHECK(causes["west smoke"] > 0);
  CHECK(causes["east runners"] >= 15);
  CHECK(present_in(run.world()) == 40 - frights_in(run).size());
}

TEST_CASE("Smoke spreads round a wall") {
  Scenario run(walled_scene(
      {between(-10, 0, 3, 0.1f), between(-10, -6, 10, -5.9f), between(-10, 6, 10, 6.1f)},
      "smoke: [{at: [0, -1]}]"));
  run.run_for(15);
  const auto at = [&](float x, float z) {
    return run.world().smoke->extinction_per_m[run.world().smoke->grid.cell_of({x, z})];
  };
  CHECK(at(0, -3) > 3 * at(0, 1));
  CHECK(at(3.5f, 1) > at(0, 1));
  CHECK(at(0, 1) > 0.01f);
}

TEST_CASE("Strangers make for the main exit, unless they see others run to a nearer one") {
  const std::string strangers =
      "  - {{name: strangers, count: 10, area: [[3, -2], [6, 2]], emergency: {{{0}, know_exits: 0, "
      "response: 1}}}}\n";
  const std::string staff =
      "  - {{name: staff, count: 20, area: [[0.5, -2], [9, 2]], emergency: {{{0}, response: [0, "
      "3]}}}}\n";
  const std::string alarm = "timeline: [{{time: 0, sound: alarm, at: [22, 2, 0], db: 90}}]";
  Scenario alone(hall(strangers, alarm));
  Scenario led(hall(strangers + staff, alarm));
  alone.run_for(40);
  led.run_for(40);
  CHECK(present_in(alone.world()) + present_in(led.world()) == 0);
  CHECK(count_left_east(alone, 0) == 0);
  CHECK(count_left_east(led, 0) >= 5);
  CHECK(count_of(led, "followed") >= 5);
}

TEST_CASE("People turn from the nearer exit if they see smoke on the way to it") {
  const std::string people =
      "  - {{name: a, count: 10, area: [[2, -2], [5, 2]], emergency: {{{0}}}}}\n";
  const std::string alarm = "timeline: [{{time: 5, sound: alarm, at: [0, 2, 0], db: 90}}]\n";
  Scenario clear(hall(people, alarm));
  Scenario smoky(hall(people, alarm + "smoke: [{{at: [17, 0], rate: 10}}]"));
  clear.run_for(40);
  smoky.run_for(40);
  CHECK(count_left_east(clear, 0) == 10);
  CHECK(count_left_east(smoky, 0) == 0);
  CHECK(present_in(smoky.world()) == 0);
}

TEST_CASE("Those who cannot get out alone are fetched and led out by those who see them") {
  const auto run_with = [](int give_help) {
    Scenario run(
        hall("  - {{name: frail, count: 3, area: [[6, -2], [9, 2]], emergency: {{{0}, need_help: "
             "1, response: 0}}}}\n"
             "  - {{name: fit, count: 8, area: [[1, -2], [4, 2]], emergency: {{{0}, give_help: " +
                 std::to_string(give_help) + "}}}}\n",
             "timeline: [{{time: 0, sound: alarm, at: [0, 2, 0], db: 90}}]"));
    run.run_for(35);
    return std::pair(count_of(run, "helped"), present_in(run.world()));
  };
  CHECK(run_with(0) == std::pair<std::ptrdiff_t, std::size_t>(0, 3));
  CHECK(run_with(1) == std::pair<std::ptrdiff_t, std::size_t>(3, 0));
}
