#include "app/composite/footage/pictures.hpp"

#include <fmt/format.h>
#include <png.h>
#include <stb_image.h>
#include <turbojpeg.h>

#include <array>
#include <opencv2/imgproc.hpp>

#include "assets/image.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

constexpr std::size_t largest_picture_mb = 256;

const std::uint8_t* bytes_of(const std::string& file) {
  return reinterpret_cast<const std::uint8_t*>(file.data());
}

void check_size(int width, int height, const Origin& origin) {
  if (std::max(width, height) <= longest_footage_side_px) return;
  throw InputError(origin, fmt::format("the picture is {} by {} pixels; the limit is {} a side",
                                       width, height, longest_footage_side_px));
}

/// EXIF's tag: 1 for upright, and up to 8 for the turns and mirrorings.
int orientation_of(std::string_view jpeg) {
  constexpr std::string_view mark("Exif\0\0", 6);
  const std::size_t start = jpeg.substr(0, 1U << 17U).find(mark);
  if (start == std::string_view::npos) return 1;
  const std::string_view tiff = jpeg.substr(start + mark.size());
  const auto number = [&](std::size_t at, std::size_t size) {
    std::size_t value = 0;
    for (std::size_t i = 0; i < size && at + size <= tiff.size(); ++i)
      value =
          256 * value + static_cast<std::uint8_t>(tiff[at + (tiff[0] == 'I' ? size - 1 - i : i)]);
    return value;
  };
  constexpr std::size_t orientation_tag = 0x112;
  const std::size_t directory = number(4, 4);
  for (std::size_t i = 0; i < number(directory, 2); ++i) {
    const std::size_t entry = directory + 2 + 12 * i;
    if (number(entry, 2) == orientation_tag) return static_cast<int>(number(entry + 8, 2));
  }
  return 1;
}

cv::Mat3b upright(cv::Mat3b picture, int orientation) {
  if (orientation < 2 || orientation > 8) return picture;
  if (orientation > 4) picture = cv::Mat3b(picture.t());
  constexpr std::array flip_codes{1, -1, 0};  // Across, both ways, and upside down.
  if (const int flip = (orientation - 1) % 4; flip > 0)
    cv::flip(picture, picture, flip_codes[flip - 1]);
  return picture;
}

/// By libjpeg, as viewers and editors do it, so that an untouched pixel is the same as theirs.
cv::Mat3b decode_jpeg(const std::string& file, const Origin& origin) {
  const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), tjDestroy);
  const auto check = [&](int status) {
    if (status == 0) return;
    const std::string_view cause = tjGetErrorStr2(decoder.get());
    // Cameras pad their files in ways that draw a warning and do no harm.
    if (tjGetErrorCode(decoder.get()) == TJERR_WARNING &&
        cause.find("remature") == std::string_view::npos)
      return;
    throw InputError(origin, fmt::format("the JPEG is damaged, or of a rare kind: {}", cause));
  };
  int width = 0;
  int height = 0;
  int unused = 0;
  check(tjDecompressHeader3(decoder.get(), bytes_of(file), file.size(), &width, &height, &unused,
                            &unused));
  if (width <= 0 || height <= 0) throw InputError(origin, "the JPEG is damaged: it has no picture");
  check_size(width, height, origin);
  cv::Mat3b picture(height, width);
  check(tjDecompress2(decoder.get(), bytes_of(file), file.size(), picture.data, width, 0, height,
                      TJPF_RGB, 0));
  return upright(picture, orientation_of(file));
}

}  // namespace

bool names_a_picture(const std::filesystem::path& file) {
  constexpr std::array kinds{".png", ".jpg", ".jpeg", ".webp", ".bmp", ".tga", ".ppm", ".pgm"};
  return std::ranges::count(kinds, extension_of(file)) > 0;
}

cv::Mat3b read_photo(const std::filesystem::path& file) {
  const std::string bytes = read_user_file(file, largest_picture_mb);
  if (bytes.starts_with("\xff\xd8")) return decode_jpeg(bytes, {file.string()});
  Image image = decode_image(bytes, {file.string()});
  cv::Mat3b picture;
  cv::cvtColor(cv::Mat(image.height, image.width, CV_8UC4, image.rgba.data()), picture,
               cv::COLOR_RGBA2RGB);
  return picture;
}

cv::Mat1w read_depth(const std::filesystem::path& file) {
  const std::string bytes = read_user_file(file, largest_picture_mb);
  const auto size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  std::unique_ptr<stbi_us, decltype(&stbi_image_free)> values(nullptr, stbi_image_free);
  if (stbi_info_from_memory(bytes_of(bytes), size, &width, &height, nullptr) != 0 &&
      stbi_is_16_bit_from_memory(bytes_of(bytes), size) != 0) {
    check_size(width, height, {file.string()});
    values.reset(stbi_load_16_from_memory(bytes_of(bytes), size, &width, &height, nullptr, 1));
  }
  if (!values) throw InputError({file.string()}, "the depth is damaged, or is not a 16-bit PNG");
  return cv::Mat1w(height, width, values.get()).clone();
}

void write_png(const cv::Mat& picture, const std::filesystem::path& file) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = picture.cols;
  image.height = picture.rows;
  image.format = picture.channels() == 1 ? PNG_FORMAT_GRAY : PNG_FORMAT_RGB;
  image.flags = PNG_IMAGE_FLAG_FAST;
  if (png_image_write_to_file(&image, file.c_str(), 0, picture.data,
                              static_cast<png_int_32>(picture.step1()), nullptr) == 0) {
    throw std::runtime_error(fmt::format("cannot write {}: {}", file.string(), &image.message[0]));
  }
}

cv::Mat1b grey_of(const cv::Mat3b& picture) {
  cv::Mat1b grey;
  cv::cvtColor(picture, grey, cv::COLOR_RGB2GRAY);
  return grey;
}

}  // namespace umwelt
