#include "body/avatar/avatar.hpp"

#include "body/morphs.hpp"
#include "tests/render/studio.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/toy_avatar.hpp"

namespace umwelt::test {

TEST_CASE("An avatar's skin follows its joints and its face, and its wearer sees only its arms") {
  Scratch folder;
  const auto avatar = std::make_shared<const Avatar>(load_avatar(ToyAvatar{}.write(folder)));
  Studio studio;
  const Viewpoint viewpoint = looking({0, 1, -2}, {0, 1, 0});
  const Photo empty = studio.shoot(viewpoint, 400);
  PersonState& person = studio.add({.height_m = 1.4f, .avatar = avatar});
  const auto shows = [&](const Viewpoint& from, const Vec3& point) {
    return (studio.shoot(from, 400).at(point) - empty.at(point)).norm() > 6;
  };
  Vec3& knee = person.pose[joint(left, Limb::lower_leg)].position;
  const Vec3 before = knee;
  CHECK(shows(viewpoint, knee));
  knee.x() -= 0.3f;
  CHECK(shows(viewpoint, knee));
  CHECK_FALSE(shows(viewpoint, before));

  Viewpoint own = viewpoint;
  own.seen_by = person.person->id;
  CHECK_FALSE(shows(own, knee));
  CHECK(shows(own, person.pose[joint(right, Limb::hand)].position));

  const Vec3 above = knee + up() * 0.035f;
  CHECK_FALSE(shows(viewpoint, above));
  person.face[blink] = 4;
  CHECK(shows(viewpoint, above));
}

}  // namespace umwelt::test
