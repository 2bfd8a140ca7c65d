#include "sim/experiment/report/chart.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>
#include <utility>

#include "sim/experiment/report/markup.hpp"

namespace umwelt {
namespace {

using Point = Eigen::Vector2d;

constexpr double chart_width = 440;
constexpr double letter_width = 7.4;
constexpr std::size_t most_dots = 60;
/// After Okabe and Ito, for those who confuse red and green.
constexpr std::array<std::string_view, 6> inks{"#0072b2", "#d55e00", "#009e73",
                                               "#b5589a", "#b58500", "#59606c"};
constexpr std::string_view faint = R"(fill="#6b7280" font-size="12" )";

/// From values to a place in the picture.
struct Axis {
  double low = 0;
  double high = 1;
  double step = 0.25;
  double from = 0;
  double to = 1;

  [[nodiscard]] double at(double value) const {
    return from + (to - from) * (std::clamp(value, low, high) - low) / (high - low);
  }
  [[nodiscard]] std::vector<double> ticks() const {
    std::vector<double> values;
    for (long i = std::lround(low / step); i <= std::lround(high / step); ++i)
      values.push_back(static_cast<double>(i) * step);
    return values;
  }
};

/// It takes in zero, and goes below only if a trial does.
Axis axis_for(const Comparison& comparison, const Quantity& quantity, double from, double to) {
  if (quantity.is_proportion) return {0, 1, 0.25, from, to};
  double low = 0;
  double high = 0;
  for (const TrialGroup& group : comparison.groups) {
    const std::optional<Estimate> estimate = quantity.estimate(group);
    if (!estimate) continue;
    const auto [least, most] = std::ranges::minmax(group.values(quantity.column));
    const auto interval = estimate->interval.value_or(Estimate::Interval{least, most});
    low = std::min({low, least, least < 0 ? interval.low : 0});
    high = std::max({high, most, interval.high});
  }
  if (high - low < 1e-9) high = 1;
  const double rough = (high - low) / 5;
  const double decade = std::pow(10, std::floor(std::log10(rough)));
  const double times = rough / decade;
  const double step = decade * (times <= 1 ? 1 : times <= 2 ? 2 : times <= 5 ? 5 : 10);
  return {std::floor(low / step) * step, std::ceil(high / step - 1e-9) * step, step, from, to};
}

std::string svg_line(const Point& a, const Point& b, std::string_view ink, double width) {
  return fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}" stroke-width="{}"/>)",
                     a.x(), a.y(), b.x(), b.y(), ink, width);
}

std::string rule(const Point& a, const Point& b) { return svg_line(a, b, "#e4e2dc", 1); }

std::string tick_label(const Point& at, std::string_view text, std::string_view anchor) {
  return svg_text(at.x(), at.y(), text, fmt::format(R"({}text-anchor="{}")", faint, anchor));
}

std::string heading(const Quantity& quantity, double height) {
  return open_svg(chart_width, height, quantity.title) +
         svg_text(0, 16, shortened(quantity.title, 46),
                  R"(font-size="15" font-weight="600" fill="#1c2027")");
}

/// A group's trials, interval and mean. Values run `along` from `origin`.
std::string marks(const TrialGroup& group, const Quantity& quantity, const Axis& axis,
                  const Point& origin, const Point& along, std::string_view ink) {
  const std::optional<Estimate> estimate = quantity.estimate(group);
  if (!estimate) return "";
  const Point across(along.y(), along.x());
  const auto at = [&](double value) -> Point { return origin + along * axis.at(value); };
  std::string svg =
      fmt::format(R"(<g fill="{}"><title>{} {}, n = {}</title>)", ink, escaped(group.label()),
                  figure_text(estimate->mean), estimate->count);
  const std::vector<double> values = group.values(quantity.column);
  for (std::size_t i = 0; !quantity.is_proportion && i < std::min(values.size(), most_dots); ++i) {
    const double scatter = std::fmod(0.5 + 0.618034 * static_cast<double>(i), 1) - 0.5;
    const Point dot = at(values[i]) + across * (11 * scatter);
    svg +=
        fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="2" opacity=".25"/>)", dot.x(), dot.y());
  }
  if (estimate->interval) {
    const auto [low, high] = *estimate->interval;
    svg += svg_line(at(low), at(high), ink, 2);
    for (const double end : {low, high}) {
      if (end >= axis.low) svg += svg_line(at(end) - across * 4, at(end) + across * 4, ink, 2);
    }
  }
  const Point mean = at(estimate->mean);
  return svg + fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="4.5" stroke="#fff"/></g>)",
                           mean.x(), mean.y());
}

std::string row_chart(const Comparison& comparison, const Quantity& quantity) {
  constexpr std::size_t longest_label = 24;
  constexpr double top = 48;
  constexpr double row_height = 28;
  std::size_t letters = 0;
  for (const TrialGroup& group : comparison.groups)
    letters = std::max(letters, std::min(group.label().size(), longest_label));
  const double bottom = top + row_height * static_cast<double>(comparison.groups.size());
  const Axis axis = axis_for(comparison, quantity, 16 + letter_width * static_cast<double>(letters),
                             chart_width - 58);

  std::string svg = heading(quantity, bottom + 22);
  svg += svg_text(0, 37, shortened(fmt::format("{}", fmt::join(comparison.factors, " · ")), 58),
                  faint);
  for (const double tick : axis.ticks()) {
    svg += rule({axis.at(tick), top}, {axis.at(tick), bottom});
    svg += tick_label({axis.at(tick), bottom + 16}, fmt::format("{:g}", tick), "middle");
  }
  double y = top + row_height / 2;
  std::vector<std::string> last_levels;
  for (const TrialGroup& group : comparison.groups) {
    const std::string level = group.levels.empty() ? "" : group.levels.back();
    if (std::ranges::count(last_levels, level) == 0) last_levels.push_back(level);
    const auto ink = std::ranges::find(last_levels, level) - last_levels.begin();
    const std::optional<Estimate> estimate = quantity.estimate(group);
    svg += svg_text(0, y + 4.5, shortened(group.label(), longest_label));
    svg += marks(group, quantity, axis, {0, y}, {1, 0}, inks[ink % inks.size()]);
    svg += svg_text(chart_width, y + 4.5, estimate ? figure_text(estimate->mean) : "none",
                    R"(text-anchor="end")");
    y += row_height;
  }
  return svg + "</svg>";
}

