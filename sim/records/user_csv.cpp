#include "sim/records/user_csv.hpp"

#include <fmt/format.h>

#include <cctype>
#include <iterator>
#include <numbers>
#include <span>

#include "assets/user_file.hpp"
#include "core/error.hpp"
#include "sim/records/csv.hpp"

namespace umwelt {
namespace {

// A row is the time, then the head's group of columns, then each hand's, then each body spot's.
constexpr int pose_columns = 7;
constexpr int head_group = 1;
constexpr int hand_group_size = 1 + pose_columns + 5 * 4;
constexpr int hand_group(Side side) {
  return head_group + 1 + pose_columns + side * hand_group_size;
}
constexpr int spot_group(int spot) {
  return hand_group(right) + hand_group_size + spot * (1 + pose_columns);
}
constexpr int column_count = spot_group(body_spot_count);
using Numbers = std::array<double, column_count>;

/// In double precision, so that nine digits of degrees give back the same float of radians.
constexpr double degrees_per_rad = 180 / std::numbers::pi;
constexpr double largest_value = 1e6;
constexpr double latest_time_s = 1e10;  ///< Room for seconds since 1970.
constexpr int latest_header_line = 20;
constexpr std::size_t longest_line = 1U << 16U;

std::vector<std::string> column_names() {
  std::vector<std::string> names{"t"};
  for (const std::string_view part :
       {"head", "left", "right", "hips", "chest", "left_elbow", "right_elbow", "left_knee",
        "right_knee", "left_foot", "right_foot"}) {
    for (const char* column : {"tracked", "x", "y", "z", "qx", "qy", "qz", "qw"}) {
      names.push_back(fmt::format("{}_{}", part, column));
    }
    if (part != "left" && part != "right") continue;
    for (const char* finger : {"thumb", "index", "middle", "ring", "little"}) {
      for (const char* angle : {"spread", "bend1", "bend2", "bend3"}) {
        names.push_back(fmt::format("{}_{}_{}", part, finger, angle));
      }
    }
  }
  return names;
}

/// Calls `visit(value, file units per own unit)` for every column after the time, in order.
template <class SomeTracking, class Visit>
void visit_columns(SomeTracking& tracking, Visit visit) {
  const auto visit_pose = [&](auto& tracked, auto& pose) {
    visit(tracked, 1.0);
    for (int i = 0; i < 3; ++i) visit(pose.position[i], 1.0);
    for (int i = 0; i < 4; ++i) visit(pose.rotation.coeffs()[i], 1.0);
  };
  visit_pose(tracking.head_tracked, tracking.head);
  for (auto& hand : tracking.hands) {
    visit_pose(hand.tracked, hand.wrist);
    for (auto& finger : hand.shape) {
      visit(finger.spread_rad, degrees_per_rad);
      for (auto& bend_rad : finger.bend_rad) visit(bend_rad, degrees_per_rad);
    }
  }
  for (auto& spot : tracking.body) {
    bool tracked = spot.has_value();
    Transform frame = spot.value_or(Transform{});
    visit_pose(tracked, frame);
    if constexpr (!std::is_const_v<SomeTracking>) {
      if (tracked) spot = frame;
    }
  }
}

Numbers row_of(const TrackingSample& sample) {
  Numbers row{sample.time_s};
  int column = 1;
  visit_columns(sample.tracking, [&](auto value, double unit) {
    row[column++] = static_cast<double>(value) * unit;
  });
  return row;
}

TrackingSample sample_of(const Numbers& row) {
  TrackingSample sample{row[0]};
  int column = 1;
  visit_columns(sample.tracking, [&]<class Value>(Value& value, double unit) {
    value = static_cast<Value>(row[column++] / unit);
  });
  return sample;
}

bool same_name(std::string_view typed, std::string_view name) {
  return std::ranges::equal(
      typed, name, [](unsigned char a, char b) { return (a == ' ' ? '_' : std::tolower(a)) == b; });
}

/// Where a file keeps each of our columns, and what stands in for those that it lacks.
class Layout {
 public:
  /// Nothing if `line` is not a header.
  static std::optional<Layout> of(std::string_view line, const Origin& origin) {
    for (const char separator : {',', ';', '\t'}) {
      const std::vector<std::string_view> fields = split_fields(line, separator);
      if (std::ranges::any_of(fields, [](auto field) { return same_name(field, "head_x"); })) {
        return Layout(fields, separator, origin);
      }
    }
    return std::nullopt;
  }

