#pragma once
#include <cstdlib>
#include <filesystem>

namespace umwelt {

/// umwelt/ under the folder that the variable names, or else under `in_home`, such as ".config".
/// Empty if neither is known. Only absolute paths count, as the XDG specification asks.
inline std::filesystem::path xdg_folder(const char* variable, const char* in_home) {
  const auto folder_in = [](const char* name) {
    const char* value = std::getenv(name);
    return std::filesystem::path(value != nullptr ? value : "");
  };
  if (folder_in(variable).is_absolute()) return folder_in(variable) / "umwelt";
  if (folder_in("HOME").is_absolute()) return folder_in("HOME") / in_home / "umwelt";
  return {};
}

}  // namespace umwelt
