#include "app/live/ground_pen.hpp"

#include "assets/rooms/outline.hpp"
#include "render/diagram/stroke_marks.hpp"

namespace umwelt {
namespace {

/// Near the horizon, a tremble would draw for metres.
constexpr float shallowest_rad = radians(3);
constexpr float furthest_m = 500;
constexpr float spacing_m = 0.3f;
/// Anything shorter was a click.
constexpr std::size_t fewest_points = 3;

}  // namespace

void GroundPen::follow(const std::optional<Ray>& ray, bool is_down, float floor_y) {
  pointing_.reset();
  if (ray && pitch_of(ray->way) < -shallowest_rad && ray->from.y() > floor_y) {
    const Vec3 at = ray->from + ray->way * ((floor_y - ray->from.y()) / ray->way.y());
    if ((at - ray->from).norm() < furthest_m) pointing_ = {ray->from, at};
  }
  if (!ray || !is_down) return lift();
  if (!pointing_) return;

  const auto& [from, at] = *pointing_;
  if (stroke_.points.empty()) {
    // From high up, one draws broadly.
    stroke_ = {{on_plan(at)},
               std::clamp(0.15f * (from.y() - floor_y), GuideStroke().width_m, widest_stroke_m)};
    return;
  }
  // It is pulled along on a string, which smooths a shaky line.
  const Vec2 pull = on_plan(at) - stroke_.points.back();
  const float string_m = stroke_.width_m / 8;
  if (pull.norm() >= string_m + spacing_m && stroke_.points.size() < most_stroke_points)
    stroke_.points.emplace_back(on_plan(at) - pull.normalized() * string_m);
}

void GroundPen::lift() {
  if (stroke_.points.size() >= fewest_points) {
    if (!finished_) finished_ = std::make_shared<Strokes>();
    finished_->added.push_back(stroke_);
  }
  stroke_.points.clear();
}

void GroundPen::wipe() {
  finished_ = std::make_shared<Strokes>(Strokes{.wipe = true});
  stroke_.points.clear();
}

void GroundPen::draw(Diagram& diagram) const {
  if (!pointing_) return;
  const auto& [from, at] = *pointing_;
  const Ink ink{{0.05f, 0.5f, 1}};
  mark_stroke(stroke_, at.y(), diagram);
  diagram.dots.push_back({at, ink, 0.08f, 6, 2.5f});
  if (!diagram.reader.screen) diagram.lines.push_back({from, at, ink.faded(0.7f)});
}

}  // namespace umwelt
