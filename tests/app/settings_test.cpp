#include "app/programme/settings_file.hpp"
#include "assets/user_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

using namespace umwelt;
using namespace umwelt::test;

TEST_CASE("Settings last from one day to the next", "[settings]") {
  const Scratch home;
  const std::filesystem::path file = home.path() / "not yet made" / "settings.yaml";
  SettingsFile first(file);
  first.change({});
  CHECK_FALSE(exists(file));
  const int height_cm = GENERATE(100, 183, 230);
  const Settings chosen{Difficulty::hard, height_cm, true, true, 45, false};
  first.change(chosen);
  SettingsFile second(file);
  CHECK(second.settings() == chosen);
  CHECK(second.take_warnings().empty());
}

TEST_CASE("Settings are read as an editor on Windows saves them", "[settings]") {
  Scratch home;
  SettingsFile file(home.write("settings.yaml",
                               "\xef\xbb\xbf"
                               "Difficulty: Hard\r\nSEATED: True\r\n"));
  CHECK(file.settings() == Settings{.difficulty = Difficulty::hard, .seated = true});
  CHECK(file.take_warnings().empty());
}

TEST_CASE("Damaged settings name their line, give what they can, and are kept", "[settings]") {
  const auto [text, is_seated, cause] = GENERATE(table<std::string, bool, std::string>(
      {{"seated: true\nheight: 18\n", true, "settings.yaml:2: `height`"},
       {"seated: true\nlefthanded: true\n", true, "did you mean `left_handed`"},
       {"seated: true\nheight: 1: 2\n", false, "settings.yaml:2: this is not YAML"},
       {"- seated\n", false, "settings.yaml:1: "}}));
  Scratch home;
  home.write("settings.yaml.damaged", "an earlier one");
  const std::filesystem::path file = home.write("settings.yaml", text);
  SettingsFile settings(file);
  CHECK(settings.settings().seated == is_seated);
  const std::vector<std::string> warnings = settings.take_warnings();
  REQUIRE(warnings.size() == 1);
  CAPTURE(warnings[0]);
  CHECK(warnings[0].find(cause) != std::string::npos);

  settings.change({.tour = false});
  CHECK_FALSE(SettingsFile(file).settings().tour);
  CHECK(read_user_file(home.path() / "settings.yaml.damaged") == "an earlier one");
  CHECK(read_user_file(home.path() / "settings.yaml.damaged.2") == text);
}

TEST_CASE("Settings of a later format, or that cannot be saved, hold for the day", "[settings]") {
  Scratch home;
  const std::filesystem::path later = home.write("settings.yaml", "format: 2\nseated: maybe\n");
  SettingsFile settings(GENERATE(true, false) ? later : later / "under a file.yaml");
  settings.change({.seated = true});
  CHECK(settings.settings().seated);
  CHECK(settings.take_warnings().size() == 1);
  CHECK(read_user_file(later) == "format: 2\nseated: maybe\n");
}

TEST_CASE("A link to the settings stays a link", "[settings]") {
  Scratch home;
  const std::filesystem::path kept = home.write("dotfiles/umwelt.yaml", "format: 1\n");
  create_symlink(kept, home.path() / "settings.yaml");
  SettingsFile(home.path() / "settings.yaml").change({.seated = true});
  CHECK(SettingsFile(kept).settings().seated);
}
