#include "app/composite/camera/lens_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/composite/footage/pictures.hpp"
#include "assets/text.hpp"
#include "assets/user_file.hpp"
#include "assets/yaml.hpp"

namespace umwelt {
namespace {

constexpr Range any_px{-1e6f, 1e6f};

/// Cameras' files come from many tools, which spell their keys in any case.
const Field* first_of(const Field& map, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    for (const Field& entry : map.entries()) {
      if (same_word(entry.key, key)) return &entry;
    }
  }
  return nullptr;
}

const Field& needed(const Field& map, std::string_view key) {
  const Field* found = first_of(map, {key});
  return found != nullptr ? *found : map[key];
}

/// Of a list, a list of rows, or a map with `data`.
std::vector<double> numbers_of(const Field& matrix) {
  std::vector<double> numbers;
  for (const Field& item :
       (matrix.kind == Field::Kind::map ? needed(matrix, "data") : matrix).items(16)) {
    for (const Field& one : item.kind == Field::Kind::list ? item.items(16) : std::span(&item, 1))
      numbers.push_back(one.number(any_px));
  }
  return numbers;
}

void read_pinhole(const Field& root, Lens& lens) {
  if (const Field* matrix = first_of(root, {"camera_matrix", "cameraMatrix", "K"})) {
    const std::vector<double> k = numbers_of(*matrix);
    if (k.size() != 9) matrix->fail(fmt::format("`{}` must be 3 by 3", matrix->key));
    lens = {{}, k[0], k[4], k[2], k[5]};
  } else if (first_of(root, {"fx"}) != nullptr) {
    lens = {{},
            needed(root, "fx").number(any_px),
            needed(root, "fy").number(any_px),
            needed(root, "cx").number(any_px),
            needed(root, "cy").number(any_px)};
  } else {
    root.fail("a camera file needs a `camera_matrix`, or `fx`, `fy`, `cx` and `cy`");
  }
  const Field* width = first_of(root, {"image_width", "width"});
  const Field* height = first_of(root, {"image_height", "height"});
  if (width == nullptr || height == nullptr) return;
  constexpr Range side_px{1, longest_footage_side_px};
  lens.size = cv::Size2f(width->number(side_px), height->number(side_px));
}

void read_distortion(const Field& root, Lens& lens) {
  if (const Field* model = first_of(root, {"distortion_model"})) {
    static_cast<void>(model->choice({"plumb_bob", "rational_polynomial", "radtan", "none"}));
  }
  if (const Field* list = first_of(
          root, {"distortion_coefficients", "distortion", "dist_coeffs", "distCoeffs", "D"})) {
    lens.distortion = numbers_of(*list);
    return;
  }
  for (const char* key : {"k1", "k2", "p1", "p2", "k3"}) {
    const Field* coefficient = first_of(root, {key});
    lens.distortion.push_back(coefficient != nullptr ? coefficient->number(any_px) : 0);
  }
}

}  // namespace

LensFile read_lens_file(const std::filesystem::path& file) {
  std::string text = read_user_text(file, largest_yaml_mb);
  if (text.starts_with("%YAML")) text[0] = '#';  // OpenCV's first line is not YAML.
  if (extension_of(file) == ".json") std::ranges::replace(text, '\t', ' ');
  const Field root = parse_yaml(text, file.string());
  LensFile read{file};
  read_pinhole(root, read.lens);
  read_distortion(root, read.lens);
  tidy_lens(read.lens, {file.string()});
  const Field* units = first_of(root, {"depth_units_per_metre", "depth_units_per_meter"});
  read.depth_units_per_m = units != nullptr ? units->number({1, 1e6f}) : usual_depth_units_per_m;
  return read;
}

std::string lens_file_text(const Lens& lens, double error_px) {
  constexpr std::string_view matrix =
      "!!opencv-matrix\n   rows: {}\n   cols: {}\n   dt: d\n   data: [ {:#.9g} ]";
  return fmt::format(
      "%YAML:1.0\n---\nimage_width: {}\nimage_height: {}\ncamera_matrix: {}\n"
      "distortion_coefficients: {}\navg_reprojection_error: {:.4f}\n",
      lens.size.width, lens.size.height,
      fmt::format(matrix, 3, 3, fmt::join(lens.matrix().val, ", ")),
      fmt::format(matrix, 1, lens.distortion.size(), fmt::join(lens.distortion, ", ")), error_px);
}

void tidy_lens(Lens& lens, const Origin& origin) {
  if (std::min(lens.fx, lens.fy) < 10 || !std::isfinite(lens.fx + lens.fy + lens.cx + lens.cy))
    throw InputError(origin, "the focal lengths are in pixels, and must be 10 or more");
  if (!std::ranges::all_of(lens.distortion, [](double k) { return std::abs(k) <= any_px.high; }))
    throw InputError(origin, "a coefficient of distortion is no number, or far too large");
  if (std::ranges::all_of(lens.distortion, [](double k) { return k == 0; })) {
    lens.distortion.clear();
    return;
  }
  constexpr std::array<std::size_t, 5> counts{4, 5, 8, 12, 14};
  const auto* const count = std::ranges::lower_bound(counts, lens.distortion.size());
  if (count == counts.end())
    throw InputError(origin, "there are over 14 coefficients of distortion");
  lens.distortion.resize(*count);
}

}  // namespace umwelt
