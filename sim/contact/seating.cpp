#include "sim/contact/seating.hpp"

#include "core/spring.hpp"

namespace umwelt {
namespace {

/// From the middle of the hand's hollow to a thing's surface.
constexpr float palm_sensor_m = 0.06f;
constexpr float furthest_slide_m = 0.11f;
constexpr int trials_per_tick = 4;
constexpr int aims = 3;

/// Turns of the wrist to try, the least first.
const std::array<Vec3, 13> turns_deg{{{0, 0, 0},
                                      {18, 0, 0},
                                      {-18, 0, 0},
                                      {0, 0, 20},
                                      {0, 0, -20},
                                      {0, 25, 0},
                                      {0, -25, 0},
                                      {38, 0, 0},
                                      {-38, 0, 0},
                                      {0, 0, 45},
                                      {0, 0, -45},
                                      {0, 50, 0},
                                      {0, -50, 0}}};

}  // namespace

void Seating::step(const HandRig& rig, const Transform& tracked, const Transform& drawn, float curl,
                   Surfaces surfaces, std::size_t movable) {
  const bool closing = curl > 0.22f && curl > settled_curl_ + 0.06f;
  settled_curl_ = std::min(curl, mix(settled_curl_, curl, ease_per_tick(0.5f)));
  if (!closing) tried_ = false;
  if (curl < 0.15f || (tracked.position - closed_at_.position).norm() > 0.06f) cancel();

  if (closing && !tried_ && thing_ == EntityId::none) {
    if (const auto found =
            nearest(surfaces.first(movable), {tracked * rig.hollow(), 0}, palm_sensor_m)) {
      tried_ = true;
      thing_ = found->id;
      closed_at_ = tracked;
      next_trial_ = -1;
    }
  }
  if (searching()) search(rig, drawn, surfaces);
}

void Seating::cancel() {
  thing_ = EntityId::none;
  thing_from_seat_.reset();
}

std::optional<Transform> Seating::seat(Surfaces surfaces) const {
  const auto thing = std::ranges::find(surfaces, thing_, &Surface::id);
  if (!thing_from_seat_ || thing == surfaces.end()) return std::nullopt;
  return thing->pose * *thing_from_seat_;
}

void Seating::search(const HandRig& rig, const Transform& drawn, Surfaces surfaces) {
  std::vector<Surface> ordered(surfaces.begin(), surfaces.end());
  const auto found = std::ranges::find(ordered, thing_, &Surface::id);
  const bool holds_as_it_is = [&] {
    if (found == ordered.end()) return true;
    std::iter_swap(ordered.begin(), found);
    return next_trial_ < 0 && try_closing(rig, drawn, ordered);
  }();
  if (holds_as_it_is) {
    cancel();
    return;
  }
  const Surface& thing = ordered.front();
  const Vec3 hollow = closed_at_ * rig.hollow();
  const Vec3 centre = thing.pose * Vec3(thing.shape->bounds().center());
  const auto skin = nearest({&thing, 1}, {hollow, 0}, 1);
  const std::array<Vec3, aims> aim{hollow + clamp_length(centre - hollow, 0.07f),
                                   skin ? skin->position : centre, mix(hollow, centre, 0.5f)};
  for (int i = 0; i < trials_per_tick; ++i) {
    if (++next_trial_ >= aims * std::ssize(turns_deg)) {
      cancel();
      return;
    }
    const Quat rotation =
        closed_at_.rotation * from_rotation_vector(turns_deg[next_trial_ / aims] * radians(1));
    const auto grasp = try_grasp(rig, rotation, aim[next_trial_ % aims], ordered);
    if (grasp && (grasp->wrist * rig.hollow() - hollow).norm() < furthest_slide_m) {
      thing_from_seat_ = thing.pose.inverse() * grasp->wrist;
      return;
    }
  }
}

}  // namespace umwelt
