#include "sim/records/joint_csv.hpp"

#include <fmt/format.h>

#include <cctype>
#include <map>

#include "assets/user_file.hpp"
#include "core/error.hpp"
#include "sim/records/csv.hpp"

namespace umwelt {
namespace {

constexpr double usual_rate_hz = 30;
constexpr int latest_header_line = 20;
constexpr std::size_t longest_line = 1U << 16U;
constexpr std::size_t most_rows = 1'000'000;
constexpr double largest_value = 1e7;

// The points of a row: the marks, then Kinect's two hands, then each side's `HandPoints`.
constexpr int points_per_hand = HandPoints::ColsAtCompileTime;
constexpr int kinect_hand(Side side) { return mark_count + side; }
constexpr int finger_point(Side side, int point) {
  return mark_count + 2 + side * points_per_hand + point;
}
constexpr int point_count = finger_point(right, points_per_hand);
using Points = std::array<std::optional<Vec3>, point_count>;

/// In small letters, with nothing between the words.
std::string squashed(std::string_view name) {
  std::string letters;
  for (const unsigned char c : name) {
    if (std::isalnum(c) != 0) letters += static_cast<char>(std::tolower(c));
  }
  return letters;
}

std::map<std::string, int> point_names() {
  constexpr std::array kinect{"shoulder", "elbow", "wrist", "hip", "knee", "ankle"};
  constexpr std::array vrm{"upperarm", "lowerarm", "hand", "upperleg", "lowerleg", "foot"};
  constexpr std::array digits{"thumb", "index", "middle", "ring", "little"};
  std::map<std::string, int> names{{"head", head_mark}};
  for (const Side side : sides) {
    const std::string hand = side == left ? "left" : "right";
    for (std::size_t i = 0; i < kinect.size(); ++i)
      names[kinect[i] + hand] = names[hand + vrm[i]] = mark_of(side, static_cast<Landmark>(i));
    names["hand" + hand] = kinect_hand(side);
    for (const Finger finger : fingers) {
      for (int link = 0; link < 4; ++link) {
        names[link < 3 ? squashed(name_of(joint(side, finger, link)))
                       : hand + digits[finger] + "tip"] =
            finger_point(side, hand_point(finger, link));
      }
    }
  }
  return names;
}

/// Where a file keeps each coordinate.
class Columns {
 public:
  Columns(std::string_view header, char separator, const Origin& origin)
      : separator_(separator), names_(split_fields(header, separator)) {
    const std::map<std::string, int> known = point_names();
    for (std::size_t field = 0; field < names_.size(); ++field) {
      const std::string name = squashed(names_[field]);
      if (name == "t" || name == "time" || name == "times" || name == "seconds") time_ = field;
      if (name.empty() || name.back() < 'x') continue;
      const auto point = known.find(name.substr(0, name.size() - 1));
      if (point == known.end()) continue;
      std::optional<std::size_t>& place = places_[point->second][name.back() - 'x'];
      if (place) throw InputError(origin, fmt::format("two columns hold {}", names_[field]));
      place = field;
    }
  }

  [[nodiscard]] bool has_a_hand() const {
    return std::ranges::any_of(sides, [&](Side side) {
      return places_.contains(mark_of(side, Landmark::wrist)) ||
             places_.contains(kinect_hand(side));
    });
  }
  [[nodiscard]] bool has_times() const { return time_.has_value(); }

  void check_whole(const Origin& origin) const {
    for (const auto& [point, axes] : places_) {
      if (axes[0] && axes[1] && axes[2]) continue;
      const std::size_t given = axes[0].value_or(axes[1].value_or(axes[2].value_or(0)));
      throw InputError(origin, fmt::format("{} needs all of x, y and z", names_[given]));
    }
  }

  /// Empty for a line with no values.
  [[nodiscard]] std::vector<std::string_view> split(std::string_view line,
                                                    const Origin& origin) const {
    if (line.size() > longest_line) throw InputError(origin, "the line is longer than 64 KB");
    std::vector<std::string_view> fields = split_fields(line, separator_);
    if (std::ranges::all_of(fields, &std::string_view::empty)) return {};
    if (fields.size() > names_.size() && !fields[names_.size()].empty()) {
      throw InputError(origin,
                       fmt::format("{} values under {} columns", fields.size(), names_.size()));
    }
    fields.resize(names_.size());
    return fields;
  }

  [[nodiscard]] double time_s(const std::vector<std::string_view>& fields,
                              const Origin& origin) const {
    const std::optional<double> seconds = value(fields, *time_, 1e10, origin);
    if (!seconds) throw InputError(origin, fmt::format("{} has no value", names_[*time_]));
    return *seconds;
  }

  [[nodiscard]] Points points(const std::vector<std::string_view>& fields,
                              const Origin& origin) const {
    Points all;
    for (const auto& [point, axes] : places_) {
      const auto x = value(fields, *axes[0], largest_value, origin);
      const auto y = value(fields, *axes[1], largest_value, origin);
      const auto z = value(fields, *axes[2], largest_value, origin);
      if (x && y && z) all[point] = Eigen::Vector3d(*x, *y, *z).cast<float>();
    }
    return all;
  }

 private:
  [[nodiscard]] std::optional<double> value(const std::vector<std::string_view>& fields,
                                            std::size_t field, double most,
                                            const Origin& origin) const {
    const std::optional<double> number = parse_number(fields[field]);
    if (number && std::abs(*number) <= most) return number;
    const std::string word = squashed(fields[field]);
    if (fields[field].empty() || word == "nan" || word == "na" || word == "null")
      return std::nullopt;
    throw InputError(origin, fmt::format("{} is '{}', not a number up to {:g}", names_[field],
                                         printable(fields[field].substr(0, 40)), most));
  }

