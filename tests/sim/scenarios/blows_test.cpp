#include <fmt/format.h>

#include "core/random.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/tracked_user.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

/// Ada stands 1 m before the user, blind and still.
TrackedUser before_ada() {
  return TrackedUser(
      "actors: [{name: ada, at: [0, 0, -1], facing: [0, 0, 0], senses: false, do: [wait: 99]}]\n");
}

std::string pushed(const std::string& part, const Vec3& impulse_ns, const std::string& more = "") {
  return fmt::format(R"(format: 1
actors: [{{name: ada, do: [wait: 20]{}}}]
timeline: [{{time: 1, push: ada, part: {}, impulse: [{}, {}, {}]}}]
)",
                     more, part, impulse_ns.x(), impulse_ns.y(), impulse_ns.z());
}

const PersonState& ada_in(const Scenario& run) { return run.world().people.front(); }

}  // namespace

TEST_CASE("A fist at 12 m/s scores exactly one hit, and is stopped by her") {
  const auto [height_m, part] = GENERATE(std::pair(1.55f, "head"), std::pair(1.2f, "chest"));
  for (int phase = 0; phase < 10; ++phase) {
    CAPTURE(part, phase);
    TrackedUser user = before_ada();
    HandGoal fist{right, {0, height_m, 0.013f * static_cast<float>(phase)}, 1};
    user.move(fist, 0.3);
    for (float speed_mps = 3; fist.hollow.z() > -1.1f; speed_mps = std::min(speed_mps + 3, 12.0f)) {
      fist.hollow.z() = std::max(fist.hollow.z() - speed_mps * tick_s, -1.1f);
      user.hands[right] = fist.hand();
      user.step();
    }
    CHECK(user.run.world().user()->pose[joint(right, Limb::hand)].position.z() > -0.93f);
    user.move(fist, 0.2);
    fist.hollow.z() = -0.3f;
    user.move(fist, 0.15);
    REQUIRE(user.count("hit", "ada") == 1);
    const Event& hit = *user.run.event("user", "hit", "ada");
    CHECK(std::get<std::string>(hit.details[0].second) == part);
    CHECK(std::get<float>(hit.details[1].second) == Approx(12).margin(1.5));
  }
}

TEST_CASE("A punch that has its whole speed at once lands too, from close by") {
  TrackedUser user = before_ada();
  HandGoal fist{right, {0, 1.2f, GENERATE(-0.5f, -0.6f, -0.7f)}, 1};
  user.move(fist, 0.3);
  for (int tick = 0; tick < 4; ++tick) {
    fist.hollow.z() -= 12 * tick_s;
    user.hands[right] = fist.hand();
    user.step();
  }
  CHECK(user.count("hit", "ada") == 1);
}

TEST_CASE("Tracking that jumps into her, or right through, scores nothing") {
  const auto [from_z, to_z] =
      GENERATE(std::pair(-0.75f, -0.9f), std::pair(-0.3f, -1.0f), std::pair(-0.3f, -1.4f));
  TrackedUser user = before_ada();
  user.move({right, {0, 1.25f, from_z}, 1}, 0.3);
  for (const float z : {to_z, from_z, to_z}) {
    user.hands[right] = HandGoal{right, {0, 1.25f, z}, 1}.hand();
    for (int tick = 0; tick < 9; ++tick) user.step();
  }
  CHECK(user.count("hit", "ada") == 0);
}

TEST_CASE("A blow moves the struck part by its impulse, and she recovers") {
  const auto thrown_back_m = [](float impulse_ns, const std::string& more = "") {
    Scenario run(pushed("head", {0, 0, impulse_ns}, more));
    run.run_for(0.95);
    const auto face_z = [&] { return between_eyes(ada_in(run).pose).position.z(); };
    const float before_z = face_z();
    float most_m = 0;
    for (int tick = 0; tick < 30; ++tick) {
      run.step();
      most_m = std::max(most_m, face_z() - before_z);
    }
    run.run_for(1);
    CHECK(face_z() == Approx(before_z).margin(0.03));
    return most_m;
  };
  CHECK(thrown_back_m(6) > 0.02f);
  CHECK(thrown_back_m(12) > 1.7f * thrown_back_m(6));
  CHECK(thrown_back_m(12, ", dynamics: false") < 0.01f);
}

TEST_CASE("A hard push makes her stagger, with steps and not by sliding") {
  const Vec3 way = heading(GENERATE(0.0f, 1.6f, 3.1f));
  Scenario run(pushed("chest", way * 85));
  int steps = 0;
  for (int tick = 0; tick < 3 * ticks_per_second; ++tick) {
    run.step();
    steps +=
        static_cast<int>(std::ranges::count(run.world().sounds, SoundKind::footstep, &Sound::kind));
  }
  CHECK(run.event("ada", "staggered", "balance") != nullptr);
  CHECK(run.event("ada", "fell", "balance") == nullptr);
  CHECK(ada_in(run).ground.position.dot(way) > 0.2f);
  CHECK(steps >= 2);
}

