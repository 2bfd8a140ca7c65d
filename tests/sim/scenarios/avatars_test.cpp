#include "tests/support/avatar_trial.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/test_data.hpp"
#include "tests/support/toy_avatar.hpp"
#include "tests/support/walk_trial.hpp"

namespace umwelt::test {

TEST_CASE("Every avatar walks, fetches and receives") {
  const std::size_t which = GENERATE(range(std::size_t{0}, avatar_files.size()));
  CAPTURE(avatar_files[which]);
  const auto avatar = data_file(std::string("people/avatars/") + avatar_files[which]);
  const auto objects = data_file("places/objects");
  if (!avatar || !objects) return;

  const WalkTrial walk = try_walk(fmt::format("avatar: \"{}\"", avatar->string()), 1.2f);
  CHECK(walk.slip_m < 0.01f);
  CHECK(std::abs(walk.step_time_error) < 0.08f);
  CHECK(try_fetch(*avatar, *objects, 0).empty());
  Scenario handover(avatar_handover(*avatar, *objects, 1));
  CHECK(try_handover(handover).failure.empty());
}

TEST_CASE("A scene shares an avatar, scales it on request and records its files") {
  Scratch folder;
  ToyAvatar{.naming = ToyAvatar::Naming::unnamed}.write(folder);
  const auto parse = [&](const std::string& people) {
    return parse_scene("format: 1\n" + people, folder.path());
  };
  const Scene scene =
      parse(R"(actors: [{name: ada, avatar: toy.gltf}, {name: bo, avatar: toy.gltf, height: 1.2}]
user: {avatar: toy.gltf, bones: {head: n5}})");
  const Appearance& ada = scene.actors[0].appearance;
  const Appearance& bo = scene.actors[1].appearance;
  CHECK(ada.avatar == bo.avatar);
  CHECK(ada.height_m == Approx(1.7).margin(0.01));
  CHECK(make_skeleton(bo).rest[Joint::head].position.y() ==
        Approx(make_skeleton(ada).rest[Joint::head].position.y() * 1.2 / ada.height_m));
  CHECK(scene.as_run.find("toy.bin") != std::string::npos);
  CHECK(parse_scene(scene.as_run, "/").actors[0].appearance.height_m == ada.height_m);

  check_refused([&] { return parse("user: {avatar: toy.gltf, bones: {lefthand: n9}}"); },
                "`leftHand`");
  check_refused([&] { return parse("actors: [{name: ada, bones: {head: n5}}]"); }, "no `avatar`");
}

}  // namespace umwelt::test
