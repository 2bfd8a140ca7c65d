#pragma once
#include <filesystem>
#include <vector>

#include "app/programme/settings.hpp"

namespace umwelt {

/// In the XDG folder for configuration. Empty if there is none.
std::filesystem::path usual_settings_file();

/// Keeps settings from one day to the next. No fault of the file's stops a run.
class SettingsFile {
 public:
  /// Reads all that it can of the file, which need not exist. An empty path keeps nothing.
  explicit SettingsFile(std::filesystem::path file);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  /// Replaces the file in one step. A damaged one is first copied aside, and one of a later format
  /// is left alone.
  void change(const Settings& settings);
  /// What has gone wrong since the last call, one line each.
  std::vector<std::string> take_warnings();

 private:
  enum class Found : std::uint8_t { sound, damaged, later_format };

  void read();
  void write();

  std::filesystem::path file_;
  Settings settings_;
  Found found_ = Found::sound;
  std::vector<std::string> warnings_;
};

}  // namespace umwelt
