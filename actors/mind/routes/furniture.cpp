#include "actors/mind/routes/furniture.hpp"

#include "actors/mind/distances.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

/// What rises this far above a top is a seat's back, or stands on a desk.
constexpr float backrest_m = 0.25f;
constexpr float largest_seat_m = 3.5f;
/// From a line that she strides along, to the side of her foot.
constexpr float straddle_m = 0.2f;

bool has_a_back(const Track& thing, float top_y, float floor_y) {
  const Box bounds = transformed(thing.form->pose, thing.form->shape->bounds());
  return bounds.max().y() > top_y + backrest_m && bounds.max().y() < floor_y + 1.6f &&
         bounds.sizes().maxCoeff() < largest_seat_m;
}

}  // namespace

std::optional<Sphere> seat_of_chair(const Track& track, float floor_y) {
  if (track.kind != Kind::fixture || !track.form || track.radius_m() > 1) return std::nullopt;
  const Vec3 size = track.form->shape->bounds().sizes();
  const Box bounds = transformed(track.form->pose, track.form->shape->bounds());
  const float back_m = bounds.max().y() - floor_y;
  if (back_m < 0.72f || back_m > 1.4f || std::max(size.x(), size.z()) > 1.2f) return std::nullopt;
  const std::array chair{*track.surface()};
  const auto seat = cast(chair, horizontal(bounds.center()) + up() * (bounds.max().y() + 0.01f),
                         -up(), back_m - 0.25f);
  if (!seat || seat->position.y() > floor_y + 0.6f || seat->gap_m < 0.25f) return std::nullopt;
  return Sphere{seat->position, 0.4f * std::min(size.x(), size.z())};
}

bool passes_over_a_chair(const Belief& belief, const Vec3& from, const Vec3& to) {
  return std::ranges::any_of(belief.tracks(), [&](const auto& entry) {
    const std::optional<Sphere> seat = seat_of_chair(entry.second, belief.here().y());
    return seat && apart_m(closest_on_segment(from, to, seat->centre), seat->centre) <
                       seat->radius_m + straddle_m;
  });
}

bool is_furniture(const Belief& belief, const Vec3& edge, const Vec3& landing) {
  const pooled::Vector<Surface> round = belief.fixtures_in(Box(edge).extend(landing));
  bool is_made_out = false;
  for (const float share : {0.15f, 0.4f, 0.7f, 1.0f}) {
    const Vec3 above = horizontal(mix(edge, landing, share)) + up() * (landing.y() + 0.1f);
    const auto top = cast(round, above, -up(), above.y() - edge.y() - 0.1f);
    if (top && has_a_back(*belief.find(top->id), top->position.y(), edge.y())) return true;
    is_made_out = top.has_value();
  }
  const Vec3 way = horizontal(landing - edge);
  const Vec3 onward = way.normalized();
  const Vec3 before = edge - onward * 0.2f + up() * ((landing - edge).y() / 2 - 0.05f);
  // One line might meet a leg.
  return is_made_out && std::ranges::any_of(std::array{-0.1f, 0.0f, 0.1f}, [&](float aside_m) {
           return !cast(round, before + onward.cross(up()) * aside_m, onward, way.norm() + 0.2f);
         });
}

}  // namespace umwelt
