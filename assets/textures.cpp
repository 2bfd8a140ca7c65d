#include "assets/textures.hpp"

#include <fmt/format.h>

#include "assets/user_file.hpp"

namespace umwelt {

std::shared_ptr<const Image> Textures::decode(std::string_view bytes, const Origin& origin) {
  constexpr std::size_t most_mb = 2048;
  auto image = std::make_shared<const Image>(decode_image(bytes, origin));
  if (bytes_ += image->rgba.size(); bytes_ > most_mb << 20U) {
    throw InputError(origin, fmt::format("the model's textures unpack to over the limit of {} MB; "
                                         "make them smaller",
                                         most_mb));
  }
  return image;
}

std::optional<std::filesystem::path> find_companion(const std::filesystem::path& model,
                                                    std::string_view written) {
  const std::string name(written.substr(written.find_last_of("/\\") + 1));
  for (const std::string& place : {std::string(written), name, "textures/" + name,
                                   "../textures/" + name, model.stem().string() + ".fbm/" + name}) {
    std::filesystem::path file = locate(model.parent_path(), place);
    std::error_code ignored;
    if (is_regular_file(file, ignored)) return file;
  }
  return std::nullopt;
}

}  // namespace umwelt
