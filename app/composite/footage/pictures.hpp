#pragma once
#include <filesystem>
#include <opencv2/core/mat.hpp>

// All colour pictures in this folder are red, green, blue: not in OpenCV's own order.
namespace umwelt {

constexpr int longest_footage_side_px = 8192;

bool names_a_picture(const std::filesystem::path& file);

/// Upright, as a viewer shows it. Throws InputError.
cv::Mat3b read_photo(const std::filesystem::path& file);
/// A 16-bit PNG. Throws InputError.
cv::Mat1w read_depth(const std::filesystem::path& file);

/// Of one channel or three. Throws std::runtime_error.
void write_png(const cv::Mat& picture, const std::filesystem::path& file);

cv::Mat1b grey_of(const cv::Mat3b& picture);

}  // namespace umwelt
