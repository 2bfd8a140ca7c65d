#include "app/composite/footage/footage.hpp"

#include <fmt/format.h>

#include "app/composite/footage/pictures.hpp"

namespace umwelt {

int checked_frame_count(double frames, const std::filesystem::path& footage) {
  if (frames <= most_footage_frames) return static_cast<int>(frames);
  throw InputError({footage.string()},
                   fmt::format("{} frames are over the limit of {}", frames, most_footage_frames));
}

void check_size(const FootageFrame& frame, cv::Size first) {
  if (frame.colour.size() == first) return;
  frame.place.fail(fmt::format("the picture is {}x{}, but the first was {}x{}", frame.colour.cols,
                               frame.colour.rows, first.width, first.height));
}

std::unique_ptr<Footage> open_footage(const FootageOptions& options) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(options.path, ignored);
  if (!exists(status)) throw InputError({options.path.string()}, "there is no such file or folder");
  if (is_character_file(status) || is_fifo(status)) return open_live_camera(options);
  if (is_directory(status) || names_a_picture(options.path)) return open_stills(options);
  return open_video(options);
}

}  // namespace umwelt
