#include "app/headset/slate_stand.hpp"
#include "app/menu/usher.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/live_programme.hpp"
#include "tests/support/tracked_user.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

struct UsheredUser : LiveProgramme {
  explicit UsheredUser(std::string_view text, const Options& options = {})
      : LiveProgramme(text, options) {
    usher.enter(running.scene(), true, true);
  }

  bool press(std::string_view words) {
    const std::vector<Menu::Item> items = usher.menu().items();
    const auto item = std::ranges::find(items, words, &Menu::Item::words);
    REQUIRE(item != items.end());
    usher.menu().point_at(item->rect.center());
    return usher.menu().press();
  }
  [[nodiscard]] std::string card_title() const {
    const std::optional<Panel> card = usher.card(Means::hands);
    return card ? std::get<Panel::Text>(card->rows.front()).words : "";
  }

  MindsEye mind{Options{}};
  Timings timings;
  Usher usher{programme, mind, timings};
};

}  // namespace

TEST_CASE("Changed settings start the scene again, once, as the menu closes", "[menu]") {
  UsheredUser user(a_bout);
  user.usher.menu().open();
  for (const char* key : {"Settings", "Easy", "+5", "+5", "−1", "Mind’s eye", "Timings"})
    CHECK(user.press(key));
  CHECK(user.mind.is_on());
  CHECK(user.timings.is_shown());
  CHECK_FALSE(user.usher.is_loading());
  user.press("Resume");
  CHECK(user.usher.is_loading());
  REQUIRE(user.await_load());
  CHECK(user.running.scene().actors[0].reaction_s == 0.35f);
  CHECK(user.running.snapshot().user()->person->appearance.height_m == 1.84f);
  CHECK(SettingsFile(user.folder.path() / "settings.yaml").settings().height_cm == 184);

  user.usher.menu().open();
  for (const char* key : {"Seated", "Left", "45°", "Resume"}) CHECK(user.press(key));
  CHECK_FALSE(user.usher.holds_run());
}

TEST_CASE("A later run stands still until its picture is whole", "[menu]") {
  UsheredUser user(a_bout);
  CHECK_FALSE(user.usher.holds_run());
  user.usher.enter(user.running.scene(), true, true);
  user.usher.note_drawn(false);
  CHECK(user.usher.holds_run());
  for (const bool is_whole : {true, false}) {
    user.usher.note_drawn(is_whole);
    CHECK_FALSE(user.usher.holds_run());
  }
}

TEST_CASE("Quitting takes two presses in a row", "[menu]") {
  UsheredUser user(a_bout);
  user.usher.menu().open();
  for (const char* key : {"Quit", "Settings", "Quit"}) user.press(key);
  CHECK_FALSE(user.usher.follow(user.running.snapshot(), 0));
  user.press("Sure?");
  CHECK(user.usher.follow(user.running.snapshot(), 0) == Ending::quit);
}

TEST_CASE("A height from the command line cannot be changed in the menu", "[menu]") {
  UsheredUser user(a_bout, {.scene = {{"user.height=1.6"}}});
  user.usher.menu().open();
  user.press("Settings");
  CHECK_FALSE(user.press("+5"));
}

TEST_CASE("Every scene has a key, and no key covers another or leaves the menu", "[menu]") {
  UsheredUser user(a_bout);
  user.usher.menu().open();
  user.usher.menu().situation().measured_m = 1.7f;
  std::set<std::string> seen;
  const Vec2 half(Menu::width_pt / 2, Menu::height_pt / 2);
  for (const char* page : {"Settings", "Scenes", "More…"}) {
    if (seen.contains(page) || seen.empty()) user.press(page);
    const std::vector<Menu::Item> items = user.usher.menu().items();
    for (const Menu::Item& item : items) {
      seen.insert(item.words);
      CHECK(Eigen::AlignedBox2f(Vec2(-half), half).contains(item.rect));
      CHECK(std::ranges::count_if(items, [&](const Menu::Item& other) {
              return other.rect.intersects(item.rect);
            }) == 1);
    }
  }
  CHECK(user.programme.scenes().size() == shipped_scenes().size() + 1);
  for (const PlaybillEntry& scene : user.programme.scenes()) CHECK(seen.contains(scene.title));
}

TEST_CASE("A fingertip presses once as it goes in, and a ray at the trigger", "[menu]") {
  SlateStand stand({350, 240});
  HeadsetFrame frame{.input = {{true, {{0, 1.6f, 0}}}}};
  const Vec3 way = about_x(radians(-10)) * forward();
  const auto presses = [&](Side side, std::initializer_list<std::pair<float, float>> moments) {
    int count = 0;
    for (const auto& [reach_m, trigger] : moments) {
      frame.time_s += 0.5;
      frame.pointers = {};
      frame.pointers[side] = {up() * 1.6f + way * reach_m, trigger, way};
      const auto touch = stand.follow(frame, right);
      CHECK(touch.value_or(SlateStand::Touch{{99, 99}, side}).place_pt.norm() < 1);
      count += touch && touch->presses ? 1 : 0;
    }
    return count;
  };
  CHECK(presses(right, {{0.6f, 0}, {0.6f, 0}}) == 0);  // It opened round the finger.
  CHECK(presses(right, {{0.5f, 0}, {0.56f, 0}, {0.58f, 0}, {0.565f, 0}, {0.62f, 0}}) == 1);
  CHECK(presses(left, {{0.2f, 1}, {0.2f, 0}, {0.2f, 1}, {0.2f, 1}}) == 1);
}

TEST_CASE("The tour goes on as things are really done, and is remembered", "[menu][tour]") {
  const std::string things =
      "  - {name: counter, box: [1, 0.9, 0.5], at: [0, 0.45, -0.55]}\n"
      "  - {name: mug, prop: mug, mass: 0.3, rests_on: counter, yaw: 180}\n";
  UsheredUser user("things:\n" + things);
  TrackedUser body(things);
  body.each_tick = [&] { user.usher.follow(body.run.world(), 0); };
  const auto stand_for = [&](double seconds) { body.move({right, {0.3f, 1.2f, 0}, 0}, seconds); };
  stand_for(2);
  CHECK(user.card_title() == "Welcome to Umwelt");
  body.turn = about_y(1);
  stand_for(0.1);
  CHECK(user.card_title() == "Go somewhere");
  body.turn = Quat::Identity();
  user.usher.note(Deed::turn);
  user.usher.note(Deed::move);
  stand_for(0.5);
  CHECK(user.card_title() == "Pick something up");
  body.take(right, body.place_of("mug"));
  CHECK(user.card_title() == "Find more to do");  // There is nobody to give it to.
  user.usher.menu().open();
  body.step();
  CHECK(user.card_title() == "That was the tour");
  CHECK_FALSE(SettingsFile(user.folder.path() / "settings.yaml").settings().tour);

  for (const char* key : {"Settings", "Tour", "Resume"}) user.press(key);
  body.step();
  CHECK(user.card_title() == "Welcome to Umwelt");
}