/// Groups that differ only in the first factor, by its value.
struct Series {
  TrialGroup all;
  std::vector<std::pair<double, const TrialGroup*>> points;
};

/// None if lines would not do.
std::vector<Series> series_of(const Comparison& comparison) {
  std::vector<Series> series;
  std::set<double> places;
  for (const TrialGroup& group : comparison.groups) {
    const std::optional<double> x =
        group.levels.empty() ? std::nullopt : as_number(group.levels[0]);
    if (!x || series.size() > inks.size()) return {};
    places.insert(*x);
    auto found = std::ranges::find_if(series, [&](const Series& one) {
      return std::equal(group.levels.begin() + 1, group.levels.end(), one.all.levels.begin() + 1);
    });
    if (found == series.end()) found = series.insert(found, Series{{group.levels, {}}, {}});
    found->all.rows.insert(found->all.rows.end(), group.rows.begin(), group.rows.end());
    found->points.emplace_back(*x, &group);
  }
  if (places.size() < 2 || series.size() > inks.size()) return {};
  for (Series& one : series) std::ranges::sort(one.points);
  return series;
}

/// Moves `bottom` down past it.
std::string key_to(std::span<const Series> series, const Comparison& comparison, double& bottom) {
  std::string svg;
  double x = 0;
  const auto place = [&](const std::string& text, double indent) {
    const double width = indent + letter_width * static_cast<double>(text.size()) + 12;
    if (x == 0 || x + width > chart_width) {
      x = 0;
      bottom += 20;
    }
    return std::exchange(x, x + width);
  };
  if (comparison.factors.size() > 1) {
    const std::string names = shortened(
        fmt::format("{}", fmt::join(std::span(comparison.factors).subspan(1), " · ")), 58);
    const double left = place(names, 0);
    svg += svg_text(left, bottom, names, faint);
  }
  for (std::size_t i = 0; i < series.size(); ++i) {
    const std::string label = shortened(series[i].all.label(1), 52);
    if (label.empty()) continue;
    const double left = place(label, 14);
    svg += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="4.5" fill="{}"/>)", left + 5,
                       bottom - 4.5, inks[i]);
    svg += svg_text(left + 14, bottom, label);
  }
  return svg;
}

std::string line_chart(const Comparison& comparison, std::span<const Series> series,
                       const Quantity& quantity) {
  constexpr double left = 44;
  constexpr double inset = 30;
  double top = 17;
  const std::string key = key_to(series, comparison, top);
  top += 18;
  const double bottom = top + 200;
  const Axis y = axis_for(comparison, quantity, bottom, top);
  std::set<double> places;
  for (const TrialGroup& group : comparison.groups) places.insert(*as_number(group.levels[0]));
  const Axis x{*places.begin(), *places.rbegin(), 0, left + inset, chart_width - inset};

  std::string svg = heading(quantity, bottom + 44) + key;
  for (const double tick : y.ticks()) {
    svg += rule({left, y.at(tick)}, {chart_width, y.at(tick)});
    svg += tick_label({left - 7, y.at(tick) + 4}, fmt::format("{:g}", tick), "end");
  }
  double free_from = 0;
  for (const double place : places) {
    const std::string text = fmt::format("{:g}", place);
    const double half = letter_width * static_cast<double>(text.size()) / 2 + 2;
    if (x.at(place) - half < free_from) continue;
    free_from = x.at(place) + half;
    svg += tick_label({x.at(place), bottom + 19}, text, "middle");
  }
  svg += svg_text((left + chart_width) / 2, bottom + 39, shortened(comparison.factors[0], 52),
                  R"(text-anchor="middle")");

  for (std::size_t i = 0; i < series.size(); ++i) {
    // Side by side, so that their intervals do not hide one another.
    const double aside = 9 * (static_cast<double>(i) - static_cast<double>(series.size() - 1) / 2);
    std::optional<Point> last;
    std::string groups;
    for (const auto& [place, group] : series[i].points) {
      const std::optional<Estimate> estimate = quantity.estimate(*group);
      std::optional<Point> mean;
      if (estimate) mean = Point(x.at(place) + aside, y.at(estimate->mean));
      if (last && mean) svg += svg_line(*last, *mean, inks[i], 1.5);
      last = mean;
      groups += marks(*group, quantity, y, {x.at(place) + aside, 0}, {0, 1}, inks[i]);
    }
    svg += groups;
  }
  return svg + "</svg>";
}

}  // namespace

std::string chart_svg(const Comparison& comparison, const Quantity& quantity) {
  const std::vector<Series> series = series_of(comparison);
  return series.empty() ? row_chart(comparison, quantity)
                        : line_chart(comparison, series, quantity);
}

}  // namespace umwelt
