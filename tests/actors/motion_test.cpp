#include "actors/motion/motion.hpp"

#include "actors/motion/whole_body_ik.hpp"

#include "tests/support/catch.hpp"

using namespace umwelt;

namespace {

/// A body in an empty world, where it gets every pose that it wants.
struct Mover {
  explicit Mover(float height_m = 1.7f)
      : skeleton(make_skeleton({Figure::woman, height_m})),
        motion(skeleton, {}, Random(1)),
        now(motion.step({}, Vec3::Zero())) {}

  void step(const Intent& intent) {
    before = now;
    now = motion.step(intent, now.ground.position);
  }
  void hold(const Intent& intent, double seconds) {
    for (Tick left = ticks_in(seconds); left > 0; --left) step(intent);
  }

  Skeleton skeleton;
  Motion motion;
  WantedPose now;
  WantedPose before;
};

}  // namespace

TEST_CASE("A planted foot stays put through starts, turns and stops") {
  const float speed_mps = GENERATE(0.3f, 0.8f, 1.3f, 1.8f);
  Mover body(GENERATE(1.45f, 1.7f, 2.0f));
  CAPTURE(speed_mps, body.skeleton.scale);
  const float toes_y = body.skeleton.rest[joint(left, Limb::toes)].position.y();
  std::array<std::optional<Vec3>, 2> planted;
  float slip_m = 0;
  float lowest_m = 0;
  float fastest_mps = 0;
  for (const Vec3& goal :
       {Vec3(0, 0, -3), Vec3(2, 0, -3), Vec3(0, 0, -2.5f), Vec3(0.3f, 0, -2.5f)}) {
    for (int tick = 0; tick < 20 * ticks_per_second; ++tick) {
      const float left_m = (goal - body.now.ground.position).norm();
      if (left_m < 0.04f) break;
      body.step({.stride = Stride{goal, left_m, speed_mps}});
      for (const Side side : sides) {
        const Vec3 toes = body.now.pose[joint(side, Limb::toes)].position;
        lowest_m = std::min(lowest_m, toes.y() - toes_y);
        if (toes.y() > toes_y + 0.001f) {
          planted[side].reset();
        } else if (planted[side]) {
          slip_m = std::max(slip_m, (toes - *planted[side]).norm());
        } else {
          planted[side] = toes;
        }
      }
      const Vec3 head_step =
          body.now.pose[Joint::head].position - body.before.pose[Joint::head].position;
      fastest_mps = std::max(fastest_mps, head_step.norm() / tick_s);
    }
    CHECK((goal - body.now.ground.position).norm() < 0.04f);
  }
  CHECK(slip_m < 0.01f);
  CHECK(lowest_m > -0.005f);
  CHECK(fastest_mps < speed_mps + 1);
}

TEST_CASE("She turns on the spot by stepping, and then stands still") {
  Mover body;
  int steps = 0;
  const Intent behind{.face = Vec3(0.1f, 0, 5)};
  for (int tick = 0; tick < 4 * ticks_per_second; ++tick) {
    body.step(behind);
    steps += static_cast<int>(std::ranges::count(body.now.footfall, true));
  }
  CHECK(steps >= 2);
  CHECK(steps <= 6);
  for (const Side side : sides) {
    CHECK((body.now.pose[joint(side, Limb::foot)].rotation * forward()).z() > 0.85f);
  }
  const Vec3 foot = body.now.pose[joint(left, Limb::foot)].position;
  body.hold(behind, 5);
  CHECK((body.now.pose[joint(left, Limb::foot)].position - foot).norm() < 1e-4f);
}

TEST_CASE("The eyes get to a target before the head does") {
  Mover body;
  const Vec3 target(1.2f, 1.4f, -2);
  const auto off_deg = [&](Joint which) {
    const Transform& frame = body.now.pose[which];
    return degrees(std::acos(
        std::min((frame.rotation * forward()).dot((target - frame.position).normalized()), 1.0f)));
  };
  body.hold({.gaze = target}, 0.1);
  CHECK(off_deg(joint(left, Limb::eye)) < 1);
  CHECK(off_deg(Joint::head) > 15);
  body.hold({.gaze = target}, 1);
  CHECK(off_deg(joint(left, Limb::eye)) < 1);
  CHECK(off_deg(Joint::head) < 8);
}

