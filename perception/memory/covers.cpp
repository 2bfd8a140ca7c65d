#include "perception/memory/covers.hpp"

#include <algorithm>

namespace umwelt {
namespace {

bool walls_off(const Track& cover, const Vec3& point, const Vec3& direction) {
  const std::array surface{*cover.surface()};
  return cast(surface, point, direction, 2 * cover.radius_m()).has_value();
}

bool encloses(const Track& cover, const Track& thing) {
  if (cover.kind != Kind::movable || !cover.form || cover.radius_m() <= thing.radius_m() ||
      (cover.position - thing.position).norm() > cover.radius_m()) {
    return false;
  }
  return walls_in(cover, thing.position);
}

}  // namespace

bool walls_in(const Track& cover, const Vec3& point) {
  return std::ranges::all_of(std::array{0.0f, pi / 2, pi, -pi / 2}, [&](float yaw_rad) {
    return walls_off(cover, point, heading(yaw_rad));
  });
}

void find_cover(Track& hidden, const Tracks& tracks) {
  if (hidden.kind != Kind::movable || !hidden.form) return;
  for (const Track& cover : tracks.movables()) {
    if (cover.id == hidden.id || !encloses(cover, hidden)) continue;
    hidden.covered = {cover.id, hidden.position - cover.position,
                      walls_off(cover, hidden.position, -up())};
    hidden.rest_at(hidden.position);
    return;
  }
}

bool is_enclosed(const Track& hidden, const Tracks& tracks) {
  const Track* cover = hidden.covered ? tracks.find(hidden.covered->by) : nullptr;
  return cover != nullptr && encloses(*cover, hidden);
}

void follow_cover(Track& hidden, const Tracks& tracks) {
  const Track* found = tracks.find(hidden.covered->by);
  if (found == nullptr) return;
  const Track& cover = *found;
  Vec3 place = cover.position + hidden.covered->offset;
  if (!hidden.covered->carried) {
    // A cup that is lifted clear leaves it behind.
    if (place.y() - hidden.position.y() > hidden.radius_m()) return;
    place.y() = hidden.position.y();
  }
  if ((place - hidden.position).norm() > cover.radius_m() + 0.2f) return;
  hidden.rest_at(place);
  hidden.sigma_m = std::max(hidden.sigma_m, cover.radius_m() / 4);
}

bool try_next_cover(Track& hidden, const Tracks& tracks) {
  Covered& covered = *hidden.covered;
  const Track* wrong = tracks.find(covered.by);
  if (wrong == nullptr || wrong->alike == nullptr) return false;
  covered.ruled_out.push_back(covered.by);
  const Track* nearest = nullptr;
  const auto apart_m = [&](const Track& cover) {
    return (cover.position - hidden.position).norm();
  };
  for (const auto& [id, cover] : tracks) {
    if (cover.alike != wrong->alike || std::ranges::count(covered.ruled_out, id) > 0) continue;
    if (nearest == nullptr || apart_m(cover) < apart_m(*nearest)) nearest = &cover;
  }
  if (nearest == nullptr) return false;
  covered.by = nearest->id;
  hidden.sigma_m = apart_m(*nearest) / 2;
  hidden.rest_at(nearest->position + covered.offset);
  return true;
}

}  // namespace umwelt
