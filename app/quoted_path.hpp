#pragma once
#include <filesystem>
#include <string>

namespace umwelt {

/// As a YAML string that holds from any scene's folder.
inline std::string quoted_path(const std::filesystem::path& file) {
  std::string text = "\"";
  for (const char letter : std::filesystem::absolute(file).string()) {
    if (letter == '"' || letter == '\\' || letter == '\n') text += '\\';
    text += letter == '\n' ? 'n' : letter;
  }
  return text + '"';
}

}  // namespace umwelt
