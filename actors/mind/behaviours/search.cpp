#include "actors/mind/behaviours/search.hpp"

#include <fmt/format.h>

#include "perception/memory/in_view.hpp"

namespace umwelt {
namespace {

constexpr float patience_s = 90;
constexpr int looks_round = 7;
constexpr float look_s = 0.55f;
constexpr int cells_per_patch = 4;
constexpr float search_radius_m = 10;
/// A place counts as inspected once a thing of this size would have had a pixel there.
constexpr float small_thing_m = 0.06f;
/// Things turn up on and behind furniture; bare floor is worth less walking.
constexpr float bare_floor_toll_m = 6;

struct Spot {
  Vec3 point;
  bool bare_floor;
};

/// Where in this column something could be lying: on furniture, on the floor, or in space that she
/// has not seen into but could step into from space that she has.
std::optional<Spot> hiding_spot(const Octree& space, const Vec3& ground, Footing footing) {
  const Vec3 low = ground + up() * 0.15f;
  if (footing == Footing::blocked) {
    std::optional<Spot> top;
    for (int level = 1; level < 16; ++level) {
      const Vec3 point = ground + up() * (0.05f + 0.1f * static_cast<float>(level));
      if (space.at(point) != Occupancy::occupied) continue;
      top = level < 15 ? std::optional<Spot>({point + up() * 0.1f, false}) : std::nullopt;
    }
    return top;
  }
  if (space.at(low) == Occupancy::free) return Spot{ground + up() * 0.05f, true};
  for (const Vec3& step : {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)}) {
    const Vec3 beside = low + step * (cells_per_patch * space.cell_m());
    if (space.at(beside) == Occupancy::free && line_is_open(space, beside, low)) {
      return Spot{low, false};
    }
  }
  return std::nullopt;
}

}  // namespace

Decision Search::operator()(const Me& me) {
  if (me.belief.find(name_) != nullptr) {
    if (progress_.start_yaw_rad) progress_ = {};
    return succeed(fmt::format("knows where {} is", name_));
  }
  const float elapsed_s = progress_.elapsed.tick();
  if (!progress_.start_yaw_rad) {
    progress_.start_yaw_rad = yaw_of(me.belief.self().ground.rotation * forward());
  }
  cross_off_what_is_in_view(me);

  if (const float look = std::floor(elapsed_s / look_s); look < looks_round) {
    const Vec3 point = me.belief.here() + up() * 0.8f +
                       heading(*progress_.start_yaw_rad + look * 2 * pi / looks_round) * 3;
    return act({.face = point, .gaze = point}, fmt::format("looking round for {}", name_));
  }

  if (!progress_.place || progress_.inspected.contains(progress_.place->patch)) {
    const std::vector<Place> left = places(me, search_radius_m);
    if (left.empty()) return fail(fmt::format("looked everywhere and never saw {}", name_));
    progress_.place = std::ranges::min(left, {}, &Place::cost_m);
    progress_.on_place.restart();
    progress_.staring.restart();
  }
  if (elapsed_s > patience_s) {
    return fail(fmt::format("searched for {:.0f} s and never saw {}", patience_s, name_));
  }
  return inspect(me, *progress_.place);
}

std::vector<Search::Place> Search::places(const Me& me, float within_m) const {
  FloorMap floor(me.belief, me.skeleton.rest[Joint::head].position.y());
  const Transform& ground = me.belief.self().ground;
  const auto [here, level, footing] = floor.tread_at(ground.position);
  const int reach = static_cast<int>(within_m / (cells_per_patch * floor.cell_m()));
  std::vector<Place> found;
  for (int dz = -reach; dz <= reach; ++dz) {
    for (int dx = -reach; dx <= reach; ++dx) {
      const Square patch{here.x / cells_per_patch + dx, here.z / cells_per_patch + dz};
      if (progress_.inspected.contains(patch)) continue;
      const Tread tread =
          floor.step_to({patch.x * cells_per_patch, patch.z * cells_per_patch}, level);
      const auto spot = hiding_spot(me.belief.space(), floor.centre_of(tread), tread.footing);
      if (!spot) continue;
      const Vec3 local = ground.inverse() * spot->point;
      found.push_back({patch, spot->point,
                       horizontal(local).norm() + 0.4f * std::abs(yaw_of(local)) +
                           (spot->bare_floor ? bare_floor_toll_m : 0)});
    }
  }
  return found;
}

void Search::cross_off_what_is_in_view(const Me& me) {
  const Glance& glance = me.belief.last_glance();
  if (glance.tick < progress_.last_glance + ticks_per_second / 8) return;
  progress_.last_glance = glance.tick;
  const EyeCamera& eye = glance.wide.camera;
  const float sharp_m = std::min(small_thing_m * eye.focal_px, 4.0f);
  std::vector<Place> near = places(me, sharp_m);
  if (progress_.place) near.push_back(*progress_.place);
  for (const Place& place : near) {
    const bool close = (place.point - eye.world_from_eye.position).norm() < sharp_m;
    if ((close && in_plain_view(glance.wide, place.point)) ||
        in_plain_view(glance.fovea, place.point)) {
      progress_.inspected.insert(place.patch);
    }
  }
}

Decision Search::inspect(const Me& me, const Place& place) {
  const std::string reason = fmt::format("searching for {}", name_);
  Decision walking =
      progress_.walk(me, {place.point, 0.9f, 1.4f, true}, "the next place", place.point);
  const bool there = walking.status == Status::succeeded;
  if (there) progress_.staring.tick();
  if (walking.status == Status::failed || progress_.staring.seconds() > 1 ||
      progress_.on_place.tick() > 15) {
    // It cannot be seen from anywhere that she can get to, and so neither can its neighbours.
    for (int dz = -1; dz <= 1; ++dz) {
      for (int dx = -1; dx <= 1; ++dx) {
        progress_.inspected.insert({place.patch.x + dx, place.patch.z + dz});
      }
    }
    progress_.walk = {};
  }
  return act(there ? Intent{.face = place.point, .gaze = place.point} : walking.intent, reason);
}

}  // namespace umwelt