TEST_CASE("She bends and crouches to put her hand where it is wanted") {
  const Vec3 place = GENERATE(Vec3(0.15f, 1.2f, -0.4f), Vec3(0.1f, 0.82f, -0.6f),
                              Vec3(0.15f, 0.12f, -0.35f), Vec3(0.2f, 1.7f, -0.2f));
  CAPTURE(place.y());
  Mover body;
  Intent intent;
  intent.hands[right] = {{place}, curled_hand(0)};
  const Vec3 foot = body.now.pose[joint(left, Limb::foot)].position;
  body.hold(intent, 1.5);
  CHECK((body.now.pose[joint(right, Limb::hand)].position - place).norm() < 0.002f);
  CHECK((body.now.pose[joint(left, Limb::foot)].position - foot).norm() < 0.001f);
}

TEST_CASE("Side and back steps keep the facing, and the feet never cross") {
  const Vec3 direction = GENERATE(Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1));
  Mover body;
  float narrowest_m = 1;
  for (int tick = 0; tick < 4 * ticks_per_second; ++tick) {
    body.step({.stride = Stride{direction * 50, 50, 0.5f, 50, true}, .face = forward() * 100});
    narrowest_m = std::min(narrowest_m, body.now.pose[joint(right, Limb::foot)].position.x() -
                                            body.now.pose[joint(left, Limb::foot)].position.x());
    REQUIRE(body.now.pose[Joint::hips].position.y() > 0.85f);
  }
  CHECK(body.now.ground.position.dot(direction) > 1.8f);
  CHECK((body.now.ground.rotation * forward()).z() < -0.99f);
  CHECK(narrowest_m > 0.08f);
}

TEST_CASE("Whatever she reaches for, balance and the joints' limits come first") {
  Random random(4);
  for (int trial = 0; trial < 60; ++trial) {
    Mover body;
    Intent intent;
    const Vec3 place(random.uniform(-0.8f, 0.8f), random.uniform(0.1f, 2),
                     random.uniform(-1.5f, -0.2f));
    CAPTURE(place.x(), place.y(), place.z());
    intent.hands[trial % 2] = {{place, from_rotation_vector(random.normal_vector())},
                               curled_hand(0)};
    body.hold(intent, 1.5);
    Pose& pose = body.now.pose;
    const Vec3 centre = centre_of_mass(pose);
    CHECK(centre.z() < 0.06f);
    CHECK(centre.z() > pose[joint(left, Limb::toes)].position.z() - 0.03f);
    CHECK(std::abs(centre.x()) < 0.09f);
    CHECK(pose[Joint::hips].position.y() > 0.33f);
    const auto bend_deg = [&](Side side) {
      return degrees(pose[joint(side, Limb::lower_arm)].rotation.angularDistance(
          pose[joint(side, Limb::hand)].rotation));
    };
    CHECK(std::max(bend_deg(left), bend_deg(right)) < 117);
  }
}

TEST_CASE("When two hands cannot both have their way, the right does") {
  Mover body;
  Intent intent;
  intent.hands[right] = {{{0.35f, 0.7f, -0.45f}}, curled_hand(0)};
  intent.hands[left] = {{{-0.5f, 1.9f, 0}}, curled_hand(0)};
  body.hold(intent, 2);
  CHECK((body.now.pose[joint(right, Limb::hand)].position - intent.hands[right]->wrist.position)
            .norm() < 0.005f);
}

TEST_CASE("A run that is pushed back comes on no faster than a walk") {
  Motion motion(make_skeleton({}), {}, Random(1));
  constexpr float wall_z = -12;
  Vec3 position = Vec3::Zero();
  float fastest_mps = 0;
  float last_mps = 0;
  for (int tick = 0; tick < 6 * ticks_per_second; ++tick) {
    const Vec3 wanted =
        motion.step({.stride = Stride{forward() * 100, 100, 5}}, position).ground.position;
    last_mps = (wanted - position).norm() / tick_s;
    fastest_mps = std::max(fastest_mps, last_mps);
    position = {wanted.x(), 0, std::max(wanted.z(), wall_z)};
  }
  CHECK(fastest_mps > 4.9f);
  CHECK(last_mps < 2.1f);
}
