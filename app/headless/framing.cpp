#include "app/headless/framing.hpp"

#include "world/crowd_view.hpp"
#include "world/flock_view.hpp"

namespace umwelt {
namespace {

constexpr float usual_fov_rad = radians(40);
constexpr float widest_fov_rad = radians(90);
constexpr float wall_clearance_m = 0.25f;
constexpr float glide_half_life_s = 0.35f;
constexpr Tick shortest_shot = Tick{2} * ticks_per_second;

/// How far a ray gets before it meets something that stands still.
float clear_length_m(const Snapshot& world, const Vec3& origin, const Vec3& direction,
                     float within_m) {
  for (const ThingState& state : world.things) {
    if (state.thing->movable()) continue;
    const Transform model_from_world = state.pose.inverse();
    const auto hit = state.thing->shape->cast(model_from_world * origin,
                                              model_from_world.rotation * direction, within_m);
    if (hit) within_m = hit->distance_m;
  }
  return within_m;
}

/// The room that a crowd takes up, less its few stragglers. It is empty if nobody is there.
Box room_of(const CrowdView& crowd) {
  constexpr std::size_t most_samples = 400;
  std::array<std::vector<float>, 2> places;
  for (std::size_t i = 0; i < crowd.size(); i += crowd.size() / most_samples + 1) {
    if (const CrowdMember member = crowd[i]; member.present()) {
      places[0].push_back(member.position.x());
      places[1].push_back(member.position.z());
    }
  }
  if (places[0].empty()) return {};
  for (std::vector<float>& along : places) std::ranges::sort(along);
  const std::size_t first = places[0].size() / 40;
  const std::size_t last = places[0].size() - 1 - first;
  return {Vec3(places[0][first] - 0.3f, crowd.floor_y, places[1][first] - 0.3f),
          Vec3(places[0][last] + 0.3f, crowd.floor_y + 1.9f, places[1][last] + 0.3f)};
}

/// The corners of the room that the people take up; with no people, that the things do.
std::vector<Vec3> subjects_of(const Snapshot& world) {
  std::vector<Vec3> corners;
  const auto add = [&](const Box& box) {
    for (int i = 0; i < 8; ++i) corners.push_back(box.corner(static_cast<Box::CornerType>(i)));
  };
  for (const PersonState& state : world.people) {
    const Vec3& ground = state.ground.position;
    const float height_m = state.person->appearance.height_m;
    add({Vec3(ground - Vec3(0.3f, 0, 0.3f)), Vec3(ground + Vec3(0.3f, height_m + 0.05f, 0.3f))});
  }
  if (const Box crowd = world.crowd ? room_of(*world.crowd) : Box(); !crowd.isEmpty()) add(crowd);
  if (world.flocks) {
    Box birds;
    for (const Bird& bird : world.flocks->birds) birds.extend(bird.pose.position);
    add(grown(birds, 0.3f));
  }
  if (!corners.empty()) return corners;
  for (const ThingState& state : world.things) {
    if (state.thing->name != "floor") add(transformed(state.pose, state.thing->shape->bounds()));
  }
  if (corners.empty()) add({Vec3(-1, 0, -1), Vec3(1, 1, 1)});
  return corners;
}

/// From 0 to 1: how much of someone shows from `eye`, past walls and other people.
float showing(const Snapshot& world, const PersonState& subject, const Vec3& eye) {
  constexpr std::array landmarks{Joint::head, Joint::chest, joint(right, Limb::hand),
                                 joint(left, Limb::lower_leg)};
  const auto shows = [&](Joint landmark) {
    const Vec3& point = subject.pose[landmark].position;
    const auto in_the_way = [&](const PersonState& one) {
      const Vec3 trunk = horizontal(one.ground.position);
      const Vec3 nearest = closest_on_segment(horizontal(eye), horizontal(point), trunk);
      return &one != &subject && (nearest - trunk).norm() < 0.3f;
    };
    const float length_m = (point - eye).norm();
    return std::ranges::none_of(world.people, in_the_way) &&
           clear_length_m(world, eye, (point - eye) / length_m, length_m) >= length_m;
  };
  return static_cast<float>(std::ranges::count_if(landmarks, shows)) / landmarks.size();
}

/// From 0 to 1: how many of a crowd show from `eye`, past walls, by the knee and by the head.
float showing(const Snapshot& world, const CrowdView& crowd, const Vec3& eye) {
  constexpr std::size_t most_samples = 8;
  Vec2 shown_of_all = Vec2::Zero();
  for (std::size_t i = 0; i < crowd.size(); i += crowd.size() / most_samples + 1) {
    const CrowdMember member = crowd[i];
    for (const float height_m : {0.5f, 1.6f}) {
      const Vec3 way = member.position + up() * height_m - eye;
      if (!member.present()) continue;
      const bool shows = clear_length_m(world, eye, way.normalized(), way.norm()) >= way.norm();
      shown_of_all += Vec2(shows ? 1 : 0, 1);
    }
  }
  return shown_of_all.x() / std::max(shown_of_all.y(), 1.0f);
}

}  // namespace

CameraSetup Framing::follow(const Snapshot& world) {
  Shot shot = shot_ ? *shot_ : best_shot(world);
  const Shot wanted = compose(world, shot.toward_camera);
  const auto elapsed_s = static_cast<float>(seconds_at(world.tick - followed_at_));
  const float glide = 1 - std::exp2(-elapsed_s / glide_half_life_s);
  shot.target = mix(shot.target, wanted.target, glide);
  shot.fov_rad = mix(shot.fov_rad, wanted.fov_rad, glide);
  shot.distance_m = std::min(mix(shot.distance_m, wanted.distance_m, glide),
                             0.98f * clear_length_m(world, shot.target, shot.toward_camera, 1e3f));
  if (world.tick - chosen_at_ >= shortest_shot) {
    const Shot best = best_shot(world);
    if (merit(world, best) > merit(world, shot) + 0.35f) shot = best;
    chosen_at_ = world.tick;
  }
  shot_ = shot;
  followed_at_ = world.tick;
  return {{shot.target + shot.toward_camera * shot.distance_m, look_along(-shot.toward_camera)},
          shot.fov_rad};
}

/// Stands back until all fits; where a wall stops that, it takes a wider lens.
Framing::Shot Framing::compose(const Snapshot& world, const Vec3& toward_camera) const {
  const std::vector<Vec3> subjects = subjects_of(world);
  Box bounds;
  for (const Vec3& point : subjects) bounds.extend(point);
  const Transform view_from_world =
      Transform{bounds.center(), look_along(-toward_camera)}.inverse();
  const auto over_subjects = [&](auto need) {
    float most = 0;
    for (const Vec3& point : subjects) {
      const Vec3 seen = view_from_world * point;
      most = std::max(most,
                      need(std::max(std::abs(seen.x()) / aspect_, std::abs(seen.y())), seen.z()));
    }
    return most;
  };
  const float wanted_m = over_subjects([](float off_axis_m, float nearer_m) {
    return nearer_m + off_axis_m / std::tan(usual_fov_rad / 2);
  });
  const float room_m =
      clear_length_m(world, bounds.center(), toward_camera, wanted_m + wall_clearance_m);
  const float distance_m = std::max(room_m - wall_clearance_m, room_m / 2);
  const float fov_rad = over_subjects([&](float off_axis_m, float nearer_m) {
    return 2 * std::atan2(off_axis_m, distance_m - nearer_m);
  });
  return {toward_camera, bounds.center(), distance_m, std::min(fov_rad, widest_fov_rad)};
}

Framing::Shot Framing::best_shot(const Snapshot& world) const {
  std::vector<Shot> shots;
  for (const float pitch_deg : {12.0f, 35.0f, 70.0f}) {
    for (int yaw_deg = 30; yaw_deg < 390; yaw_deg += 15) {
      const Quat turn =
          about_y(radians(static_cast<float>(yaw_deg))) * about_x(radians(-pitch_deg));
      shots.push_back(compose(world, turn * -forward()));
    }
  }
  return std::ranges::max(shots, {}, [&](const Shot& shot) { return merit(world, shot); });
}

float Framing::merit(const Snapshot& world, const Shot& shot) {
  const Vec3 eye = shot.target + shot.toward_camera * shot.distance_m;
  if (world.crowd) {
    // From low down, the nearest hide all the rest; and the nearer the camera, the better it fits.
    const float from_above = std::abs(pitch_of(shot.toward_camera) - radians(40));
    return 2 * showing(world, *world.crowd, eye) - shot.fov_rad - from_above -
           std::log(shot.distance_m);
  }
  float of_people = 0;
  for (const PersonState& state : world.people) {
    const Vec3 to_eye = eye - state.ground.position;
    const float facing = (state.ground.rotation * forward()).dot(horizontal(to_eye).normalized());
    // A three-quarter view is as good as a full face, and actors matter more than the user.
    of_people += 2 * showing(world, state, eye) +
                 std::min(facing, 0.6f) * (state.person->is_user ? 0.2f : 0.8f);
  }
  return of_people / std::max(static_cast<float>(world.people.size()), 1.0f) - shot.fov_rad -
         0.5f * shot.toward_camera.y();
}

}  // namespace umwelt
