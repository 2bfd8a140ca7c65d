#include "body/limb_ik.hpp"
#include "tests/support/catch.hpp"
#include "xr/tracking/play_area.hpp"
#include "xr/tracking/resampler.hpp"
#include "xr/tracking/t_pose.hpp"
#include "xr/tracking/tracker.hpp"

using namespace umwelt;

namespace {

Quat any_axes(std::size_t spot) {
  return about_z(1 + static_cast<float>(spot)) * about_x(2 * static_cast<float>(spot));
}

/// Wears all eight trackers, each 9 cm ahead of its joint and turned anyhow, and holds controllers.
struct Wearer {
  explicit Wearer(float height_m) : body(make_skeleton({Figure::man, height_m})) {
    hold_hands({0.35f, 0, 0});
  }

  void hold_hands(const Vec3& right_toward) {
    pose = rest_pose(body, ground);
    for (const Side side : sides) {
      const Vec3 toward = right_toward.cwiseProduct(Vec3(sign(side), 1, 1));
      solve_arm(body, pose, side, ground * Transform{toward});
    }
  }

  BodySpots keep_for(double seconds) {
    BodySpots found;
    for (const double end_s = time_s + seconds; time_s < end_s; time_s += 1.0 / 72) {
      Readings readings{time_s, between_eyes(pose)};
      for (const Side side : sides) {
        readings.hands[side].controller = {pose[joint(side, Limb::hand)] * wrist_from_grip(side)};
      }
      for (std::size_t spot = 0; spot < body_spot_count; ++spot) {
        readings.trackers[spot] =
            pose[spot_joints[spot]] * Transform{forward() * 0.09f, any_axes(spot) * slip};
      }
      found = tracker.track(readings).tracking.body;
    }
    return found;
  }

  void check(const BodySpots& found) const {
    for (std::size_t spot = 0; spot < body_spot_count; ++spot) {
      CAPTURE(spot);
      const Transform truth = Transform{floor} * pose[spot_joints[spot]];
      const Transform got = found[spot].value_or(Transform{});
      CHECK((got.position - truth.position).norm() < 0.015f);
      CHECK(got.rotation.angularDistance(truth.rotation) < radians(10));
    }
  }

  Vec3 floor{3, 0.5f, -1};
  Transform ground{{1, 0, -0.5f}, about_y(2)};
  Skeleton body;
  Pose pose;
  Quat slip = Quat::Identity();
  Tracker tracker{make_skeleton({}), floor};
  double time_s = 0;
};

}  // namespace

TEST_CASE("Trackers give their joints once the wearer has stood still, however they are strapped") {
  Wearer wearer(GENERATE(1.4f, 2.0f));
  CHECK_FALSE(wearer.keep_for(0.8)[hips_spot]);
  CHECK(wearer.tracker.awaits_calibration());
  wearer.check(wearer.keep_for(0.4));
  CHECK_FALSE(wearer.tracker.awaits_calibration());

  wearer.hold_hands({0.2f, 1.2f, -0.3f});
  const Transform lifted = wearer.ground * Transform{{0.1f, 0.7f, -0.5f}, about_x(1)};
  solve_leg(wearer.body, wearer.pose, right, lifted, lifted.rotation);
  wearer.check(wearer.keep_for(2));
}

TEST_CASE("Trackers wait for a square stance, and an elbow's for a straight arm") {
  Wearer wearer(1.75f);
  wearer.pose[Joint::head].rotation *= about_y(radians(40));
  CHECK_FALSE(wearer.keep_for(2)[hips_spot]);
  wearer.hold_hands({0.2f, 1.3f, -0.25f});
  const BodySpots found = wearer.keep_for(2);
  CHECK(found[hips_spot]);
  CHECK_FALSE(found[left_elbow_spot]);
}

TEST_CASE("Recentring calibrates trackers again whose straps have slipped") {
  Wearer wearer(1.75f);
  wearer.keep_for(1.5);
  wearer.slip = about_y(0.5f);
  const Transform slipped = wearer.keep_for(2)[hips_spot].value_or(Transform{});
  CHECK(slipped.rotation.angularDistance(wearer.ground.rotation) == Approx(0.5).margin(0.01));
  wearer.tracker.expect({wearer.time_s});
  wearer.check(wearer.keep_for(1.5));
}

TEST_CASE("A runtime's joints get our axes from its T-pose, whichever way that faces") {
  const Skeleton body = make_skeleton({});
  const Transform ground{{0, -1, 2}, about_y(GENERATE(0.0f, pi))};
  Pose ours = rest_pose(body, ground);
  const auto place = [&](Side side, Limb limb) { return ours[joint(side, limb)].position; };
  TPose pose{ours[Joint::head].position,
             {place(left, Limb::upper_arm), place(right, Limb::upper_arm)},
             mix(place(left, Limb::upper_leg), place(right, Limb::upper_leg), 0.5f)};
  for (const Side side : sides)
    ours[joint(side, Limb::lower_arm)].rotation = ground.rotation * about_y(-sign(side) * pi / 2);
  for (std::size_t spot = 0; spot < body_spot_count; ++spot)
    pose.joints[spot] = Transform{ours[spot_joints[spot]].position, any_axes(spot)};
  pose.joints[hips_spot]->position += up() * 0.08f;

  const std::optional<SpotMounts> mounts = mounts_in(pose);
  REQUIRE(mounts);
  for (std::size_t spot = 0; spot < body_spot_count; ++spot) {
    const Transform found = *pose.joints[spot] * (*mounts)[spot];
    CHECK((found.position - ours[spot_joints[spot]].position).norm() < 1e-4f);
    CHECK(found.rotation.angularDistance(ours[spot_joints[spot]].rotation) < 1e-2f);
  }
  pose.shoulders[left] = pose.shoulders[right];
  CHECK_FALSE(mounts_in(pose));
}

TEST_CASE("The play area stays inside the bounds when the runtime moves its stage") {
  const Vec3 centre(2, 0, 1);
  const Vec2 bounds_m(3, 2);
  CHECK(play_area_about(centre, {centre}, bounds_m) == bounds_m);
  CHECK(play_area_about(centre, {centre, about_y(pi / 2)}, bounds_m) == Vec2(2, 3));
  const Transform scene_from_stage{centre + Vec3(0.3f, 0, -0.2f),
                                   about_y(GENERATE(0.0f, 0.6f, 2.0f))};
  const Vec2 half_m = play_area_about(centre, scene_from_stage, bounds_m) / 2;
  CHECK(half_m.minCoeff() > 0.3f);
  for (const Vec3& corner : {Vec3(1, 0, 1), Vec3(1, 0, -1), Vec3(-1, 0, 1), Vec3(-1, 0, -1)}) {
    const Vec3 in_stage = scene_from_stage.inverse() *
                          Vec3(centre + corner.cwiseProduct(Vec3(half_m.x(), 0, half_m.y())));
    CHECK(std::abs(in_stage.x()) < 1.505f);
    CHECK(std::abs(in_stage.z()) < 1.005f);
  }
}

TEST_CASE("The play area is told once, even if its frame has no tick") {
  Resampler resampler;
  resampler.add_frame({.play_area_m = Vec2(3, 2)});
  resampler.add_frame({});
  CHECK(resampler.take(1).play_area_m.has_value());
  resampler.add_frame({.play_area_m = Vec2(3, 2)});
  CHECK_FALSE(resampler.take(1).play_area_m.has_value());
}
