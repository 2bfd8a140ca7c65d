#include "sim/scene/sources.hpp"

#include <fmt/format.h>

namespace umwelt {

std::filesystem::path Sources::resolve(const Field& field) {
  std::error_code error;
  std::filesystem::path file = std::filesystem::absolute(folder / field.text(), error);
  // A run's scene names files by absolute paths, and its folder may have moved with some in it.
  const std::filesystem::path beside = std::filesystem::absolute(folder / file.filename(), error);
  if (file == field.text() && !exists(file, error) && is_regular_file(beside, error)) {
    warnings.insert(fmt::format("{} is gone, so the one beside the scene is used", file.string()));
    file = beside;
  }
  if (!std::filesystem::is_regular_file(file, error)) {
    field.fail(fmt::format("there is no file `{}` (looked for {})", field.text(),
                           file.lexically_normal().string()));
  }
  // Only the folder: a link to a model must keep its extension and its neighbours.
  file = std::filesystem::canonical(file.parent_path()) / file.filename();
  used.insert(file);
  return file;
}

}  // namespace umwelt
