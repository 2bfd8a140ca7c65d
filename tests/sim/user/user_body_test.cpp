#include "sim/user/user_body.hpp"

#include <fmt/format.h>

#include "actors/motion/gaze.hpp"
#include "body/clip/limbs.hpp"
#include "body/limb_ik.hpp"
#include "core/random.hpp"
#include "core/tracking.hpp"
#include "sim/user/played_user.hpp"
#include "tests/support/scenario.hpp"
#include "tests/support/test_data.hpp"

using namespace umwelt;

namespace {

constexpr Joint right_foot = joint(right, Limb::foot);

/// Someone who stands with the left hand low and the right held out to the side, and has lifted the
/// right foot ahead by so much of a kick.
Pose someone(const Skeleton& body, const Transform& ground, float kick = 0) {
  Pose pose = rest_pose(body, ground);
  pose_trunk(body, ground, {.lean_rad = -0.3f * kick}, pose);
  pose_head(body, pose, ground.rotation);
  const auto at = [&](float x, float y, float z) {
    return ground * Transform{Vec3(x, y, z) * body.scale};
  };
  solve_arm(body, pose, left, at(-0.25f, 0.95f, -0.15f));
  solve_arm(body, pose, right, at(1, 1.35f, 0));
  for (const Side side : sides) {
    const Transform ankle = mix(ground * body.rest[joint(side, Limb::foot)], at(0.1f, 0.8f, -0.6f),
                                side == right ? kick : 0);
    solve_leg(body, pose, side, ankle, ankle.rotation);
  }
  return pose;
}

Tracking head_and_hands(const Pose& pose) {
  Tracking tracking{true, between_eyes(pose)};
  for (const Side side : sides) tracking.hands[side] = {true, pose[joint(side, Limb::hand)]};
  return tracking;
}

Tracking all_of(const Pose& pose) {
  Tracking tracking = head_and_hands(pose);
  tracking.body = spots_of(pose);
  return tracking;
}

float apart_m(const Pose& a, const Pose& b, Joint which) {
  return (a[which].position - b[which].position).norm();
}

}  // namespace

TEST_CASE("The user's body takes their height and reach, however far out they stand") {
  const float height_m = GENERATE(1.4f, 1.75f, 2.0f);
  const float arms = GENERATE(1.0f, 1.15f);
  const bool has_spots = GENERATE(false, true);
  CAPTURE(height_m, arms, has_spots);
  Skeleton real = make_skeleton({Figure::man, height_m});
  for (const Side side : sides) {
    for (const Limb end : {Limb::lower_arm, Limb::hand})
      real.local[joint(side, end)].position *= arms;
  }
  const Pose truth = someone(real, {{8, 0, -6}, about_y(2.5f)});
  test::Scenario run("format: 1\nuser: {}");
  for (Tick tick = 0; tick < ticks_in(2); ++tick)
    run.step({has_spots ? all_of(truth) : head_and_hands(truth)});

  const Pose& seen = run.world().user()->pose;
  CHECK(apart_m(seen, truth, Joint::hips) < 0.04f);
  for (const Side side : sides) {
    CHECK(apart_m(seen, truth, joint(side, Limb::hand)) < 0.002f);
    for (const Limb limb : {Limb::upper_arm, Limb::lower_arm, Limb::lower_leg, Limb::foot}) {
      CAPTURE(name_of(joint(side, limb)));
      CHECK(apart_m(seen, truth, joint(side, limb)) < 0.07f);
    }
    CHECK(seen[joint(side, Limb::foot)].position.y() == Approx(0.0875).margin(0.015));
    CHECK(bend_rad(seen, joint(side, Limb::upper_leg)) < radians(30));
    const auto length_to = [&](Limb end) {
      return (seen[joint(side, end)].position - seen[parent_of(joint(side, end))].position).norm();
    };
    CHECK(length_to(Limb::lower_arm) / length_to(Limb::hand) == Approx(258.0 / 227).epsilon(0.03));
  }
}

TEST_CASE("A hop does not make the user taller") {
  const Skeleton figure = make_skeleton({Figure::man, 1.75f});
  const Pose standing = someone(figure, {});
  UserBody body(figure, {});
  Pose seen;
  for (Tick tick = 0; tick < ticks_in(3); ++tick) {
    const float aloft_s = static_cast<float>(seconds_at(tick)) - 1;
    const float lift_m = std::max(4.9f * aloft_s * (0.5f - aloft_s), 0.0f);
    seen = body.step({transformed({up() * lift_m}, head_and_hands(standing))}, {}).pose;
  }
  CHECK(apart_m(seen, standing, Joint::hips) < 0.01f);
}

