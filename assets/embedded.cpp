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

}  // namespace umwelt
