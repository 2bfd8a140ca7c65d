#include "app/composite/footage/footage.hpp"

#include "app/composite/footage/pictures.hpp"

namespace umwelt {

std::unique_ptr<Footage> open_footage(const FootageOptions& options) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(options.path, ignored);
  if (!exists(status)) throw InputError({options.path.string()}, "there is no such file or folder");
  if (is_character_file(status) || is_fifo(status)) return open_live_camera(options);
  if (is_directory(status) || names_a_picture(options.path)) return open_stills(options);
  return open_video(options);
}

}  // namespace umwelt
