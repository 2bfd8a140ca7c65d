#include "body/limb_ik.hpp"

#include "core/random.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;

TEST_CASE("Limbs reach what is within reach, and no bone changes length") {
  Random random(3);
  for (int trial = 0; trial < 200; ++trial) {
    const Skeleton skeleton = make_skeleton({Figure::woman, random.uniform(1.2f, 2.1f)});
    Pose pose = rest_pose(skeleton, {random.normal_vector() * 5, about_y(random.uniform(0, 6))});
    const Side side = trial % 2 == 0 ? left : right;
    const auto within = [&](Limb root, float length_m) {
      return Transform{pose[joint(side, root)].position + random.normal_vector().normalized() *
                                                              length_m *
                                                              random.uniform(0.4f, 0.85f),
                       from_rotation_vector(random.normal_vector())};
    };
    const Transform wrist = within(Limb::upper_arm, arm_length_m(skeleton));
    const Transform ankle = within(Limb::upper_leg, leg_length_m(skeleton));
    solve_arm(skeleton, pose, side, wrist);
    shape_hand(skeleton, pose, side, curled_hand(random.uniform()));
    solve_leg(skeleton, pose, side, ankle, ankle.rotation);
    CHECK((pose[joint(side, Limb::hand)].position - wrist.position).norm() < 1e-3f);
    CHECK((pose[joint(side, Limb::foot)].position - ankle.position).norm() < 1e-3f);
    float worst_m = 0;
    for (int i = 1; i < joint_count; ++i) {
      const float length_m =
          (pose.joints[i].position - pose[parent_of(joint_at(i))].position).norm();
      worst_m = std::max(worst_m, std::abs(length_m - skeleton.length_to(joint_at(i))));
    }
    CHECK(worst_m < 1e-4f);
  }
}

TEST_CASE("Elbows bend back and down, and knees forward") {
  const Skeleton skeleton = make_skeleton({});
  const Side side = GENERATE(left, right);
  Pose pose = rest_pose(skeleton, {});
  solve_arm(skeleton, pose, side, {{sign(side) * 0.15f, 1.3f, -0.3f}});
  solve_leg(skeleton, pose, side, {{sign(side) * 0.1f, 0.3f, 0}}, Quat::Identity());
  CHECK(pose[joint(side, Limb::lower_arm)].position.y() < 1.2f);
  CHECK(pose[joint(side, Limb::lower_leg)].position.z() < -0.2f);
}

TEST_CASE("Every joint has its own VRM name") {
  for (int i = 0; i < joint_count; ++i) CHECK(joint_named(name_of(joint_at(i))) == joint_at(i));
  CHECK(name_of(joint(right, index_finger, 2)) == "rightIndexDistal");
  CHECK(name_of(joint(left, thumb, 0)) == "leftThumbMetacarpal");
}
