#include <fmt/format.h>
#include <string.h>  // NOLINT(modernize-deprecated-headers): for strverscmp.

#include "app/composite/footage/footage.hpp"
#include "app/composite/footage/pictures.hpp"
#include "app/composite/footage/table.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;

/// A depth picture belongs to a colour one that was taken within this time of it.
constexpr double together_s = 0.1;
constexpr double longest_footage_s = 6 * 3600;

struct Still {
  std::optional<double> stamp_s;
  fs::path colour;
  fs::path depth;
};

fs::path file_named(const TableRow& row, std::size_t column) {
  std::string name = row.words[column];
  std::ranges::replace(name, '\\', '/');
  return fs::path(row.origin.file).parent_path() / name;
}

/// In order of time. The `form` of a line starts with a time and a file.
std::vector<Still> read_list(const fs::path& list, std::string_view form, bool with_depth = false) {
  std::vector<Still> stills;
  for (const TableRow& row : read_table(list)) {
    row.expect(form);
    stills.push_back({row.number(0), file_named(row, 1)});
    if (with_depth && row.words[2] != "-") stills.back().depth = file_named(row, 2);
    if (std::abs(row.number(0) - stills.front().stamp_s.value_or(0)) > longest_footage_s)
      throw InputError(row.origin, "this is over 6 hours from the first; times are in seconds");
  }
  if (stills.empty()) throw InputError({list.string()}, "it lists no frames");
  std::ranges::stable_sort(stills, {}, &Still::stamp_s);
  return stills;
}

std::vector<Still> read_tum_lists(const fs::path& folder) {
  std::vector<Still> stills = read_list(folder / footage_file::colours, "time file");
  if (!is_there(folder / footage_file::depths)) return stills;
  const std::vector<Still> depths = read_list(folder / footage_file::depths, "time file");
  auto nearest = depths.begin();
  for (Still& still : stills) {
    const auto gap_s = [&](auto depth) {
      return std::abs(depth->stamp_s.value_or(0) - still.stamp_s.value_or(0));
    };
    while (nearest + 1 != depths.end() && gap_s(nearest + 1) <= gap_s(nearest)) ++nearest;
    if (gap_s(nearest) <= together_s) still.depth = nearest->colour;
  }
  return stills;
}

/// By name, with 9 before 10.
std::vector<Still> pictures_in(const fs::path& folder) {
  std::vector<Still> stills;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (names_a_picture(entry.path()) && !entry.path().filename().string().starts_with('.'))
      stills.push_back({.colour = entry.path()});
  }
  std::ranges::sort(stills, [](const Still& a, const Still& b) {
    return strverscmp(a.colour.c_str(), b.colour.c_str()) < 0;
  });
  return stills;
}

std::vector<Still> stills_in(const fs::path& folder) {
  if (is_there(folder / footage_file::frames))
    return read_list(folder / footage_file::frames, "time rgb depth", true);
  if (is_there(folder / footage_file::colours)) return read_tum_lists(folder);
  std::vector<Still> stills = pictures_in(folder);
  if (stills.empty()) stills = pictures_in(folder / "images");  // As COLMAP lays a project out.
  if (stills.empty())
    throw InputError({folder.string()}, "it holds no pictures, and neither frames.txt nor rgb.txt");
  return stills;
}

class Stills : public Footage {
 public:
  Stills(std::vector<Still> stills, const About& about)
      : Footage(about), stills_(std::move(stills)) {}

  std::optional<FootageFrame> next() override {
    if (number_ == std::ssize(stills_)) return std::nullopt;
    const Still& still = stills_[number_];
    FootageFrame frame{{still.colour, number_}, number_ / about().rate_hz, still.stamp_s};
    if (still.stamp_s) frame.time_s = *still.stamp_s - stills_.front().stamp_s.value_or(0);
    ++number_;
    const auto read = [&](const fs::path& file, auto reader) {
      try {
        return reader(file);
      } catch (const InputError& error) {
        const std::string cause = std::string(error.what()).substr(file.string().size() + 2);
        FramePlace{file, frame.place.number}.fail(cause);
      }
    };
    frame.colour = read(still.colour, read_photo);
    if (!still.depth.empty()) frame.depth = read(still.depth, read_depth);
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
      is_photo ? std::vector<Still>{{.colour = options.path}} : stills_in(options.path);
  Footage::About about{options.rate_hz};
  const double first_s = stills.front().stamp_s.value_or(0);
  if (const double span_s = stills.back().stamp_s.value_or(0) - first_s; span_s > 0)
    about.rate_hz = static_cast<double>(stills.size() - 1) / span_s;

  const double wanted = options.seconds
                            ? std::max(std::round(*options.seconds * about.rate_hz), 1.0)
                            : static_cast<double>(stills.size());
  const double frames = is_photo ? wanted : std::min(wanted, static_cast<double>(stills.size()));
  if (frames > most_footage_frames) {
    throw InputError({options.path.string()}, fmt::format("{} frames are over the limit of {}",
                                                          frames, most_footage_frames));
  }
  about.frames = static_cast<int>(frames);
  stills.resize(about.frames, Still(stills.front()));  // A photo is held.
  about.has_depth =
      std::ranges::any_of(stills, [](const Still& one) { return !one.depth.empty(); });
  return std::make_unique<Stills>(std::move(stills), about);
}

}  // namespace umwelt
