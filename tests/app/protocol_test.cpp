#include "app/participant/protocol.hpp"

#include <set>

#include "tests/support/catch.hpp"

using namespace umwelt;

TEST_CASE(
    "Over a full set of participants each condition has each place and each forerunner alike") {
  const std::size_t conditions = GENERATE(1, 2, 3, 4, 5, 6, 9);
  const std::size_t people = conditions * (conditions % 2 + 1);
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> places;
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> followings;
  for (std::size_t person = 0; person < people; ++person) {
    const std::vector<std::size_t> order = balanced_order(conditions, person);
    for (std::size_t place = 0; place < conditions; ++place) {
      ++places[{order[place], place}];
      if (place > 0) ++followings[{order[place - 1], order[place]}];
    }
  }
  CHECK(places.size() == conditions * conditions);
  CHECK(followings.size() == conditions * (conditions - 1));
  for (const auto* counts : {&places, &followings}) {
    for (const auto& [pair, count] : *counts) CHECK(count == people / conditions);
  }
}

TEST_CASE("Blocks hold every trial once, and keep the blocked factor the same") {
  const Experiment experiment = parse_experiment(R"(
format: 1
scene: cameo
seeds: 2
factors:
  actors.ada.reaction: [0.1, 0.3, 0.5]
  actors.ada.height: [1.6, 1.8]
participant: {blocks: actors.ada.height}
)",
                                                 "study.yaml");
  const std::size_t person = GENERATE(0, 1);
  const auto blocks = blocks_for(experiment, read_protocol(experiment), person);
  REQUIRE(blocks.size() == 2);
  CHECK(blocks[0][0].factors[1].text == (person == 0 ? "1.6" : "1.8"));
  std::set<std::size_t> indices;
  for (const std::vector<Trial>& block : blocks) {
    for (const Trial& trial : block) {
      CHECK(trial.factors[1] == block.front().factors[1]);
      indices.insert(trial.index);
    }
  }
  CHECK(indices.size() == 12);
  CHECK_FALSE(std::ranges::is_sorted(blocks[0], {}, &Trial::index));
}
