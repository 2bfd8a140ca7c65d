#include "body/figure/flesh.hpp"

#include "body/figure/springs.hpp"
#include "body/morphs.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;

namespace {

const std::array<SpringBone, 1> ponytail{
    {{{0, 1.64f, 0.12f}, {0, 1.44f, 0.12f}, 0.7f, 0.11f, static_cast<std::uint32_t>(Joint::head)}}};

/// Walks along -Z at 1.3 m/s for three seconds and stops dead. Gives the sway at each frame.
std::vector<Vec3> sways_round_a_stop(Tick ticks_a_frame) {
  const Skeleton skeleton = make_skeleton({});
  Springs springs;
  std::vector<Vec3> sways;
  for (Tick tick = 0; seconds_at(tick) <= 7; tick += ticks_a_frame) {
    const float walked_m = 1.3f * std::min(static_cast<float>(seconds_at(tick)), 3.0f);
    const Pose pose = rest_pose(skeleton, {forward() * walked_m});
    sways.push_back(springs.follow(ponytail, skeleton, pose, tick)[0]);
  }
  return sways;
}

}  // namespace

TEST_CASE("Hair swings on after a sudden stop, and settles") {
  const std::vector<Vec3> sways = sways_round_a_stop(1);
  const std::size_t stop = std::size_t{3} * ticks_per_second;
  CHECK(sways[stop].z() > 0);  // It trails a little in the air.
  CHECK(sways[stop + ticks_per_second / 7].z() < -0.04f);
  CHECK(sways.back().norm() < 0.001f);
  CHECK(std::ranges::all_of(sways, [](const Vec3& sway) { return sway.norm() < 0.1101f; }));
}

TEST_CASE("Hair swings alike at any frame rate") {
  const std::vector<Vec3> each_tick = sways_round_a_stop(1);
  const std::vector<Vec3> each_third = sways_round_a_stop(3);
  float worst_m = 0;
  for (std::size_t i = 0; i < each_third.size(); ++i) {
    worst_m = std::max(worst_m, (each_third[i] - each_tick[3 * i]).norm());
  }
  CHECK(worst_m < 0.001f);
}

TEST_CASE("In a lone picture, and after a jump, hair hangs toward the ground") {
  const Skeleton skeleton = make_skeleton({});
  const Quat leaning = about_z(radians(25));
  Springs springs;
  CHECK(springs.follow(ponytail, skeleton, rest_pose(skeleton, {}), 500)[0].norm() < 1e-5f);
  const Vec3 sway =
      springs.follow(ponytail, skeleton, rest_pose(skeleton, {{9, 0, 0}, leaning}), 501)[0];
  const Vec3 rod = ponytail[0].tip - ponytail[0].root;
  CHECK((leaning * Vec3(rod + sway)).y() < (leaning * rod).y() - 0.01f);
}

TEST_CASE("A forearm twists from none at the elbow to nearly the hand's roll at the wrist") {
  const Skeleton skeleton = make_skeleton({});
  const Joint forearm = joint(right, Limb::lower_arm);
  const float share_at_elbow = GENERATE(0.0f, 0.5f, 1.0f);
  Pose pose = skeleton.rest;
  attach_turned(skeleton, pose, forearm, about_z(share_at_elbow * 2));
  attach_turned(skeleton, pose, joint(right, Limb::hand), about_z((1 - share_at_elbow) * 2));
  const BoneMotion motion = bone_motions(skeleton, pose)[index_of(forearm)];
  CHECK(rotation_vector(motion.at_root.rotation).norm() < 0.01f);
  CHECK(rotation_vector(motion.at_tip.rotation).norm() == Approx(1.9).margin(0.11));
  const Vec3 wrist = skeleton.rest[joint(right, Limb::hand)].position;
  CHECK(motion.along.dot(wrist.homogeneous()) == Approx(1).margin(1e-4));
}

TEST_CASE("The lids follow a lowered gaze, and a blink still shuts them") {
  const Skeleton skeleton = make_skeleton({});
  Pose pose = skeleton.rest;
  CHECK(drivers_of(skeleton, pose, {})[blink] == Approx(0).margin(1e-5));
  for (const Side side : sides)
    attach_turned(skeleton, pose, joint(side, Limb::eye), about_x(-0.4f));
  CHECK(drivers_of(skeleton, pose, {})[blink] > 0.2f);
  Expression blinking{};
  blinking[blink] = 1;
  CHECK(drivers_of(skeleton, pose, blinking)[blink] == Approx(1));
}
