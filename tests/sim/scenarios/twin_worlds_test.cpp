#include "tests/support/twin_worlds.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/parting_worlds.hpp"

using namespace umwelt;
using namespace umwelt::test;

TEST_CASE("What is inside a sealed box makes no difference to anyone's motion") {
  const std::uint64_t seed = GENERATE(1U, 2U);
  Scenario empty(sealed_box_scene(seed, 0));
  Scenario full(sealed_box_scene(seed, seed + 2));
  CHECK_FALSE(first_difference(empty, full));
  CHECK(empty.outcome(0).state == TaskState::done);
  CHECK(empty.outcome(1).state == TaskState::done);
}

TEST_CASE("With the lid off, it does") {
  Scenario empty(sealed_box_scene(1, 0, false));
  Scenario full(sealed_box_scene(1, 4, false));
  CHECK(first_difference(empty, full));
}

TEST_CASE("One thread and two give the same run, and another seed gives another") {
  const std::string text = sealed_box_scene(3, 4);
  Scenario one(parse_scene(text), 1);
  Scenario two(parse_scene(text), 2);
  CHECK_FALSE(first_difference(one, two));
  CHECK(one.simulation().hash() == two.simulation().hash());

  Scenario again(parse_scene(text));
  Scenario reseeded(parse_scene(text, ".", {.seed = 4}));
  CHECK(first_difference(again, reseeded));
}

TEST_CASE("In 200 pairs of worlds, she decides alike until her percepts differ") {
  int unaware = 0;
  int swayed = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const auto [worlds, percepts, decisions] = run_both_yards(seed, 4);
    CAPTURE(seed, worlds.value_or(-1), percepts.value_or(-1), decisions.value_or(-1));
    REQUIRE(worlds);
    if (decisions) REQUIRE(percepts.value_or(*decisions + 1) <= *decisions);
    // Look-alikes that have changed places are the same world to her.
    if (seed % 5 == 0) REQUIRE_FALSE(percepts);
    unaware += percepts.value_or(ticks_in(4)) - *worlds > ticks_in(0.5) ? 1 : 0;
    swayed += decisions ? 1 : 0;
  }
  // The pairs are a real trial: many differ for a while unsensed, and many then sway her.
  CHECK(unaware > 80);
  CHECK(swayed > 20);
}
