#include "sim/scene/sources.hpp"

#include <fmt/format.h>

namespace umwelt {

std::filesystem::path Sources::resolve(const Field& field) {
  std::error_code error;
  std::filesystem::path file = std::filesystem::absolute(folder / field.text(), error);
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
