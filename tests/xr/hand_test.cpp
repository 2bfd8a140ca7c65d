#include "body/hand/hand_joints.hpp"
#include "core/random.hpp"
#include "tests/support/catch.hpp"
#include "xr/tracking/hand_reader.hpp"

using namespace umwelt;

namespace {

/// What a runtime would report of this skeleton's hand.
HandJoints joints_of(const Skeleton& skeleton, Side side, const Transform& wrist,
                     const HandShape& shape) {
  HandJoints joints;
  joints.fill(wrist.position);
  for (const Finger finger : fingers) {
    const auto frames = finger_frames(skeleton, side, finger, wrist, shape[finger]);
    for (int link = 0; link < 3; ++link) joints[finger_joint(finger, link)] = frames[link].position;
    joints[finger_joint(finger, 3)] = frames[2] * Vec3(forward() * 0.02f);
  }
  return joints;
}

float curl(const TrackedHand& hand) { return curl_of(middle_finger, hand.shape[middle_finger]); }

}  // namespace

TEST_CASE("Joints give back the wrist and the angles, for a hand of any size, anywhere") {
  const Skeleton ours = make_skeleton({Figure::man, 1.75f});
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const Side side = sides[trial % 2];
    const Skeleton theirs = make_skeleton({Figure::woman, random.uniform(1.4f, 2.0f)});
    const Transform wrist{random.normal_vector(), from_rotation_vector(random.normal_vector() * 2)};
    HandShape shape;
    for (const Finger finger : fingers) {
      shape[finger] = curled_finger(finger, random.uniform());
      shape[finger].spread_rad += radians(random.uniform(-8, 8));
    }
    const TrackedHand hand = hand_from_joints(ours, side, joints_of(theirs, side, wrist, shape));

    REQUIRE(hand.tracked);
    CHECK((hand.wrist.position - wrist.position).norm() < 1e-5f);
    CHECK(hand.wrist.rotation.angularDistance(wrist.rotation) < radians(0.1f));
    for (const Finger finger : fingers) {
      CHECK(hand.shape[finger].spread_rad == Approx(shape[finger].spread_rad).margin(radians(2)));
      CHECK(curl_of(finger, hand.shape[finger]) ==
            Approx(curl_of(finger, shape[finger])).margin(0.03));
    }
  }
}

TEST_CASE("Joints that make no hand are not tracked") {
  const Skeleton skeleton = make_skeleton({});
  HandJoints joints = joints_of(skeleton, right, {}, curled_hand(0));
  SECTION("all in one place") { joints.fill(Vec3::Zero()); }
  SECTION("one is not a number") { joints[9].x() = std::nanf(""); }
  SECTION("one is far off") { joints[14].y() += 1; }
  CHECK_FALSE(hand_from_joints(skeleton, right, joints).tracked);
}

TEST_CASE("A hand holds its controller's handle in the palm, thumb uppermost") {
  const Side side = GENERATE(left, right);
  const Skeleton skeleton = make_skeleton({Figure::man, 1.75f});
  // Upright, as a torch is held: the handle's axis is vertical and the wrist is behind it.
  const Transform grip{{0.3f, 1.1f, -0.4f}, about_x(radians(90))};
  const TrackedHand hand = HandReader(side).read(skeleton, {{}, ControllerReading{grip, 0.6f, 0}});
  const HandJoints joints = joints_of(skeleton, side, hand.wrist, hand.shape);

  CHECK((hand.wrist.rotation * up()).x() * sign(side) > 0.99f);
  CHECK(hand.wrist.position.z() > grip.position.z() + 0.05f);
  CHECK(joints[finger_joint(index_finger, 0)].y() > joints[finger_joint(little_finger, 0)].y());
  for (int link = 0; link < 4; ++link) {
    CHECK(horizontal(joints[finger_joint(middle_finger, link)] - grip.position).norm() < 0.055f);
  }
}

TEST_CASE("Either button closes the hand, and a resting finger does not") {
  const Skeleton skeleton = make_skeleton({});
  const auto curl_with = [&](float squeeze, float trigger) {
    return curl(HandReader(right).read(skeleton, {{}, ControllerReading{{}, squeeze, trigger}}));
  };
  CHECK(curl_with(0.05f, 0.08f) == Approx(0).margin(1e-5));
  CHECK(curl_with(1, 0) == Approx(1));
  CHECK(curl_with(0, 0.95f) == Approx(1));
}

TEST_CASE("With joints and a controller, buttons take over the fingers but never move the hand") {
  const Skeleton skeleton = make_skeleton({});
  const Transform wrist{{0.2f, 1.2f, -0.3f}};
  const HandJoints half_closed = joints_of(skeleton, right, wrist, curled_hand(0.5f));
  HandReader reader(right);
  const auto read = [&](std::optional<ControllerReading> controller) {
    const TrackedHand hand = reader.read(skeleton, {half_closed, std::move(controller)});
    CHECK((hand.wrist.position - wrist.position).norm() < 1e-5f);
    return curl(hand);
  };
  CHECK(read(ControllerReading{wrist, 0, 0}) == Approx(0.5).margin(0.02));
  CHECK(read(ControllerReading{wrist, 1, 0}) == Approx(1));
  CHECK(read(ControllerReading{wrist, 0, 0}) == Approx(0).margin(1e-5));
  CHECK(read(std::nullopt) == Approx(0.5).margin(0.02));
}
