#include "app/programme/later_runs.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/live_programme.hpp"
#include "tests/support/tennis_trial.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

std::string with_box_at(const char* x) {
  return std::string("format: 1\nthings: [{name: box, box: [1, 1, 1], at: [") + x +
         ", 0.5, -3]}]\n";
}

std::size_t place_of_scene(const Programme& programme, std::string_view source) {
  return std::ranges::find(programme.scenes(), source, &PlaybillEntry::source) -
         programme.scenes().begin();
}

}  // namespace

TEST_CASE("A scene is loaded again when it is saved, also by renaming", "[programme]") {
  LiveProgramme live(with_box_at("0"));
  const auto box_x = [&] { return live.running.snapshot().thing("box")->pose.position.x(); };
  CHECK(live.running.scene().user);

  live.folder.write("mine.yaml", with_box_at("1.5"));
  REQUIRE(live.await_load());
  CHECK(box_x() == 1.5f);

  live.folder.write("mine.yaml", with_box_at("two"));
  REQUIRE_FALSE(live.await_load());
  CHECK(live.programme.trouble().value_or(InputError({}, "")).origin().line == 2);

  rename(live.folder.write(".mine.yaml.swp", with_box_at("-2.5")), live.file);
  REQUIRE(live.await_load());
  CHECK(box_x() == -2.5f);
  CHECK_FALSE(live.programme.trouble());
}

TEST_CASE("A file that a scene uses is watched, even if it has never loaded", "[programme]") {
  LiveProgramme live("format: 1\n");
  live.folder.write("wedge.obj", "not a model");
  live.folder.write("mine.yaml", "things: [{name: wedge, model: wedge.obj}]\n");
  REQUIRE_FALSE(live.await_load());
  for (const std::string top : {"2", "3.0"}) {
    live.folder.write("wedge.obj", "v 0 0 0\nv 1 0 0\nv 0 " + top + " 1\nf 1 2 3\n");
    REQUIRE(live.await_load());
    CHECK(live.running.snapshot().thing("wedge")->thing->shape->bounds().max().y() ==
          std::stof(top));
  }
}

TEST_CASE("A save is told once, when the writing has stopped", "[programme]") {
  Scratch folder;
  const std::filesystem::path file = folder.write("a.yaml", "a");
  FileWatch watch;
  watch.add({file}, FileWatch::Time::clock::now());
  CHECK_FALSE(watch.were_saved());
  for (const char* so_far : {"", "bb", "bbb"}) {
    folder.write("a.yaml", so_far);
    CHECK_FALSE(watch.were_saved());
  }
  CHECK(watch.were_saved());
  CHECK_FALSE(watch.were_saved());

  // As if it had been saved while it was being read.
  watch.add({file}, last_write_time(file) - std::chrono::seconds(1));
  CHECK(watch.were_saved());
}

TEST_CASE("The last scene asked for is played, without the first one's overrides", "[programme]") {
  LiveProgramme live(a_bout, {.scene = {{"actors.ben.height=1.5"}, 7}});
  live.programme.play(place_of_scene(live.programme, "sparring"));
  live.programme.play(place_of_scene(live.programme, "fetch"));
  REQUIRE(live.await_load());
  CHECK(live.running.snapshot().thing("mug") != nullptr);
  CHECK(live.running.scene().seed == 7);

  live.programme.play(0);
  REQUIRE(live.await_load());
  CHECK(live.running.scene().actors[1].appearance.height_m == 1.5f);
}

TEST_CASE("Settings are in the scene as run, and yield to the command line", "[programme]") {
  LiveProgramme live(a_bout, {.scene = {{"actors.ada.reaction=0.3"}}});
  live.programme.change({.left_handed = true, .seated = true});
  CHECK_FALSE(live.programme.lags_settings());
  live.programme.change({Difficulty::hard, 190});
  CHECK(live.programme.lags_settings());
  live.programme.play(0);
  REQUIRE(live.await_load());
  CHECK_FALSE(live.programme.lags_settings());

  const Scene as_run = parse_scene(live.running.scene().as_run);
  CHECK(as_run.user.value_or(UserSetup{}).appearance.height_m == 1.9f);
  CHECK(std::get<float>(as_run.actors[0].tasks[1].arguments.at("wind_up")) == 0.2f);
  CHECK(as_run.actors[0].reaction_s == 0.3f);
  CHECK(as_run.actors[1].reaction_s == 0.2f);
}

TEST_CASE("Settings reach a game that is nested, or follows what is skipped", "[programme]") {
  const std::string tasks = GENERATE("[sit: [couch, skip], spar: user]",
                                     "[loop: {times: 2, do: [spar: {with: user, rounds: 1}]}]");
  const int height_cm = GENERATE(Settings::least_height_cm, Settings::most_height_cm);
  LiveProgramme live("user: {}\nactors: [{name: ada, at: [0, 0, -2], do: " + tasks + "}]");
  live.programme.change({Difficulty::easy, height_cm});
  live.programme.play(0);
  REQUIRE(live.await_load());
  CHECK(live.running.scene().as_run.find("wind_up: 0.5") != std::string::npos);
  CHECK(live.running.snapshot().user()->person->appearance.height_m == Approx(height_cm / 100.0));
}

TEST_CASE("Each shipped game takes each difficulty", "[programme]") {
  const std::string name = GENERATE("sparring", "tennis_with_you", "hide_and_seek", "visit");
  const Difficulty difficulty = GENERATE(Difficulty::easy, Difficulty::hard);
  const Scene plain = load_scene(name);
  const auto overrides = overrides_to_suit({difficulty}, games_with_user(plain), {});
  CAPTURE(name);
  CHECK(bool(load_scene(name, {overrides}).as_run != plain.as_run));
}

TEST_CASE("A left-handed player is served on the left", "[programme][tennis]") {
  const bool left_handed = GENERATE(false, true);
  SceneOptions options{{"user.do=[]"}};
  const auto overrides = overrides_to_suit({.left_handed = left_handed},
                                           games_with_user(load_scene("tennis_with_you")), {});
  options.overrides.insert(options.overrides.end(), overrides.begin(), overrides.end());
  Scenario run(load_scene("tennis_with_you", options));
  REQUIRE(next_rally(run, 1) == 1);
  const Transform user_from_world = run.world().user()->ground.inverse();
  const auto ball = [&]() -> Vec3 { return user_from_world * run.world().thing("ball")->centre(); };
  for (int tick = 0; tick < 4 * ticks_per_second && ball().z() < -0.3f; ++tick) run.step();
  CHECK(ball().x() * (left_handed ? -1 : 1) > 0.25f);
}

TEST_CASE("Later runs never take a name that is in use", "[programme]") {
  Scratch folder;
  folder.write("out/run_002/summary.json", "{}");
  folder.write("end_003.png", "");
  LaterRuns later({.out = folder.path() / "out", .shot = folder.path() / "end.png", .view = "ada"});
  const Options next = later.next({});
  CHECK(next.out == folder.path() / "out/run_004");
  CHECK(next.shot == folder.path() / "end_004.png");
  CHECK(next.view.empty());
  CHECK(later.next({}).out == folder.path() / "out/run_005");
}
