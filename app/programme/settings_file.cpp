#include "app/programme/settings_file.hpp"

#include <fmt/format.h>

#include <utility>

#include "assets/user_file.hpp"
#include "assets/xdg.hpp"
#include "assets/yaml.hpp"
#include "sim/records/files.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t settings_format = 1;

void read_setting(const Field& entry, Settings& settings) {
  if (entry.key == "difficulty") {
    const auto& [easy, normal, hard] = difficulty_names;
    settings.difficulty = static_cast<Difficulty>(entry.choice({easy, normal, hard}));
  } else if (entry.key == "height") {
    const Range range_m{Settings::least_height_cm / 100.0f, Settings::most_height_cm / 100.0f};
    settings.height_cm = static_cast<int>(std::lround(100 * entry.number(range_m)));
  } else if (entry.key == "left_handed") {
    settings.left_handed = entry.boolean();
  } else if (entry.key == "seated") {
    settings.seated = entry.boolean();
  } else if (entry.key == "snap_turn") {
    settings.snap_turn_deg = static_cast<int>(entry.whole(0, 180));
  } else if (entry.key == "tour") {
    settings.tour = entry.boolean();
  } else if (entry.key != "format") {
    entry.fail(fmt::format("there is no setting `{}`{}", printable(entry.key),
                           suggestion(entry.key, {"difficulty", "height", "left_handed", "seated",
                                                  "snap_turn", "tour"})));
  }
}

std::string yaml_of(const Settings& settings) {
  return fmt::format(
      "# Umwelt's menu rewrites this file.\nformat: {}\ndifficulty: {}\n{}left_handed: {}\n"
      "seated: {}\nsnap_turn: {}\ntour: {}\n",
      settings_format, difficulty_names[static_cast<std::size_t>(settings.difficulty)],
      settings.height_cm ? fmt::format("height: {:.2f}\n", *settings.height_cm / 100.0) : "",
      settings.left_handed, settings.seated, settings.snap_turn_deg, settings.tour);
}

fs::path copy_aside(const fs::path& file) {
  fs::path copy = file.string() + ".damaged";
  for (int number = 2; fs::exists(copy); ++number)
    copy = fmt::format("{}.damaged.{}", file.string(), number);
  fs::copy_file(file, copy);
  return copy;
}

}  // namespace

fs::path usual_settings_file() {
  const fs::path folder = xdg_folder("XDG_CONFIG_HOME", ".config");
  return folder.empty() ? folder : folder / "settings.yaml";
}

SettingsFile::SettingsFile(fs::path file) : file_(std::move(file)) {
  std::error_code unreachable;
  if (!fs::exists(file_, unreachable)) return;
  try {
    read();
  } catch (const InputError& error) {
    if (found_ == Found::sound) found_ = Found::damaged;
    warnings_.push_back(fmt::format("{}. The usual settings are used.", error.what()));
  }
}

void SettingsFile::read() {
  Field root = parse_yaml(read_user_text(file_, largest_yaml_mb), file_.string());
  lower_keys(root, {});
  if (const Field* format = root.find("format");
      format != nullptr && format->whole(1, UINT32_MAX) > settings_format) {
    found_ = Found::later_format;
    format->fail(
        fmt::format("this program reads settings of format {}, and will save none over these",
                    settings_format));
  }
  for (const Field& entry : root.entries()) {
    try {
      read_setting(entry, settings_);
    } catch (const InputError& error) {
      found_ = Found::damaged;
      warnings_.push_back(fmt::format("{} (that line is passed over)", error.what()));
    }
  }
}

void SettingsFile::change(const Settings& settings) {
  if (std::exchange(settings_, settings) == settings) return;
  if (file_.empty() || found_ == Found::later_format) return;
  try {
    write();
  } catch (const std::runtime_error& error) {
    warnings_.push_back(fmt::format("the settings hold, but were not saved: {}", error.what()));
  }
}

void SettingsFile::write() {
  if (found_ == Found::damaged && fs::exists(file_))
    warnings_.push_back("the damaged settings are kept as " + copy_aside(file_).string());
  found_ = Found::sound;
  fs::create_directories(file_.parent_path());
  // A link into the user's own collection of such files stays a link.
  replace_file(fs::weakly_canonical(file_), yaml_of(settings_));
}

std::vector<std::string> SettingsFile::take_warnings() { return std::exchange(warnings_, {}); }

}  // namespace umwelt