  char separator_;
  std::vector<std::string_view> names_;
  std::optional<std::size_t> time_;
  std::map<int, std::array<std::optional<std::size_t>, 3>> places_;
};

std::optional<Columns> find_header(Lines& lines, const std::string& file) {
  while (const auto line = lines.next()) {
    if (lines.number() > latest_header_line || line->size() > longest_line) break;
    for (const char separator : {',', ';', '\t'}) {
      Columns columns(*line, separator, {file, lines.number()});
      if (!columns.has_a_hand()) continue;
      columns.check_whole({file, lines.number()});
      return columns;
    }
  }
  return std::nullopt;
}

GlimpsedHand hand_of(const Points& points, Side side, const Vec3& wrist) {
  HandPoints hand = wrist.replicate<1, points_per_hand>();
  bool has_tips = true;
  for (int i = 1; i < points_per_hand; ++i) {
    const std::optional<Vec3>& point = points[finger_point(side, i)];
    if (!point && i % 4 != 0) return {};
    has_tips = has_tips && point;
    hand.col(i) = point.value_or(wrist);
  }
  if (!has_tips) guess_fingertips(hand);
  const Vec3 along = hand.col(hand_point(middle_finger, 0)) - wrist;
  const Vec3 across =
      hand.col(hand_point(little_finger, 0)) - hand.col(hand_point(index_finger, 0));
  return {along.normalized(), along.cross(across).normalized() * sign(side), hand};
}

Glimpse glimpse_of(Points points, double time_s) {
  // Trackers write zeros for what they have lost, but a hand alone may be given from its wrist.
  const auto is_lost = [](const std::optional<Vec3>& point) { return point && point->isZero(0); };
  if (points[head_mark]) std::ranges::replace_if(points, is_lost, std::nullopt);
  Glimpse glimpse{time_s};
  std::copy_n(points.begin(), mark_count, glimpse.marks.begin());
  for (const Side side : sides) {
    std::optional<Vec3>& wrist = glimpse.marks[mark_of(side, Landmark::wrist)];
    const std::optional<Vec3>& hand = points[kinect_hand(side)];
    if (!wrist) wrist = hand;
    if (!wrist) continue;
    glimpse.hands[side] = hand_of(points, side, *wrist);
    if (!glimpse.hands[side].along && hand && *hand != *wrist)
      glimpse.hands[side].along = (*hand - *wrist).normalized();
  }
  return glimpse;
}

/// Metres, centimetres or millimetres: whichever makes a person of it.
float guess_metres_per_unit(const std::vector<Glimpse>& glimpses) {
  for (const Glimpse& glimpse : glimpses) {
    Box bounds;
    for (const std::optional<Vec3>& point : glimpse.marks) {
      if (point) bounds.extend(*point);
    }
    const float size = bounds.isEmpty() ? 0 : bounds.diagonal().norm();
    if (size > 300) return 0.001f;
    if (size > 0) return size > 10 ? 0.01f : 1;
  }
  return 1;
}

void scale(Glimpse& glimpse, float times) {
  for (std::optional<Vec3>& point : glimpse.marks) {
    if (point) *point *= times;
  }
  for (GlimpsedHand& hand : glimpse.hands) {
    if (hand.points) *hand.points *= times;
  }
}

}  // namespace

std::optional<std::vector<Glimpse>> parse_joint_csv(std::string_view text, const std::string& file,
                                                    const GlimpseHints& hints) {
  Lines lines(text);
  const std::optional<Columns> columns = find_header(lines, file);
  if (!columns) return std::nullopt;
  std::vector<Glimpse> glimpses;
  while (const auto line = lines.next()) {
    const Origin origin{file, lines.number()};
    const std::vector<std::string_view> fields = columns->split(*line, origin);
    if (fields.empty()) continue;
    if (glimpses.size() == most_rows) throw InputError(origin, "the limit is a million rows");
    const double time_s = columns->has_times() ? columns->time_s(fields, origin)
                                               : static_cast<double>(glimpses.size()) /
                                                     hints.rate_hz.value_or(usual_rate_hz);
    if (!glimpses.empty() && time_s < glimpses.back().time_s) {
      throw InputError(
          origin, fmt::format("the time goes back from {} to {}", glimpses.back().time_s, time_s));
    }
    glimpses.push_back(glimpse_of(columns->points(fields, origin), time_s));
  }
  const float metres_per_unit = hints.metres_per_unit.value_or(guess_metres_per_unit(glimpses));
  for (Glimpse& glimpse : glimpses) scale(glimpse, metres_per_unit);
  if (columns->has_times() && hints.rate_hz) return thinned(std::move(glimpses), *hints.rate_hz);
  return glimpses;
}

std::vector<Glimpse> thinned(std::vector<Glimpse> glimpses, double rate_hz) {
  const double first_s = glimpses.empty() ? 0 : glimpses.front().time_s;
  // Files round their times, so a frame that is a little early will do.
  const auto look = [&](const Glimpse& glimpse) {
    return std::floor((glimpse.time_s - first_s) * rate_hz + 0.1);
  };
  const auto spare = std::ranges::unique(glimpses, {}, look);
  glimpses.erase(spare.begin(), spare.end());
  return glimpses;
}

}  // namespace umwelt
