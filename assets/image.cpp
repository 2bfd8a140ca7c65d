#include "assets/image.hpp"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <webp/decode.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <memory>
#include <stdexcept>

namespace umwelt {
namespace {

constexpr int channels = 4;
constexpr int longest_side_px = 8192;

Image blank_image(int width, int height, const Origin& origin) {
  if (width > longest_side_px || height > longest_side_px) {
    throw InputError(origin, fmt::format("an image is {} by {} pixels; the limit is {} a side",
                                         width, height, longest_side_px));
  }
  return {width, height,
          std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height * channels)};
}

}  // namespace

Image decode_image(std::string_view bytes, const Origin& origin) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  const int size =
      static_cast<int>(std::min<std::size_t>(bytes.size(), std::numeric_limits<int>::max()));
  int width = 0;
  int height = 0;
  if (WebPGetInfo(data, bytes.size(), &width, &height) != 0) {
    Image image = blank_image(width, height, origin);
    if (WebPDecodeRGBAInto(data, bytes.size(), image.rgba.data(), image.rgba.size(),
                           width * channels) != nullptr) {
      return image;
    }
  } else if (stbi_info_from_memory(data, size, &width, &height, nullptr) != 0) {
    Image image = blank_image(width, height, origin);
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(data, size, &width, &height, nullptr, channels), stbi_image_free);
    if (pixels != nullptr && width == image.width && height == image.height) {
      std::copy_n(pixels.get(), image.rgba.size(), image.rgba.begin());
      return image;
    }
  }
  throw InputError(origin, "an image is damaged, or is not PNG, JPEG, WebP, BMP or TGA");
}

void write_png(const Image& image, const std::filesystem::path& file) {
  // stb's own writing of files takes no notice of a full disk.
  std::ofstream out(file, std::ios::binary);
  const bool was_opened = out.is_open();
  const auto write = [](void* stream, void* bytes, int size) {
    static_cast<std::ofstream*>(stream)->write(static_cast<const char*>(bytes), size);
  };
  const bool encoded = stbi_write_png_to_func(write, &out, image.width, image.height, channels,
                                              image.rgba.data(), image.width * channels) != 0;
  if (encoded && out.flush()) return;
  const std::error_code error(errno, std::generic_category());
  if (std::error_code ignored; was_opened && is_regular_file(file, ignored)) remove(file, ignored);
  throw std::system_error(error, "cannot write " + file.string());
}

}  // namespace umwelt
