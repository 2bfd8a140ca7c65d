#include "actors/mind/manners.hpp"

#include "core/pooled.hpp"

namespace umwelt {

Vec3 face_of(const Track& person) {
  const auto face = person.face_seen(person.sensed_at - ticks_per_second);
  return face ? face->position : Vec3(person.position + up() * 1.55f);
}

Vec3 focus_of(const Track& track) {
  return track.kind == Kind::person ? face_of(track) : track.position;
}

bool is_in_sight(const Belief& belief, const Track& track) {
  return track.source == Source::vision &&
         belief.last_glance().tick - track.sensed_at < ticks_per_second / 3;
}

bool faces_her(const Belief& belief, const Track& person) {
  const auto head = person.joint_seen(Joint::head, person.sensed_at);
  if (!head) return false;
  const Vec3 to_her = between_eyes(belief.self().pose).position - head->position;
  return (head->rotation * forward()).dot(to_her.normalized()) > std::cos(radians(35));
}

bool singles_her_out(const Belief& belief, const Track& person,
                     const std::optional<Vec3>& direction) {
  constexpr float rad_per_m = 0.12f;
  constexpr float surely_about_m = 1.2f;
  const auto unlikeliness = [&](const Vec3& place) {
    const Vec3 line = horizontal(place - person.position);
    return rad_per_m * line.norm() +
           (direction ? std::abs(wrap_angle(yaw_of(line) - yaw_of(*direction))) : 0);
  };
  const float hers = unlikeliness(belief.here());
  return std::ranges::none_of(belief.tracks(), [&](const auto& entry) {
    const Track& other = entry.second;
    return other.kind == Kind::person && other.id != person.id &&
           other.sigma_at(belief.now()) < surely_about_m && unlikeliness(other.position) < hers;
  });
}

bool has_clear_line_to(const Belief& belief, const Vec3& point) {
  const Vec3 eyes = between_eyes(belief.self().pose).position;
  pooled::Vector<Surface> between = belief.fixtures_in(Box(eyes).extend(point));
  std::erase_if(between, [&](const Surface& fixture) { return belief.find(fixture.id)->glazed; });
  return !cast(between, eyes, (point - eyes).normalized(), (point - eyes).norm());
}

bool comes_from(const Heard& heard, const Vec3& direction) {
  return std::abs(wrap_angle(yaw_of(direction) - yaw_of(heard.direction))) <
         radians(20) + heard.sigma_rad;
}

bool is_explained(const Belief& belief, const Heard& heard) {
  return std::ranges::any_of(belief.tracks(), [&](const auto& entry) {
    const Track& track = entry.second;
    if (heard.what == "impact")
      return track.source == Source::touch && heard.tick - track.sensed_at < ticks_per_second;
    return heard.what == "footstep" && track.kind == Kind::person && is_in_sight(belief, track) &&
           comes_from(heard, track.position - heard.ears);
  });
}

std::optional<float> distance_to_face_at(const Belief& belief, const std::optional<Vec3>& gaze) {
  constexpr float furthest_m = 3;
  if (!gaze) return std::nullopt;
  const Vec3 way = *gaze - between_eyes(belief.self().pose).position;
  if (way.norm() > furthest_m) return std::nullopt;
  for (const Track& track : belief.tracks().people()) {
    if (horizontal(track.position - *gaze).norm() > 2) continue;
    const std::optional<Transform> face = track.face_seen(belief.now() - ticks_per_second);
    if (face && (face->position - *gaze).norm() < 0.1f && (face->rotation * forward()).dot(way) < 0)
      return way.norm();
  }
  return std::nullopt;
}

bool is_plain(const Intent& intent) {
  return !intent.hands[left] && !intent.hands[right] && !intent.step && !intent.play &&
         !intent.fighting && !intent.bout;
}

bool is_at_leisure(const Intent& intent) {
  return is_plain(intent) && !intent.stride && intent.absorption <= 0.4f;
}

Intent at_ease(const Me& me) {
  Intent intent{.absorption = 0};
  float nearest_m = 4;
  for (const auto& [id, track] : me.belief.tracks()) {
    const Vec3 local = me.belief.self().ground.inverse() * track.position;
    const bool in_sight = me.belief.now() - track.sensed_at < ticks_per_second &&
                          std::abs(yaw_of(local)) < radians(100);
    if (track.kind != Kind::person || !in_sight || local.norm() > nearest_m) continue;
    nearest_m = local.norm();
    intent.gaze = face_of(track);
    intent.warmth = 0.5f;
  }
  return intent;
}

}  // namespace umwelt