  /// Nothing for a line with no values.
  [[nodiscard]] std::optional<TrackingSample> read(std::string_view line,
                                                   const Origin& origin) const {
    const std::vector<std::string_view> fields = split_fields(line, separator_);
    if (std::ranges::all_of(fields, &std::string_view::empty)) return std::nullopt;
    if (fields.size() > width_ && !fields[width_].empty()) {
      throw InputError(origin, fmt::format("{} values under {} columns", fields.size(), width_));
    }
    Numbers row = defaults_;
    for (int column = 0; column < column_count; ++column) {
      if (const auto& field = field_of_[column]) {
        row[column] = value(*field < fields.size() ? fields[*field] : "", column, origin);
      }
    }
    for (const int group : {head_group, hand_group(left), hand_group(right)}) {
      check_rotation(row, group, origin);
    }
    for (int spot = 0; spot < body_spot_count; ++spot)
      check_rotation(row, spot_group(spot), origin);
    return sample_of(row);
  }

 private:
  Layout(const std::vector<std::string_view>& fields, char separator, const Origin& origin)
      : separator_(separator), width_(fields.size()) {
    for (std::size_t field = 0; field < fields.size(); ++field) {
      for (int column = 0; column < column_count; ++column) {
        if (!same_name(fields[field], names_[column])) continue;
        if (field_of_[column]) throw InputError(origin, "two columns are named " + names_[column]);
        field_of_[column] = field;
      }
    }
    require(0, 1, origin);
    require(head_group + 1, pose_columns, origin);
    Tracking absent{true};
    for (const Side side : sides) {
      absent.hands[side] = {
          has_part(hand_group(side), hand_group_size, origin), {}, relaxed_hand()};
    }
    for (int spot = 0; spot < body_spot_count; ++spot) {
      if (has_part(spot_group(spot), 1 + pose_columns, origin)) absent.body[spot] = Transform{};
    }
    defaults_ = row_of({0, absent});
  }

  /// A part that has any column must have all of its pose's.
  [[nodiscard]] bool has_part(int group, int size, const Origin& origin) const {
    const bool given = std::ranges::any_of(std::span(field_of_).subspan(group, size),
                                           [](auto field) { return field.has_value(); });
    if (given) require(group + 1, pose_columns, origin);
    return given;
  }

  void require(int first, int count, const Origin& origin) const {
    for (int column = first; column < first + count; ++column) {
      if (!field_of_[column]) throw InputError(origin, "no column is named " + names_[column]);
    }
  }

  [[nodiscard]] double value(std::string_view field, int column, const Origin& origin) const {
    const std::string& name = names_[column];
    if (field.empty()) throw InputError(origin, name + " has no value");
    const std::optional<double> number = parse_number(field);
    if (!number) {
      throw InputError(
          origin, fmt::format("{} is '{}', not a number", name, printable(field.substr(0, 40))));
    }
    if (const double most = column == 0 ? latest_time_s : largest_value; std::abs(*number) > most) {
      throw InputError(origin, fmt::format("{} is {}, beyond {}", name, *number, most));
    }
    return *number;
  }

  void check_rotation(const Numbers& row, int group, const Origin& origin) const {
    const double length = Eigen::Map<const Eigen::Vector4d>(&row[group + 4]).norm();
    if (row[group] == 0 || std::abs(length - 1) < 0.1) return;
    throw InputError(origin, fmt::format("{} to {} are no rotation: their length is {:.3g}, not 1",
                                         names_[group + 4], names_[group + 7], length));
  }

  std::vector<std::string> names_ = column_names();
  std::array<std::optional<std::size_t>, column_count> field_of_{};
  Numbers defaults_{};
  char separator_;
  std::size_t width_;
};

Layout find_header(Lines& lines, const std::string& file) {
  while (const auto line = lines.next()) {
    if (lines.number() > latest_header_line || line->size() > longest_line) break;
    if (auto layout = Layout::of(*line, {file, lines.number()})) return *layout;
  }
  throw InputError({file, 1}, "not a user.csv: no header names t, head_x, head_y and so on");
}

}  // namespace

std::string user_csv_header() {
  std::string header;
  for (const std::string& name : column_names()) header += name + ',';
  header.back() = '\n';
  return header;
}

std::string user_csv_row(const TrackingSample& sample) {
  const Numbers row = row_of(sample);
  std::string line = fmt::format("{:.6f}", row[0]);
  for (const double value : std::span(row).subspan(1)) {
    fmt::format_to(std::back_inserter(line), ",{:.9g}", value);
  }
  return line + '\n';
}

std::vector<TrackingSample> parse_user_csv(std::string_view text, const std::string& file) {
  Lines lines(text);
  const Layout layout = find_header(lines, file);
  std::vector<TrackingSample> samples;
  while (const auto line = lines.next()) {
    const Origin origin{file, lines.number()};
    if (line->size() > longest_line) throw InputError(origin, "the line is longer than 64 KB");
    std::optional<TrackingSample> sample;
    try {
      sample = layout.read(*line, origin);
    } catch (const InputError&) {
      if (!lines.unterminated()) throw;
    }
    if (!sample) continue;
    if (!samples.empty() && sample->time_s < samples.back().time_s) {
      throw InputError(
          origin, fmt::format("t goes back from {} to {}", samples.back().time_s, sample->time_s));
    }
    samples.push_back(*sample);
  }
  return samples;
}

}  // namespace umwelt
