#pragma once
#include <filesystem>

#include "app/composite/camera/lens.hpp"
#include "core/error.hpp"

namespace umwelt {

/// TUM's.
constexpr double usual_depth_units_per_m = 5000;

struct LensFile {
  std::filesystem::path path;
  Lens lens;  ///< With no size, if the file gives none.
  double depth_units_per_m = usual_depth_units_per_m;
};

/// OpenCV's or ROS's YAML, or JSON. Throws InputError.
LensFile read_lens_file(const std::filesystem::path& file);
/// As OpenCV's YAML.
std::string lens_file_text(const Lens& lens, double error_px);

/// Pads the coefficients to a count that OpenCV takes, or drops them if all are 0. Throws
/// InputError if the numbers make no camera.
void tidy_lens(Lens& lens, const Origin& origin);

}  // namespace umwelt
