#include "sim/scene/sources.hpp"

#include <fmt/format.h>

#include "assets/user_file.hpp"

namespace umwelt {

std::filesystem::path Sources::resolve(const Field& field) {
  std::error_code error;
  std::filesystem::path file = std::filesystem::absolute(locate(folder, field.text()), error);
  // A run's scene names files by absolute paths, and its folder may have moved with some in it.
  const std::filesystem::path beside = std::filesystem::absolute(folder / file.filename(), error);
  if (file == field.text() && !exists(file, error) && is_regular_file(beside, error)) {
    warnings.insert(fmt::format("{} is gone, so the one beside the scene is used", file.string()));
    file = beside;
  }
  if (is_directory(file, error))
    field.fail(fmt::format("`{}` is a folder, not a file", field.text()));
  if (!std::filesystem::is_regular_file(file, error)) {
    field.fail(fmt::format("there is no file `{}` (looked for {})", field.text(),
                           file.lexically_normal().string()));
  }
  // Only the folder: a link to a model must keep its extension and its neighbours.
  file = std::filesystem::canonical(file.parent_path()) / file.filename();
  used.insert(file);
  return file;
}

void Sources::warn(const Origin& origin, std::string_view cause) {
  const std::string line = origin.line > 0 ? fmt::format(":{}", origin.line) : "";
  warnings.insert(fmt::format("{}{}: {}", origin.file, line, cause));
}

}  // namespace umwelt
