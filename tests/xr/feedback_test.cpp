#include <epoxy/gl.h>

#include "tests/support/catch.hpp"
#include "world/mounting.hpp"
#include "xr/haptics.hpp"
#include "xr/predicted_hands.hpp"
#include "xr/swapchain_format.hpp"

using namespace umwelt;

namespace {

constexpr EntityId mug{1};
constexpr Joint right_hand = joint(right, Limb::hand);

Snapshot user_and_mug() {
  Snapshot world;
  world.things.push_back({std::make_shared<Thing>(Thing{.id = mug, .mass_kg = 0.5f})});
  world.people.push_back({std::make_shared<Person>(Person{.id = EntityId{2}, .is_user = true})});
  return world;
}

float amplitude(const Snapshot& before, const Snapshot& after, Side side = right) {
  return pulse_between(before, after, side).value_or(Pulse{}).amplitude;
}

}  // namespace

TEST_CASE("A touch, a grip and a tug are felt in that hand, but weight alone is not") {
  const Snapshot empty = user_and_mug();
  Snapshot touching = empty;
  touching.people[0].hands[right].contacts.push_back({0, {{}, Vec3::Zero(), up(), 0}});
  Snapshot holding = touching;
  holding.people[0].hands[right].held = mug;
  holding.people[0].hands[right].load_n = {0, -4.9f, 0};
  Snapshot tugged = holding;
  tugged.people[0].hands[right].load_n = {0, -4.9f, -12};

  CHECK(amplitude(empty, touching) > 0);
  CHECK(amplitude(touching, touching) == 0);
  CHECK(amplitude(touching, holding) > amplitude(empty, touching));
  CHECK(amplitude(touching, holding, left) == 0);
  CHECK(amplitude(holding, holding) == 0);
  CHECK(amplitude(holding, tugged) > 0);

  Snapshot squeezing = holding;
  squeezing.people[0].hands[right].contacts[0].force_n = 20;
  CHECK(amplitude(holding, squeezing) > 0);
  CHECK(amplitude(squeezing, squeezing) == 0);
}

TEST_CASE("A blow is felt once: in the hand that gives or blocks it, or in both if it is taken") {
  constexpr EntityId user{2};
  constexpr EntityId her{3};
  const Snapshot before = user_and_mug();
  const auto after = [&](const Blow& blow) {
    Snapshot world = before;
    world.tick = 2;
    world.blows = {blow};
    return world;
  };
  const Snapshot given = after({1, user, right_hand, her, Joint::head, up(), up(), 6});
  const Snapshot tapped = after({1, user, right_hand, her, Joint::head, up(), up(), 2});
  const Snapshot parried = after({1, user, right_hand, her, right_hand, up(), up(), 6, true});
  const Snapshot taken = after({1, her, right_hand, user, Joint::head, up(), up(), 6});
  const Snapshot blocked =
      after({1, her, right_hand, user, joint(left, Limb::lower_arm), up(), up(), 6, true});

  CHECK(amplitude(before, given) > amplitude(before, tapped));
  CHECK(amplitude(before, given) > amplitude(before, parried));
  CHECK(amplitude(before, parried) > 0);
  CHECK(amplitude(before, given, left) == 0);
  CHECK(amplitude(given, given) == 0);
  CHECK(std::min(amplitude(before, taken, left), amplitude(before, taken, right)) > 0.5f);
  CHECK(amplitude(before, blocked, left) > 0);
  CHECK(amplitude(before, blocked, right) == 0);
  CHECK(amplitude(before, after({1, her, right_hand, EntityId{4}, Joint::head, up(), up(), 6})) ==
        0);
}

TEST_CASE("A button clicks under the finger once, as it goes down") {
  const auto button = std::make_shared<Mounting>(
      Mounting{.freedom = {Freedom::Type::button}, .low = -0.004f, .high = 0.004f});
  const auto pressed_by = [&](float depth_m) {
    Snapshot world = user_and_mug();
    world.things[0] = {std::make_shared<Thing>(Thing{.id = mug, .mounting = button}),
                       button->pose_at(-depth_m)};
    world.people[0].hands[right].contacts.push_back({0, {mug, Vec3::Zero(), up(), 0}});
    return world;
  };
  CHECK(amplitude(pressed_by(0), pressed_by(0.001f)) == 0);
  CHECK(amplitude(pressed_by(0.001f), pressed_by(0.0035f)) > 0.5f);
  CHECK(amplitude(pressed_by(0.0035f), pressed_by(0.004f)) == 0);
}

TEST_CASE("A held thing is drawn with the predicted hand, and does not move in it") {
  const Transform hand_from_mug{{0, -0.06f, -0.08f}, about_z(1)};
  Tracking consumed;
  consumed.hands[right] = {true, {{0.2f, 1.1f, -0.4f}, about_y(0.3f)}};
  Tracking newest;
  newest.hands[right] = {true, {{0.23f, 1.12f, -0.41f}, about_y(0.4f) * about_x(0.1f)}};
  Snapshot world = user_and_mug();
  world.people[0].pose[right_hand] = consumed.hands[right].wrist;
  world.people[0].hands[right].held = mug;
  world.things[0].pose = consumed.hands[right].wrist * hand_from_mug;

  predict_hands(world, consumed, newest);

  const Transform& drawn = world.people[0].pose[right_hand];
  CHECK((drawn.position - newest.hands[right].wrist.position).norm() < 1e-5f);
  CHECK((drawn * hand_from_mug.position - world.things[0].pose.position).norm() < 1e-5f);
  CHECK(world.people[0].pose[joint(left, Limb::hand)].position.isZero());
}

TEST_CASE("sRGB is preferred, and a linear format is known for one") {
  const auto chosen = [](const std::vector<std::int64_t>& offered) {
    return choose_format(offered).value_or(SwapchainFormat{});
  };
  CHECK(chosen({GL_RGBA16, GL_SRGB8_ALPHA8, GL_RGBA8}).srgb);
  CHECK(chosen({GL_RGBA8, GL_RGBA16F}).gl_format == GL_RGBA16F);
  CHECK_FALSE(chosen({GL_RGBA8, GL_RGBA16F}).srgb);
  CHECK(chosen({GL_DEPTH_COMPONENT16}).gl_format == 0);
}
