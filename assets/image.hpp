#pragma once
#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace umwelt {

/// 8-bit sRGB with straight alpha; row 0 is the top.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;
};

/// Throws InputError.
Image decode_image(std::string_view bytes, const Origin& origin);
void write_png(const Image& image, const std::filesystem::path& file);

}  // namespace umwelt
