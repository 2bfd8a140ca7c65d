#include "sim/records/poses_file.hpp"
#include "sim/timeline.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/soft_trial.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

std::string room_with(std::string_view people) {
  return fmt::format(R"(format: 1
things:
  - {{name: counter, box: [0.8, 0.9, 0.5], at: [0, 0.45, -0.8]}}
  - {{name: table, box: [1, 0.74, 0.6], at: [2, 0.37, 0]}}
  - {{name: ball, sphere: 0.035, mass: 0.05, soft: true, at: [0, -0.7], rests_on: counter}}
{})",
                     people);
}

}  // namespace

TEST_CASE("A soft ball dents more the harder it is squeezed, pushes back, and springs back") {
  SoftBench bench;
  bench.pick_up(0.5f);
  float force_n = 0;
  float depth_m = 0;
  for (const float curl : {0.5f, 0.7f, 1.0f}) {
    CAPTURE(curl);
    bench.move_right(bench.raised(), curl, 0.4);
    bench.stay(0.3);
    REQUIRE(bench.hand().held == bench.ball().thing->id);
    CHECK(force_on(bench.hand()) > force_n + 2);
    CHECK(deepest_m(bench) > depth_m + 5e-4f);
    force_n = force_on(bench.hand());
    depth_m = deepest_m(bench);
    CHECK(sunk_m(bench) < 0.003f);
  }
  CHECK(force_n < 200);
  CHECK(bench.run.event("user", "squeezed", "ball") != nullptr);

  bench.move_right(bench.raised(), 0, 0.2);
  bench.stay(0.3);
  CHECK(bench.run.world().dented.empty());
  CHECK(force_on(bench.hand()) == 0);
}

TEST_CASE("A soft ball squeezed as hard as a hand can is steady, and softer ones dent deeper") {
  const float radius_m = GENERATE(0.02f, 0.035f, 0.045f);
  float depth_m = 0;
  for (const char* modulus_pa : {"1e7", "1e5", "5000"}) {
    CAPTURE(radius_m, modulus_pa);
    SoftBench bench(radius_m, modulus_pa);
    bench.pick_up(1);
    bench.stay(1);
    REQUIRE(bench.hand().held == bench.ball().thing->id);
    CHECK(tremor_m(bench) < 1e-4f);
    CHECK(deepest_m(bench) > depth_m);
    depth_m = deepest_m(bench);
    CHECK(depth_m < 0.8f * radius_m);
    CHECK(sunk_m(bench) < 0.004f);
  }
}

TEST_CASE("A hand that presses a soft ball on a table flattens it above and below") {
  SoftBench bench;
  bench.press_down(0.04f);
  const Vec3 middle = bench.middle();
  const float force_n = force_on(bench.hand());
  CHECK(force_n > 15);
  CHECK(force_n < 60);
  CHECK(middle.y() < bench.home.y() - 0.003f);
  CHECK(std::abs(bench.surface_toward(-up()).y() - SoftBench::counter_y) < 5e-4f);
  CHECK(bench.surface_toward(up()).y() < middle.y() + bench.radius_m - 0.003f);
  CHECK((bench.surface_toward(Vec3::UnitX()) - middle).norm() > bench.radius_m);
  CHECK(tremor_m(bench) < 1e-4f);

  bench.press_down(-0.05f);
  CHECK(bench.run.world().dented.empty());
}

TEST_CASE("A soft ball with nothing behind it is not dented by a hand that rests on it") {
  SoftBench bench;
  const Quat thumb_up = about_z(-pi / 2);
  for (const float aside_m : {0.1f, -0.04f}) {
    const Vec3 hollow = bench.home + Vec3(aside_m, 0.025f, -0.02f);
    bench.move({TrackedHand{}, SoftBench::hand_at(hollow, thumb_up, 0)}, 0.6);
  }
  REQUIRE_FALSE(bench.hand().contacts.empty());
  CHECK(force_on(bench.hand()) < 3);
  CHECK((bench.middle() - bench.ball().centre()).norm() < 0.002f);
}

