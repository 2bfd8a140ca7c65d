#include "assets/primitives.hpp"
#include "body/hand/trial_grasp.hpp"
#include "core/random.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;

namespace {

constexpr EntityId thing_id{1};

float deepest_m(const HandSensors& sensors, Surfaces surfaces) {
  float deepest = 0;
  for (const Sphere& sensor : sensors) {
    if (const auto sunk = nearest(surfaces, sensor, 0)) deepest = std::max(deepest, -sunk->gap_m);
  }
  return deepest;
}

}  // namespace

TEST_CASE("A touch stops the joints between it and the palm, and the rest close on") {
  const Skeleton skeleton = make_skeleton({});
  const HandRig rig{&skeleton, right};
  // A pea, in the way of the middle finger's first link.
  FingerShape bent = curled_finger(middle_finger, 0);
  bent.bend_rad[0] = radians(45);
  const Shape pea(sphere_mesh(0.002f));
  const std::array surfaces{
      Surface{thing_id, &pea, {rig.sensors(middle_finger, {}, bent)[0].centre}}};

  const HandShape fist = curled_hand(1);
  const HandShape shape = close_fingers(rig, {}, curled_hand(0), fist, surfaces);
  CHECK(shape[middle_finger].bend_rad[0] < radians(25));
  CHECK(shape[middle_finger].bend_rad[1] == Approx(fist[middle_finger].bend_rad[1]).margin(0.01));
  CHECK(shape[middle_finger].bend_rad[2] == Approx(fist[middle_finger].bend_rad[2]).margin(0.01));
  CHECK(shape[little_finger].bend_rad[0] == Approx(fist[little_finger].bend_rad[0]).margin(0.01));
}

TEST_CASE("Fingers close round a thing from opposite sides without entering it") {
  const Skeleton skeleton = make_skeleton({});
  const HandRig rig{&skeleton, GENERATE(left, right)};
  Random random(2);
  for (int trial = 0; trial < 20; ++trial) {
    const float radius_m = random.uniform(0.02f, 0.04f);
    CAPTURE(radius_m);
    const Shape can(cylinder_mesh(radius_m, 0.14f));
    const Transform pose{random.normal_vector(), from_rotation_vector(random.normal_vector())};
    const std::array surfaces{Surface{thing_id, &can, pose}};
    const Quat thumb_up = pose.rotation * about_z(-sign(rig.side) * pi / 2);
    const auto grasp = try_grasp(rig, thumb_up, pose.position, surfaces);
    REQUIRE(grasp);
    CHECK(deepest_m(rig.sensors(grasp->wrist, grasp->shape), surfaces) < 0.0003f);
  }
}

TEST_CASE("A hand cannot hold a wall, nor pass through one") {
  const Skeleton skeleton = make_skeleton({});
  const HandRig rig{&skeleton, right};
  const Shape wall(box_mesh({2, 0.002f, 2}));
  const std::array surfaces{Surface{thing_id, &wall, {}}};
  CHECK_FALSE(try_grasp(rig, Quat::Identity(), Vec3::Zero(), surfaces));

  const Transform stopped =
      slide_hand(rig, curled_hand(0), {{0, 0.2f, 0}}, {{0.1f, -0.1f, 0}}, surfaces);
  CHECK(stopped.position.y() > 0);
  CHECK(stopped.position.x() == Approx(0.1).margin(0.002));
  CHECK(deepest_m(rig.sensors(stopped, curled_hand(0)), surfaces) < 0.0005f);
}
