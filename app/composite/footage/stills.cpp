#include <fmt/format.h>
#include <string.h>  // NOLINT(modernize-deprecated-headers): for strverscmp.

#include <numeric>

#include "app/composite/footage/footage.hpp"
#include "app/composite/footage/pictures.hpp"
#include "app/composite/footage/table.hpp"
#include "app/news.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;

/// A depth picture belongs to a colour one that was taken within this time of it.
constexpr double together_s = 0.1;
constexpr double longest_footage_s = 6 * 3600;

struct Still {
  std::optional<double> stamp_s;
  fs::path picture;
  fs::path depth;
};

fs::path file_named(const TableRow& row, std::size_t column, bool to_the_end = false) {
  std::string name = row.words[column];
  while (to_the_end && ++column < row.words.size() && !names_a_picture(name))
    name += " " + row.words[column];
  std::ranges::replace(name, '\\', '/');
  return fs::path(row.origin.file).parent_path() / name;
}

/// In order of time. The `form` of a line starts with a time and a file.
std::vector<Still> read_list(const fs::path& list, std::string_view form, bool with_depth = false) {
  std::vector<Still> stills;
  for (const TableRow& row : read_table(list)) {
    row.expect(form);
    stills.push_back({row.number(0), file_named(row, 1, !with_depth)});
    if (with_depth && row.words[2] != "-") stills.back().depth = file_named(row, 2);
    if (std::abs(row.number(0) - stills.front().stamp_s.value_or(0)) > longest_footage_s)
      throw InputError(row.origin, "this is over 6 hours from the first; times are in seconds");
  }
  if (stills.empty()) throw InputError({list.string()}, "it lists no frames");
  std::ranges::stable_sort(stills, {}, &Still::stamp_s);
  return stills;
}

std::vector<Still> read_tum_lists(const fs::path& folder) {
  std::vector<Still> stills = read_list(locate(folder, footage_file::colours), "time file");
  const fs::path depth_list = locate(folder, footage_file::depths);
  if (!is_there(depth_list)) return stills;
  const std::vector<Still> depths = read_list(depth_list, "time file");
  auto nearest = depths.begin();
  for (Still& still : stills) {
    const auto gap_s = [&](auto depth) {
      return std::abs(depth->stamp_s.value_or(0) - still.stamp_s.value_or(0));
    };
    while (nearest + 1 != depths.end() && gap_s(nearest + 1) <= gap_s(nearest)) ++nearest;
    if (gap_s(nearest) <= together_s) still.depth = nearest->picture;
  }
  if (std::ranges::all_of(stills, [](const Still& one) { return one.depth.empty(); })) {
    warn(fmt::format("{}: no time in it is within {} s of a colour frame's, so depth is not used",
                     depth_list.string(), together_s));
  }
  return stills;
}

/// By name, with 9 before 10.
std::vector<Still> pictures_in(const fs::path& folder) {
  std::vector<Still> stills;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (names_a_picture(entry.path()) && !entry.path().filename().string().starts_with('.'))
      stills.push_back({.picture = entry.path()});
  }
  std::ranges::sort(stills, [](const Still& a, const Still& b) {
    return strverscmp(a.picture.c_str(), b.picture.c_str()) < 0;
  });
  return stills;
}

std::vector<Still> stills_in(const fs::path& folder) {
  if (const fs::path list = locate(folder, footage_file::frames); is_there(list))
    return read_list(list, "time rgb depth", true);
  if (is_there(locate(folder, footage_file::colours))) return read_tum_lists(folder);
  std::vector<Still> stills = pictures_in(folder);
  if (stills.empty())
    stills = pictures_in(locate(folder, "images"));  // As COLMAP lays a project out.
  if (stills.empty())
    throw InputError({folder.string()}, "it holds no pictures, and neither frames.txt nor rgb.txt");
  return stills;
}

/// The mean rate; or, if pauses have pulled that down, the usual one.
void find_rate(std::span<const Still> stills, Footage::About& about) {
  std::vector<double> gaps_s;
  for (std::size_t i = 1; i < stills.size(); ++i)
    gaps_s.push_back(stills[i].stamp_s.value_or(0) - stills[i - 1].stamp_s.value_or(0));
  const double span_s = std::accumulate(gaps_s.begin(), gaps_s.end(), 0.0);
  if (span_s <= 0) return;
  std::ranges::sort(gaps_s);
  const double usual_s = std::max(gaps_s[(gaps_s.size() - 1) / 2], 1.0 / 240);
  const double mean_s = span_s / static_cast<double>(gaps_s.size());
  about.uneven = mean_s > 1.05 * usual_s;
  about.rate_hz = 1 / (about.uneven ? usual_s : mean_s);
}

class Stills : public Footage {
 public:
  Stills(std::vector<Still> stills, const About& about)
      : Footage(about), stills_(std::move(stills)) {}

  std::optional<FootageFrame> next() override {
    if (number_ == std::ssize(stills_)) return std::nullopt;
    const Still& still = stills_[number_];
    FootageFrame frame{{still.picture, number_}, number_ / about().rate_hz, still.stamp_s};
    if (still.stamp_s) frame.time_s = *still.stamp_s - stills_.front().stamp_s.value_or(0);
    ++number_;
    const auto read = [&](const fs::path& file, auto reader) {
      try {
        return reader(locate({}, file.string()));
      } catch (const InputError& error) {
        FramePlace{error.origin().file, frame.place.number}.fail(error.cause());
      }
    };
    frame.colour = read(still.picture, read_photo);
    if (still.depth.empty()) return frame;
    frame.depth = read(still.depth, read_depth);
    if (std::abs(frame.depth.size().aspectRatio() / frame.colour.size().aspectRatio() - 1) > 0.02) {
      frame.place.fail(
          fmt::format("its depth is {}x{} and its colour {}x{}; both must show one view",
                      frame.depth.cols, frame.depth.rows, frame.colour.cols, frame.colour.rows));
    }
    return frame;
  }

 private:
  std::vector<Still> stills_;
  int number_ = 0;
};

}  // namespace

std::unique_ptr<Footage> open_stills(const FootageOptions& options) {
  const bool is_photo = !fs::is_directory(options.path);
  std::vector<Still> stills =
      is_photo ? std::vector<Still>{{.picture = options.path}} : stills_in(options.path);
  Footage::About about{options.rate_hz};
  find_rate(stills, about);
  auto frames = static_cast<double>(stills.size());
  if (const std::optional<double> first_s = stills.front().stamp_s; options.seconds && first_s) {
    frames = static_cast<double>(std::ranges::count_if(
        stills, [&](const Still& one) { return one.stamp_s < *first_s + *options.seconds; }));
  } else if (options.seconds) {
    frames = std::min(std::round(*options.seconds * about.rate_hz), is_photo ? INFINITY : frames);
  }
  about.frames = checked_frame_count(std::max(frames, 1.0), options.path);
  stills.resize(about.frames, Still(stills.front()));  // A photo is held.
  about.has_depth =
      std::ranges::any_of(stills, [](const Still& one) { return !one.depth.empty(); });
  return std::make_unique<Stills>(std::move(stills), about);
}

}  // namespace umwelt
