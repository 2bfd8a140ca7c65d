#include <fmt/format.h>

#include <cstring>

#include "app/composite/camera/pose_files.hpp"
#include "app/composite/footage/footage.hpp"
#include "app/composite/footage/table.hpp"
#include "app/news.hpp"
#include "assets/field.hpp"
#include "assets/text.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;

/// In the order of their numbers. The parameters are a focal length or two, the principal point,
/// and then OpenCV's coefficients; those with no focal lengths here are fisheyes.
struct CameraModel {
  std::string_view name;
  int focal_lengths;
  int coefficients;
};
constexpr std::array<CameraModel, 7> models{{{"SIMPLE_PINHOLE", 1, 0},
                                             {"PINHOLE", 2, 0},
                                             {"SIMPLE_RADIAL", 1, 1},
                                             {"RADIAL", 1, 2},
                                             {"OPENCV", 2, 4},
                                             {"OPENCV_FISHEYE", 0, 0},
                                             {"FULL_OPENCV", 2, 8}}};

/// The records of one of a model's files. Text and binary have the same fields in the same order.
class Records {
 public:
  Records(const fs::path& folder, const std::string& stem)
      : origin_{locate(folder, stem + ".bin").string()} {
    is_text_ = !is_there(origin_.file);
    if (is_text_) {
      rows_ = read_table(locate(folder, stem + ".txt"), true);
    } else {
      bytes_ = read_user_file(origin_.file);
      left_ = binary<std::uint64_t>();
    }
  }

  bool next() {
    if (!is_text_) return left_-- > 0;
    while (rows_read_ < rows_.size() && rows_[rows_read_].words.empty()) ++rows_read_;
    if (rows_read_ >= rows_.size()) return false;
    origin_ = rows_[rows_read_++].origin;
    at_ = 0;
    return true;
  }

  template <class Stored>
  double number() {
    if (!is_text_) return static_cast<double>(binary<Stored>());
    word();
    return rows_[rows_read_ - 1].number(at_ - 1);
  }

  const CameraModel& model() {
    const CameraModel* found = nullptr;
    if (is_text_) {
      const std::string& name = word();
      found = std::ranges::find_if(
          models, [&](const CameraModel& one) { return same_word(one.name, name); });
    } else {
      found = models.begin() + std::min<std::size_t>(binary<std::uint32_t>(), models.size());
    }
    if (found == models.end() || found->focal_lengths == 0)
      throw InputError(origin_, "only pinhole, radial and OpenCV cameras are read, and no fisheye");
    return *found;
  }

  std::string name() {
    std::string text;
    if (is_text_) {
      for (text = word(); at_ < rows_[rows_read_ - 1].words.size();) text += " " + word();
    } else {
      while (const char letter = binary<char>()) text += letter;
    }
    return text;
  }

  /// Passes over a list, which in text is the rest of the line, or else the next line.
  void skip_list(std::size_t item_bytes, bool on_next_line) {
    if (is_text_) {
      rows_read_ += on_next_line ? 1 : 0;
    } else {
      const std::uint64_t items = std::min<std::uint64_t>(binary<std::uint64_t>(), bytes_.size());
      at_ += item_bytes * items;
    }
  }

  [[nodiscard]] const Origin& origin() const { return origin_; }

 private:
  const std::string& word() {
    const TableRow& row = rows_[rows_read_ - 1];
    if (at_ == row.words.size()) throw InputError(origin_, "the line ends too soon");
    return row.words[at_++];
  }

  template <class Stored>
  Stored binary() {
    if (at_ + sizeof(Stored) > bytes_.size()) throw InputError(origin_, "the file is cut short");
    Stored value{};
    std::memcpy(&value, bytes_.data() + at_, sizeof value);
    at_ += sizeof value;
    return value;
  }

  Origin origin_;
  bool is_text_;
  std::vector<TableRow> rows_;
  std::size_t rows_read_ = 0;
  std::string bytes_;
  std::uint64_t left_ = 0;
  std::size_t at_ = 0;  ///< A column, or a byte.
};

/// By their ids.
std::map<double, LensFile> read_cameras(const fs::path& folder) {
  std::map<double, LensFile> lenses;
  Records cameras(folder, "cameras");
  while (cameras.next()) {
    const double id = cameras.number<std::uint32_t>();
    const CameraModel& model = cameras.model();
    Lens lens;
    for (int* side : {&lens.size.width, &lens.size.height})
      *side = static_cast<int>(std::clamp(cameras.number<std::uint64_t>(), 0.0, 1e6));
    lens.fx = cameras.number<double>();
    lens.fy = model.focal_lengths == 2 ? cameras.number<double>() : lens.fx;
    // COLMAP's pixels have their centres at halves.
    lens.cx = cameras.number<double>() - 0.5;
    lens.cy = cameras.number<double>() - 0.5;
    for (int i = 0; i < model.coefficients; ++i)
      lens.distortion.push_back(cameras.number<double>());
    tidy_lens(lens, cameras.origin());
    lenses[id] = {cameras.origin().file, lens};
  }
  return lenses;
}

std::vector<Vec3> read_points(const fs::path& folder) {
  std::vector<Vec3> points;
  if (!is_there(locate(folder, "points3D.bin")) && !is_there(locate(folder, "points3D.txt")))
    return points;
  for (Records records(folder, "points3D"); records.next(); records.skip_list(8, false)) {
    records.number<std::uint64_t>();
    Vec3 point;
    for (float& part : point) part = static_cast<float>(records.number<double>());
    for (int channel = 0; channel < 3; ++channel) records.number<std::uint8_t>();
    records.number<double>();
    if (point.norm() < any_place_m.high) points.push_back(point);
  }
  return points;
}

}  // namespace

fs::path find_colmap_model(const fs::path& path) {
  if (same_word(path.stem().string(), "images") && path.has_extension())
    return absolute(path).parent_path();
  for (const fs::path& folder : {path, path / "0", path / "sparse", path / "sparse" / "0"}) {
    if (is_there(locate(folder, "images.bin")) || is_there(locate(folder, "images.txt")))
      return folder;
  }
  return {};
}

ColmapModel read_colmap_model(const fs::path& folder) {
  ColmapModel model;
  const std::map<double, LensFile> lenses = read_cameras(folder);
  double most_apart = 0;
  for (Records images(folder, "images"); images.next(); images.skip_list(24, true)) {
    images.number<std::uint32_t>();
    std::array<double, 7> pose{};
    for (const std::size_t part : {6, 3, 4, 5, 0, 1, 2}) pose[part] = images.number<double>();
    const auto camera = lenses.find(images.number<std::uint32_t>());
    if (camera == lenses.end())
      throw InputError(images.origin(), "the model lacks this image's camera");
    if (model.poses.empty()) model.lens = camera->second;
    most_apart = std::max(most_apart, std::abs(camera->second.lens.fx / model.lens.lens.fx - 1));
    const std::string name = images.name();
    model.poses[name.substr(name.find_last_of("/\\") + 1)] =
        eye_of(checked_pose(pose, images.origin()).inverse());
  }
  if (model.poses.empty()) throw InputError({folder.string()}, "the model has no images");
  if (most_apart > 0.02) {
    warn(
        fmt::format("{}: its focal lengths differ by {:.0f} %, and the first serves for all; have "
                    "COLMAP use a single camera",
                    folder.string(), 100 * most_apart));
  }
  model.points = read_points(folder);
  return model;
}

}  // namespace umwelt
