#include "actors/mind/behaviour.hpp"

#include "tests/support/catch.hpp"

using namespace umwelt;

namespace {

/// Runs for two ticks, saying its name and the count, and then ends so.
Behaviour counting(const std::string& name, Status end) {
  return [name, end, count = 0](const Me&) mutable {
    return ++count < 3 ? act({}, name + std::to_string(count)) : Decision{end, Phrase(name + "!")};
  };
}

std::string story(Behaviour& behaviour, int ticks, Status last) {
  const Belief belief;
  const Skeleton skeleton = make_skeleton({});
  std::string told;
  Decision decision;
  for (int tick = 0; tick < ticks; ++tick) {
    decision = behaviour({belief, skeleton, 1});
    told += decision.reason + " ";
  }
  CHECK(decision.status == last);
  return told;
}

}  // namespace

TEST_CASE("A sequence goes on without a pause, and a copy carries on from the same place") {
  Behaviour both = sequence({counting("a", Status::succeeded), counting("b", Status::succeeded)});
  CHECK(story(both, 3, Status::running) == "a1 a2 b1 ");
  Behaviour copy = both;
  CHECK(story(both, 2, Status::succeeded) == "b2 b! ");
  CHECK(story(copy, 2, Status::succeeded) == "b2 b! ");
}

TEST_CASE("A setback is tried again, but a failure is not") {
  Behaviour unlucky = repeat(2, counting("a", Status::setback));
  CHECK(story(unlucky, 6, Status::failed) == "a1 a2 a! a1 a2 a! ");
  Behaviour hopeless = repeat(2, counting("a", Status::failed));
  CHECK(story(hopeless, 3, Status::failed) == "a1 a2 a! ");
}

TEST_CASE("A need interrupts, and what it interrupted starts afresh") {
  Behaviour need = [tick = 0](const Me&) mutable {
    return ++tick == 3 ? act({}, "need") : succeed("");
  };
  Behaviour whole = priority(need, counting("a", Status::succeeded));
  CHECK(story(whole, 6, Status::succeeded) == "a1 a2 need a1 a2 a! ");
}