TEST_CASE("An actor squeezes a soft ball, feels it push back, and sets it down in shape") {
  Scenario run(room_with(R"(actors:
  - {name: ada, at: [0, 0, 0.3], facing: [0, 0, -1], knows: all,
     do: [squeeze: {what: ball, seconds: 3.2}, fetch: {what: ball, to: table}]})"));
  run.run();
  CAPTURE(run.outcome(0).reason, run.outcome(1).reason);
  CHECK(run.outcome(0).reason.starts_with("ball pushed back"));
  CHECK(run.outcome(1).state == TaskState::done);
  CHECK(std::ranges::count(run.events(), "squeezed", &Event::kind) >= 2);
  CHECK(run.event("ada", "dropped", "ball") == nullptr);
  CHECK(run.world().dented.empty());
}

TEST_CASE("A soft ball is handed over") {
  Scenario run(room_with(R"(actors:
  - {name: ada, at: [1, 0, 1.5], facing: [0, 0, 0], do: [receive: {from: user, to: table}]}
user: {at: [0, 0, 0], facing: [0, 0, -1], do: [pick_up: ball, offer: ada]})"));
  bool both_felt_it = false;
  run.run([&] {
    both_felt_it |= std::ranges::all_of(run.world().people, [](const PersonState& person) {
      return force_on(person.hands[left]) + force_on(person.hands[right]) > 1;
    });
  });
  CAPTURE(run.outcome().reason);
  CHECK(run.outcome().state == TaskState::done);
  CHECK(both_felt_it);
}

TEST_CASE("Dents are played back from a file of poses") {
  SoftBench bench;
  bench.pick_up(1);
  const Snapshot& world = bench.run.world();
  const ThingForms forms = all_forms(bench.run.simulation().scene());
  PoseEncoder encoder;
  const std::string header = encoder.header(forms, world);
  Scratch scratch;
  PoseReader reader(scratch.write("poses.bin", header + encoder.frame(world)), forms);
  Snapshot shown{.tick = world.tick};
  REQUIRE(reader.next(shown));

  const Dented& truth = world.dented.at(0);
  const Dented& read = shown.dented.at(0);
  CHECK(read.thing == truth.thing);
  CHECK(read.shift_m == truth.shift_m);
  REQUIRE(read.dents.size() == truth.dents.size());
  for (std::size_t i = 0; i < read.dents.size(); ++i) {
    CHECK(read.dents[i].direction.isApprox(truth.dents[i].direction, 1e-4f));
    CHECK(read.dents[i].depth == truth.dents[i].depth);
  }
}

TEST_CASE("`soft` is for spheres with a mass, within limits") {
  const auto thing = [](std::string_view keys) {
    return parse_scene(fmt::format("format: 1\nthings: [{{name: it, {}}}]", keys)).things.back();
  };
  CHECK(thing("sphere: 0.03, mass: 1, soft: {modulus: 2e5}").thing->soft->modulus_pa == 2e5f);
  CHECK(thing("box: [1, 1, 1], soft: false").thing->soft == nullptr);
  for (const auto& refusal : std::initializer_list<std::pair<const char*, const char*>>{
           {"box: [1, 1, 1], mass: 1, soft: true", "only a sphere with a `mass`"},
           {"sphere: 0.03, soft: true", "only a sphere with a `mass`"},
           {"sphere: 0.03, scale: [1, 2, 1], mass: 1, soft: true", "only a sphere"},
           {"sphere: 2, mass: 1, soft: true", "radius must be from 0.01 to 0.5 m"},
           {"sphere: 0.03, mass: 1, soft: 0.5", "from 5000"},
           {"sphere: 0.03, mass: 1, soft: 100 kPa", "modulus in Pa"},
           {"sphere: 0.03, mass: 1, soft: [1e5, 0.3]", "modulus in Pa"},
           {"sphere: 0.03, mass: 1, soft: {poisson: 0.5}", "0 to 0.49"},
           {"sphere: 0.03, mass: 1, soft: {modulos: 1e5}", "did you mean `modulus`"}}) {
    check_refused([&] { return thing(refusal.first); }, refusal.second);
  }
}
