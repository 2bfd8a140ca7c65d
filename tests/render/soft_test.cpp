#include "assets/primitives.hpp"
#include "body/hand/sensors.hpp"
#include "tests/render/studio.hpp"
#include "tests/support/catch.hpp"
#include "world/soft/elastic.hpp"

using namespace umwelt;
using namespace umwelt::test;

TEST_CASE("A soft ball is drawn with its dents, and round again without them") {
  Studio studio;
  ThingState& ball = studio.add(sphere_model(0.1f, {.colour = {1, 0, 0}}), up(), 1);
  Thing soft = *ball.thing;
  soft.soft = std::make_shared<const Elastic>(Elastic{1e5f, std::make_shared<DentTable>(0.45f)});
  ball.thing = std::make_shared<const Thing>(soft);
  const auto shows_at = [&](const Vec3& offset) {
    const Vec3 colour = studio.shoot(looking({0, 1, 2}, up(), 10), 100).at(up() + offset);
    return colour.x() > 2 * colour.z();
  };
  const Vec3 crown(0, 0.09f, 0);
  const Vec3 past_waist(0.106f, 0, 0);

  studio.snapshot.dented = {{soft.id, Vec3::Zero(), {{up(), 1, 0.4f}, {-up(), 1, 0.4f}}}};
  CHECK_FALSE(shows_at(crown));
  CHECK(shows_at(past_waist));
  studio.snapshot.dented.clear();
  CHECK(shows_at(crown));
  CHECK_FALSE(shows_at(past_waist));
}

TEST_CASE("A fingertip that is pressed on a pane is flattened, and does not show through it") {
  Studio studio;
  const PersonState& person = studio.add(Appearance{});
  const Transform wrist = person.pose[joint(right, Limb::hand)];
  const Sphere tip =
      HandRig{&person.person->skeleton, right}.sensors(middle_finger, wrist, {}).back();
  const Vec3 pointing = person.pose[joint(right, middle_finger, 2)].rotation * forward();
  const Vec3 on_pane = tip.centre + pointing * (tip.radius_m - 0.0025f);
  constexpr float thickness_m = 0.0006f;
  studio.add(box_model({0.05f, 0.05f, thickness_m}, {.colour = {0, 0, 1}}), Vec3::Zero()).pose = {
      on_pane + pointing * (thickness_m / 2), look_along(pointing)};

  const Vec3 colour = studio.shoot(looking(on_pane + pointing * 0.2f, on_pane, 10)).at(on_pane);
  CHECK(colour.z() > 2 * colour.x());
}
