#include "tests/support/twin_worlds.hpp"

#include "tests/support/catch.hpp"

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
