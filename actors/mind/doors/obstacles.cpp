#include "actors/mind/doors/obstacles.hpp"

#include <fmt/format.h>

#include "actors/mind/distances.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

/// By then someone may have unlocked it.
constexpr Tick defeat_lasts = Tick{120} * ticks_per_second;
/// Where a mover will be by the time that she gets there is not worth guessing from further off.
constexpr float heeded_m = 3;
constexpr float foresight_s = 2;
constexpr float berth_m = 0.4f;

void add_line(const Vec3& from, const Vec3& to, pooled::Vector<Sphere>& obstacles) {
  constexpr int most_steps = 60;
  const float length_m = (to - from).norm();
  const int steps = std::min(1 + static_cast<int>(length_m / 0.08f), most_steps);
  const float radius_m = std::max(0.07f, length_m / static_cast<float>(steps) * 0.7f);
  for (int step = 0; step <= steps; ++step) {
    obstacles.push_back(
        {mix(from, to, static_cast<float>(step) / static_cast<float>(steps)), radius_m});
  }
}

void add_outline(const Recognition& form, pooled::Vector<Sphere>& obstacles) {
  const Box& bounds = form.shape->bounds();
  const std::array corners{Box::BottomLeftFloor, Box::BottomRightFloor, Box::BottomRightCeil,
                           Box::BottomLeftCeil, Box::BottomLeftFloor};
  for (std::size_t i = 1; i < corners.size(); ++i) {
    add_line(form.pose * bounds.corner(corners[i - 1]), form.pose * bounds.corner(corners[i]),
             obstacles);
  }
}

bool is_mover(const Track& track) {
  return track.freedom != nullptr && track.freedom->type == Freedom::Type::mover;
}

bool is_overhead(const Me& me, const Track& track) {
  const float bottom_y = track.position.y() - track.form->shape->bounds().sizes().y() / 2;
  return bottom_y > me.belief.here().y() + me.height_m();
}

/// From the ground that it covers.
float distance_m(const Track& track, const Vec3& ground) {
  const Box& bounds = track.form->shape->bounds();
  Vec3 local = track.form->pose.inverse() * ground;
  local.y() = std::clamp(bounds.center().y(), local.y(), local.y() + 1.7f);
  return bounds.exteriorDistance(local);
}

bool is_fresh(const Me& me, const Track& track) {
  return me.belief.now() - track.sensed_at < Tick{3} * ticks_per_second;
}

}  // namespace

void add_mounted_obstacles(const Me& me, pooled::Vector<Sphere>& obstacles) {
  for (const auto& [id, track] : me.belief.tracks()) {
    if (track.freedom == nullptr || track.freedom->type == Freedom::Type::button) continue;
    if (const std::optional<Leaf> leaf = leaf_of(track)) {
      if (defeat_by(me, *leaf) != nullptr || !doorway_barred_by(me.belief, *leaf))
        add_line(leaf->root, leaf->edge(), obstacles);
    } else if (!is_mover(track) ||
               (is_fresh(me, track) && distance_m(track, me.belief.here()) < heeded_m)) {
      add_outline(*track.form, obstacles);
    }
  }
}

const DoorNote::Defeat* defeat_by(const Me& me, const Leaf& leaf) {
  if (me.doors == nullptr) return nullptr;
  const auto note = me.doors->of.find(leaf.surface.id);
  if (note == me.doors->of.end()) return nullptr;
  const std::optional<DoorNote::Defeat>& defeat = note->second.defeat;
  const bool stands = defeat && me.belief.now() - defeat->at < defeat_lasts &&
                      apart_m(defeat->edge, leaf.edge()) < 0.15f;
  return stands ? &*defeat : nullptr;
}

std::optional<std::string> latest_defeat(const Me& me) {
  std::optional<std::string> latest;
  Tick at = 0;
  for (const auto& [id, track] : me.belief.tracks()) {
    const std::optional<Leaf> leaf = leaf_of(track);
    const DoorNote::Defeat* defeat = leaf ? defeat_by(me, *leaf) : nullptr;
    if (defeat == nullptr || defeat->at < at) continue;
    at = defeat->at;
    latest = fmt::format("{} {}", track.name, defeat->why);
  }
  return latest;
}

const Track* mover_in_the_way(const Me& me, std::span<const Vec3> way) {
  const Vec3& here = me.belief.here();
  for (const auto& [id, track] : me.belief.tracks()) {
    if (!is_mover(track) || is_overhead(me, track) || !is_fresh(me, track) ||
        !track.course.is_moving())
      continue;
    const auto comes_to = [&, &mover = track](const Vec3& ground, float from_s, float to_s) {
      return std::ranges::any_of(std::array{0.0f, 0.25f, 0.5f, 0.75f, 1.0f}, [&](float share) {
        const Vec3 gone = mover.course.velocity_mps * mix(from_s, to_s, share);
        return distance_m(mover, ground - gone) < berth_m;
      });
    };
    // In its lane already, she does better to walk on.
    if (comes_to(here, 0, foresight_s)) continue;
    for (const Vec3& point : way) {
      const float in_s = apart_m(here, point) / me.walk_speed_mps;
      if (in_s < foresight_s / 2 && comes_to(point, in_s, in_s + foresight_s)) return &track;
    }
  }
  return nullptr;
}

const Track* mover_nearby(const Me& me) {
  for (const auto& [id, track] : me.belief.tracks()) {
    if (is_mover(track) && !is_overhead(me, track) && is_fresh(me, track) &&
        distance_m(track, me.belief.here()) < heeded_m + 0.5f)
      return &track;
  }
  return nullptr;
}

}  // namespace umwelt
