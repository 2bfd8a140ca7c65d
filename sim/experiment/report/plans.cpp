#include "sim/experiment/report/plans.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/experiment/report/markup.hpp"

namespace umwelt {
namespace {

using Of = GroundPlan::Path::Of;

constexpr std::size_t most_plans = 36;
constexpr std::size_t most_overlaid = 16;
constexpr float plan_width = 300;
/// By `Of`.
constexpr std::array<std::string_view, 3> path_inks{"#0072b2", "#8b93a1", "#d55e00"};

/// The trials of a group that have the first one's obstacles. A seed may make up others.
struct Overlay {
  const TrialGroup* group;
  GroundPlan plan;
  std::size_t trials = 0;
};

Overlay overlay_of(const TrialGroup& group, const PlanSource& plan_of) {
  Overlay overlay{&group, {}};
  for (const Row* row : std::span(group.rows).first(std::min(group.rows.size(), most_overlaid))) {
    GroundPlan plan = plan_of(*row);
    if (overlay.trials == 0) overlay.plan.obstacles = plan.obstacles;
    if (plan.obstacles != overlay.plan.obstacles) continue;
    std::erase_if(plan.paths, [](const GroundPlan::Path& path) { return path.points.empty(); });
    std::ranges::move(plan.paths, std::back_inserter(overlay.plan.paths));
    ++overlay.trials;
  }
  const auto layer = [](const GroundPlan::Path& path) { return path.of != Of::person; };
  std::ranges::stable_sort(overlay.plan.paths, {}, layer);
  return overlay;
}

/// Every path and some of its surroundings, in a shape not far from square.
Eigen::AlignedBox2f frame_of(std::span<const Overlay> overlays) {
  constexpr float margin_m = 1.5f;
  Eigen::AlignedBox2f frame;
  for (const Overlay& overlay : overlays) {
    for (const GroundPlan::Path& path : overlay.plan.paths) {
      for (const Vec2& point : path.points) frame.extend(point);
    }
  }
  if (frame.isEmpty()) return frame;
  const Vec2 wanted = frame.sizes() / 2 + Vec2::Constant(margin_m);
  const Vec2 half = wanted.cwiseMax(Vec2(0.85f * wanted.y(), 0.6f * wanted.x()));
  return {Vec2(frame.center() - half), Vec2(frame.center() + half)};
}

std::string plan_svg(const Overlay& overlay, const Eigen::AlignedBox2f& frame) {
  const float scale = plan_width / frame.sizes().x();
  const float height = scale * frame.sizes().y();
  const auto at = [&](const Vec2& point) -> Vec2 { return (point - frame.min()) * scale; };
  std::string svg = open_svg(plan_width, height, "From above: " + overlay.group->label());
  // The stroke closes the seams between blocks.
  svg += R"(<path fill="#cfcabd" stroke="#cfcabd" stroke-width=".7" d=")";
  for (const auto& [x, z, width, depth] : overlay.plan.obstacles) {
    if (!frame.intersects({Vec2(x, z), Vec2(x + width, z + depth)})) continue;
    const Vec2 corner = at({x, z});
    svg += fmt::format("M{0:.1f} {1:.1f}h{2:.1f}v{3:.1f}h-{2:.1f}z", corner.x(), corner.y(),
                       width * scale, depth * scale);
  }
  svg += R"("/>)";
  const float opacity = std::max(0.35f, 1 / std::sqrt(static_cast<float>(overlay.trials)));
  for (const GroundPlan::Path& path : overlay.plan.paths) {
    std::string points;
    for (const Vec2& point : path.points)
      points += fmt::format("{:.1f},{:.1f} ", at(point).x(), at(point).y());
    const Vec2 first = at(path.points.front());
    const Vec2 last = at(path.points.back());
    svg += fmt::format(R"(<g stroke="{0}" stroke-width="1.6" opacity="{1:.2f}"><title>{2}</title>)"
                       R"(<polyline fill="none" stroke-linejoin="round" points="{3}"/>)"
                       R"(<circle cx="{4:.1f}" cy="{5:.1f}" r="4" fill="#fff"/>)"
                       R"(<circle cx="{6:.1f}" cy="{7:.1f}" r="2.2" fill="{0}"/></g>)",
                       path_inks[static_cast<std::size_t>(path.of)], opacity, escaped(path.name),
                       points, first.x(), first.y(), last.x(), last.y());
  }
  const float bar_m = std::pow(10.0f, std::floor(std::log10(frame.sizes().x() / 3)));
  svg += fmt::format(R"(<path d="M10 {:.1f}v4h{:.1f}v-4" fill="none" stroke="#3d4450"/>)",
                     height - 14, bar_m * scale);
  svg +=
      svg_text(15 + bar_m * scale, height - 9, fmt::format("{:g} m", bar_m), R"(font-size="11")");
  return svg + "</svg>";
}

std::string key_html(std::span<const Overlay> overlays) {
  std::array<std::string, 3> names;
  for (const Overlay& overlay : overlays) {
    for (const GroundPlan::Path& path : overlay.plan.paths) {
      constexpr std::array<std::string_view, 3> roles{"who is measured", "others", "the target"};
      const auto role = static_cast<std::size_t>(path.of);
      names[role] = names[role].empty() || names[role] == path.name ? path.name : roles[role];
    }
  }
  std::string html = R"(<p class="key">)";
  for (std::size_t role = 0; role < names.size(); ++role) {
    if (names[role].empty()) continue;
    html += fmt::format(R"(<span><i style="background:{}"></i>{}</span>)", path_inks[role],
                        escaped(names[role]));
  }
  return html + "<span>A ring is a start, and a dot an end. X runs right, and Z down.</span></p>";
}

}  // namespace

std::string plans_html(const Comparison& comparison, const PlanSource& plan_of) {
  std::vector<Overlay> overlays;
  for (const TrialGroup& group : comparison.groups) {
    if (overlays.size() < most_plans) overlays.push_back(overlay_of(group, plan_of));
  }
  const Eigen::AlignedBox2f frame = frame_of(overlays);
  if (frame.isEmpty()) return "";

  std::string html = key_html(overlays);
  if (!comparison.factors.empty()) {
    html += fmt::format("<p>By {}.</p>",
                        escaped(fmt::format("{}", fmt::join(comparison.factors, " · "))));
  }
  html += R"(<div class="plans">)";
  for (const Overlay& overlay : overlays) {
    html += fmt::format(
        "<figure>{}<figcaption><strong>{}</strong> {} of {} trials</figcaption></figure>\n",
        plan_svg(overlay, frame), escaped(shortened(overlay.group->label(), 120)), overlay.trials,
        overlay.group->rows.size());
  }
  html += "</div>";
  if (overlays.size() < comparison.groups.size()) {
    html += fmt::format("<p>These are the first {} of {} groups.</p>", overlays.size(),
                        comparison.groups.size());
  }
  return html;
}

}  // namespace umwelt
