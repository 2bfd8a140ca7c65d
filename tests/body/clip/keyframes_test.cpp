#include "body/clip/keyframes.hpp"

#include "assets/yaml.hpp"
#include "body/clip/limbs.hpp"
#include "core/random.hpp"
#include "tests/support/refusal.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

Clip clip_from(const std::string& text) {
  return clip_of_keyframes(parse_yaml(text, "poses.yaml"));
}

Pose pose_from(const std::string& joints) {
  return pose_of(make_skeleton({}), clip_from("keys: [{time: 0, " + joints + "}]").at(0), {});
}

}  // namespace

TEST_CASE("A keyframe's angles mean the same on both sides") {
  const Side side = GENERATE(left, right);
  const std::string name = side == left ? "left" : "right";
  const Vec3 outward(sign(side), 0, 0);
  const auto points = [&](const std::string& joints, Limb to, const Vec3& along) {
    const Pose pose = pose_from(joints);
    const Joint end = joint(side, to);
    return angle_between(pose[end].position - pose[parent_of(end)].position, along) < 0.01f;
  };
  CHECK(points(name + "UpperArm: {bend: 90}", Limb::hand, forward()));
  CHECK(points(name + "UpperArm: {tilt: 90}", Limb::hand, outward));
  CHECK(points(name + "LowerArm: {bend: 90}", Limb::hand, forward()));
  CHECK(points(name + "LowerArm: {bend: 90}, " + name + "UpperArm: {twist: 90}", Limb::hand,
               outward));
  CHECK(points(name + "UpperLeg: {bend: 90}", Limb::foot, forward()));
  CHECK(points(name + "UpperLeg: {tilt: 90}", Limb::foot, outward));
  CHECK(points(name + "LowerLeg: {bend: 90}", Limb::foot, -forward()));
  const Pose palm_up = pose_from(name + "LowerArm: {bend: 90, twist: 90}");
  CHECK((palm_up[joint(side, Limb::hand)].rotation * up()).y() == Approx(-1));
}

TEST_CASE("Keyframes are met on time, smoothly and without overshoot") {
  const Clip clip = clip_from(R"(keys:
    - {time: 0, leftLowerArm: {bend: 10}}
    - {time: 0.3, leftHand: {curl: 1}}
    - {time: 0.5, leftLowerArm: {bend: 100}}
    - {time: 2, leftLowerArm: {bend: 110}})");
  CHECK(clip.parts == Parts().set(left_arm_part));
  CHECK(clip.duration_s() == Approx(2));
  CHECK(curl_of(ring_finger, clip.at(1).hands[left][ring_finger]) == Approx(1));
  const Skeleton skeleton = make_skeleton({});
  const auto elbow_deg = [&](int frame) {
    return degrees(
        bend_rad(pose_of(skeleton, clip.at(frame / 60.0), {}), joint(left, Limb::upper_arm)));
  };
  CHECK(elbow_deg(30) == Approx(100).margin(0.01));
  for (int frame = 0; frame <= 120; ++frame) {
    CHECK(elbow_deg(frame + 1) > elbow_deg(frame) - 0.001f);
    CHECK(std::abs(elbow_deg(frame + 1) - 2 * elbow_deg(frame) + elbow_deg(frame - 1)) < 0.7f);
  }
}

TEST_CASE("Keyframes that are wrong are refused with the line and the cause") {
  const std::vector<std::array<std::string, 2>> cases{
      {"keys:\n- {time: 0, rightUperArm: {}}", "poses.yaml:2: "},
      {"keys: [{time: 0, rightUperArm: {}}]", "did you mean `rightUpperArm`"},
      {"keys: [{time: 0, leftLowerLeg: {tilt: 5}}]", "`tilt`"},
      {"keys: [{time: 0, head: {bend: 500}}]", "`bend`"},
      {"keys: [{time: 1, head: {}}, {time: 1}]", "later than 1"},
      {"keys: [{head: {}}]", "`time`"},
      {"keys: [{time: 0, leftHand: {curl: [1, 0]}}]", "five"},
      {"keys: []", "no key names a joint"},
      {"{format: 2, keys: []}", "format 1, not 2"}};
  for (const auto& bad : cases) check_refused([&] { return clip_from(bad[0]); }, bad[1]);
}

TEST_CASE("A limb that is moved a little changes little, and not at all if it is not moved") {
  Random random(GENERATE(range(0U, 20U)));
  const Skeleton skeleton = make_skeleton({});
  const Joint arm = joint(right, Limb::upper_arm);
  const Pose before =
      pose_from("rightUpperArm: {bend: " + std::to_string(random.uniform(-40, 170)) +
                ", twist: " + std::to_string(random.uniform(-80, 80)) +
                "}, rightLowerArm: {bend: " + std::to_string(random.uniform(50, 130)) + "}");
  for (const float way_m : {0.0f, 0.02f}) {
    Pose after = before;
    Transform wrist = before[end_of(arm)];
    wrist.position += random.normal_vector().normalized() * way_m;
    reach_keeping_bend(skeleton, after, arm, wrist);
    CHECK((after[end_of(arm)].position - wrist.position).norm() < 1e-4f);
    CHECK((after[middle_of(arm)].position - before[middle_of(arm)].position).norm() <
          3 * way_m + 1e-4f);
  }
}