TEST_CASE("A kick shows with a foot's tracker alone, and a lost foot is put down gently") {
  const Skeleton figure = make_skeleton({Figure::man, 1.75f});
  UserBody body(figure, {});
  WantedPose wanted;
  for (int tick = 0; tick <= 30; ++tick) {
    const Pose truth = someone(figure, {}, static_cast<float>(tick) / 30);
    Tracking tracking = head_and_hands(truth);
    tracking.body[right_foot_spot] = truth[right_foot];
    wanted = body.step({tracking}, {});
    CHECK(wanted.jumped == (tick == 0));
  }
  const Pose kicking = someone(figure, {}, 1);
  CHECK(wanted.pose[right_foot].position.y() == Approx(0.82).margin(0.03));
  CHECK(wanted.pose[joint(left, Limb::foot)].position.y() < 0.15f);
  for (Tick tick = 0; tick < ticks_in(1); ++tick) {
    const Pose before = wanted.pose;
    wanted = body.step({head_and_hands(kicking)}, {});
    REQUIRE(apart_m(wanted.pose, before, right_foot) < 4 * tick_s);
  }
  CHECK(wanted.pose[right_foot].position.y() < 0.15f);
}

TEST_CASE("Spots that are nowhere near their places leave the body in one piece") {
  const Skeleton figure = make_skeleton({Figure::man, 1.75f});
  const Pose standing = someone(figure, {});
  Tracking tracking = head_and_hands(standing);
  UserBody body(figure, {});
  tracking.body[hips_spot] = Transform{{2, 0, 0}};
  CHECK(apart_m(body.step({tracking}, {}).pose, standing, Joint::hips) < 0.02f);

  Random random(1);
  for (int tick = 0; tick < 500; ++tick) {
    for (std::optional<Transform>& spot : tracking.body) {
      const Vec3 off = random.normal_vector() * std::pow(10.0f, random.uniform(-8, 4));
      spot = {tracking.head.position + off, from_rotation_vector(random.normal_vector())};
    }
    const Pose pose = body.step({tracking}, {}).pose;
    REQUIRE((between_eyes(pose).position - tracking.head.position).norm() < 1e-3f);
    for (const Transform& frame : pose.joints)
      REQUIRE((frame.position - tracking.head.position).norm() < 4);
  }
}

TEST_CASE("What is put somewhere has jumped, but a fist at 12 m/s has not") {
  const Skeleton figure = make_skeleton({Figure::man, 1.75f});
  Tracking tracking = all_of(someone(figure, {}));
  UserBody body(figure, {});
  const auto jumps_once = [&](bool recentred = false) {
    return body.step({tracking, recentred}, {}).jumped && !body.step({tracking}, {}).jumped;
  };
  CHECK(jumps_once());
  CHECK(jumps_once(true));
  for (int tick = 0; tick < 4; ++tick) {
    tracking.hands[left].wrist.position += forward() * (12 * tick_s);
    CHECK_FALSE(body.step({tracking}, {}).jumped);
  }
  tracking.hands[left].wrist.position -= forward() * 0.4f;
  CHECK(jumps_once());
  tracking.body[left_foot_spot] = Transform{{0, 0.8f, -0.6f}};
  CHECK(jumps_once());
  tracking.hands[left].tracked = false;
  CHECK_FALSE(body.step({tracking}, {}).jumped);
  tracking.hands[left].tracked = true;
  CHECK(jumps_once());
}

TEST_CASE("The stand-in's body is tracked only while it bows or fights") {
  const test::Scenario run("format: 1\nuser: {}");
  PlayedUser user(run.world());
  const auto has_hips = [&](const Intent& intent) {
    user.observe(run.world());
    return user.perform(intent, run.world()).body[hips_spot].has_value();
  };
  CHECK_FALSE(has_hips({}));
  CHECK(has_hips({.poise = Poise{.bow_rad = 0.5f}}));
  CHECK(has_hips({.fighting = Fighting{forward()}}));
}

TEST_CASE("Recorded kicks, hooks, ducks and bows show on the user's body") {
  const std::string take = GENERATE("accad/Male2_G2_FrontKick", "accad/Male2_G9_RoundhouseRight",
                                    "accad/Male2_E5_HookLeft", "accad/Male2_E21_DuckLeft",
                                    "accad/Male2_D7_WalkToBow", "cmu/144_06");
  CAPTURE(take);
  const auto file = test::data_file("people/mocap/" + take + ".bvh");
  if (!file) return;
  test::Scenario run(fmt::format("format: 1\nuser: {{motion: '{}'}}", file->string()));
  const auto motion = scripted_user(run.simulation().scene(), run.world());
  const Tick length = std::min(motion->length(), ticks_in(6));
  std::array<float, body_spot_count> mean_m{};
  float worst_m = 0;
  for (Tick tick = 0; tick < length; ++tick) {
    const Input input = motion->next(run.world());
    run.step(input);
    for (std::size_t spot = 0; spot < body_spot_count; ++spot) {
      if (spot == chest_spot) continue;  // Every skeleton has it at another height.
      const Vec3 tracked = input.tracking.body[spot].value_or(Transform{}).position;
      const float off_m = (run.world().user()->pose[spot_joints[spot]].position - tracked).norm();
      mean_m[spot] += off_m / static_cast<float>(length);
      worst_m = std::max(worst_m, off_m);
    }
  }
  CAPTURE(mean_m);
  CHECK(std::ranges::max(mean_m) < 0.08f);
  CHECK(worst_m < 0.18f);
}
