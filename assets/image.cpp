#include "assets/image.hpp"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <webp/decode.h>

#include <algorithm>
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
  if (stbi_write_png(file.string().c_str(), image.width, image.height, channels, image.rgba.data(),
                     image.width * channels) == 0) {
    throw std::runtime_error("cannot write " + file.string());
  }
}

}  // namespace umwelt
