#include "assets/primitives.hpp"
#include "body/figure/looks.hpp"
#include "body/morphs.hpp"
#include "tests/render/studio.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

bool shows_sky(const Photo& photo, const Vec3& point) {
  return photo.at(point) == photo.pixel(0, 0);
}

/// Turns the whole left arm about its shoulder.
void swing_arm(Pose& pose, const Quat& turn) {
  const Transform pivot{pose[joint(left, Limb::upper_arm)].position};
  for (int i = index_of(joint(left, Limb::upper_arm)); i <= index_of(joint(left, little_finger, 2));
       ++i) {
    pose.joints[i] = pivot * Transform{Vec3::Zero(), turn} * pivot.inverse() * pose.joints[i];
  }
}

Vec3 left_palm(const Pose& pose) { return pose[joint(left, Limb::hand)] * Vec3(0, 0, -0.04f); }

}  // namespace

TEST_CASE("The skin is as tall as asked and follows a moved joint, wherever the person stands") {
  const Appearance appearance =
      GENERATE(Appearance{Figure::woman, 1.4f}, Appearance{Figure::man, 2.0f});
  const Transform ground{{30, 2, -20}, about_y(2)};
  Studio studio(draft_quality);
  Pose& pose = studio.add(appearance, ground).pose;
  const Viewpoint facing = looking(ground * Vec3(0, 1.1f, -9), ground * Vec3(0, 1.1f, 0), 16);
  const Vec3 palm_at_rest = left_palm(pose);
  const Photo before = studio.shoot(facing, 300);
  CHECK_FALSE(shows_sky(before, ground * Vec3(0, appearance.height_m - 0.02f, 0)));
  CHECK(shows_sky(before, ground * Vec3(0, appearance.height_m + 0.02f, 0)));
  CHECK_FALSE(shows_sky(before, palm_at_rest));

  swing_arm(pose, about(ground.rotation * forward(), radians(70)));
  const Photo after = studio.shoot(facing, 300);
  CHECK(shows_sky(before, left_palm(pose)));
  CHECK_FALSE(shows_sky(after, left_palm(pose)));
  CHECK(shows_sky(after, palm_at_rest));
  CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("A blink hides the pupil behind skin") {
  Studio studio;
  PersonState& person = studio.add(Appearance{});
  const Vec3 eye = person.pose[joint(left, Limb::eye)].position;
  const Vec3 pupil = eye + 0.023f * forward();
  const Viewpoint close = looking(eye + 0.5f * forward(), eye, 10);
  CHECK(studio.shoot(close).at(pupil - 0.002f * up()).x() < 40);
  person.face[blink] = 1;
  CHECK(studio.shoot(close).at(pupil).x() > 120);
}

TEST_CASE("A ponytail is drawn swinging behind a head that sets off") {
  Looks looks = looks_of({});
  looks.hair.style = "ponytail";
  Studio studio(draft_quality);
  PersonState& person = studio.add(Appearance{.looks = std::make_shared<Looks>(looks)});
  const Vec3 behind_tail(0, 1.5f, 0.215f);
  const auto shows_sky_behind_tail = [&](float walked_m) {
    const Transform ground{forward() * walked_m};
    person.pose = rest_pose(person.person->skeleton, ground);
    const Vec3 point = ground * behind_tail;
    return shows_sky(studio.shoot(looking(point + Vec3(2, 0, 0), point, 30)), point);
  };
  CHECK(shows_sky_behind_tail(0));
  studio.snapshot.tick += ticks_per_second / 9;
  CHECK_FALSE(shows_sky_behind_tail(0.12f));
}

TEST_CASE("Of oneself one sees only the hands and forearms, and not in one's own shadow") {
  Studio studio;
  PersonState& person = studio.add(Appearance{});
  swing_arm(person.pose, about_y(radians(-115)));
  const Vec3 palm = left_palm(person.pose);
  studio.snapshot.lighting.toward_sun = (between_eyes(person.pose).position - palm).normalized();
  Viewpoint viewpoint = looking(between_eyes(person.pose).position + 0.1f * forward(), palm, 100);
  const Vec3 shin = person.pose[joint(left, Limb::lower_leg)].position;

  const Photo by_another = studio.shoot(viewpoint);
  viewpoint.seen_by = person.person->id;
  const Photo by_herself = studio.shoot(viewpoint);
  CHECK_FALSE(shows_sky(by_another, shin));
  CHECK(shows_sky(by_herself, shin));
  CHECK_FALSE(shows_sky(by_herself, palm));
  CHECK(by_herself.brightness_at(palm) > by_another.brightness_at(palm) + 8);
}

TEST_CASE("A person casts a shadow, and darkens the floor at her feet") {
  Studio studio;
  studio.add(box_model({8, 0.1f, 8}, {.roughness = 1}), {0, -0.05f, 0});
  studio.add(Appearance{});
  studio.snapshot.lighting.toward_sun = Vec3(0, 1, -1).normalized();
  const Photo photo = studio.shoot(looking({2.5f, 2.5f, -0.5f}, {0, 0, 0.5f}), 300);
  const float sunny = photo.brightness_at({1, 0, 1.1f});
  CHECK(photo.brightness_at({0, 0, 1.1f}) < sunny - 40);
  CHECK(photo.brightness_at({0.17f, 0, -0.08f}) < sunny - 10);
}