TEST_CASE("Staggering off a stage, she falls to the floor and gets up there") {
  Scenario run(R"(format: 1
things: [{name: stage, box: [2, 1, 2], at: [0, 0.5, -0.85]}]
actors: [{name: ada, at: [0, 1, 0], do: [wait: 20]}]
timeline: [{time: 1, push: ada, impulse: [0, 0, 100]}]
)");
  run.run_for(11);
  CHECK(run.event("ada", "fell", "balance") != nullptr);
  CHECK(ada_in(run).balance == Balance::steady);
  CHECK(ada_in(run).ground.position.y() == Approx(0).margin(0.02));
}

TEST_CASE("Knocked down in a corner, she gets up clear of its walls") {
  const float yaw_rad = GENERATE(0.0f, 0.8f, 1.6f, 3.1f, -2.3f);
  CAPTURE(yaw_rad);
  const Vec3 impulse_ns = heading(yaw_rad) * 140;
  Scenario run(fmt::format(R"(format: 1
things:
  - {{name: north, box: [6, 2.4, 0.1], at: [0, 1.2, -0.75]}}
  - {{name: west, box: [0.1, 2.4, 6], at: [-0.85, 1.2, 0]}}
actors: [{{name: ada, senses: false, do: [wait: 20]}}]
timeline: [{{time: 0.2, push: ada, impulse: [{}, 0, {}]}}]
)",
                           impulse_ns.x(), impulse_ns.z()));
  float nearest_m = 1;
  for (int tick = 0; tick < 12 * ticks_per_second; ++tick) {
    run.step();
    if (ada_in(run).balance != Balance::rising) continue;
    for (const Joint part : {Joint::hips, Joint::chest, Joint::head}) {
      const Vec3& at = ada_in(run).pose[part].position;
      nearest_m = std::min({nearest_m, at.z() + 0.7f, at.x() + 0.8f});
    }
  }
  REQUIRE(run.event("ada", "rose", "balance") != nullptr);
  CHECK(nearest_m > 0.03f);
  CHECK(ada_in(run).balance == Balance::steady);
}

TEST_CASE("When she falls off the world, her tasks fail") {
  Scenario run(R"(format: 1
floor: [2, 2]
actors: [{name: ada, at: [0, 0, 0.85], repeat: true, do: [wait: 100, walk_to: [0, 0, 0]]}]
timeline: [{time: 0.2, push: ada, impulse: [0, 0, 200]}]
)");
  run.run_for(6);
  CHECK(run.outcome(0).reason == "fell off the edge of the world");
  CHECK(run.outcome(1).reason == "fell off the edge of the world");
  CHECK(std::ranges::count(run.events(), "failed", &Event::kind) == 2);
}

TEST_CASE("No hail of blows throws her body out of joint") {
  Random random(GENERATE(range(0U, 6U)));
  std::string scene =
      "format: 1\nfloor: [200, 200]\nactors: [{name: ada, senses: false, do: [wait: "
      "20]}]\ntimeline:\n";
  const float size_ns = std::pow(3.0f, random.uniform(2, 4.5f));
  for (int blow = 0; blow < 20; ++blow) {
    const Vec3 impulse_ns = clamp_length(random.normal_vector() * size_ns, 290);
    scene += fmt::format("  - {{time: {}, push: ada, part: {}, impulse: [{}, {}, {}]}}\n",
                         random.uniform(0.1f, 3),
                         name_of(joint_at(static_cast<int>(random.next() % joint_count))),
                         impulse_ns.x(), impulse_ns.y(), impulse_ns.z());
  }
  Scenario run(scene);
  for (int tick = 0; tick < 5 * ticks_per_second; ++tick) {
    run.step();
    const Pose& pose = ada_in(run).pose;
    REQUIRE((pose[Joint::head].position - pose[Joint::hips].position).norm() < 0.7f);
    REQUIRE(std::abs(pose[Joint::hips].position.y()) < 25);
  }
}

TEST_CASE("Knocked down any way, she falls, keeps above the floor, and gets up with no jump") {
  const float yaw_rad = GENERATE(0.0f, 1.0f, 1.6f, 2.4f, 3.1f);
  CAPTURE(yaw_rad);
  Scenario run(pushed("chest", heading(yaw_rad) * 130));
  float lowest_head_y = 2;
  float lowest_y = 0;
  float longest_step_m = 0;
  for (int tick = 0; tick < 11 * ticks_per_second; ++tick) {
    const Pose before = ada_in(run).pose;
    run.step();
    const Pose& pose = ada_in(run).pose;
    lowest_head_y = std::min(lowest_head_y, pose[Joint::head].position.y());
    for (int i = 0; i < joint_count; ++i) {
      lowest_y = std::min(lowest_y, pose.joints[i].position.y());
      if (ada_in(run).balance != Balance::down)
        longest_step_m =
            std::max(longest_step_m, (pose.joints[i].position - before.joints[i].position).norm());
    }
  }
  CHECK(lowest_head_y < 0.25f);
  CHECK(lowest_y > -0.05f);
  CHECK(longest_step_m < 0.05f);
  CHECK(ada_in(run).balance == Balance::steady);
  CHECK(ada_in(run).pose[Joint::head].position.y() > 1.45f);
}
