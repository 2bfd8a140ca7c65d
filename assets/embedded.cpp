#include "assets/embedded.hpp"

#include <stdexcept>
#include <string>

namespace umwelt {

std::optional<std::string_view> find_embedded(std::string_view name) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.name == name) return file.content;
  }
  return std::nullopt;
}

std::string_view embedded(std::string_view name) {
  if (const auto content = find_embedded(name)) return *content;
  throw std::logic_error("no built-in file " + std::string(name));
}

std::vector<std::string_view> embedded_stems(std::string_view folder) {
  std::vector<std::string_view> stems;
  for (const EmbeddedFile& file : embedded_files()) {
    if (!file.name.starts_with(folder)) continue;
    stems.push_back(file.name.substr(folder.size(), file.name.rfind('.') - folder.size()));
  }
  return stems;
}

}  // namespace umwelt
